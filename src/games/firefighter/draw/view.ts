import type { Look } from "../../../graphics/color.ts";
import type { Projection } from "../../../graphics/effects.ts";
import type { Frame } from "../../../graphics/frame.ts";
import type { Point, Size } from "../../../graphics/geometry.ts";
import { remember } from "../../../graphics/remember.ts";
import { drawSpriteCentred, type Sprite } from "../../../graphics/sprite.ts";
import { WORLD } from "../rules/world.ts";

/** How the world fills one frame. A narrow frame squeezes it, so all of it is always in view. */
export interface View extends Size, Projection {
  /** Cells to a world column, and to a world row. */
  across: number;
  down: number;
  /** Half-block art. Without colour it would be one white mass, so then line art is used. */
  pixels: boolean;
  look: Look;
  /** The same for any two views that draw alike. */
  key: string;
  /** Sprites made for this view so far, by number, since text keys are slow to look up. */
  figures: Map<number, Sprite>;
  flames: Map<number, Sprite>;
  trees: Map<number, Sprite>;
}

const VIEWS_KEPT = 16;
const views = new Map<string, View>();
let latest: View | undefined;

function suits({ width, height, look }: View, size: Size, wanted: Look): boolean {
  return width === size.width && height === size.height && look.unicode === wanted.unicode &&
    look.color === wanted.color && look.effects === wanted.effects;
}

export function viewOf(size: Size, look: Look): View {
  if (latest && suits(latest, size, look)) return latest;
  const key = `${size.width} ${size.height} ${look.unicode} ${look.color} ${look.effects}`;
  latest = remember(views, key, () => createView(size, look, key), VIEWS_KEPT);
  return latest;
}

function createView({ width, height }: Size, look: Look, key: string): View {
  const across = width / WORLD.width;
  const down = height / WORLD.height;
  const pixels = look.unicode && look.color;
  return {
    width,
    height,
    across,
    down,
    scale: Math.max(1, Math.min(across, down)),
    pixels,
    look: { ...look },
    key,
    figures: new Map(),
    flames: new Map(),
    trees: new Map(),
    toCell: ({ x, y }: Point): Point => ({ x: x * across, y: y * down }),
  };
}

/** The row of cells on which something stands whose foot is at world row `y`. */
export function footRow(view: View, y: number): number {
  return view.pixels ? Math.round(y * view.down * 2) / 2 : Math.round(y * view.down);
}

export function drawAt(frame: Frame, view: View, sprite: Sprite, at: Point): void {
  drawSpriteCentred(frame, sprite, at.x * view.across, at.y * view.down);
}

/** The middle of a sprite that stands on `foot`, in the world. */
export function standingOn(view: View, sprite: Sprite, foot: Point): Point {
  return { x: foot.x, y: (footRow(view, foot.y) - sprite.height / 2) / view.down };
}

export function keep(sprites: Map<number, Sprite>, key: number, sprite: Sprite): Sprite {
  sprites.set(key, sprite);
  return sprite;
}

/** Rows of characters, from a function of the column and the row. */
export function sketch(
  { width, height }: Size,
  glyphAt: (x: number, y: number) => string,
): string[] {
  return Array.from(
    { length: height },
    (_, y) => Array.from({ length: width }, (_, x) => glyphAt(x, y)).join(""),
  );
}
