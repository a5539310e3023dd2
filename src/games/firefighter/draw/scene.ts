// What a renderer holds. The world is stretched or squeezed to the frame, so it never scrolls.
import { type Cache, cached, createCache } from "../../../graphics/cache.ts";
import type { Look } from "../../../graphics/color.ts";
import { fit } from "../../../graphics/fit.ts";
import type { Frame } from "../../../graphics/frame.ts";
import { clamp, type Point, roundTo, type Size } from "../../../graphics/geometry.ts";
import { drawAt, type Sprite } from "../../../graphics/sprite.ts";
import { createViewport, type Viewport } from "../../../graphics/viewport.ts";
import { type Lake, lakesOf, type Land } from "../rules/land.ts";
import { ALTITUDE, launchOf, midLane, WORLD } from "../rules/world.ts";
import type { Plane } from "../state.ts";
import type { Strip } from "./signs/strips.ts";

/** The sets of figures, each with the least scale that it suits, across and down. */
const SETS = {
  narrow: { width: 0.1, height: 0.1 },
  slim: { width: 0.72, height: 0.1 },
  small: { width: 0.92, height: 0.86 },
  medium: { width: 1.45, height: 1.45 },
  large: { width: 1.95, height: 1.95 },
};
export type SetName = keyof typeof SETS;

/** In a tall, narrow field a flame is stretched this much more than it is squeezed, if it can be. */
const MOST_STRETCH = 1.75;
/** A load meets a fire halfway up, so more than half of its height must be drawn. */
const LEAST_SQUASH = 0.6;

export interface Scene extends Size {
  look: Look;
  /** The seats whose players look at it. */
  own: readonly number[];
  viewport: Viewport;
  /** Half-block art. Without colour it would be one white mass, so then line art is used. */
  pixels: boolean;
  set: SetName;
  /** Whether its figures are no larger than those for 80x22, and whether they are smaller. */
  isSmall: boolean;
  isCompact: boolean;
  /** The share of its height in the world that a flame is drawn with. */
  squash: number;
  /** What every frame looks up, by numbers that stand for all that each depends on. */
  figures: Map<string, Map<number, Sprite>>;
  flames: Map<number, Sprite>;
  meters: Map<number, Frame>;
  /** Figures that few frames have. */
  extras: Cache<Sprite>;
  trees: Cache<Sprite>;
  lakes: Cache<Lake[]>;
  bars: Cache<Strip[]>;
  /** The ways from its subject at which a caption is tried, once there has been one. */
  detours: Point[] | undefined;
  /** Each of these pictures is the one before it, with more on top. */
  bare: Cache<Frame>;
  planted: Cache<Frame>;
  burning: Cache<Frame>;
  besieged: Cache<Frame>;
}

export function setFor({ x, y }: Point): SetName {
  const candidates = Object.entries(SETS).map(([name, least]) => (
    { ...least, build: () => name as SetName }
  ));
  return fit({ width: x, height: y }, candidates);
}

export function createScene(
  { width, height }: Size,
  look: Look,
  own: readonly number[] = [],
): Scene {
  const scale = { x: width / WORLD.width, y: height / WORLD.height };
  const set = setFor(scale);
  const isCompact = set === "narrow" || set === "slim";
  return {
    width,
    height,
    look,
    own,
    viewport: createViewport({ window: { width, height }, scale }),
    pixels: look.unicode && look.color,
    set,
    isSmall: isCompact || set === "small",
    isCompact,
    squash: isCompact ? clamp(MOST_STRETCH * scale.x / scale.y, LEAST_SQUASH, 1) : 1,
    figures: new Map(),
    flames: new Map(),
    meters: new Map(),
    extras: createCache(32),
    trees: createCache(40),
    lakes: createCache(),
    bars: createCache(),
    detours: undefined,
    bare: createCache(),
    planted: createCache(),
    burning: createCache(),
    besieged: createCache(),
  };
}

/** Adds a value to one of the scene's maps, and returns it. */
export function keep<Key, Value>(map: Map<Key, Value>, key: Key, value: Value): Value {
  map.set(key, value);
  return value;
}

/** What is left of a size that the scenery has at 80x22. */
export function shrinkOf({ isCompact, viewport: { scale } }: Scene): number {
  return isCompact ? Math.min(1, (scale.x + scale.y) / 2, scale.y) : 1;
}

/** The world row at which a lane is shown. In a short field it is lowered, to clear the top row. */
export function laneRow({ isCompact, viewport }: Scene, lane: number): number {
  const row = Math.max(lane * viewport.scale.y, 1 + lane / 2);
  // On whole rows, a digit hides the least of a compact plane.
  return (isCompact ? Math.round(row) : row) / viewport.scale.y;
}

export function cruisePlace(scene: Scene, { seat, x }: Plane): Point {
  return { x, y: laneRow(scene, launchOf(seat).lane) };
}

export function lakesIn({ lakes }: Scene, land: Land): Lake[] {
  return cached(lakes, [land.cover], () => lakesOf(land));
}

/** The first row of cells that no cruising plane reaches. */
export function rowUnderLanes(scene: Scene, seats: number): number {
  const { scale } = scene.viewport;
  const bottom = 2 * midLane(seats);
  return Math.round(Math.max(bottom * scale.y, laneRow(scene, bottom - ALTITUDE) * scale.y + 1));
}

/** A size in the world as pixels, or as cells of line art. */
export function inDots(scene: Scene, { width, height }: Size): Size {
  const { scale } = scene.viewport;
  return {
    width: Math.max(3, Math.round(width * scale.x)),
    height: Math.max(2, Math.round(height * scale.y * (scene.pixels ? 2 : 1))),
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
