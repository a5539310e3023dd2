// How large a maze is drawn. Walls are lines through the middles of their tiles, so a corridor is
// almost two tiles wide, and that is the room that a figure has.
import { USUAL_FIELD } from "../../../engine/game.ts";
import type { Point, Size } from "../../../graphics/geometry.ts";
import type { Framing } from "../../../graphics/viewport.ts";
import { WALL } from "../rules/legend.ts";
import type { Maze } from "../rules/maze.ts";
import { beside, EAST, isReached, SOUTH, type Way } from "../rules/tiles.ts";

export interface Layout extends Size {
  /** Columns a tile. */
  across: number;
  /** Half rows a tile. */
  down: number;
  /** Picks the sprites: at size n they are 2n - 1 columns by n - 1 rows, and at least one. */
  size: number;
  /** The cell of the top left tile. */
  left: number;
  top: number;
}

/** A tile and a figure are one cell each, for a window that is narrower than the usual one. */
export const NARROW_SIZE = 1;
export const SMALL_SIZE = 2;
/** From this field on, a maze scrolls rather than show the small sprites. */
const LARGE_FIELD: Size = { width: 160, height: 44 };
/** The share of the window that tiles are stretched to cover, and how far they may stretch. */
const COVER = 2 / 3;
const MOST_STRETCH = 2.5;
/** In a short window a tiny maze grows only this far, or its figures would fly about too fast. */
const SHORT_FIELD_ROWS = 26;
const SHORT_FIELD_SIZE = 4;
/** The status bar and the key hints. */
const CABINET_ROWS = 2;

/** Whether a corridor runs along an edge, where there is no wall to leave room for a figure. */
function hasOpenRim(maze: Maze, edges: readonly number[], length: number, way: Way): boolean {
  const stride = way === EAST ? 1 : maze.width;
  return edges.some((first) =>
    Array.from({ length }, (_, index) => first + index * stride).some((tile) =>
      isReached(maze.fromStart, tile) && isReached(maze.fromStart, beside(maze, tile, way))
    )
  );
}

export function layoutFor(maze: Maze, field: Size): Layout {
  const { width, height } = maze;
  const rimX = Number(hasOpenRim(maze, [0, width - 1], height, SOUTH) || width < 3);
  const rimY = Number(hasOpenRim(maze, [0, (height - 1) * width], width, EAST) || height < 3);
  const columns = (across: number): number => (width - 1 + 2 * rimX) * across + 1;
  const rows = (down: number): number => Math.floor((height - 1 + 2 * rimY) * down / 2) + 1;
  const laidOut = (size: number, across: number, down: number): Layout => ({
    across,
    down,
    size,
    left: rimX * across,
    top: rimY * Math.floor(down / 2),
    width: columns(across),
    height: rows(down),
  });
  if (field.width < USUAL_FIELD.width && columns(SMALL_SIZE) > field.width) {
    return laidOut(NARROW_SIZE, 1, 2);
  }
  const isLarge = field.width >= LARGE_FIELD.width && field.height >= LARGE_FIELD.height;
  let size = isLarge ? SMALL_SIZE + 1 : SMALL_SIZE;
  while (columns(size + 1) <= field.width && rows(size + 1) <= field.height) size++;
  const isTiny = field.height <= SHORT_FIELD_ROWS && size > SHORT_FIELD_SIZE;
  if (isTiny) size = SHORT_FIELD_SIZE;
  const longest = isTiny ? size : MOST_STRETCH * size;
  const stretched = (span: (pitch: number) => number, room: number, window: number): number => {
    let pitch = size;
    while (
      span(pitch) < COVER * window && span(pitch + 1) <= room && pitch + 1 <= longest
    ) pitch++;
    return pitch;
  };
  const across = stretched(columns, field.width, field.width);
  // A row or two of scrolling is better than a maze lost in a tall window.
  const tall = field.height + (isShort(field) ? 0 : CABINET_ROWS);
  return laidOut(size, across, stretched(rows, tall, tall));
}

export function isShort(field: Size): boolean {
  return field.height < USUAL_FIELD.height;
}

/** Rows of outer wall that a short window goes without, where that spares it all scrolling. */
export function croppedRows({ glyphs, width }: Maze, layout: Layout, field: Size): number {
  const over = layout.height - field.height;
  if (over < 1 || over > 2 || !isShort(field)) return 0;
  return [...glyphs.slice(0, width), ...glyphs.slice(-width)].every((glyph) => glyph === WALL)
    ? over
    : 0;
}

/** The cell that a wall in this tile runs through. */
export function wallCell(layout: Layout, { x, y }: Point): Point {
  return { x: layout.left + x * layout.across, y: layout.top + Math.floor(y * layout.down / 2) };
}

/** The room that a figure has at a sprite size. */
export function roomAt(size: number): Size {
  return { width: 2 * size - 1, height: Math.max(1, size - 1) };
}

/** The maze's own picture, with places spread evenly over it. */
export function framingOf({ across, down, left, top, width, height }: Layout): Framing {
  return {
    window: { width, height },
    scale: { x: across, y: down / 2 },
    margin: { x: left + 0.5, y: top + 0.5 - (down % 2) / 4 },
  };
}

/** Puts a figure exactly midway between the walls of its lane, which fall on whole rows. */
export function inLane({ down }: Layout, { x, y }: Point, place: Point): Point {
  // A hair up, so that a figure on the line between two rows is drawn in its own tile.
  if (!Number.isInteger(place.y)) return { x, y: y - 0.01 };
  return { x, y: y + (down % 2) * (place.y % 2 ? 0.25 : -0.25) };
}
