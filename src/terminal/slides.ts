// Finds a sprite or a rank of them that has moved one column, which the terminal can slide along its
// row for fewer bytes than painting it again.
import { COVERED, type Frame, SPACE } from "../graphics/frame.ts";
import { SLID_BLOCK, SLID_OTHER, spills } from "./changed-cells.ts";

/** Deleting the cell at `removeX` and then inserting one at `insertX` slides those between. */
export interface Slide {
  y: number;
  removeX: number;
  insertX: number;
}

/** Changed cells with no more than this between them are taken for one sprite. */
const WIDEST_GAP = 5;
/** A slide costs about as much as two cells. */
const LEAST_CELLS_SAVED = 3;

function isSame(shown: Frame, from: number, frame: Frame, to: number): boolean {
  const glyph = frame.glyphs[to];
  return glyph === shown.glyphs[from] && frame.papers[to] === shown.papers[from] &&
    (glyph === SPACE || frame.inks[to] === shown.inks[from]);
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

function hasWideGlyph({ glyphs, width }: Frame, y: number): boolean {
  return glyphs.subarray(y * width, (y + 1) * width).includes(COVERED);
}

function slideOf(shown: Frame, frame: Frame, first: number, last: number): Slide | undefined {
  if (last - first < LEAST_CELLS_SAVED) return undefined;
  const most = wrongCells(shown, frame, first, last, 0) - LEAST_CELLS_SAVED;
  const rightward = wrongCells(shown, frame, first, last, 1);
  const leftward = wrongCells(shown, frame, first, last, -1);
  const [left, right] = [first % frame.width, last % frame.width];
  const y = (first - left) / frame.width;
  if (Math.min(rightward, leftward) > most || hasWideGlyph(shown, y)) return undefined;
  return rightward <= leftward
    ? { y, removeX: right, insertX: left }
    : { y, removeX: left, insertX: right };
}

/** `changed` lists the cells that differ, in order. */
export function findSlides(shown: Frame, frame: Frame, changed: readonly number[]): Slide[] {
  const slides: Slide[] = [];
  let first: number | undefined;
  changed.forEach((cell, index) => {
    first ??= cell;
    const next = changed[index + 1] ?? Infinity;
    if (next - cell <= WIDEST_GAP + 1 && next % frame.width > cell % frame.width) return;
    const slide = slideOf(shown, frame, first, cell);
    if (slide) slides.push(slide);
    first = undefined;
  });
  return slides;
}

/** Does to `shown` what the terminal does. Terminals differ on the colour of the new cell. */
export function applySlide(shown: Frame, { y, removeX, insertX }: Slide): void {
  const [removed, inserted] = [y * shown.width + removeX, y * shown.width + insertX];
  for (const layer of [shown.glyphs, shown.inks, shown.papers]) {
    if (inserted < removed) layer.copyWithin(inserted + 1, inserted, removed);
    else layer.copyWithin(removed, removed + 1, inserted + 1);
  }
  shown.glyphs[inserted] = spills({ code: shown.glyphs[inserted] ?? SPACE })
    ? SLID_BLOCK
    : SLID_OTHER;
}
