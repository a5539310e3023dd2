import type { Color, Ink } from "./color.ts";
import { type Frame, plot, put } from "./frame.ts";
import type { Point, Size } from "./geometry.ts";

/** A small picture. `width` and `height` are in cells, and spaces are see-through. */
export interface Sprite extends Size {
  /** Each character of `rows` is a glyph in a text sprite, and half a cell in a pixel sprite. */
  kind: "text" | "pixels";
  rows: readonly string[];
  /** For characters that `accents` does not name. */
  ink: Ink;
  accents: Readonly<Record<string, Ink>>;
}

function createSprite(
  kind: Sprite["kind"],
  rows: readonly string[],
  ink: Ink,
  accents: Sprite["accents"],
): Sprite {
  const width = Math.max(0, ...rows.map((row) => row.length));
  const height = kind === "text" ? rows.length : rows.length / 2;
  return { kind, rows: rows.map((row) => row.padEnd(width)), ink, accents, width, height };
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

const MIRROR_PAIRS = "/\\<>()[]{}▌▐▘▝▖▗▛▜▙▟▚▞╱╲┌┐└┘╭╮╰╯├┤◄►«»";

function mirrorGlyph(glyph: string): string {
  const index = MIRROR_PAIRS.indexOf(glyph);
  return index < 0 ? glyph : MIRROR_PAIRS.charAt(index ^ 1);
}

/** The same sprite facing the other way. */
export function mirrored(sprite: Sprite): Sprite {
  const flip = sprite.kind === "text" ? mirrorGlyph : (glyph: string): string => glyph;
  const accents = Object.entries(sprite.accents).map(([glyph, ink]) => [flip(glyph), ink]);
  return {
    ...sprite,
    rows: sprite.rows.map((row) => [...row].reverse().map(flip).join("")),
    accents: Object.fromEntries(accents),
  };
}

/** Each character repeated `factor` times both ways, for very large windows. */
export function enlarged(sprite: Sprite, factor: number): Sprite {
  const rows = sprite.rows.flatMap((row) =>
    new Array<string>(factor).fill([...row].map((glyph) => glyph.repeat(factor)).join(""))
  );
  return createSprite(sprite.kind, rows, sprite.ink, sprite.accents);
}

interface Dot extends Point {
  glyph: string;
  ink: Ink;
}

const dotsBySprite = new WeakMap<Sprite, Dot[]>();

/** The characters that show, worked out once, since sprites are drawn by the dozen in every frame. */
function dotsOf(sprite: Sprite): Dot[] {
  let dots = dotsBySprite.get(sprite);
  if (dots) return dots;
  dots = sprite.rows.flatMap((row, y) =>
    [...row].flatMap((glyph, x) =>
      glyph === " " ? [] : { x, y, glyph, ink: sprite.accents[glyph] ?? sprite.ink }
    )
  );
  dotsBySprite.set(sprite, dots);
  return dots;
}

/** Draws from the top left corner, rounded to the nearest cell (half row, for pixels). */
export function drawSprite(frame: Frame, sprite: Sprite, x: number, y: number): void {
  const isText = sprite.kind === "text";
  const left = Math.round(x);
  const top = Math.round(isText ? y : y * 2);
  for (const dot of dotsOf(sprite)) {
    if (isText) put(frame, left + dot.x, top + dot.y, dot.glyph, dot.ink);
    else plot(frame, left + dot.x, top + dot.y, dot.ink as Color);
  }
}

/** Draws around a point. The middle of the top left cell is (0.5, 0.5). */
export function drawSpriteCentred(frame: Frame, sprite: Sprite, x: number, y: number): void {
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
