// What a level fixes about a room, and what it leaves to chance.
import { type Direction, DIRECTIONS, OPPOSITE } from "../../../engine/grid.ts";
import type { Size } from "../../../graphics/geometry.ts";
import { beside, type Exit, FLOOR, OUTSIDE, WALL } from "./room.ts";

export interface Ground extends Size {
  tiles: string;
}

export interface Plan extends Ground {
  /** Whether the outermost squares are a wall, in which exits are doors. */
  bordered: boolean;
  player: number | null;
  monsters: number[];
  exits: number[];
  wormholes: number[];
  /** How many of each to add at random. */
  toDeal: { walls: number; wormholes: number; exits: number; monsters: number };
  /** The walls in which exits may be dealt. */
  sides: Direction[];
  movingExits: boolean;
  limit: number;
}

export function squaresOf({ tiles }: Ground, glyph: string): number[] {
  const squares: number[] = [];
  for (let at = tiles.indexOf(glyph); at >= 0; at = tiles.indexOf(glyph, at + 1)) squares.push(at);
  return squares;
}

export function edgeSquares({ width, height }: Size, side: Direction): number[] {
  const first = side === "down" ? (height - 1) * width : side === "right" ? width - 1 : 0;
  const isUpright = side === "left" || side === "right";
  const stride = isUpright ? width : 1;
  return Array.from({ length: isUpright ? height : width }, (_, index) => first + index * stride);
}

/** Whether a square of the border has floor in front of it. */
export function isDoorway(ground: Ground, square: number, side: Direction): boolean {
  return ground.tiles[beside(ground, square, OPPOSITE[side])] === FLOOR;
}

/** An exit that starts on `square` and slides along the wall that it is in, or stands against. */
function slidingExit(ground: Ground, square: number): Exit {
  const isDoor = ground.tiles[square] === WALL;
  const side = DIRECTIONS.find((way) => beside(ground, square, way) === OUTSIDE) ??
    DIRECTIONS.find((way) => ground.tiles[beside(ground, square, way)] === WALL) ?? "up";
  const fits = (next: number): boolean =>
    next !== OUTSIDE && (isDoor ? isDoorway(ground, next, side) : ground.tiles[next] === FLOOR);
  const run = (way: Direction): number[] => {
    const squares: number[] = [];
    for (let at = beside(ground, square, way); fits(at); at = beside(ground, at, way)) {
      squares.push(at);
    }
    return squares;
  };
  const forward = side === "left" || side === "right" ? "down" : "right";
  const behind = run(OPPOSITE[forward]).reverse();
  return { track: [...behind, square, ...run(forward)], phase: behind.length };
}

export function exitFrom(plan: Plan, ground: Ground, square: number): Exit {
  return plan.movingExits ? slidingExit(ground, square) : { track: [square], phase: 0 };
}
