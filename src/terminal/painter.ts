// Turns frames into the few bytes that bring the terminal up to date.
//
// blessed has a diff of its own, but it addresses and recolours every run from scratch. Keeping the
// pen and the cursor between runs is what leaves room for play on a slow link.
import { createFrame, type Frame, paste } from "../graphics/frame.ts";
import type { Point } from "../graphics/geometry.ts";
import { glyphWidth } from "../graphics/text.ts";
import { type CellUpdate, changedCells, changedUpdates, rowUpdates } from "./changed-cells.ts";
import {
  changePen,
  createPalette,
  type Palette,
  type PaletteName,
  type Pen,
  unknownPen,
} from "./palette.ts";
import { applySlide, findSlides, type Slide } from "./slides.ts";

export interface Style {
  palette: PaletteName;
  unicode: boolean;
}

/** What the terminal shows. */
export interface Canvas {
  shown: Frame;
  /** True until the first frame, which is painted whole. */
  isUnknown: boolean;
  palette: Palette;
  unicode: boolean;
  pen: Pen;
  /** Where the cursor is. The row is -1 when that is not certain. */
  x: number;
  y: number;
}

/** Finding the cheapest order takes quadratic time, so more updates than this go in reading order. */
const MOST_TO_ORDER = 96;
const DELETE_CELL = "\x1b[P";
const INSERT_CELL = "\x1b[@";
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
  return {
    shown,
    isUnknown: true,
    palette: createPalette(palette),
    unicode,
    pen: unknownPen(),
    x: 0,
    y: -1,
  };
}

export function suits(canvas: Canvas, frame: Frame, style: Style): boolean {
  return canvas.shown.width === frame.width && canvas.shown.height === frame.height &&
    canvas.palette.name === style.palette && canvas.unicode === style.unicode;
}

function toAscii(glyph: string, width: number): string {
  const plain = ASCII_FOR[glyph] ?? glyph.normalize("NFD").charAt(0);
  return (plain < "\x7f" ? plain : "?").padEnd(width);
}

function step(count: number, forward: string, back: string): string {
  const size = Math.abs(count);
  return size === 0 ? "" : `\x1b[${size === 1 ? "" : size}${count > 0 ? forward : back}`;
}

function moveCursor(canvas: Canvas, { x, y }: Point): string {
  const [across, down, isLost] = [x - canvas.x, y - canvas.y, canvas.y < 0];
  canvas.x = x;
  canvas.y = y;
  if (down === 0 && across === 0) return "";
  const absolute = `\x1b[${y + 1}${x ? `;${x + 1}` : ""}H`;
  if (isLost) return absolute;
  // A vertical tab is a line feed that no tty driver adds a carriage return to.
  const relative = (down > 0 && down < 4 ? "\v".repeat(down) : step(down, "B", "A")) +
    (across < 0 && across > -4 ? "\b".repeat(-across) : step(across, "C", "D"));
  return relative.length < absolute.length ? relative : absolute;
}

function send(canvas: Canvas, update: CellUpdate): string {
  const glyph = String.fromCodePoint(update.code);
  const width = glyphWidth(update.code);
  const text = moveCursor(canvas, update) + changePen(canvas.pen, update, update.isBlank) +
    (canvas.unicode || update.code < 0x7f ? glyph : toAscii(glyph, width));
  canvas.x = update.x + width;
  canvas.y = canvas.x < canvas.shown.width ? update.y : -1;
  return text;
}

/** Roughly the bytes that it takes to get ready for `update`. A colour costs more than a jump. */
function cost({ x, y, pen }: Canvas, update: CellUpdate): number {
  const jump = update.y !== y ? 7 : update.x === x ? 0 : 4;
  const ink = update.isBlank || update.ink === pen.ink ? 0 : update.ink.length + 2;
  return jump + ink + (update.paper === pen.paper ? 0 : update.paper.length + 2);
}

function sendCheapestFirst(canvas: Canvas, updates: CellUpdate[]): string {
  let text = "";
  while (updates.length > 0) {
    let cheapest = 0;
    let lowest = Infinity;
    updates.forEach((update, index) => {
      const price = cost(canvas, update);
      if (price >= lowest) return;
      lowest = price;
      cheapest = index;
    });
    for (const update of updates.splice(cheapest, 1)) text += send(canvas, update);
  }
  return text;
}

/** Terminals disagree on what is left of a half-overwritten wide glyph, so its rows go whole. */
function wholeRows({ palette }: Canvas, frame: Frame, rows: readonly number[]): CellUpdate[] {
  return [...new Set(rows)].flatMap((y) => rowUpdates(frame, y, palette));
}

function slide(canvas: Canvas, { y, removeX, insertX }: Slide): string {
  return moveCursor(canvas, { x: removeX, y }) + DELETE_CELL +
    moveCursor(canvas, { x: insertX, y }) + INSERT_CELL;
}

function sendAll(canvas: Canvas, updates: readonly CellUpdate[]): string {
  return updates.map((update) => send(canvas, update)).join("");
}

function sendChanges(canvas: Canvas, frame: Frame): string {
  const { shown, palette } = canvas;
  let changed = changedCells(shown, frame);
  const slides = findSlides(shown, frame, changed);
  for (const each of slides) applySlide(shown, each);
  if (slides.length > 0) changed = changedCells(shown, frame);
  const sliding = slides.map((each) => slide(canvas, each)).join("");
  const updates = changedUpdates(shown, frame, changed, palette);
  if (updates && updates.length <= MOST_TO_ORDER) {
    return sliding + sendCheapestFirst(canvas, updates);
  }
  return sliding +
    sendAll(
      canvas,
      updates ?? wholeRows(canvas, frame, changed.map((cell) => Math.floor(cell / frame.width))),
    );
}

/** The output that makes the terminal show `frame`: nothing, when it already does. */
export function paint(canvas: Canvas, frame: Frame): string {
  const text = canvas.isUnknown
    ? sendAll(canvas, wholeRows(canvas, frame, Array.from({ length: frame.height }, (_, y) => y)))
    : sendChanges(canvas, frame);
  if (text) paste(canvas.shown, frame, 0, 0);
  canvas.isUnknown = false;
  return text;
}
