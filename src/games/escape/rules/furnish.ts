// Puts what a plan leaves to chance on random squares. Whether that can be won is for deal.ts.
import { DIRECTIONS, pointOf, UNREACHED } from "../../../engine/grid.ts";
import { pick, randomInt, type Rng, shuffled } from "../../../engine/rng.ts";
import { edgeSquares, exitFrom, type Ground, isDoorway, type Plan, squaresOf } from "./plan.ts";
import {
  around,
  beside,
  type Exit,
  exitSquare,
  FLOOR,
  gap,
  landing,
  type Position,
  type Room,
  roundTrip,
  squareAt,
  walksToExits,
  WALL,
  WORMHOLE,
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
}

const LONGEST_WALL = 4;
const TRIES_A_WALL = 6;
/** Steps that a dealt monster keeps from the player, where there is space. */
const HEAD_START = 4;

/** Removes up to `count` random items from `items`, and returns them. */
function drawFrom(rng: Rng, items: number[], count: number): number[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }).flatMap(() => items.splice(randomInt(rng, 0, items.length - 1), 1));
}

function drawnSquares(plan: Plan): number[] {
  const player = plan.player === null ? [] : [plan.player];
  return [...player, ...plan.monsters, ...plan.exits, ...plan.wormholes];
}

/** Short walls that touch no other inner wall, even at a corner, so that they seal nothing off. */
function buildWalls(plan: Plan, rng: Rng): string[] {
  const tiles = [...plan.tiles];
  const kept = new Set(drawnSquares(plan).flatMap((square) => [square, ...around(plan, square)]));
  const edge = new Set(plan.bordered ? DIRECTIONS.flatMap((side) => edgeSquares(plan, side)) : []);
  const isClear = (square: number): boolean => {
    const { x, y } = pointOf(plan, square);
    const block = [-1, 0, 1].flatMap((dy) =>
      [-1, 0, 1].map((dx) => squareAt(plan, x + dx, y + dy))
    );
    return tiles[square] === FLOOR && !kept.has(square) &&
      block.every((near) => tiles[near] !== WALL || edge.has(near));
  };
  let left = plan.toDeal.walls;
  for (let tries = left * TRIES_A_WALL; tries > 0 && left > 0; tries--) {
    const way = pick(rng, DIRECTIONS);
    const length = Math.min(randomInt(rng, 2, LONGEST_WALL), plan.width - 3, plan.height - 3);
    const piece: number[] = [];
    let at = randomInt(rng, 0, tiles.length - 1);
    for (; piece.length < length && isClear(at); at = beside(plan, at, way)) piece.push(at);
    for (const square of piece) tiles[square] = WALL;
    if (piece.length > 0) left--;
  }
  return tiles;
}

/** Every wormhole keeps plain floor beside it, so that nobody is stranded on one. */
function digWormholes(plan: Plan, tiles: string[], rng: Rng): number[] {
  if (plan.toDeal.wormholes === 0) return plan.wormholes;
  const kept = new Set([
    ...drawnSquares(plan),
    ...plan.exits.flatMap((exit) => around(plan, exit)),
  ]);
  const spots = squaresOf(plan, FLOOR).filter((at) => tiles[at] === FLOOR && !kept.has(at));
  const holes = [...plan.wormholes];
  while (holes.length < plan.wormholes.length + plan.toDeal.wormholes) {
    const [spot] = drawFrom(rng, spots, 1);
    if (spot === undefined) break;
    const near = around(plan, spot).map((square) => tiles[square]);
    if (near.includes(WORMHOLE) || !near.includes(FLOOR)) continue;
    tiles[spot] = WORMHOLE;
    holes.push(spot);
  }
  return holes;
}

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
 * The player and a sliding door both change chessboard colour every turn, so a door that starts on
 * the wrong colour can never be met. Such a door starts one square on. A wormhole may change the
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

/**
 * One random layout, or undefined if not everything found a place. `mercy`, from 0 to 1, brings
 * the player nearer to an exit and, above 0, keeps monsters behind the player where it can.
 */
export function furnish(
  plan: Plan,
  { napEvery, leastPar }: Terms,
  mercy: number,
  rng: Rng,
): Layout | undefined {
  const tiles = buildWalls(plan, rng);
  const wormholes = digWormholes(plan, tiles, rng);
  const ground = { width: plan.width, height: plan.height, tiles: tiles.join("") };
  const room = {
    ...ground,
    wormholes,
    exits: openExits(plan, ground, rng),
    napEvery,
    limit: plan.limit,
  };
  const walks = walksToExits(room);
  const walk = (square: number): number => walks[square] ?? UNREACHED;
  const taken = new Set([...drawnSquares(plan), ...room.exits.map((exit) => exitSquare(exit, 0))]);
  const free = squaresOf(ground, FLOOR).filter((at) => walk(at) !== UNREACHED && !taken.has(at));
  const furthest = free.reduce((most, at) => Math.max(most, walk(at)), 0);
  const least = Math.min(leastPar, furthest, plan.limit);
  const reach = Math.min(plan.limit, Math.max(least, 1 + (1 - mercy) * furthest));
  const starts = free.filter((at) => walk(at) >= least && walk(at) <= reach);
  const player = plan.player ?? drawFrom(rng, starts, 1)[0];
  if (player === undefined) return undefined;
  bringIntoStep(room, player, rng);

  const isFair = (at: number): boolean =>
    gap(room, at, player) >= HEAD_START && (mercy === 0 || walk(at) > walk(player));
  const dealt = drawFrom(rng, free.filter(isFair), plan.toDeal.monsters);
  const close = free.filter((at) => at !== player && !isFair(at));
  dealt.push(...drawFrom(rng, close, plan.toDeal.monsters - dealt.length));
  const isComplete = dealt.length === plan.toDeal.monsters &&
    wormholes.length === plan.wormholes.length + plan.toDeal.wormholes &&
    room.exits.length === plan.exits.length + plan.toDeal.exits;
  const start = { player, monsters: [...plan.monsters, ...dealt], turn: 0 };
  return isComplete ? { room, start } : undefined;
}
