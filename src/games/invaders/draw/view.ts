// How the world lies on a frame of any size.
import type { Look } from "../../../graphics/color.ts";
import { clamp, type Point, type Size } from "../../../graphics/geometry.ts";
import { cameraOffset } from "../../../graphics/viewport.ts";
import { CANNON_WIDTH, FIELD } from "../rules/field.ts";
import type { State } from "../state.ts";

export interface View {
  /** The cell of the world's top left corner. */
  origin: Point;
  /** Cells for each world unit. */
  scale: Point;
}

/** Keeps rounding errors from making a row of aliens uneven. */
export const NUDGE = 0.01;

/** The largest scale in steps of 1 / `parts`, unless that would waste much of the window. */
function evenScale(available: number, length: number, parts: number): number {
  const exact = Math.max(1, available / length);
  const even = Math.floor(exact * parts) / parts;
  return even >= exact * 0.72 ? even : exact;
}

/** Scales are chosen so that the aliens stand a whole number of cells, or pixels, apart. */
export function viewOf({ cannon, level }: State, frame: Size, look: Look): View {
  const hasPixels = look.unicode && frame.height >= 1.5 * FIELD.height;
  const scale = {
    x: evenScale(frame.width, FIELD.width, level.pitch.x >= 4 ? level.pitch.x : 6),
    y: evenScale(frame.height, FIELD.height, hasPixels ? 4 : 2),
  };
  const height = Math.ceil(FIELD.height * scale.y);
  // A narrow frame pans only when the cannon would leave it, since a pan redraws every cell.
  const slack = Math.max(0, frame.width / 2 - CANNON_WIDTH);
  const focus = clamp(FIELD.width / 2, cannon.x - slack, cannon.x + slack);
  const origin = {
    x: cameraOffset(Math.floor(FIELD.width * scale.x), frame.width, focus),
    y: cameraOffset(height, frame.height, height),
  };
  return { origin, scale };
}

export function toCell({ origin, scale }: View, { x, y }: Point): Point {
  return { x: origin.x + x * scale.x, y: origin.y + y * scale.y };
}
