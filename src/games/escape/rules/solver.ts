// Finds the shortest way out by A* over whole positions. Its effort is counted in work, not time,
// so that it gives the same answer on every machine.
import { derived } from "../../../engine/derived.ts";
import { type Direction, DIRECTIONS, UNREACHED } from "../../../engine/grid.ts";
import { bitOf, doorsFrom, keysHeld, squaresIn, thingsOf } from "./locks.ts";
import {
  DOOR,
  type Exit,
  exitSquare,
  gap,
  KEY,
  NEVER,
  type Position,
  positionKey,
  type Room,
  TRAP,
  walksFrom,
  walksToExits,
  WALL,
  WORMHOLE,
} from "./room.ts";
import { isOn, turnsToChange } from "./schedule.ts";
import { takeTurn, type Turn } from "./turn.ts";

interface Answer {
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

/** The work of trying one move in an empty room. Each monster's step adds one. */
const MOVE_WORK = 6;
/** For the look ahead after each step of play: about two milliseconds. */
const LIVE_BUDGET = 24_000;
/** With more squares than this, measuring every walk takes too long to do during play. */
export const SMALL_ROOM = 1000;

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

const walksFromKeys = derived((room: Room): number[][] =>
  thingsOf(room, KEY).map((key) => walksFrom(room, key))
);
const doorsToExits = derived((room: Room): number[] =>
  doorsFrom(room, room.exits.flatMap(({ track }) => track))
);

/** Steps to each key that is left, and on to an exit if `andOut`. Keys come first among the things. */
function walksToKeys(room: Room, { player, used }: Position, andOut: boolean): number[] {
  return walksFromKeys(room).flatMap((walks, key) => {
    const steps = used & 1 << key ? UNREACHED : walks[player] ?? UNREACHED;
    const onward = andOut ? walksToExits(room)[room.things[key] ?? 0] ?? 0 : 0;
    return steps === UNREACHED ? [] : steps + onward;
  });
}

/** The walk out by way of a key, for a player who is short of one. Otherwise 0. */
function walkByKey(room: Room, position: Position): number {
  const { player, used } = position;
  // From a wormhole, the doors beside its twin would be counted.
  if (room.things.length === 0 || room.tiles[player] === WORMHOLE) return 0;
  const taken = squaresIn(room, used).filter((square) => room.tiles[square] === KEY).length;
  if (taken >= (doorsToExits(room)[player] ?? 0)) return 0;
  return Math.min(NEVER, ...walksToKeys(room, position, true));
}

/** Never more than the turns that are really needed, or UNREACHED. */
export function turnsAtLeast(room: Room, position: Position): number {
  const walk = walksToExits(room)[position.player] ?? UNREACHED;
  if (walk === UNREACHED) return walk;
  const { schedule: { shut }, wormholes } = room;
  const turns = Math.max(
    // A wormhole can beat any way across open floor.
    wormholes.length > 0 ? walk : turnsToMeetAny(room, position, walk),
    walkByKey(room, position),
    isOn(shut, position.turn) ? turnsToChange(shut, position.turn) ?? NEVER : 0,
  );
  const shutForGood = isOn(shut, NEVER) ? shut.at(-1) ?? 0 : NEVER - 1;
  return position.turn + turns > shutForGood ? UNREACHED : turns;
}

/** Far more than the turns needed, so that a search hurries to an exit's track and then along it. */
function turnsInHaste(room: Room, position: Position): number {
  const walk = walksToExits(room)[position.player] ?? UNREACHED;
  if (walk === UNREACHED) return walk;
  const toExit = 4 * walk + 2 * turnsToMeetAny(room, position, 0);
  const keys = room.things.length > 0 ? walksToKeys(room, position, false) : [];
  if (keys.length === 0) return toExit;
  // Each key in hand or used counts as progress, and empty hands make for the next.
  const errand = 12 * (room.width + room.height);
  return errand * keys.length +
    (keysHeld(room, position.used) > 0 ? toExit : 4 * Math.min(...keys));
}

const CAREFUL: Guide = { turnsToGo: turnsAtLeast, exact: true };
const HASTY: Guide = { turnsToGo: turnsInHaste, exact: false };
/** Aiming at more exits than this costs more than it saves. */
const FEW_EXITS = 8;
const BY_EYE: Guide = {
  turnsToGo: (room, position) =>
    room.wormholes.length > 0 || room.exits.length > FEW_EXITS
      ? 1
      : turnsToMeetAny(room, position, 0),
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
  const steps = from.monsters.length + Math.max(0, from.monsters.length - room.firstHound);
  const moveWork = MOVE_WORK + steps + ((room.exits.length + room.things.length) >> 1);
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
      work += moveWork;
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

/** The position with every monster gone and every trap filled, which closes no way. */
export function unhindered(room: Room, from: Position): Position {
  const used = thingsOf(room, TRAP).reduce((all, trap) => all | bitOf(room, trap), from.used);
  return { ...from, monsters: [], used };
}

/**
 * True only where every step that is left has been tried. A lost position has few that follow from
 * it, since the monsters are closing in or stand for good, so a little work nearly always settles it.
 */
export function hasNoWayOut(room: Room, from: Position): boolean {
  const hasDeadline = room.limit < NEVER || isOn(room.schedule.shut, NEVER);
  const isSmall = room.tiles.length <= SMALL_ROOM;
  const guide = !isSmall ? BY_EYE : hasDeadline ? CAREFUL : HASTY;
  // In a large room only a dead end close by can be found, and looking further is wasted.
  const work = isSmall ? LIVE_BUDGET : LIVE_BUDGET / 4;
  const isHopeless = (at: Position, budget: number): boolean =>
    search(room, at, budget, guide).verdict === "impossible";
  // A wasted key is far sooner found out with no monsters to try.
  return (room.tiles.includes(DOOR) && isHopeless(unhindered(room, from), work / 4)) ||
    isHopeless(from, work);
}

/** The fewest turns that will do, or as good a guess as a look ahead during play can make. */
export function turnsToGo(room: Room, from: Turn): number {
  if (from.fate === "escaped") return 0;
  const guide = room.tiles.length <= SMALL_ROOM ? CAREFUL : BY_EYE;
  return search(room, from, LIVE_BUDGET, guide).moves.length ||
    Math.max(1, guide.turnsToGo(room, from));
}
