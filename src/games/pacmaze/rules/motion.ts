// Everyone moves a pixel at a time, so nobody can jump over a pellet, a turn or each other.
import type { Point } from "../../../graphics/geometry.ts";
import { beside, nextTile, stepOf, type Tiles, type Way } from "./tiles.ts";

export const TILE_PIXELS = 8;
/** A tile's pixels, counted from its middle. */
const FIRST_PIXEL = -3;
const LAST_PIXEL = 4;
/** Progress is kept in whole parts of a pixel, so that speeds stay exact. */
const PIXEL_PARTS = 1600;

export interface Actor {
  tile: number;
  /** Pixels from the middle of the tile. */
  dx: number;
  dy: number;
  heading: Way;
  /** Parts of a pixel not yet moved. */
  progress: number;
}

export function actorAt(tile: number, heading: Way): Actor {
  return { tile, dx: 0, dy: 0, heading, progress: 0 };
}

/** In tiles. The middle of the top left tile is (0, 0). */
export function placeOf({ width }: Tiles, { tile, dx, dy }: Actor): Point {
  return { x: tile % width + dx / TILE_PIXELS, y: Math.floor(tile / width) + dy / TILE_PIXELS };
}

/** How many whole pixels to move this tick, at `speed` pixels a tick. */
export function pixelsDue(actor: Actor, speed: number): number {
  const parts = actor.progress + Math.round(speed * PIXEL_PARTS);
  actor.progress = parts % PIXEL_PARTS;
  return Math.floor(parts / PIXEL_PARTS);
}

/** Pixels past the middle of the tile, and negative before it. */
export function pastMiddle(actor: Actor): number {
  const step = stepOf(actor.heading);
  return actor.dx * step.x + actor.dy * step.y;
}

function wrapped(offset: number): number {
  if (offset > LAST_PIXEL) return FIRST_PIXEL;
  return offset < FIRST_PIXEL ? LAST_PIXEL : offset;
}

/** Moves a pixel ahead, and one toward the lane when cutting a corner. True in a new tile. */
export function advance(tiles: Tiles, actor: Actor): boolean {
  const step = stepOf(actor.heading);
  const dx = actor.dx + (step.x || -Math.sign(actor.dx));
  const dy = actor.dy + (step.y || -Math.sign(actor.dy));
  actor.dx = wrapped(dx);
  actor.dy = wrapped(dy);
  if (actor.dx === dx && actor.dy === dy) return false;
  const entered = beside(tiles, actor.tile, actor.heading);
  actor.tile = nextTile(tiles, actor.tile, actor.heading);
  if (actor.tile !== entered) actor.dx = actor.dy = 0;
  return true;
}

/** Puts an actor back on the last pixel of a tile that it has come straight from. */
export function stepBack(actor: Actor, tile: number): void {
  const step = stepOf(actor.heading);
  actor.tile = tile;
  if (step.x) actor.dx = step.x > 0 ? LAST_PIXEL : FIRST_PIXEL;
  if (step.y) actor.dy = step.y > 0 ? LAST_PIXEL : FIRST_PIXEL;
}
