// The colours that a terminal draws with at the moment, and the shortest way to change them.
import { inkOf, paperOf } from "../graphics/cell.ts";
import { BOLD, COLOR_BITS, INVERSE } from "../graphics/color.ts";
import { type CellLook, isBlank } from "./cells.ts";
import { addAscii, addIntroducer } from "./output.ts";
import type { Palette } from "./palette.ts";

export interface Pen {
  palette: Palette;
  color: number;
  paper: number;
  flags: number;
}

/** The terminal's own colour, which no cell has. */
const DEFAULT = -1;

/** A pen whose state is unknown, so that the first change sets all of it. */
export function unknownPen(palette: Palette): Pen {
  return { palette, color: DEFAULT, paper: DEFAULT, flags: 0xff };
}

/** Roughly the bytes that `changePen` would take. */
export function penBytes({ palette, color, paper }: Pen, look: CellLook): number {
  const wanted = inkOf(look) & COLOR_BITS;
  return (wanted === color || isBlank(look) ? 0 : (palette.inks[wanted] ?? "").length + 2) +
    (paperOf(look) === paper ? 0 : (palette.papers[paperOf(look)] ?? "").length + 2);
}

/** Says whether the sequence is open now. */
function addParameter(isOpen: boolean, parameter = ""): boolean {
  if (!parameter) return isOpen;
  if (isOpen) addAscii(";");
  else addIntroducer();
  addAscii(parameter);
  return true;
}

export function changePen(pen: Pen, look: CellLook): void {
  const takesAnyInk = isBlank(look);
  const color = inkOf(look) & COLOR_BITS;
  const flags = takesAnyInk && !(pen.flags & INVERSE) ? pen.flags : inkOf(look) & ~COLOR_BITS;
  let isOpen = false;
  if (pen.flags & ~flags) {
    isOpen = addParameter(isOpen, "0");
    pen.color = pen.paper = DEFAULT;
    pen.flags = 0;
  }
  if (flags & ~pen.flags & BOLD) isOpen = addParameter(isOpen, "1");
  if (flags & ~pen.flags & INVERSE) isOpen = addParameter(isOpen, "7");
  pen.flags = flags;
  if (!takesAnyInk && color !== pen.color) {
    isOpen = addParameter(isOpen, pen.palette.inks[pen.color = color]);
  }
  if (paperOf(look) !== pen.paper) {
    isOpen = addParameter(isOpen, pen.palette.papers[pen.paper = paperOf(look)]);
  }
  if (isOpen) addAscii("m");
}
