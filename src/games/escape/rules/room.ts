// A room and its geometry. Squares are numbered in reading order, the border included.
import { derived } from "../../../engine/derived.ts";
import { type Direction, DIRECTIONS, distancesFrom, STEP } from "../../../engine/grid.ts";
import type { Size } from "../../../graphics/geometry.ts";
import { isOn, isPlayedOut, type Schedule } from "./schedule.ts";

export const WALL = "#";
export const FLOOR = ".";
export const WORMHOLE = "O";
export const KEY = "K";
export const DOOR = "D";
export const TRAP = "T";
export const OUTSIDE = -1;
/** More turns than any play or search can reach. */
export const NEVER = 1e9;

export interface Exit {
  /** The squares it bounces along: only one, if it stands still. */
  track: number[];
  /** Steps along the track that it has taken before the first turn. */
  phase: number;
}

export interface Room extends Size {
  /** One of the six glyphs above for each square. An exit in the border lies on a WALL. */
  tiles: string;
  exits: Exit[];
  /** The first leads to the second and back, the third to the fourth, and so on. */
  wormholes: number[];
  /** The squares of the keys, doors and traps. */
  things: number[];
  /** In a position's `monsters`, those from this index on are hounds. */
  firstHound: number;
  schedule: Schedule;
  /** Monsters sleep through every nth turn. 0 is never. */
  napEvery: number;
  /** The last turn in which the player may leave, or NEVER. */
  limit: number;
}

/** Everything in a room that moves. The turn says where the exits are. */
export interface Position {
  player: number;
  /** OUTSIDE for one that has fallen into a trap. */
  monsters: number[];
  /** A bit for each of the room's `things` that has been picked up, unlocked or filled. */
  used: number;
  turn: number;
}

export function squareAt({ width, height }: Size, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : OUTSIDE;
}

export function beside(size: Size, square: number, direction: Direction): number {
  const { x, y } = STEP[direction];
  return squareAt(size, square % size.width + x, Math.floor(square / size.width) + y);
}

export function around(size: Size, square: number): number[] {
  return DIRECTIONS.map((way) => beside(size, square, way)).filter((next) => next !== OUTSIDE);
}

/** Steps between two squares if nothing were in the way. */
export function gap({ width }: Size, a: number, b: number): number {
  return Math.abs(a % width - b % width) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
}

/** Turns until an exit is back where it was, going the same way. */
export function roundTrip({ track }: Exit): number {
  return Math.max(1, 2 * (track.length - 1));
}

export function exitSquare(exit: Exit, turn: number): number {
  const step = (exit.phase + turn) % roundTrip(exit);
  return exit.track[step < exit.track.length ? step : roundTrip(exit) - step] ?? OUTSIDE;
}

export function isExit(room: Room, square: number, turn: number): boolean {
  return room.exits.some((exit) => exitSquare(exit, turn) === square) &&
    !isOn(room.schedule.shut, turn);
}

function commonFactor(a: number, b: number): number {
  return b === 0 ? a : commonFactor(b, a % b);
}

/** Turns after which the exits and the naps all repeat. */
function cycleOf(room: Room): number {
  let cycle = room.napEvery || 1;
  for (const exit of room.exits) {
    cycle = Math.min(NEVER, cycle / commonFactor(cycle, roundTrip(exit)) * roundTrip(exit));
  }
  return cycle;
}

/** Squares become characters from here up, clear of digits and punctuation. The largest fits. */
const FIRST_CODE = 0x80;

/** The same for two positions from which the same steps do the same. */
export function positionKey(room: Room, { player, monsters, used, turn }: Position): string {
  let key = String.fromCharCode(FIRST_CODE + player);
  for (const monster of monsters) key += String.fromCharCode(FIRST_CODE + monster);
  const phase = isPlayedOut(room.schedule, turn) ? turn % cycleOf(room) : -1 - turn;
  return used ? `${key}${phase} ${used}` : key + phase;
}

/** Where a step onto `square` ends: there, or at the other end of a wormhole. */
export function landing(room: Room, square: number): number {
  if (room.tiles[square] !== WORMHOLE) return square;
  return room.wormholes[room.wormholes.indexOf(square) ^ 1] ?? square;
}

/** From 0, which pair a wormhole belongs to. */
export function pairOf(room: Room, square: number): number {
  return room.wormholes.indexOf(square) >> 1;
}

/** Steps from `start` to each square with no monster about, or UNREACHED. A wall ends a walk. */
export function walksFrom(room: Room, start: number): number[] {
  return distancesFrom(
    [start],
    room.tiles.length,
    (from) => room.tiles[from] === WALL ? [] : around(room, from).map((to) => landing(room, to)),
  );
}

/** Steps from each square to the nearest that an exit ever visits, or UNREACHED. */
export const walksToExits = derived((room: Room): readonly number[] =>
  distancesFrom(
    room.exits.flatMap(({ track }) => track),
    room.tiles.length,
    (to) => around(room, landing(room, to)).filter((from) => room.tiles[from] !== WALL),
  )
);
