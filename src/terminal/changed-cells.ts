// Which cells of a frame have to be sent, and what is sent for each.
import { BOLD, COLOR_BITS, type Ink, INVERSE, isBackdrop } from "../graphics/color.ts";
import {
  COVERED,
  type Frame,
  FULL_BLOCK,
  LOWER_HALF,
  SPACE,
  UPPER_HALF,
} from "../graphics/frame.ts";
import { glyphWidth } from "../graphics/text.ts";
import type { Palette, Pen } from "./palette.ts";

/** One glyph to send, with the pen that it needs. */
export interface CellUpdate extends Pen {
  x: number;
  y: number;
  code: number;
  /** A plain space, which looks the same in any ink. */
  isBlank: boolean;
}

const LAST_BLOCK = 0x259f;
/** Noncharacters, which no frame holds. They stand in the cell that a slide has vacated. */
export const SLID_BLOCK = 0xfffe;
export const SLID_OTHER = 0xffff;

/** Without colour, a half-block cell shows whichever of its halves are lit. */
function monochrome(code: number, ink: Ink, paper: number): number {
  if (code !== UPPER_HALF && code !== LOWER_HALF && code !== FULL_BLOCK) return code;
  const inkIsLit = !isBackdrop(ink & COLOR_BITS);
  const restIsLit = code === FULL_BLOCK ? inkIsLit : !isBackdrop(paper);
  if (inkIsLit === restIsLit) return inkIsLit ? FULL_BLOCK : SPACE;
  return inkIsLit ? code : UPPER_HALF + LOWER_HALF - code;
}

function updateAt(frame: Frame, cell: number, palette: Palette): CellUpdate {
  const x = cell % frame.width;
  const ink = frame.inks[cell] ?? 0;
  const color = ink & COLOR_BITS;
  let paper = frame.papers[cell] ?? 0;
  let code = frame.glyphs[cell] ?? SPACE;
  if (palette.name === "none") code = monochrome(code, ink, paper);
  else if (code === FULL_BLOCK && palette.hasEveryPaper) {
    // A coloured space is shorter, and leaves no seam in fonts whose block misses the cell's edge.
    code = SPACE;
    paper = color;
  }
  // Half of a wide glyph cannot be drawn, and a control character must never be sent.
  const isCut = glyphWidth(code) === 2 &&
    (x + 1 === frame.width || frame.glyphs[cell + 1] !== COVERED);
  if (isCut || code < SPACE || (code >= 0x7f && code < 0xa0)) code = SPACE;
  return {
    x,
    y: (cell - x) / frame.width,
    code,
    isBlank: code === SPACE && !(ink & INVERSE),
    ink: palette.inks[color] ?? "",
    paper: palette.papers[paper] ?? "",
    flags: (ink & ~COLOR_BITS) | (palette.boldInks[color] ? BOLD : 0),
  };
}

function looksTheSame(a: CellUpdate, b: CellUpdate): boolean {
  if (a.isBlank && b.isBlank) return a.paper === b.paper;
  return a.code === b.code && a.paper === b.paper && a.ink === b.ink && a.flags === b.flags;
}

/** In many fonts a block spills a sliver over its neighbours, which stays until they are painted. */
export function spills({ code }: Pick<CellUpdate, "code">): boolean {
  return (code >= UPPER_HALF && code <= LAST_BLOCK) || code === SLID_BLOCK;
}

export function changedCells(shown: Frame, frame: Frame): number[] {
  const { glyphs, inks, papers } = frame;
  const { glyphs: oldGlyphs, inks: oldInks, papers: oldPapers } = shown;
  const cells: number[] = [];
  for (let cell = 0; cell < glyphs.length; cell++) {
    if (
      glyphs[cell] !== oldGlyphs[cell] || inks[cell] !== oldInks[cell] ||
      papers[cell] !== oldPapers[cell]
    ) {
      cells.push(cell);
    }
  }
  return cells;
}

/** The updates for a whole row. The cell under a wide glyph's right half has none. */
export function rowUpdates(frame: Frame, y: number, palette: Palette): CellUpdate[] {
  const updates: CellUpdate[] = [];
  for (let cell = y * frame.width; cell < (y + 1) * frame.width;) {
    const update = updateAt(frame, cell, palette);
    updates.push(update);
    cell += glyphWidth(update.code) === 2 ? 2 : 1;
  }
  return updates;
}

/** The updates that turn `shown` into `frame`, or undefined if a wide glyph may be touched. */
export function changedUpdates(
  shown: Frame,
  frame: Frame,
  changed: readonly number[],
  palette: Palette,
): CellUpdate[] | undefined {
  const updates = new Map<number, CellUpdate>();
  const wipe = (cell: number): void => {
    const update = updateAt(frame, cell, palette);
    if (update.isBlank && frame.glyphs[cell] !== COVERED && !updates.has(cell)) {
      updates.set(cell, update);
    }
  };
  for (const cell of changed) {
    const [before, after] = [updateAt(shown, cell, palette), updateAt(frame, cell, palette)];
    const isWide = ({ glyphs }: Frame): boolean =>
      glyphs[cell] === COVERED || glyphs[cell + 1] === COVERED;
    if (isWide(shown) || isWide(frame)) return undefined;
    if (looksTheSame(before, after)) continue;
    const leavesSliver = spills(before) && !spills(after);
    // A space between two updates is shorter than a jump over it.
    const closesGap = after.x > 1 && updates.has(cell - 2) &&
      frame.papers[cell - 1] === frame.papers[cell];
    if (closesGap || (leavesSliver && after.x > 0)) wipe(cell - 1);
    updates.set(cell, after);
    if (leavesSliver && after.x + 1 < frame.width) wipe(cell + 1);
  }
  return [...updates.values()];
}
