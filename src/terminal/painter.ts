// Turns frames into the fewest bytes that bring the terminal up to date.
//
// blessed has a diff of its own, but it addresses and recolours every run from scratch. Keeping the
// pen and the cursor between runs is what leaves room for play on a slow link.
import { COLOR_BITS, INVERSE, isBackdrop } from "../engine/color.ts";
import {
  COVERED,
  createFrame,
  type Frame,
  FULL_BLOCK,
  LOWER_HALF,
  paste,
  SPACE,
  UPPER_HALF,
} from "../engine/frame.ts";
import { glyphWidth } from "../engine/text.ts";
import {
  changePen,
  createPalette,
  type Palette,
  type PaletteName,
  type Pen,
  unknownPen,
} from "./palette.ts";

export interface Style {
  palette: PaletteName;
  unicode: boolean;
}

/** What the terminal shows. A new one knows nothing, so its first frame is painted whole. */
export interface Canvas {
  shown: Frame;
  palette: Palette;
  unicode: boolean;
  pen: Pen;
  /** Where the cursor is, or -1 when that is not certain. */
  x: number;
  y: number;
}

const LAST_BLOCK = 0x259f;
const NEVER_SHOWN = 0xffffffff;
const ASCII_FOR: Record<string, string> = {
  "─": "-",
  "│": "|",
  "┌": "+",
  "┐": "+",
  "└": "+",
  "┘": "+",
};

export function createCanvas(frame: Frame, { palette, unicode }: Style): Canvas {
  const shown = createFrame(frame);
  shown.glyphs.fill(NEVER_SHOWN);
  return { shown, palette: createPalette(palette), unicode, pen: unknownPen(), x: -1, y: -1 };
}

export function suits(canvas: Canvas, frame: Frame, style: Style): boolean {
  return canvas.shown.width === frame.width && canvas.shown.height === frame.height &&
    canvas.palette.name === style.palette && canvas.unicode === style.unicode;
}

function toAscii(glyph: string): string {
  const plain = ASCII_FOR[glyph] ?? glyph.normalize("NFD").charAt(0);
  return plain < "\x7f" ? plain : "?";
}

/** Without colour, a half-block cell shows whichever of its halves are lit. */
function monochrome(code: number, ink: number, paper: number): number {
  if (code !== UPPER_HALF && code !== LOWER_HALF && code !== FULL_BLOCK) return code;
  const inkIsLit = !isBackdrop(ink & COLOR_BITS);
  const restIsLit = code === FULL_BLOCK ? inkIsLit : !isBackdrop(paper);
  if (inkIsLit === restIsLit) return inkIsLit ? FULL_BLOCK : SPACE;
  return inkIsLit ? code : UPPER_HALF + LOWER_HALF - code;
}

function moveCursor(canvas: Canvas, x: number, y: number): string {
  const across = x - canvas.x;
  if (y !== canvas.y || across < 0) return `\x1b[${y + 1}${x ? `;${x + 1}` : ""}H`;
  return across === 0 ? "" : `\x1b[${across === 1 ? "" : across}C`;
}

function paintCell(canvas: Canvas, frame: Frame, x: number, y: number): string {
  const cell = y * frame.width + x;
  const ink = frame.inks[cell] ?? 0;
  let paper = frame.papers[cell] ?? 0;
  let code = frame.glyphs[cell] ?? SPACE;
  if (canvas.palette.name === "none") code = monochrome(code, ink, paper);
  else if (code === FULL_BLOCK && canvas.palette.hasEveryPaper) {
    // A coloured space is shorter, and leaves no seam in fonts whose block misses the cell's edge.
    [code, paper] = [SPACE, ink & COLOR_BITS];
  }
  const isWide = canvas.unicode && glyphWidth(code) === 2;
  // Half of a wide glyph cannot be drawn, and a control character must never be sent.
  const isCut = isWide && (x + 1 === frame.width || frame.glyphs[cell + 1] !== COVERED);
  if (isCut || code < SPACE || (code >= 0x7f && code < 0xa0)) code = SPACE;
  const glyph = String.fromCodePoint(code);
  const text = moveCursor(canvas, x, y) +
    changePen(canvas.pen, canvas.palette, ink, paper, code === SPACE) +
    (canvas.unicode || code < 0x7f ? glyph : toAscii(glyph));
  canvas.x = x + (isWide && !isCut ? 2 : 1);
  canvas.y = canvas.x < frame.width ? y : -1;
  return text;
}

function differs(shown: Frame, frame: Frame, cell: number): boolean {
  const glyph = frame.glyphs[cell];
  if (glyph !== shown.glyphs[cell] || frame.papers[cell] !== shown.papers[cell]) return true;
  const ink = frame.inks[cell] ?? 0;
  const shownInk = shown.inks[cell] ?? 0;
  return ink !== shownInk && (glyph !== SPACE || ((ink | shownInk) & INVERSE) !== 0);
}

/** In many fonts a block spills a sliver over its neighbours, which stays until they are painted. */
function hasSliver(shown: Frame, frame: Frame, cell: number, x: number): boolean {
  const spilled = (beside: number): boolean => {
    const glyph = shown.glyphs[beside] ?? 0;
    return glyph >= UPPER_HALF && glyph <= LAST_BLOCK && differs(shown, frame, beside);
  };
  return frame.glyphs[cell] === SPACE &&
    ((x > 0 && spilled(cell - 1)) || (x + 1 < frame.width && spilled(cell + 1)));
}

function paintRow(canvas: Canvas, frame: Frame, y: number): string {
  const start = y * frame.width;
  let first = 0;
  while (first < frame.width && !differs(canvas.shown, frame, start + first)) first++;
  if (first === frame.width) return "";
  // Terminals disagree on what is left of a half-overwritten wide glyph, so such rows go whole.
  const isWhole = [frame, canvas.shown].some(({ glyphs }) =>
    glyphs.subarray(start, start + frame.width).includes(COVERED)
  );
  let text = "";
  for (let x = isWhole ? 0 : Math.max(0, first - 1); x < frame.width; x++) {
    const isDue = isWhole || differs(canvas.shown, frame, start + x) ||
      hasSliver(canvas.shown, frame, start + x, x);
    if (!isDue) continue;
    text += paintCell(canvas, frame, x, y);
    x = canvas.x - 1;
  }
  return text;
}

/** The output that makes the terminal show `frame`: nothing, when it already does. */
export function paint(canvas: Canvas, frame: Frame): string {
  let text = "";
  for (let y = 0; y < frame.height; y++) text += paintRow(canvas, frame, y);
  if (text) paste(canvas.shown, frame, 0, 0);
  return text;
}
