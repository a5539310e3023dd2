export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Rect = Point & Size;

export function contains({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** The remainder that is never negative, for things that go round. */
export function wrap(value: number, length: number): number {
  return ((value % length) + length) % length;
}

/** The nearest multiple of `step`. */
export function roundTo(value: number, step: number): number {
  return Math.round(value / step) * step;
}

/** The number `part` of the way, from 0 to 1. */
export function blend(from: number, to: number, part: number): number {
  return from + (to - from) * part;
}

export function between(from: Point, to: Point, part: number): Point {
  return { x: blend(from.x, to.x, part), y: blend(from.y, to.y, part) };
}
