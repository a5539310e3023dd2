// Chooses the art for the room that a figure has. Only the art that is chosen is ever built.
import type { Size } from "./geometry.ts";

/** One way to draw something, and the room that it takes. */
export interface Candidate<Art> extends Size {
  /** How good it looks apart from its size: 1 at best, and if left out. */
  merit?: number;
  build(): Art;
}

/** Width counts for most, since it is what a player aims at. */
function worthIn(room: Size, { width, height, merit = 1 }: Candidate<unknown>): number {
  const fits = width <= room.width && height <= room.height;
  return fits ? width * width * Math.sqrt(height) * merit : -width * height;
}

/** The art that best fills `room`, or the smallest if none fits. The first of equals wins. */
export function fit<Art>(room: Size, candidates: readonly Candidate<Art>[]): Art {
  return candidates.reduce((best, next) => worthIn(room, next) > worthIn(room, best) ? next : best)
    .build();
}
