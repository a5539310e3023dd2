// How a frame's cell comes out on a terminal, and where two frames differ.
import {
  BLANK,
  type Cell,
  cellOf,
  COVERED,
  FULL_BLOCK,
  glyphOf,
  inkOf,
  isSameMark,
  LOWER_HALF,
  paperOf,
  SPACE,
  UPPER_HALF,
} from "../graphics/cell.ts";
import { COLOR_BITS, type Ink, INVERSE, isBackdrop } from "../graphics/color.ts";
import type { Frame } from "../graphics/frame.ts";
import { glyphWidth } from "../graphics/text.ts";
import type { Palette } from "./palette.ts";

/** A cell as this terminal shows it. Cells that look the same there have the same number. */
export type CellLook = Cell;

const DELETE = 0x7f;
const LAST_BLOCK = 0x259f;
/** Noncharacters, which no frame holds. They stand in the cell that a slide has vacated. */
export const SLID_BLOCK = 0xfffe;
export const SLID_OTHER = 0xffff;

/** A plain space, which looks the same in any ink. */
export function isBlank(look: CellLook): boolean {
  return isSameMark(look, BLANK);
}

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
  const width = code < 0xa0 ? 0 : widthOf(code);
  const isWhole = width === 1 ||
    (width === 2 && (cell + 1) % frame.width > 0 && isCovered(frame, cell + 1));
  return isWhole ? code : SPACE;
}

export function lookAt(frame: Frame, cell: number, palette: Palette): CellLook {
  const drawn = frame.cells[cell] ?? BLANK;
  const ink = inkOf(drawn);
  let paper: number = paperOf(drawn);
  let code = glyphOf(drawn);
  if (code === FULL_BLOCK && palette.hasEveryPaper) {
    // A coloured space is shorter, and leaves no seam in fonts whose block misses the cell's edge.
    code = SPACE;
    paper = ink & COLOR_BITS;
  } else if (code < SPACE || code >= DELETE) {
    code = drawable(frame, cell, palette.name === "none" ? monochrome(code, ink, paper) : code);
  }
  const shownInk = code === SPACE && !(ink & INVERSE) ? 0 : palette.shownInks[ink] ?? 0;
  return cellOf(code, shownInk, palette.shownPapers[paper] ?? 0);
}

/** In many fonts a block spills a sliver over its neighbours, which stays until they are painted. */
export function spills(code: number): boolean {
  return (code >= UPPER_HALF && code <= LAST_BLOCK) || code === SLID_BLOCK;
}

/** The first cell from `cell` on in which two frames differ, or `end`. */
export function nextChange(shown: Frame, frame: Frame, cell: number, end: number): number {
  const before = shown.cells;
  const after = frame.cells;
  while (cell < end && before[cell] === after[cell]) cell++;
  return cell;
}

/** The cell after the last one before `end` in which two frames differ. They do differ at `first`. */
export function endOfChanges(shown: Frame, frame: Frame, first: number, end: number): number {
  const before = shown.cells;
  const after = frame.cells;
  let cell = end - 1;
  while (cell > first && before[cell] === after[cell]) cell--;
  return cell + 1;
}

/** How many cells after `first` and before `end` are just like it. */
export function repeatsAfter({ cells }: Frame, first: number, end: number): number {
  let cell = first + 1;
  while (cell < end && cells[cell] === cells[first]) cell++;
  // The last of several wide glyphs that are cut in half may be a whole one.
  return widthOf(glyphOf(cells[first] ?? BLANK)) === 2 ? 0 : cell - first - 1;
}

export function copyCells(shown: Frame, frame: Frame, start: number, end: number): void {
  for (let cell = start; cell < end; cell++) shown.cells[cell] = frame.cells[cell] ?? BLANK;
}

export function isCovered({ cells }: Frame, cell: number): boolean {
  return glyphOf(cells[cell] ?? BLANK) === COVERED;
}

export function hasWideGlyph(frame: Frame, start: number, end: number): boolean {
  for (let cell = start; cell < end; cell++) if (isCovered(frame, cell)) return true;
  return false;
}
