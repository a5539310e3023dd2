import { clamp } from "./geometry.ts";

/** Where to start drawing something `length` long: centred if it fits, else following `focus`. */
export function cameraOffset(length: number, window: number, focus: number): number {
  if (length <= window) return Math.floor((window - length) / 2);
  return clamp(Math.round(window / 2 - focus), window - length, 0);
}
