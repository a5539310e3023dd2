// How large a maze is drawn. Walls are lines through the middles of their tiles, so a corridor is
// almost two tiles wide, and that is the room that a figure has.
import type { Point, Size } from "../../../graphics/geometry.ts";
import type { Maze } from "../rules/maze.ts";
import { beside, EAST, isReached, SOUTH, type Way } from "../rules/tiles.ts";

export interface Scale extends Size {
  /** Columns a tile. */
  across: number;
  /** Half rows a tile. */
  down: number;
  /** Picks the sprites: at size n they are 2n - 1 columns by n - 1 rows. */
  size: number;
  /** The cell of the top left tile. */
  left: number;
  top: number;
}

export const SMALLEST_SIZE = 2;
/** From this field on, a maze scrolls rather than show the smallest sprites. */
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

export function scaleFor(maze: Maze, field: Size): Scale {
  const { width, height } = maze;
  const rimX = Number(hasOpenRim(maze, [0, width - 1], height, SOUTH) || width < 3);
  const rimY = Number(hasOpenRim(maze, [0, (height - 1) * width], width, EAST) || height < 3);
  const columns = (across: number): number => (width - 1 + 2 * rimX) * across + 1;
  const rows = (down: number): number => Math.floor((height - 1 + 2 * rimY) * down / 2) + 1;
  const isLarge = field.width >= LARGE_FIELD.width && field.height >= LARGE_FIELD.height;
  let size = isLarge ? SMALLEST_SIZE + 1 : SMALLEST_SIZE;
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
  const down = stretched(rows, field.height + CABINET_ROWS, field.height + CABINET_ROWS);
  return {
    across,
    down,
    size,
    left: rimX * across,
    top: rimY * Math.floor(down / 2),
    width: columns(across),
    height: rows(down),
  };
}

/** The cell that a wall in this tile runs through. */
export function wallCell(scale: Scale, { x, y }: Point): Point {
  return { x: scale.left + x * scale.across, y: scale.top + Math.floor(y * scale.down / 2) };
}

/** Where a place in the maze is drawn, evenly. The middle of the top left cell is (0.5, 0.5). */
export function spotOf(scale: Scale, { x, y }: Point): Point {
  return {
    x: scale.left + x * scale.across + 0.5,
    y: scale.top + y * scale.down / 2 + 0.5 - (scale.down % 2) / 4,
  };
}

/** The same, but in a lane exactly midway between the walls, which fall on whole rows. */
export function laneSpotOf(scale: Scale, place: Point): Point {
  const { x, y } = spotOf(scale, place);
  // A hair up, so that a figure on the line between two rows is drawn in its own tile.
  if (!Number.isInteger(place.y)) return { x, y: y - 0.01 };
  const above = wallCell(scale, { x: 0, y: place.y - 1 }).y;
  return { x, y: above + scale.down / 2 + 0.5 };
}
