import {
  BLANK,
  type Cell,
  cellOf,
  COVERED,
  FULL_BLOCK,
  glyphOf,
  inkOf,
  LOWER_HALF,
  paperOf,
  SPACE,
  UPPER_HALF,
} from "./cell.ts";
import { BOLD, Color, COLOR_BITS, type Ink } from "./color.ts";
import { clamp, type Rect, type Size } from "./geometry.ts";
import { glyphWidth, textWidth } from "./text.ts";

/** A grid of cells. Everything drawn outside it is dropped, so callers need not clip. */
export interface Frame extends Size {
  /** Row after row. */
  cells: Int32Array;
}

/** A piece of text in one ink. */
export interface Span {
  text: string;
  ink: Ink;
}

export function createFrame({ width, height }: Size): Frame {
  return { width, height, cells: new Int32Array(width * height).fill(BLANK) };
}

/** A blank frame of `size`, made from `frame` when that fits, since this runs 60 times a second. */
export function blankFrame(frame: Frame | undefined, size: Size): Frame {
  if (frame?.width !== size.width || frame.height !== size.height) return createFrame(size);
  frame.cells.fill(BLANK);
  return frame;
}

/** A blank frame of `size` that shares the cells of `owner`, from cell `start` on. */
export function blankPart(owner: Frame, start: number, { width, height }: Size): Frame {
  return { width, height, cells: owner.cells.subarray(start, start + width * height).fill(BLANK) };
}

/** The cell at a whole column and row within the frame. */
export function cellAt({ cells, width }: Frame, x: number, y: number): Cell {
  return cells[y * width + x] ?? BLANK;
}

/** A copy of `source` to draw more on. It is made in `spare`, a frame of the same size, if given. */
export function copyFrame(source: Frame, spare = createFrame(source)): Frame {
  paste(spare, source, 0, 0);
  return spare;
}

function setCell(frame: Frame, x: number, y: number, code: number, ink: Ink, paper?: Color): void {
  if (!(x >= 0 && y >= 0 && x < frame.width && y < frame.height)) return;
  const { cells } = frame;
  const at = (y | 0) * frame.width + (x | 0);
  cells[at] = cellOf(code, ink, paper ?? paperOf(cells[at] ?? BLANK));
}

/** Draws one single-width glyph. Without `paper` the cell keeps its background. */
export function put(
  frame: Frame,
  x: number,
  y: number,
  glyph: string,
  ink: Ink,
  paper?: Color,
): void {
  setCell(frame, x, y, glyph.codePointAt(0) ?? SPACE, ink, paper);
}

/** Draws a line of text, and returns the column after it. */
export function write(
  frame: Frame,
  x: number,
  y: number,
  text: string,
  ink: Ink,
  paper?: Color,
): number {
  for (const glyph of text) {
    const code = glyph.codePointAt(0) ?? SPACE;
    const width = glyphWidth(code);
    if (width > 0) setCell(frame, x, y, code, ink, paper);
    if (width > 1) setCell(frame, x + 1, y, COVERED, ink, paper);
    x += width;
  }
  return x;
}

export function writeCentred(
  frame: Frame,
  centre: number,
  y: number,
  text: string,
  ink: Ink,
  paper?: Color,
): void {
  write(frame, Math.round(centre - textWidth(text) / 2), y, text, ink, paper);
}

/** Centred text that stays within the frame. It is on black, since art may be any colour. */
export function writeLabel(frame: Frame, centre: number, y: number, text: string, ink: Ink): void {
  const width = textWidth(text);
  write(
    frame,
    clamp(Math.round(centre - width / 2), 0, frame.width - width),
    y,
    text,
    ink,
    Color.black,
  );
}

export function writeSpans(frame: Frame, x: number, y: number, spans: readonly Span[]): number {
  return spans.reduce((next, span) => write(frame, next, y, span.text, span.ink), x);
}

/** A name and its value, as in the status bar. */
export function labelled(name: string, value: number | string, ink: Ink): Span[] {
  return [{ text: `${name} `, ink: Color.gray }, { text: `${value}`, ink: ink | BOLD }];
}

export function spansWidth(spans: readonly Span[]): number {
  return spans.reduce((width, span) => width + textWidth(span.text), 0);
}

/** Fills a rectangle of whole cells. */
export function fill(frame: Frame, area: Rect, glyph: string, ink: Ink, paper: Color): void {
  const left = Math.max(0, area.x);
  const right = Math.min(frame.width, area.x + area.width);
  if (right <= left) return;
  const cell = cellOf(glyph.codePointAt(0) ?? SPACE, ink, paper);
  for (let y = Math.max(0, area.y); y < Math.min(frame.height, area.y + area.height); y++) {
    const row = y * frame.width;
    frame.cells.fill(cell, row + left, row + right);
  }
}

/** Copies all of `source` into `frame`, with its top left corner at the whole cell (x, y). */
export function paste(frame: Frame, source: Frame, x: number, y: number): void {
  const left = Math.max(0, -x);
  const right = Math.min(source.width, frame.width - x);
  if (right <= left) return;
  const top = Math.max(0, -y);
  const bottom = Math.min(source.height, frame.height - y);
  // Whole rows lie end to end, so they go in one copy.
  const rows = x === 0 && source.width === frame.width ? bottom - top : 1;
  for (let row = top; row < bottom; row += rows) {
    const start = row * source.width + left;
    const end = (row + rows - 1) * source.width + right;
    const to = (y + row) * frame.width + x + left;
    frame.cells.set(source.cells.subarray(start, end), to);
  }
}

/**
 * Colours half a cell: `pixelY` counts half rows, which makes pixels square. Unicode look only.
 * Without colour, a pixel shows unless it is a backdrop colour.
 */
export function plot(frame: Frame, x: number, pixelY: number, color: Color): void {
  if (!(x >= 0 && pixelY >= 0 && x < frame.width && pixelY < frame.height * 2)) return;
  const at = (pixelY >> 1) * frame.width + (x | 0);
  const cell = frame.cells[at] ?? BLANK;
  const glyph = glyphOf(cell);
  const isLower = (pixelY & 1) === 1;
  const otherIsInk = glyph === FULL_BLOCK || glyph === (isLower ? UPPER_HALF : LOWER_HALF);
  const other = otherIsInk ? inkOf(cell) & COLOR_BITS : paperOf(cell);
  frame.cells[at] = other === color
    ? cellOf(FULL_BLOCK, color, paperOf(cell))
    : cellOf(isLower ? LOWER_HALF : UPPER_HALF, color, other);
}

/** The frame as plain lines of text. */
export function frameRows(frame: Frame): string[] {
  return Array.from({ length: frame.height }, (_, y) => {
    const row = frame.cells.subarray(y * frame.width, (y + 1) * frame.width).map(glyphOf);
    return String.fromCodePoint(...row.filter((code) => code !== COVERED));
  });
}
