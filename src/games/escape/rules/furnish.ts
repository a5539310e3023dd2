// Puts what a plan leaves to chance on random squares. Whether that can be won is for deal.ts.
import { UNREACHED } from "../../../engine/grid.ts";
import { pick, type Rng, shuffled } from "../../../engine/rng.ts";
import { buildWalls, digWormholes, drawFrom, hangDoors } from "./build.ts";
import { doorsFrom } from "./locks.ts";
import {
  countOf,
  drawnSquares,
  edgeSquares,
  exitFrom,
  type Ground,
  isDoorway,
  type Plan,
  roomOf,
  squaresOf,
} from "./plan.ts";
import {
  DOOR,
  type Exit,
  exitSquare,
  FLOOR,
  gap,
  KEY,
  landing,
  NEVER,
  type Position,
  type Room,
  roundTrip,
  TRAP,
  walksToExits,
  WALL,
} from "./room.ts";

export interface Layout {
  room: Room;
  start: Position;
}

/** What the difficulty asks of a deal. */
export interface Terms {
  napEvery: number;
  /** The room is the trickiest of up to this many that can be won. */
  choices: number;
  /** A room with a lower par is trivial, and is dealt only for want of a better. */
  leastPar: number;
  /** And so is one with a higher par, which would take too much of a rush. */
  mostPar?: number;
}

/** Steps that a dealt monster keeps from the player, where there is space. */
const HEAD_START = 4;

/** Dealt exits take the allowed walls in turn, so that two of them offer a real choice. */
function openExits(plan: Plan, ground: Ground, rng: Rng): Exit[] {
  const taken = new Set(drawnSquares(plan));
  const sides = shuffled(rng, plan.sides);
  const exits = plan.exits.map((square) => exitFrom(plan, ground, square));
  const wanted = exits.length + plan.toDeal.exits;
  for (let turn = 0; turn < wanted * sides.length && exits.length < wanted; turn++) {
    const side = sides[turn % sides.length] ?? "right";
    const spots = edgeSquares(ground, side).filter((square) =>
      !taken.has(square) &&
      (plan.bordered ? isDoorway(ground, square, side) : ground.tiles[square] === FLOOR)
    );
    for (const square of drawFrom(rng, spots, 1)) {
      taken.add(square);
      exits.push(exitFrom(plan, ground, square));
    }
  }
  return exits;
}

/**
 * The player and a sliding exit both change chessboard colour every turn, so an exit that starts on
 * the wrong colour can never be met. Such an exit starts one square on. A wormhole may change the
 * player's colour, and then chance decides.
 */
function bringIntoStep(room: Room, player: number, rng: Rng): void {
  const canChange = room.wormholes.some((hole) => gap(room, hole, landing(room, hole)) % 2 === 1);
  for (const exit of room.exits) {
    const square = exitSquare(exit, 0);
    if (room.tiles[square] !== WALL) continue;
    const isOutOfStep = canChange ? pick(rng, [false, true]) : gap(room, player, square) % 2 === 0;
    if (isOutOfStep) exit.phase = (exit.phase + 1) % roundTrip(exit);
  }
}

/** The squares of `free` that have the most doors between them and the exits. */
function lockedIn(room: Room, free: number[]): number[] {
  const doors = doorsFrom(room, room.exits.flatMap(({ track }) => track));
  const most = free.reduce((most, at) => Math.max(most, doors[at] ?? 0), 0);
  return free.filter((at) => doors[at] === most);
}

/** Where the player may start: far enough from the exits, and behind every door that can be. */
function startsIn(room: Room, free: number[], leastPar: number, mercy: number): number[] {
  const walks = walksToExits(room);
  const walk = (square: number): number => walks[square] ?? UNREACHED;
  const hasDoors = room.tiles.includes(DOOR);
  const spots = hasDoors ? lockedIn(room, free) : free;
  const nearest = hasDoors ? spots.reduce((least, at) => Math.min(least, walk(at)), NEVER) : 0;
  const furthest = spots.reduce((most, at) => Math.max(most, walk(at)), 0);
  const least = Math.min(Math.max(nearest, leastPar), furthest, room.limit);
  const reach = Math.min(room.limit, Math.max(least, 1 + (1 - mercy) * furthest));
  return spots.filter((at) => walk(at) >= least && walk(at) <= reach);
}

