// What a level fixes about a room, and what it leaves to chance.
import { type Direction, DIRECTIONS, OPPOSITE } from "../../../engine/grid.ts";
import type { Size } from "../../../graphics/geometry.ts";
import { beside, DOOR, type Exit, FLOOR, KEY, OUTSIDE, type Room, TRAP, WALL } from "./room.ts";
import type { Schedule } from "./schedule.ts";

export interface Ground extends Size {
  tiles: string;
}

/** What a grid may draw and a setting may ask for more of. */
export const COUNTED = [
  "exits",
  "monsters",
  "wormholes",
  "hounds",
  "keys",
  "doors",
  "traps",
] as const;
export type Counted = (typeof COUNTED)[number];

/** It has the squares of all that is drawn. */
export interface Plan extends Ground, Record<Counted, number[]> {
  /** Whether the outermost squares are a wall, in which the exits lie. */
  bordered: boolean;
  player: number | null;
  /** How many of each to add at random. */
  toDeal: Record<Counted | "walls", number>;
  /** The walls in which exits may be dealt. */
  sides: Direction[];
  movingExits: boolean;
  schedule: Schedule;
  limit: number;
  /** Multiplies the number of deals from which the trickiest is taken. */
  tricky: number;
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
  const isInWall = ground.tiles[square] === WALL;
  const side = DIRECTIONS.find((way) => beside(ground, square, way) === OUTSIDE) ??
    DIRECTIONS.find((way) => ground.tiles[beside(ground, square, way)] === WALL) ?? "up";
  const fits = (next: number): boolean =>
    next !== OUTSIDE && (isInWall ? isDoorway(ground, next, side) : ground.tiles[next] === FLOOR);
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

export function drawnSquares(plan: Plan): number[] {
  return [
    ...plan.player === null ? [] : [plan.player],
    ...COUNTED.flatMap((things) => plan[things]),
  ];
}

/** How many there are, drawn or dealt. */
export function countOf(plan: Plan, things: Counted): number {
  return plan[things].length + plan.toDeal[things];
}

/** The room of a plan, given what was left to chance. */
export function roomOf(
  plan: Plan,
  parts: Pick<Room, "tiles" | "exits" | "wormholes" | "napEvery">,
): Room {
  const { width, height, schedule, limit } = plan;
  const things = [KEY, DOOR, TRAP].flatMap((tile) => squaresOf({ width, height, ...parts }, tile));
  return {
    width,
    height,
    ...parts,
    things,
    firstHound: countOf(plan, "monsters"),
    schedule,
    limit,
  };
}
