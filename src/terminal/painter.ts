// Turns frames into the few bytes that bring the terminal up to date. It allocates nothing for a cell.
//
// blessed has a diff of its own, but it addresses and recolours every run from scratch. Keeping the
// pen and the cursor between runs is what leaves room for play on a slow link.
import { BLANK, glyphOf, paperOf, SPACE } from "../graphics/cell.ts";
import { cellAt, createFrame, type Frame } from "../graphics/frame.ts";
import type { Size } from "../graphics/geometry.ts";
import {
  type CellLook,
  copyCells,
  endOfChanges,
  hasWideGlyph,
  isBlank,
  isCovered,
  lookAt,
  nextChange,
  repeatsAfter,
  spills,
  widthOf,
} from "./cells.ts";
import { type Cursor, LOST, moveCursor } from "./cursor.ts";
import { glyphIn, type GlyphSet } from "./glyphs.ts";
import { addAscii, addBytes, addGlyph, takeOutput } from "./output.ts";
import { createPalette, type PaletteName } from "./palette.ts";
import { changePen, type Pen, penBytes, unknownPen } from "./pen.ts";
import { slideRow } from "./slides.ts";

export interface Style {
  palette: PaletteName;
  unicode: boolean;
  /** Unicode then means only what the Linux console's own font has. */
  isConsole?: boolean;
}

/** What the terminal shows. */
export interface Canvas {
  shown: Frame;
  /** 1 for each row that has to be painted whole, whatever `shown` says. */
  unknownRows: Uint8Array;
  /** Where the last frame was cut short, if it was. The next goes on there, so no row is starved. */
  resumeAt: number | undefined;
  glyphs: GlyphSet;
  pen: Pen;
  cursor: Cursor;
}

/** Finding the cheapest order takes quadratic time, so more cells than this go in reading order. */
const MOST_TO_ORDER = 96;
const ERASE_BELOW = "\x1b[J";

/** The cells of this frame that are still to be sent, and how many it has had in all. */
const queue = {
  columns: new Int32Array(MOST_TO_ORDER),
  rows: new Int32Array(MOST_TO_ORDER),
  looks: new Int32Array(MOST_TO_ORDER),
  length: 0,
  total: 0,
};

function glyphSetOf({ unicode, isConsole }: Style): GlyphSet {
  return !unicode ? "ascii" : isConsole ? "console" : "unicode";
}

export function createCanvas(size: Size, style: Style): Canvas {
  return {
    shown: createFrame(size),
    unknownRows: new Uint8Array(size.height).fill(1),
    resumeAt: undefined,
    glyphs: glyphSetOf(style),
    pen: unknownPen(createPalette(style.palette)),
    cursor: { x: 0, y: LOST },
  };
}

export function suits(canvas: Canvas, { width, height }: Size, style: Style): boolean {
  return canvas.shown.width === width && canvas.shown.height === height &&
    canvas.pen.palette.name === style.palette && canvas.glyphs === glyphSetOf(style);
}

/** Makes the next frame a full repaint. */
export function forget(canvas: Canvas): void {
  canvas.unknownRows.fill(1);
  canvas.pen = unknownPen(canvas.pen.palette);
  canvas.cursor.y = LOST;
}

/** Starts a full repaint from a black screen, so that it need not spell out the blanks. It flickers. */
export function clearIfUnknown({ shown, unknownRows, pen, cursor }: Canvas): void {
  if (unknownRows.includes(0)) return;
  changePen(pen, BLANK);
  moveCursor(cursor, 0, 0);
  addAscii(ERASE_BELOW);
  shown.cells.fill(BLANK);
  unknownRows.fill(0);
}

function send({ cursor, pen, glyphs, shown }: Canvas, x: number, y: number, look: CellLook): void {
  const code = glyphOf(look);
  const width = widthOf(code);
  const glyph = code < 0x7f ? code : glyphIn(glyphs, code);
  moveCursor(cursor, x, y);
  changePen(pen, look);
  addGlyph(glyph);
  if (width === 2 && glyph !== code) addGlyph(SPACE);
  cursor.x = x + width;
  // Terminals differ on where the cursor is after the last column.
  if (cursor.x >= shown.width) cursor.y = LOST;
}

function sendQueued(canvas: Canvas, index: number): void {
  send(canvas, queue.columns[index] ?? 0, queue.rows[index] ?? 0, queue.looks[index] ?? 0);
}

function enqueue(canvas: Canvas, x: number, y: number, look: CellLook): void {
  if (queue.total++ < MOST_TO_ORDER) {
    queue.columns[queue.length] = x;
    queue.rows[queue.length] = y;
    queue.looks[queue.length++] = look;
  } else {
    sendInOrder(canvas);
    send(canvas, x, y, look);
  }
}

function sendInOrder(canvas: Canvas): void {
  for (let index = 0; index < queue.length; index++) sendQueued(canvas, index);
  queue.length = 0;
}

/** Roughly what a move of the cursor takes. */
function jumpBytes(across: number, down: number): number {
  if (down === 0) return across === 0 ? 0 : 4;
  return down === 1 && across <= 0 && across > -4 ? 4 : 7;
}

