// How a frame's cell comes out on a terminal, packed into one number: its glyph, then its ink, then
// its paper. Cells that look the same have the same number.
import { COLOR_BITS, type Ink, INVERSE, isBackdrop } from "../graphics/color.ts";
import {
  COVERED,
  type Frame,
  FULL_BLOCK,
  LOWER_HALF,
  SPACE,
  UPPER_HALF,
} from "../graphics/frame.ts";
import { glyphWidth } from "../graphics/text.ts";
import { UNSHOWABLE } from "./glyphs.ts";
import type { Palette } from "./palette.ts";

export type CellLook = number;

const INK_SHIFT = 6;
const GLYPH_SHIFT = 14;
/** No script has a glyph beyond this, and no more fit in the number. */
const LAST_GLYPH = 0x3ffff;
const DELETE = 0x7f;
const LAST_BLOCK = 0x259f;
/** Noncharacters, which no frame holds. They stand in the cell that a slide has vacated. */
export const SLID_BLOCK = 0xfffe;
export const SLID_OTHER = 0xffff;

export const glyphOf = (look: CellLook): number => look >>> GLYPH_SHIFT;
export const inkOf = (look: CellLook): Ink => look >> INK_SHIFT & 0xff;
export const paperOf = (look: CellLook): number => look & COLOR_BITS;
/** A plain space, which looks the same in any ink. */
export const isBlank = (look: CellLook): boolean =>
  look >> INK_SHIFT === SPACE << (GLYPH_SHIFT - INK_SHIFT);

/** One more than the width of each glyph that has been met, since looking it up makes garbage. */
const widths = new Uint8Array(0x10000);

export function widthOf(code: number): number {
  if (code < DELETE) return 1;
  return code < widths.length ? (widths[code] ||= glyphWidth(code) + 1) - 1 : glyphWidth(code);
}

/** Without colour, a half-block cell shows whichever of its halves are lit. */
function monochrome(code: number, ink: Ink, paper: number): number {
  if (code !== UPPER_HALF && code !== LOWER_HALF && code !== FULL_BLOCK) return code;
  const inkIsLit = !isBackdrop(ink & COLOR_BITS);
  const restIsLit = code === FULL_BLOCK ? inkIsLit : !isBackdrop(paper);
  if (inkIsLit === restIsLit) return inkIsLit ? FULL_BLOCK : SPACE;
  return inkIsLit ? code : UPPER_HALF + LOWER_HALF - code;
}

/** Half of a wide glyph cannot be drawn, and a control character must never be sent. */
function drawable(frame: Frame, cell: number, code: number): number {
  if (code > LAST_GLYPH) return UNSHOWABLE;
  const width = code < 0xa0 ? 0 : widthOf(code);
  const isWhole = width === 1 ||
    (width === 2 && (cell + 1) % frame.width > 0 && frame.glyphs[cell + 1] === COVERED);
  return isWhole ? code : SPACE;
}

export function lookAt(frame: Frame, cell: number, palette: Palette): CellLook {
  const ink = frame.inks[cell] ?? 0;
  let paper = frame.papers[cell] ?? 0;
  let code = frame.glyphs[cell] ?? SPACE;
  if (code === FULL_BLOCK && palette.hasEveryPaper) {
    // A coloured space is shorter, and leaves no seam in fonts whose block misses the cell's edge.
    code = SPACE;
    paper = ink & COLOR_BITS;
  } else if (code < SPACE || code >= DELETE) {
    code = drawable(frame, cell, palette.name === "none" ? monochrome(code, ink, paper) : code);
  }
  const shownInk = code === SPACE && !(ink & INVERSE) ? 0 : palette.shownInks[ink] ?? 0;
  return code << GLYPH_SHIFT | shownInk << INK_SHIFT | (palette.shownPapers[paper] ?? 0);
}

/** In many fonts a block spills a sliver over its neighbours, which stays until they are painted. */
export function spills(code: number): boolean {
  return (code >= UPPER_HALF && code <= LAST_BLOCK) || code === SLID_BLOCK;
}

/** The first cell from `cell` on in which two frames differ, or `end`. */
export function nextChange(shown: Frame, frame: Frame, cell: number, end: number): number {
  const { glyphs, inks, papers } = frame;
  const { glyphs: oldGlyphs, inks: oldInks, papers: oldPapers } = shown;
  while (
    cell < end && glyphs[cell] === oldGlyphs[cell] && inks[cell] === oldInks[cell] &&
    papers[cell] === oldPapers[cell]
  ) cell++;
  return cell;
}

/** The cell after the last one before `end` in which two frames differ. They do differ at `first`. */
export function endOfChanges(shown: Frame, frame: Frame, first: number, end: number): number {
  const { glyphs, inks, papers } = frame;
  const { glyphs: oldGlyphs, inks: oldInks, papers: oldPapers } = shown;
  let cell = end - 1;
  while (
    cell > first && glyphs[cell] === oldGlyphs[cell] && inks[cell] === oldInks[cell] &&
    papers[cell] === oldPapers[cell]
  ) cell--;
  return cell + 1;
}

/** How many cells after `first` and before `end` are just like it. */
export function repeatsAfter({ glyphs, inks, papers }: Frame, first: number, end: number): number {
  const glyph = glyphs[first];
  const ink = inks[first];
  const paper = papers[first];
  let cell = first + 1;
  while (cell < end && glyphs[cell] === glyph && inks[cell] === ink && papers[cell] === paper) {
    cell++;
  }
  // The last of several wide glyphs that are cut in half may be a whole one.
  return widthOf(glyph ?? SPACE) === 2 ? 0 : cell - first - 1;
}

export function copyCells(shown: Frame, frame: Frame, start: number, end: number): void {
  const { glyphs, inks, papers } = shown;
  for (let cell = start; cell < end; cell++) {
    glyphs[cell] = frame.glyphs[cell] ?? SPACE;
    inks[cell] = frame.inks[cell] ?? 0;
    papers[cell] = frame.papers[cell] ?? 0;
  }
}

export function hasWideGlyph({ glyphs }: Frame, start: number, end: number): boolean {
  for (let cell = start; cell < end; cell++) if (glyphs[cell] === COVERED) return true;
  return false;
}
