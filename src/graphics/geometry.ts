export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Rect = Point & Size;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** The remainder that is never negative, for things that go round. */
export function wrap(value: number, length: number): number {
  return ((value % length) + length) % length;
}
