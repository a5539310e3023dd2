// Steps forward and back, and the picture's time to catch up with them.
import type { Direction } from "../../../engine/grid.ts";
import type { State } from "../state.ts";
import { squaresIn } from "./locks.ts";
import { beside, isExit } from "./room.ts";
import { takeTurn } from "./turn.ts";

/** More positions than any difficulty lets a player take back. */
const LONGEST_HISTORY = 1000;

/** Says whether that took a turn. */
export function stepForward(state: State, direction: Direction): boolean {
  const { room, position: from, tick, history } = state;
  const next = takeTurn(room, from, direction);
  const isWalk = next?.player === beside(room, from.player, direction);
  state.move = { kind: !next ? "bump" : isWalk ? "step" : "warp", direction, tick, from };
  if (!next) return false;
  state.position = next;
  if (history.push(from) > LONGEST_HISTORY) history.shift();
  return true;
}

export function canStepBack({ history, stepsBack, challenge }: State): boolean {
  return history.length > 0 && stepsBack < challenge.stepsBack;
}

/** Says whether there was a turn to take back. */
export function stepBack(state: State): boolean {
  const { position: from, move, tick } = state;
  const earlier = canStepBack(state) ? state.history.pop() : undefined;
  const direction = move?.direction ?? "right";
  state.move = { kind: earlier ? "back" : "refused", direction, tick, from };
  if (!earlier) return false;
  state.position = earlier;
  state.stepsBack++;
  return true;
}

/** Puts a room of a rush back as it was dealt. */
export function startAgain(state: State): void {
  const { position: from, start, tick, par } = state;
  state.move = { kind: "again", direction: "right", tick, from };
  state.position = { ...start, fate: "inside" };
  state.history = [];
  state.isStuck = false;
  state.toGo = par;
  state.newStarts++;
}

function moveTicks({ position, tuning }: State): number {
  return position.fate === "inside" ? tuning.settleTicks : tuning.closingTicks;
}

/** Ticks since the last press. It stops counting when everything has settled. */
export function moveAge(state: State): number {
  return Math.min(moveTicks(state), state.move ? state.tick - state.move.tick : Infinity);
}

export function isSettled(state: State): boolean {
  return moveAge(state) === moveTicks(state);
}

/** The turn at which to show the exits: one that the player has stepped into slides no further. */
export function exitTurn({ room, position: { fate, player, turn } }: State): number {
  return fate === "escaped" && isExit(room, player, turn - 1) ? turn - 1 : turn;
}

/** The squares of the keys, doors and traps that the last move used up. */
export function justUsed({ room, position, move }: State): number[] {
  return move ? squaresIn(room, position.used & ~move.from.used) : [];
}
