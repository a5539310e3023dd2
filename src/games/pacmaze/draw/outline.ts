// Which walls are joined by a line.
import { WALL } from "../rules/legend.ts";
import type { Maze } from "../rules/maze.ts";
import {
  type Distances,
  EAST,
  type Exits,
  flood,
  isReached,
  NORTH,
  rimOf,
  SOUTH,
  tilesWithout,
  WEST,
} from "../rules/tiles.ts";

export interface Outline {
  /** Walls, floor that nobody can ever get to, and the ring of tiles just outside the grid. */
  isSolid(x: number, y: number): boolean;
  joins: Exits;
  /** Reaches the lines that are joined to the edge of the grid. */
  outer: Distances;
}

export function outlineOf(maze: Maze): Outline {
  const { width, height } = maze;
  const free = tilesWithout(maze, WALL);
  // With a ring of solid round the grid, every tile has all eight neighbours.
  const row = width + 2;
  const open = new Uint8Array(row * (height + 2));
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      if (free[tile] && isReached(maze.outward, tile)) open[(y + 1) * row + x + 1] = 1;
    }
  }
  /** A line joins two solid tiles unless it would be buried in solid on both sides. */
  const isJoined = (from: number, to: number, aside: number): boolean =>
    !open[to] &&
    !!(open[from + aside] || open[from - aside] || open[to + aside] || open[to - aside]);
  const joins: Exits = new Uint8Array(free.length);
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0, at = (y + 1) * row + 1; x < width; x++, tile++, at++) {
      if (open[at]) continue;
      if (x + 1 < width && isJoined(at, at + 1, row)) {
        joins[tile] = (joins[tile] ?? 0) | 1 << EAST;
        joins[tile + 1] = (joins[tile + 1] ?? 0) | 1 << WEST;
      }
      if (y + 1 < height && isJoined(at, at + row, 1)) {
        joins[tile] = (joins[tile] ?? 0) | 1 << SOUTH;
        joins[tile + width] = 1 << NORTH;
      }
    }
  }
  return {
    isSolid: (x, y) => !open[(y + 1) * row + x + 1],
    joins,
    outer: flood(maze, joins, rimOf(maze)),
  };
}
