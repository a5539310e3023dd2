// What a renderer holds. The world is stretched or squeezed to the frame, so it never scrolls.
import { type Cache, createCache } from "../../../graphics/cache.ts";
import type { Look } from "../../../graphics/color.ts";
import type { Frame } from "../../../graphics/frame.ts";
import { type Point, roundTo, type Size } from "../../../graphics/geometry.ts";
import { drawAt, type Sprite } from "../../../graphics/sprite.ts";
import { createViewport, type Viewport } from "../../../graphics/viewport.ts";
import { WORLD } from "../rules/world.ts";

export interface Scene extends Size {
  look: Look;
  /** The seats whose players look at it. */
  own: readonly number[];
  viewport: Viewport;
  /** Half-block art. Without colour it would be one white mass, so then line art is used. */
  pixels: boolean;
  /** Whether it shows the smallest figures. */
  isSmall: boolean;
  figures: Cache<Sprite>;
  flames: Cache<Sprite>;
  trees: Cache<Sprite>;
  /** Each of these pictures is the one before it, with more on top. */
  bare: Cache<Frame>;
  planted: Cache<Frame>;
  burning: Cache<Frame>;
}

/** The zoom that each set of figures is drawn for, less what a field may fall short by. */
export const SET_ZOOMS = { small: 1, medium: 1.45, large: 1.95 };

export function createScene(
  { width, height }: Size,
  look: Look,
  own: readonly number[] = [],
): Scene {
  const scale = { x: width / WORLD.width, y: height / WORLD.height };
  const viewport = createViewport({ window: { width, height }, scale });
  return {
    width,
    height,
    look,
    own,
    viewport,
    pixels: look.unicode && look.color,
    isSmall: viewport.zoom < SET_ZOOMS.medium,
    figures: createCache(44),
    flames: createCache(36),
    trees: createCache(40),
    bare: createCache(),
    planted: createCache(),
    burning: createCache(),
  };
}

/** The row of cells on which something stands whose foot is at world row `y`. */
export function footRow({ pixels, viewport }: Scene, y: number): number {
  return roundTo(y * viewport.scale.y, pixels ? 0.5 : 1);
}

/** The middle, in the world, of a sprite that stands on `foot`. */
export function middleOn(scene: Scene, sprite: Sprite, foot: Point): Point {
  return { x: foot.x, y: (footRow(scene, foot.y) - sprite.height / 2) / scene.viewport.scale.y };
}

export function stand(frame: Frame, scene: Scene, sprite: Sprite, foot: Point): void {
  drawAt(frame, scene.viewport, sprite, middleOn(scene, sprite, foot));
}
