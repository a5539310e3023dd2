// Where the parts of a run's picture go in a window.
import { USUAL_FIELD } from "../../engine/game.ts";
import type { Rect, Size } from "../../graphics/geometry.ts";

/** The row of hints is the first thing to go when the window is short. */
export function hasHintRow(height: number): boolean {
  return height > USUAL_FIELD.height + 1;
}

/** What a window leaves between the status bar and the hints. */
export function fieldIn({ width, height }: Size): Rect {
  return { x: 0, y: 1, width, height: height - (hasHintRow(height) ? 2 : 1) };
}

/**
 * The row that lists several seats. A player would rather lose the hints than a row of the field,
 * and someone who only watches needs them.
 */
export function seatRowIn(height: number, isPlayer: boolean): number {
  return height - (hasHintRow(isPlayer ? height - 1 : height) ? 2 : 1);
}

/** What a window leaves between the status bar and the row of seats. */
export function sharedFieldIn({ width, height }: Size, isPlayer: boolean): Rect {
  return { x: 0, y: 1, width, height: seatRowIn(height, isPlayer) - 1 };
}
