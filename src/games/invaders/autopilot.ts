// Plays as a person would: it notices things late, leads its shots by eye, and is sometimes off.
import { type Buttons, FIRE, LEFT, NONE, RIGHT } from "../../engine/buttons.ts";
import { noise } from "../../graphics/noise.ts";
import { gapTo, isShielded, type Threat, threatsOf } from "./foresight.ts";
import { isLoaded, withinWalls } from "./rules/cannon.ts";
import { cannonOf, isStanding } from "./rules/crew.ts";
import { columnsPerTick } from "./rules/field.ts";
import type { Cannon, State } from "./state.ts";
import { bestAim, targetsOf } from "./targets.ts";

/** It sees a new bomb after a quarter of a second at best, and now and then much later. */
const REACTION_TICKS = { least: 15, lapse: 38 };
/** It starts a move at most ten times a second. */
const TICKS_A_DECISION = 6;
/** Its sense of timing is off by up to this many ticks either way. */
const TIMING_ERROR = 5;
/** How many columns to each side it looks for a safe place. */
const DODGE_RANGE = 9;

function noticedThreats(state: State): Threat[] {
  const bombs = state.bombs.filter(({ born, owner }) =>
    state.tick - born >=
      REACTION_TICKS.least + REACTION_TICKS.lapse * noise(born, owner) * noise(owner, born)
  );
  return threatsOf(state, bombs);
}

/** How bad it is to head for `goal` and stay there. */
function dangerOf(
  { tuning }: State,
  cannon: Cannon,
  goal: number,
  threats: readonly Threat[],
): number {
  const speed = columnsPerTick(tuning.cannon.speed);
  const way = goal - cannon.x;
  const after = (ticks: number): number =>
    cannon.x + Math.sign(way) * Math.min(Math.abs(way), Math.max(0, ticks) * speed);
  let danger = 0;
  for (const { x, reach, from, until } of threats) {
    const gap = gapTo({ x, reach, from: from - TICKS_A_DECISION, until: until + 1 / speed }, after);
    if (gap < reach && from < 45) danger += 100 + reach - gap;
  }
  return danger;
}

function safeGoal(state: State, cannon: Cannon, aim: number, threats: readonly Threat[]): number {
  let best = { x: cannon.x, cost: Infinity };
  for (let offset = -DODGE_RANGE; offset <= DODGE_RANGE; offset++) {
    const x = withinWalls(cannon.x + offset);
    const miss = Math.max(0, Math.abs(x - aim) - state.level.body.width / 5);
    const cost = 10 * dangerOf(state, cannon, x, threats) + miss + Math.abs(offset) * 0.6;
    if (cost < best.cost) best = { x, cost };
  }
  return best.x;
}

export function autopilot(state: State, seat: number): Buttons {
  const cannon = cannonOf(state, seat);
  if (state.phase !== "playing" || !isStanding(cannon)) return NONE;
  const { firedAt, score, shotsFired } = cannon;
  const error = (2 * noise(shotsFired, score + seat, firedAt) - 1) * TIMING_ERROR;
  const targets = targetsOf(state, error);
  const aim = bestAim(
    state,
    seat,
    targets,
    cannon.x,
    columnsPerTick(state.tuning.cannon.speed) * 0.9,
  );
  const heading = Math.sign(safeGoal(state, cannon, aim, noticedThreats(state)) - cannon.x);
  const mayMove = heading !== 0 &&
    (heading === cannon.heading || state.tick % TICKS_A_DECISION === 0);
  const isLinedUp = targets.some(({ x, reach }) =>
    Math.abs(x - cannon.x) <= Math.max(0.6, reach - 1)
  );
  const isWorthIt = !isShielded(state, cannon.x) || Math.abs(aim - cannon.x) < 2;
  const move = mayMove ? (heading < 0 ? LEFT : RIGHT) : NONE;
  return move | (isLoaded(state, cannon) && isLinedUp && isWorthIt ? FIRE : NONE);
}
