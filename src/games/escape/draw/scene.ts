// What a renderer holds for one room, which is drawn as large as fits or scrolls with the player.
import { USUAL_FIELD } from "../../../engine/game.ts";
import { pointOf } from "../../../engine/grid.ts";
import { type Cache, cached, createCache } from "../../../graphics/cache.ts";
import { type Color, INVERSE, type Look } from "../../../graphics/color.ts";
import { fill, type Frame } from "../../../graphics/frame.ts";
import { between, clamp, type Point, type Rect, type Size } from "../../../graphics/geometry.ts";
import type { Moment } from "../../../graphics/scene.ts";
import { drawSprite, mirrored, type Sprite } from "../../../graphics/sprite.ts";
import { type Framing, inStrides, toArea } from "../../../graphics/viewport.ts";
import { type Room, WALL } from "../rules/room.ts";
import type { State } from "../state.ts";
import { type Figures, figuresFor, type Pose } from "./art.ts";

export type Scene = Kept & Moment<State>;

interface Kept {
  look: Look;
  /** The part of the frame above the caption. */
  field: Size;
  /** Cells a square. */
  tile: Size;
  framing: Framing;
  figures: Figures;
  sprites: Cache<Sprite>;
  scenery: Cache<Frame>;
}

const SMALLEST_FIGURE: Size = { width: 5, height: 2 };
/** From this many rows, a room that must scroll anyway keeps its drawn figures. */
const TALL_FIELD = 40;
/** In fewer columns than this, many captions take a second row. */
const ONE_ROW_CAPTION = 64;
const MOST_CAPTION_ROWS = 3;
/** The squares that the player moves before the view follows, so that dodging does not shake it. */
const SCROLL_SLACK = 1;
const SCROLL = { x: inStrides(1 / 4), y: inStrides(1 / 4) };

/** Rows of the outer wall that may be cropped, where that lets every square be two rows tall. */
function spareRows({ tiles, width, height }: Room, field: Size): number {
  const over = 2 * height - field.height;
  if (over < 1 || over > 2) return 0;
  return [...tiles.slice(0, width), ...tiles.slice(-width)].every((tile) => tile === WALL)
    ? over
    : 0;
}

function tileFor(room: Room, field: Size): Size {
  const across = Math.floor(field.width / room.width);
  const down = Math.floor((field.height + spareRows(room, field)) / room.height);
  if (across >= SMALLEST_FIGURE.width && down >= SMALLEST_FIGURE.height) {
    const height = Math.min(down, Math.floor(across / 2));
    return { width: Math.min(across, Math.floor(height * 2.5)), height };
  }
  if (across >= 3 && down >= 2) return { width: Math.min(4, across), height: 2 };
  if (across >= 2 && down >= 1) return { width: Math.min(4, across), height: 1 };
  return field.height >= TALL_FIELD ? SMALLEST_FIGURE : { width: 2, height: 1 };
}

/** A second row is kept for a narrow caption, unless that is the row that the room needs. */
function leastCaptionRows(room: Room, { width, height }: Size, { isWhole }: Look): number {
  return width < ONE_ROW_CAPTION && !isWhole && room.height !== height - 1 ? 2 : 1;
}

export function prepareScene({ room }: State, size: Size, look: Look): Kept {
  const above = (rows: number): Size => ({ ...size, height: Math.max(1, size.height - rows) });
  const least = leastCaptionRows(room, size, look);
  const tile = tileFor(room, above(least));
  const unused = size.width < USUAL_FIELD.width ? size.height - room.height * tile.height : 0;
  const field = above(clamp(unused, least, MOST_CAPTION_ROWS));
  const cropped = tile.height === 2 ? spareRows(room, field) : 0;
  const framing: Framing = {
    window: { y: -(cropped >> 1), width: field.width, height: field.height + cropped },
    scale: { x: tile.width, y: tile.height },
    extent: { width: room.width * tile.width, height: room.height * tile.height },
    scroll: SCROLL,
    snap: ({ x, y }) => middleOf({ x, y, width: tile.width, height: tile.height }),
  };
  return {
    look,
    field,
    tile,
    framing,
    figures: figuresFor(tile, look),
    sprites: createCache(32),
    scenery: createCache(),
  };
}

export function focusOf({ room, position, history }: State): Point {
  const focus = pointOf(room, (history[0] ?? position).player);
  for (const { player } of [...history, position]) {
    const { x, y } = pointOf(room, player);
    focus.x = clamp(focus.x, x - SCROLL_SLACK, x + SCROLL_SLACK);
    focus.y = clamp(focus.y, y - SCROLL_SLACK, y + SCROLL_SLACK);
  }
  return { x: focus.x + 0.5, y: focus.y + 0.5 };
}

export function figure({ figures, sprites }: Scene, pose: Pose, facesLeft = false): Sprite {
  const build = (): Sprite => facesLeft ? mirrored(figures(pose)) : figures(pose);
  return cached(sprites, [pose, facesLeft], build);
}

/** The cells of a square, or of a place `part` of the way from it to another. */
export function areaOf({ state, viewport }: Scene, square: number, to = square, part = 0): Rect {
  return toArea(viewport, between(pointOf(state.room, square), pointOf(state.room, to), part));
}

/** The cell in the middle of an area, or just above and left of it. */
export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: Math.round(x) + ((width - 1) >> 1), y: Math.round(y) + ((height - 1) >> 1) };
}

/** The nearest whole cells to an area that is between two squares. */
export function snapped(area: Rect): Rect {
  return { ...area, x: Math.round(area.x), y: Math.round(area.y) };
}

/** Figures of text are thin, so they stand on a `glow` that tells them apart at a glance. */
export function drawOnTile({ frame }: Scene, sprite: Sprite, area: Rect, glow?: Color): void {
  if (glow !== undefined && sprite.kind === "text") {
    fill(frame, snapped(area), " ", sprite.ink & INVERSE ? sprite.ink : glow, glow);
  }
  const spare = area.height - sprite.height;
  const down = sprite.kind === "text" ? spare >> 1 : spare / 2;
  drawSprite(frame, sprite, area.x + ((area.width - sprite.width) >> 1), area.y + down);
}
