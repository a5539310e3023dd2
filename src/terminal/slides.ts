// Finds a sprite or a rank of them that has moved one column, which the terminal can slide along its
// row for fewer bytes than painting it again.
import { BLANK, cellOf, glyphOf, paperOf, SPACE } from "../graphics/cell.ts";
import type { Frame } from "../graphics/frame.ts";
import { hasWideGlyph, nextChange, SLID_BLOCK, SLID_OTHER, spills } from "./cells.ts";
import { type Cursor, moveCursor } from "./cursor.ts";
import { addAscii } from "./output.ts";

const DELETE_CELL = "\x1b[P";
const INSERT_CELL = "\x1b[@";
/** Changed cells with no more than this between them are taken for one sprite. */
const WIDEST_GAP = 5;
/** A slide costs about as much as two cells. */
const LEAST_CELLS_SAVED = 3;

function isSame(shown: Frame, from: number, frame: Frame, to: number): boolean {
  const before = shown.cells[from] ?? BLANK;
  const after = frame.cells[to] ?? BLANK;
  return before === after ||
    (glyphOf(after) === SPACE && glyphOf(before) === SPACE && paperOf(before) === paperOf(after));
}

/** How many cells from `first` to `last` are wrong, after sliding them `by` columns. */
function wrongCells(shown: Frame, frame: Frame, first: number, last: number, by: number): number {
  let count = 0;
  for (let cell = first; cell <= last; cell++) {
    const from = cell - by;
    if (from < first || from > last || !isSame(shown, from, frame, cell)) count++;
  }
  return count;
}

/** The columns by which the cells from `first` to `last` are best slid: -1, 1, or 0 for none. */
function bestSlide(shown: Frame, frame: Frame, first: number, last: number): number {
  if (last - first < LEAST_CELLS_SAVED) return 0;
  const most = wrongCells(shown, frame, first, last, 0) - LEAST_CELLS_SAVED;
  const rightward = wrongCells(shown, frame, first, last, 1);
  const leftward = wrongCells(shown, frame, first, last, -1);
  return Math.min(rightward, leftward) > most ? 0 : rightward <= leftward ? 1 : -1;
}

/** Deleting one cell and then inserting another slides those between, on the terminal and in `shown`. */
function slide(shown: Frame, cursor: Cursor, removed: number, inserted: number): void {
  const { cells, width } = shown;
  const y = removed / width | 0;
  moveCursor(cursor, removed % width, y);
  addAscii(DELETE_CELL);
  moveCursor(cursor, inserted % width, y);
  addAscii(INSERT_CELL);
  const step = Math.sign(inserted - removed);
  for (let cell = removed; cell !== inserted; cell += step) {
    cells[cell] = cells[cell + step] ?? BLANK;
  }
  // Terminals differ on the colour of the new cell, so it is always painted.
  cells[inserted] = cellOf(
    spills(glyphOf(cells[inserted] ?? BLANK)) ? SLID_BLOCK : SLID_OTHER,
    0,
    0,
  );
}

/** Makes the slides that pay in a row whose changes lie from `first` up to `end`. */
export function slideRow(
  shown: Frame,
  frame: Frame,
  cursor: Cursor,
  first: number,
  end: number,
): void {
  const rowStart = first - first % shown.width;
  while (first < end) {
    let last = first;
    let next = nextChange(shown, frame, last + 1, end);
    while (next < end && next - last <= WIDEST_GAP + 1) {
      last = next;
      next = nextChange(shown, frame, last + 1, end);
    }
    const by = bestSlide(shown, frame, first, last);
    if (by !== 0 && !hasWideGlyph(shown, rowStart, rowStart + shown.width)) {
      slide(shown, cursor, by > 0 ? last : first, by > 0 ? first : last);
    }
    first = next;
  }
}