/** A dealt key lies behind as many doors as there are keys before it, or as near to that as can be. */
function dropKeys(plan: Plan, room: Room, player: number, spare: number[], rng: Rng): number[] {
  if (plan.toDeal.keys === 0) return [];
  const doors = doorsFrom(room, [player]);
  const beforeExit = room.exits.flatMap(({ track }) => track)
    .reduce(
      (least, at) => doors[at] === UNREACHED ? least : Math.min(least, doors[at] ?? 0),
      NEVER,
    );
  const keys: number[] = [];
  for (let count = plan.keys.length; count < countOf(plan, "keys"); count++) {
    const behind = Math.min(count, Math.max(0, beforeExit - 1));
    keys.push(
      ...drawFrom(rng, spare.filter((at) => doors[at] === behind && !keys.includes(at)), 1),
    );
  }
  return keys;
}

/**
 * One random layout, or undefined if not everything found a place. `mercy`, from 0 to 1, brings
 * the player nearer to an exit and, above 0, keeps monsters behind the player where it can.
 */
export function furnish(plan: Plan, terms: Terms, mercy: number, rng: Rng): Layout | undefined {
  const { toDeal } = plan;
  const tiles = [...plan.tiles];
  hangDoors(plan, tiles, rng);
  buildWalls(plan, tiles, rng);
  const wormholes = digWormholes(plan, tiles, rng);
  const ground = { width: plan.width, height: plan.height, tiles: tiles.join("") };
  const parts = { wormholes, exits: openExits(plan, ground, rng), napEvery: terms.napEvery };
  const bare = roomOf(plan, { ...parts, tiles: ground.tiles });
  const walks = walksToExits(bare);
  const walk = (square: number): number => walks[square] ?? UNREACHED;
  const taken = new Set([...drawnSquares(plan), ...bare.exits.map((exit) => exitSquare(exit, 0))]);
  const free = squaresOf(ground, FLOOR).filter((at) => walk(at) !== UNREACHED && !taken.has(at));
  const player = plan.player ?? drawFrom(rng, startsIn(bare, free, terms.leastPar, mercy), 1)[0];
  if (player === undefined) return undefined;
  bringIntoStep(bare, player, rng);

  // Nothing may lie where an exit slides.
  const isSpare = (at: number): boolean => at !== player && tiles[at] === FLOOR && walk(at) > 0;
  const hasThings = toDeal.keys + toDeal.traps > 0;
  if (hasThings) {
    for (const square of dropKeys(plan, bare, player, free.filter(isSpare), rng)) {
      tiles[square] = KEY;
    }
    for (const square of drawFrom(rng, free.filter(isSpare), toDeal.traps)) tiles[square] = TRAP;
  }
  const room = hasThings ? roomOf(plan, { ...parts, tiles: tiles.join("") }) : bare;

  const dens = free.filter((at) => at !== player && tiles[at] === FLOOR);
  const isFair = (at: number): boolean =>
    gap(room, at, player) >= HEAD_START && (mercy === 0 || walk(at) > walk(player));
  const wanted = toDeal.monsters + toDeal.hounds;
  const dealt = drawFrom(rng, dens.filter(isFair), wanted);
  dealt.push(...drawFrom(rng, dens.filter((at) => !isFair(at)), wanted - dealt.length));
  const isComplete = dealt.length === wanted && wormholes.length === countOf(plan, "wormholes") &&
    room.exits.length === countOf(plan, "exits") &&
    room.things.length === countOf(plan, "keys") + countOf(plan, "doors") + countOf(plan, "traps");
  const monsters = [...plan.monsters, ...dealt, ...plan.hounds];
  return isComplete ? { room, start: { player, monsters, used: 0, turn: 0 } } : undefined;
}
