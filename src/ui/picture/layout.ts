// Where the parts of a run's picture go in a window.
import { USUAL_FIELD } from "../../engine/game.ts";
import type { Rect, Size } from "../../graphics/geometry.ts";

/** What every game can be played in. */
export const SMALLEST_FIELD: Size = { width: 44, height: 16 };

export function isNarrow(width: number): boolean {
  return width < USUAL_FIELD.width;
}

/** The row of hints gives way only where that leaves just the usual field. */
export function hasHintRow({ width, height }: Size): boolean {
  return isNarrow(width) || height !== USUAL_FIELD.height + 1;
}

/** What a window leaves between the status bar and the hints. */
export function fieldIn(window: Size): Rect {
  return { x: 0, y: 1, width: window.width, height: window.height - (hasHintRow(window) ? 2 : 1) };
}

/**
 * The row that lists several seats. A player would rather lose the hints than a row of the usual
 * field. Someone who only watches keeps them for as long as any field is left.
 */
export function seatRowIn(window: Size, isPlayer: boolean): number {
  const least = isPlayer ? USUAL_FIELD : SMALLEST_FIELD;
  const isAboveHints = hasHintRow(window) && fieldIn(window).height > least.height;
  return window.height - (isAboveHints ? 2 : 1);
}

/** What a window leaves between the status bar and the row of seats. */
export function sharedFieldIn(window: Size, isPlayer: boolean): Rect {
  return { x: 0, y: 1, width: window.width, height: seatRowIn(window, isPlayer) - 1 };
}
