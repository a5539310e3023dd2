// Finds the shortest way out by A* over whole positions. Its effort is counted in work, not time,
// so that it gives the same answer on every machine.
import { type Direction, DIRECTIONS, UNREACHED } from "../../../engine/grid.ts";
import {
  type Exit,
  exitSquare,
  gap,
  NEVER,
  type Position,
  positionKey,
  type Room,
  walksToExits,
  WALL,
} from "./room.ts";
import { takeTurn, type Turn } from "./turn.ts";

export interface Answer {
  /** "shortest" and "found" come with moves; only the first is known to have no better. */
  verdict: "shortest" | "found" | "impossible" | "gave-up";
  moves: Direction[];
  work: number;
}

interface Step {
  position: Turn;
  key: string;
  move?: Direction;
  before?: Step;
}

/** What a search goes by. Only one that never overestimates is `exact`. */
interface Guide {
  turnsToGo(room: Room, position: Position): number;
  exact: boolean;
}

/** The work of trying one move in an empty room. Each monster adds one. */
const MOVE_WORK = 6;
/** For the look ahead after each step of play: about two milliseconds. */
const LIVE_BUDGET = 12_000;
/** With more squares than this, measuring every walk takes too long to do during play. */
const SMALL_ROOM = 2500;

/** The fewest turns, from `least` up, in which the player could meet an exit across open floor. */
function turnsToMeet(room: Room, exit: Exit, { player, turn }: Position, least: number): number {
  const itsOwnStep = room.tiles[exitSquare(exit, turn)] === WALL ? 0 : 1;
  for (let turns = Math.max(1, least);;) {
    const short = gap(room, player, exitSquare(exit, turn + turns - 1)) - turns - itsOwnStep;
    if (short <= 0) return turns;
    turns += Math.ceil(short / 2);
  }
}

function turnsToMeetAny(room: Room, position: Position, least: number): number {
  let turns = NEVER;
  for (const exit of room.exits) turns = Math.min(turns, turnsToMeet(room, exit, position, least));
  return turns;
}

/** Never more than the turns that are really needed, or UNREACHED. */
export function turnsAtLeast(room: Room, position: Position): number {
  const walk = walksToExits(room)[position.player] ?? UNREACHED;
  // A wormhole can beat any way across open floor.
  if (walk === UNREACHED || room.wormholes.length > 0) return walk;
  return turnsToMeetAny(room, position, walk);
}

/** Far more than the turns needed, so that a search hurries to an exit's track and then along it. */
function turnsInHaste(room: Room, position: Position): number {
  const walk = walksToExits(room)[position.player] ?? UNREACHED;
  return walk === UNREACHED ? walk : 4 * walk + 2 * turnsToMeetAny(room, position, 0);
}

const CAREFUL: Guide = { turnsToGo: turnsAtLeast, exact: true };
const HASTY: Guide = { turnsToGo: turnsInHaste, exact: false };
const BY_EYE: Guide = {
  turnsToGo: (room, position) => room.wormholes.length > 0 ? 1 : turnsToMeetAny(room, position, 0),
  exact: true,
};

function movesTo(last: Step): Direction[] {
  const moves: Direction[] = [];
  for (let step: Step | undefined = last; step?.move; step = step.before) moves.push(step.move);
  return moves.reverse();
}

function search(room: Room, from: Position, budget: number, guide: Guide, depth = NEVER): Answer {
  const earliest = new Map<string, number>();
  // A stack for each cost: among equals the newest goes first, which heads straight for the exit.
  const open: Step[][] = [[{ position: { ...from, fate: "inside" }, key: "" }]];
  let work = 0;
  for (let cost = 0; cost < open.length;) {
    const step = open[cost]?.pop();
    if (!step) {
      cost++;
      continue;
    }
    const { position } = step;
    if (position.turn > (earliest.get(step.key) ?? NEVER)) continue;
    if (position.fate === "escaped" || position.turn - from.turn >= depth) {
      return { verdict: guide.exact ? "shortest" : "found", moves: movesTo(step), work };
    }
    if (work > budget) return { verdict: "gave-up", moves: [], work };
    for (const move of DIRECTIONS) {
      work += MOVE_WORK + from.monsters.length + (room.exits.length >> 1);
      const next = takeTurn(room, position, move);
      if (!next || next.fate === "caught") continue;
      const toGo = next.fate === "escaped" ? 0 : guide.turnsToGo(room, next);
      if (next.turn + (guide.exact ? toGo : 0) > room.limit) continue;
      const key = positionKey(room, next);
      if (toGo === UNREACHED || next.turn >= (earliest.get(key) ?? NEVER)) continue;
      earliest.set(key, next.turn);
      const nextCost = next.turn - from.turn + toGo;
      (open[nextCost] ??= []).push({ position: next, key, move, before: step });
      cost = Math.min(cost, nextCost);
    }
  }
  return { verdict: "impossible", moves: [], work };
}

/**
 * The shortest way out, or any way out if half the budget does not find that. With `depth`, staying
 * free for that many turns will also do, on the most promising path.
 */
export function solve(room: Room, from: Position, budget: number, depth = NEVER): Answer {
  const careful = search(room, from, budget / 2, CAREFUL, depth);
  if (careful.verdict !== "gave-up") return careful;
  const hasty = search(room, from, budget / 2, HASTY, depth);
  return { ...hasty, work: careful.work + hasty.work };
}

/**
 * True only where every step that is left has been tried. A lost position has few that follow from
 * it, since the monsters are closing in or stand for good, so a little work nearly always settles it.
 */
export function hasNoWayOut(room: Room, from: Position): boolean {
  const guide = room.tiles.length > SMALL_ROOM ? BY_EYE : room.limit < NEVER ? CAREFUL : HASTY;
  return search(room, from, LIVE_BUDGET, guide).verdict === "impossible";
}