/** Of cells that cost about the same the first is taken, so that a run is started at its left end. */
function cheapestQueued({ cursor, pen }: Canvas): number {
  const { columns, rows, looks, length } = queue;
  let cheapest = 0;
  let lowest = Infinity;
  for (let index = 0; index < length && lowest > 0; index++) {
    const jump = jumpBytes((columns[index] ?? 0) - cursor.x, (rows[index] ?? 0) - cursor.y);
    if (jump >= lowest) continue;
    const price = jump + penBytes(pen, looks[index] ?? 0);
    if (price >= lowest) continue;
    lowest = price;
    cheapest = index;
  }
  return cheapest;
}

function sendCheapestFirst(canvas: Canvas): void {
  const { columns, rows, looks } = queue;
  while (queue.length > 0) {
    const cheapest = cheapestQueued(canvas);
    sendQueued(canvas, cheapest);
    queue.length--;
    for (let index = cheapest; index < queue.length; index++) {
      columns[index] = columns[index + 1] ?? 0;
      rows[index] = rows[index + 1] ?? 0;
      looks[index] = looks[index + 1] ?? 0;
    }
  }
}

function paintWholeRow(canvas: Canvas, frame: Frame, y: number): void {
  const { width } = frame;
  const start = y * width;
  for (let x = 0; x < width;) {
    const look = lookAt(frame, start + x, canvas.pen.palette);
    send(canvas, x, y, look);
    // Most of a row is runs of one plain character, which need no move and no change of pen.
    const repeats = glyphOf(look) < 0x7f ? repeatsAfter(frame, start + x, start + width) : 0;
    addBytes(glyphOf(look), repeats);
    x += widthOf(glyphOf(look)) + repeats;
    canvas.cursor.x = x;
  }
  canvas.cursor.y = LOST;
  copyCells(canvas.shown, frame, start, start + width);
  canvas.unknownRows[y] = 0;
  queue.total += width;
}

/** Paints a cell that has not changed, if it is blank. Says whether it was. */
function wipe(canvas: Canvas, frame: Frame, x: number, y: number): boolean {
  const cell = y * frame.width + x;
  const look = lookAt(frame, cell, canvas.pen.palette);
  if (!isBlank(look) || isCovered(frame, cell)) return false;
  enqueue(canvas, x, y, look);
  return true;
}

function paintChanges(canvas: Canvas, frame: Frame, y: number, first: number, end: number): void {
  const { shown, pen: { palette } } = canvas;
  const start = y * frame.width;
  let lastSent = -frame.width;
  let cell = nextChange(shown, frame, first, end);
  for (; cell < end; cell = nextChange(shown, frame, cell + 1, end)) {
    const x = cell - start;
    const before = lookAt(shown, cell, palette);
    const after = lookAt(frame, cell, palette);
    if (before === after) continue;
    const leavesSliver = spills(glyphOf(before)) && !spills(glyphOf(after));
    // A space between two changes is shorter than a jump over it.
    const closesGap = lastSent === x - 2 &&
      paperOf(cellAt(frame, x - 1, y)) === paperOf(cellAt(frame, x, y));
    if (x > 0 && lastSent < x - 1 && (closesGap || leavesSliver)) wipe(canvas, frame, x - 1, y);
    if (lastSent < x) enqueue(canvas, lastSent = x, y, after);
    if (leavesSliver && x + 1 < frame.width && wipe(canvas, frame, x + 1, y)) lastSent = x + 1;
  }
  copyCells(shown, frame, first, end);
}

function paintRow(canvas: Canvas, frame: Frame, y: number): void {
  if (canvas.unknownRows[y]) return paintWholeRow(canvas, frame, y);
  const { shown, cursor } = canvas;
  const rowEnd = (y + 1) * frame.width;
  const first = nextChange(shown, frame, y * frame.width, rowEnd);
  if (first === rowEnd) return;
  const end = endOfChanges(shown, frame, first, rowEnd);
  // Terminals disagree on what is left of a half-overwritten wide glyph, so its row goes whole.
  const reach = Math.min(end + 1, rowEnd);
  if (hasWideGlyph(shown, first, reach) || hasWideGlyph(frame, first, reach)) {
    return paintWholeRow(canvas, frame, y);
  }
  slideRow(shown, frame, cursor, first, end);
  paintChanges(canvas, frame, y, first, end);
}

/**
 * The output that makes the terminal show `frame`: nothing, when it already does. After `mostCells`
 * it stops at the end of a row, and sets the canvas's `resumeAt`.
 */
export function paint(canvas: Canvas, frame: Frame, mostCells = Infinity): string {
  const top = canvas.resumeAt ?? 0;
  canvas.resumeAt = undefined;
  queue.total = 0;
  for (let row = 0; row < frame.height && canvas.resumeAt === undefined; row++) {
    const y = (top + row) % frame.height;
    if (queue.total >= mostCells) canvas.resumeAt = y;
    else paintRow(canvas, frame, y);
  }
  sendCheapestFirst(canvas);
  return takeOutput();
}
