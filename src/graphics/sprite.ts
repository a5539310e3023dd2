import { BLANK, cellOf, inkOf, paperOf } from "./cell.ts";
import { type Color, COLOR_BITS, type Ink } from "./color.ts";
import { type Frame, plot } from "./frame.ts";
import type { Point, Size } from "./geometry.ts";
import { toCell, type Viewport } from "./viewport.ts";

/**
 * A small picture. `width` and `height` are in cells, and spaces are see-through. Make and change
 * one only with the functions here, which keep `dots` true.
 */
export interface Sprite extends Size {
  /** Each character of `rows` is a glyph in a text sprite, and half a cell in a pixel sprite. */
  kind: "text" | "pixels";
  rows: readonly string[];
  /** For characters that `accents` does not name. */
  ink: Ink;
  accents: Readonly<Record<string, Ink>>;
  /** What is drawn, row after row: a cell without paper, or 0 for a space. */
  dots: Int32Array;
}

function createSprite(
  kind: Sprite["kind"],
  rows: readonly string[],
  ink: Ink,
  accents: Sprite["accents"],
): Sprite {
  const glyphs = rows.map((row) => [...row]);
  const width = Math.max(0, ...glyphs.map((row) => row.length));
  const height = kind === "text" ? rows.length : rows.length / 2;
  const dots = new Int32Array(width * rows.length);
  glyphs.forEach((row, y) =>
    row.forEach((glyph, x) => {
      if (glyph === " ") return;
      dots[y * width + x] = cellOf(glyph.codePointAt(0) ?? 0, accents[glyph] ?? ink, 0);
    })
  );
  return { kind, rows: rows.map((row) => row.padEnd(width)), ink, accents, dots, width, height };
}

export function textSprite(
  rows: readonly string[],
  ink: Ink,
  accents: Record<string, Ink> = {},
): Sprite {
  return createSprite("text", rows, ink, accents);
}

/** Half-block art for the Unicode look. A dot is see-through too, which keeps the art readable. */
export function pixelSprite(
  rows: readonly string[],
  color: Color,
  accents: Record<string, Color> = {},
): Sprite {
  return createSprite("pixels", rows.map((row) => row.replaceAll(".", " ")), color, accents);
}

/** Accents that give each of `glyphs` the same ink. */
export function inkFor(glyphs: string, ink: Ink): Record<string, Ink> {
  return Object.fromEntries([...glyphs].map((glyph) => [glyph, ink]));
}

/** Rows of characters, from a function of the column and the row. */
export function sketch(
  { width, height }: Size,
  glyphAt: (x: number, y: number) => string,
): string[] {
  const columns = Array.from({ length: width }, (_, x) => x);
  return Array.from({ length: height }, (_, y) => columns.map((x) => glyphAt(x, y)).join(""));
}

/** Rows with each character repeated. */
export function stretched(rows: readonly string[], across: number, down: number): string[] {
  const wide = rows.map((row) => [...row].map((glyph) => glyph.repeat(across)).join(""));
  return wide.flatMap((row) => new Array<string>(down).fill(row));
}

const MIRROR_PAIRS = "/\\<>()[]{}▌▐▘▝▖▗▛▜▙▟▚▞╱╲┌┐└┘╭╮╰╯├┤◄►«»";

function mirrorGlyph(glyph: string): string {
  const index = MIRROR_PAIRS.indexOf(glyph);
  return index < 0 ? glyph : MIRROR_PAIRS.charAt(index ^ 1);
}

/** The same sprite facing the other way. */
export function mirrored(sprite: Sprite): Sprite {
  const flip = sprite.kind === "text" ? mirrorGlyph : (glyph: string): string => glyph;
  const accents = Object.entries(sprite.accents).map(([glyph, ink]) => [flip(glyph), ink]);
  const rows = sprite.rows.map((row) => [...row].reverse().map(flip).join(""));
  return createSprite(sprite.kind, rows, sprite.ink, Object.fromEntries(accents));
}

/** Each character repeated `factor` times both ways, for very large windows. */
export function enlarged(sprite: Sprite, factor: number): Sprite {
  const { kind, rows, ink, accents } = sprite;
  return factor === 1 ? sprite : createSprite(kind, stretched(rows, factor, factor), ink, accents);
}

/** The same shape in other inks. */
export function recolored(sprite: Sprite, ink: Ink, accents = sprite.accents): Sprite {
  return createSprite(sprite.kind, sprite.rows, ink, accents);
}

/** Clipped once and not dot by dot, since dozens of aliens are drawn sixty times a second. */
function drawText(frame: Frame, { dots, width, rows }: Sprite, left: number, top: number): void {
  const { cells } = frame;
  const first = Math.max(0, -left | 0);
  const end = Math.min(width, frame.width - left);
  const bottom = Math.min(rows.length, frame.height - top);
  for (let y = Math.max(0, -top | 0); y < bottom; y++) {
    const start = (top + y) * frame.width + left;
    for (let x = first; x < end; x++) {
      const dot = dots[y * width + x];
      if (dot) cells[start + x] = dot | paperOf(cells[start + x] ?? BLANK);
    }
  }
}

/** Draws from the top left corner, rounded to the nearest cell (half row, for pixels). */
export function drawSprite(frame: Frame, sprite: Sprite, x: number, y: number): void {
  const { kind, dots, width, rows } = sprite;
  const left = Math.round(x) | 0;
  if (kind === "text") return drawText(frame, sprite, left, Math.round(y) | 0);
  const top = Math.round(y * 2) | 0;
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < width; column++) {
      const dot = dots[row * width + column];
      if (dot) plot(frame, left + column, top + row, (inkOf(dot) & COLOR_BITS) as Color);
    }
  }
}

/** Draws around a place in the world. */
export function drawAt(frame: Frame, viewport: Viewport, sprite: Sprite, place: Point): void {
  const { x, y } = toCell(viewport, place);
  drawSprite(frame, sprite, x - sprite.width / 2, y - sprite.height / 2);
}

/** The pose to show at `tick`, when each lasts `ticksEach`. */
export function poseAt<T>(poses: readonly T[], tick: number, ticksEach: number): T {
  const pose = poses[Math.floor(Math.max(0, tick) / ticksEach) % poses.length];
  if (pose === undefined) throw new Error("an animation needs at least one pose");
  return pose;
}

/** On and off two and a half times a second, below the three flashes that can cause seizures. */
export function blink(tick: number): boolean {
  return poseAt([true, false], tick, 12);
}
