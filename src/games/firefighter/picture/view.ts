import type { Look } from "../../../engine/color.ts";
import type { Projection } from "../../../engine/effects.ts";
import type { Frame } from "../../../engine/frame.ts";
import type { Point, Size } from "../../../engine/grid.ts";
import { drawSpriteCentred, type Sprite } from "../../../engine/sprite.ts";
import { WORLD } from "../world.ts";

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
}

export function viewOf({ width, height }: Size, look: Look): View {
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
    look,
    key: `${width} ${height} ${pixels} ${look.color}`,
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

/** Looks up something derived, making it if need be. The oldest goes when `limit` is passed. */
export function cached<T>(cache: Map<string, T>, limit: number, key: string, make: () => T): T {
  const known = cache.get(key);
  if (known !== undefined) return known;
  const made = make();
  if (cache.size >= limit) cache.delete(cache.keys().next().value ?? key);
  cache.set(key, made);
  return made;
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
