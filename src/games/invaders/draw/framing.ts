// How the world lies on a field of any size. All of it is always in view, so nothing ever scrolls.
import { type Buttons, LEFT, NONE, RIGHT } from "../../../engine/buttons.ts";
import type { Look } from "../../../graphics/color.ts";
import type { Rect, Size } from "../../../graphics/geometry.ts";
import { createViewport, toCell, type Viewport } from "../../../graphics/viewport.ts";
import type { Level } from "../level.ts";
import { withinWalls } from "../rules/cannon.ts";
import { cannonOf } from "../rules/crew.ts";
import { FIELD } from "../rules/field.ts";
import type { State } from "../state.ts";

/** Keeps rounding errors from making a row of aliens uneven. */
export const NUDGE = 0.01;

/** A small field does without the outermost column on each side, and without the soil. */
const NEEDED: Size = { width: FIELD.width - 2, height: FIELD.height - 1 };
const TOP_MIDDLE = { x: FIELD.width / 2, y: 0 };
const LEAST_SCALE = 0.25;
/** A narrow field is stretched no more than this, or its ranks would stand far apart. */
const MOST_STRETCH = 4;

function largestScale(window: Size, side: keyof Size): number {
  const needed = Math.min(1, window[side] / NEEDED[side]);
  return Math.max(LEAST_SCALE, needed, window[side] / FIELD[side]);
}

/** The largest scale in steps of 1 / `parts`, unless that would waste much of the window. */
function evenScale(exact: number, parts: number): number {
  const even = Math.floor(exact * parts) / parts;
  return even >= exact * 0.72 ? even : exact;
}

/** Whether a field is too low for pixels to show more than letters do. */
export function isLow({ height }: Size): boolean {
  return height < 1.5 * FIELD.height;
}

/** Scales are chosen so that the aliens stand a whole number of cells, or pixels, apart. */
export function viewportOf({ pitch }: Level, window: Size, isUnicode: boolean): Viewport {
  const x = evenScale(largestScale(window, "width"), pitch.x >= 4 ? pitch.x : 6);
  const tallest = Math.min(largestScale(window, "height"), x < 1 ? MOST_STRETCH * x : Infinity);
  const standsOnPixels = isUnicode && (!isLow(window) || x < 1 || tallest < 1);
  const y = evenScale(tallest, standsOnPixels ? 4 : 2);
  const extent = { width: Math.floor(FIELD.width * x), height: Math.ceil(FIELD.height * y) };
  // The middle of a column may fall just between two cells, and must always go to the same one.
  const margin = { x: x < 1 ? NUDGE : 0, y: 0 };
  return createViewport({ window, scale: { x, y }, extent, margin }, TOP_MIDDLE);
}

/** The column of cells in which a place lies. */
export function columnAt({ origin, scale }: Viewport, x: number): number {
  return Math.floor(origin.x + x * scale.x);
}

/** The whole cells that a piece of the world covers. On a narrow field, all that show a column of it. */
export function cellsOf(viewport: Viewport, { x, y, width, height }: Rect): Rect {
  const from = toCell(viewport, { x, y });
  const to = toCell(viewport, { x: x + width, y: y + height });
  const isNarrow = viewport.scale.x < 1;
  const left = isNarrow ? columnAt(viewport, x + 0.5) : Math.round(from.x);
  const right = isNarrow ? columnAt(viewport, x + width - 0.5) + 1 : Math.round(to.x);
  const top = Math.round(from.y);
  return { x: left, y: top, width: right - left, height: Math.round(to.y) - top };
}

/**
 * The cells for a target `width` wide. Where two columns share a cell, it gets only the cells in
 * which every shot hits.
 */
export function targetCells({ scale }: Viewport, width: number): number {
  if (scale.x >= 1) return width * scale.x;
  return Math.max(1, Math.floor((width + 1) * scale.x + NUDGE) - 1);
}

/** The cells that an alien's sprite may take: its hit box, but with a gap above if there is room. */
export function alienRoom(level: Level, viewport: Viewport, look: Look, width: number): Size {
  const pitch = level.pitch.y * viewport.scale.y;
  const height = look.unicode ? Math.min(pitch - 0.5, pitch * 0.85) : Math.floor(pitch) - 1;
  const gap = level.pitch.x === width ? 1 : 0;
  return {
    width: Math.max(1, Math.floor(targetCells(viewport, width)) - gap),
    height: Math.max(1, height),
  };
}

/** Which way the cannon must go to stand under a column of the screen. Every look has the same. */
export function steerTo(state: State, seat: number, column: number, field: Size): Buttons {
  const { origin, scale } = viewportOf(state.level, field, false);
  const way = withinWalls((column + 0.5 - origin.x) / scale.x) - cannonOf(state, seat).x;
  return Math.abs(way) <= 0.5 ? NONE : way < 0 ? LEFT : RIGHT;
}
