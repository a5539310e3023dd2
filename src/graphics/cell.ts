// A cell is one number: its glyph, then its ink, then its paper. Copying or comparing a cell is
// then one step, and those are most of what a frame costs.
import { type Color, COLOR_BITS, type Ink } from "./color.ts";

export type Cell = number;

const INK_SHIFT = 6;
const GLYPH_SHIFT = 14;
/** No script has a glyph beyond this, and no more fit in the number. */
const LAST_GLYPH = 0x3ffff;

export const SPACE = 0x20;
export const UNSHOWABLE = 0x3f;
/** Stands in the cell that the right half of a double-width glyph covers. */
export const COVERED = 0;
export const UPPER_HALF = 0x2580;
export const LOWER_HALF = 0x2584;
export const FULL_BLOCK = 0x2588;
/** A space, black on black. */
export const BLANK: Cell = SPACE << GLYPH_SHIFT;

export function cellOf(glyph: number, ink: Ink, paper: number): Cell {
  return (glyph > LAST_GLYPH ? UNSHOWABLE : glyph) << GLYPH_SHIFT | ink << INK_SHIFT | paper;
}

export function glyphOf(cell: Cell): number {
  return cell >>> GLYPH_SHIFT;
}

export function inkOf(cell: Cell): Ink {
  return cell >> INK_SHIFT & 0xff;
}

export function paperOf(cell: Cell): Color {
  return (cell & COLOR_BITS) as Color;
}

/** Whether two cells have the same glyph in the same ink, on any paper. */
export function isSameMark(one: Cell, other: Cell): boolean {
  return (one ^ other) >> INK_SHIFT === 0;
}
