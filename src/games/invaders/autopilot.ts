// Plays as a person would: it notices things late, leads its shots by eye, and is sometimes off.
import { type Buttons, FIRE, LEFT, NONE, RIGHT } from "../../engine/buttons.ts";
import { noise } from "../../graphics/noise.ts";
import { isLoaded, withinWalls } from "./rules/cannon.ts";
import { diveSpeed } from "./rules/chargers.ts";
import {
  CANNON_ROW,
  columnsPerTick,
  FIELD,
  GROUND,
  rowsPerTick,
  SHIELD_TOP,
} from "./rules/field.ts";
import { dropsToLanding, marchSpeed, roomToMarch } from "./rules/march.ts";
import type { State } from "./state.ts";

/** It sees a new bomb after a quarter of a second at best, and now and then much later. */
const REACTION_TICKS = { least: 15, lapse: 38 };
/** It starts a move at most ten times a second. */
const TICKS_A_DECISION = 6;
/** Its sense of timing is off by up to this many ticks either way. */
const TIMING_ERROR = 5;
/** How many columns to each side it looks for a safe place. */
const DODGE_RANGE = 9;

/** A stretch of ground that is deadly between two ticks from now. */
interface Threat {
  x: number;
  reach: number;
  from: number;
  until: number;
}

/** Where to stand to hit something, and how much it is worth going there, in columns. */
interface Target {
  x: number;
  reach: number;
  worth: number;
}

function threatAt(x: number, y: number, speed: number, reach: number): Threat {
  return { x, reach, from: (CANNON_ROW - y) / speed, until: (GROUND - y) / speed };
}

function threatsOf(state: State): Threat[] {
  const { tick, tuning } = state;
  const threats: Threat[] = [];
  for (const { born, heading, owner, speed, x, y } of state.bombs) {
    const isCaught = heading === 0 && y < SHIELD_TOP && isShielded(state, x);
    const reaction = REACTION_TICKS.least +
      REACTION_TICKS.lapse * noise(born, owner) * noise(owner, born);
    if (tick - born < reaction || isCaught) continue;
    const landing = x + heading * tuning.bombs.slant * (CANNON_ROW + 1 - y);
    const bounced = FIELD.width - Math.abs(FIELD.width - Math.abs(landing));
    threats.push(threatAt(bounced, y, speed, heading ? 3.5 : 2.5));
  }
  for (const { flight } of state.aliens) {
    if (flight?.phase !== "diving" || flight.y < tuning.charge.commitRow - 1) continue;
    threats.push(threatAt(flight.x, flight.y + 0.5, diveSpeed(state), 4));
  }
  return threats;
}

function isShielded({ shields }: State, x: number): boolean {
  return Boolean(shields[Math.floor(x)]);
}

/** How far the formation will have moved after some ticks, with one turn at a wall. */
function driftOf(state: State): (ticks: number) => number {
  const { heading, resumeAt } = state.march;
  const room = roomToMarch(state, heading);
  const speed = marchSpeed(state, heading);
  const speedBack = marchSpeed(state, heading > 0 ? -1 : 1);
  const halt = Math.max(0, resumeAt - state.tick);
  return (ticks) => {
    const ahead = Math.max(0, ticks - halt) * speed;
    return heading * (ahead <= room ? ahead : room - (ahead - room) * speedBack / speed);
  };
}

function targetsOf(state: State): Target[] {
  const { aliens, level, march, saucer, tuning } = state;
  const error = (2 * noise(state.shotsFired, state.score, state.cannon.firedAt) - 1) * TIMING_ERROR;
  const shotSpeed = rowsPerTick(tuning.cannon.shotSpeed);
  const ticksTo = (y: number): number => (CANNON_ROW - 1 - y) / shotSpeed + error;
  const drift = driftOf(state);
  const urgency = dropsToLanding(state) <= 3 ? 12 : 2;
  const reach = level.body.width / 2;
  const seen: boolean[] = [];
  const targets: Target[] = [];
  aliens.forEach(({ column, flight, x, y }, index) => {
    if (flight?.phase === "diving" && flight.y > 8 && flight.y < CANNON_ROW - 2) {
      targets.push({ x: flight.x, reach, worth: y * urgency });
    }
    if (seen[column] || (flight && flight.phase !== "warning")) return;
    seen[column] = true;
    const ripple = march.heading * ((index < march.next ? 0 : 1) - 1 + march.next / aliens.length);
    // Clearing the outer columns gives the formation further to go before each drop.
    const flank = Math.abs(column - (level.grid.width - 1) / 2) * level.pitch.x / 2;
    targets.push({ x: x + ripple + drift(ticksTo(y)), reach, worth: y * urgency + flank });
  });
  if (saucer && dropsToLanding(state) > 4) {
    const { speed, width } = tuning.saucer.kinds[saucer.kind];
    const x = saucer.x + saucer.heading * columnsPerTick(speed) * ticksTo(0);
    const isOpen = targets.every((target) => Math.abs(target.x - x) > reach + 1);
    if (isOpen && x === withinWalls(x)) targets.push({ x, reach: width / 2, worth: 45 });
  }
  return targets;
}

/** There is no catching the last aliens, so it waits in the open where the lowest will pass. */
function ambush(state: State): number {
  const { aliens, cannon } = state;
  // By id, since the stepping order flips at each wall.
  const { x } = aliens.reduce((lowest, alien) => alien.id > lowest.id ? alien : lowest);
  const [left, right] = [x - roomToMarch(state, -1), x + roomToMarch(state, 1)];
  const cost = (spot: number): number =>
    Math.abs(spot - cannon.x) + (isShielded(state, spot) ? FIELD.width : 0);
  const margin = (right - left) / 4;
  let best = withinWalls(Math.floor(left + margin) + 0.5);
  for (let spot = best; spot < right - margin; spot++) if (cost(spot) < cost(best)) best = spot;
  return best;
}

function bestAim(state: State, targets: readonly Target[]): number {
  const { cannon, tuning } = state;
  const isTooFast = marchSpeed(state, -1) > columnsPerTick(tuning.cannon.speed) * 0.9;
  if (isTooFast) return ambush(state);
  let best = { x: cannon.x, value: -Infinity };
  for (const { x, worth } of targets) {
    const value = worth - Math.abs(x - cannon.x) - (isShielded(state, x) ? 16 : 0);
    if (value > best.value) best = { x, value };
  }
  return best.x;
}

/** How bad it is to head for `goal` and stay there. */
function dangerOf({ cannon, tuning }: State, goal: number, threats: readonly Threat[]): number {
  const speed = columnsPerTick(tuning.cannon.speed);
  const way = goal - cannon.x;
  const after = (ticks: number): number =>
    cannon.x + Math.sign(way) * Math.min(Math.abs(way), Math.max(0, ticks) * speed);
  let danger = 0;
  for (const { x, reach, from, until } of threats) {
    const [first, last] = [after(from - TICKS_A_DECISION) - x, after(until + 1 / speed) - x];
    const gap = first * last < 0 ? 0 : Math.min(Math.abs(first), Math.abs(last));
    if (gap < reach && from < 45) danger += 100 + reach - gap;
  }
  return danger;
}

function safeGoal(state: State, aim: number, threats: readonly Threat[]): number {
  let best = { x: state.cannon.x, cost: Infinity };
  for (let offset = -DODGE_RANGE; offset <= DODGE_RANGE; offset++) {
    const x = withinWalls(state.cannon.x + offset);
    const miss = Math.max(0, Math.abs(x - aim) - state.level.body.width / 5);
    const cost = 10 * dangerOf(state, x, threats) + miss + Math.abs(offset) * 0.6;
    if (cost < best.cost) best = { x, cost };
  }
  return best.x;
}

export function autopilot(state: State): Buttons {
  if (state.phase !== "playing") return NONE;
  const { cannon } = state;
  const targets = targetsOf(state);
  const aim = bestAim(state, targets);
  const heading = Math.sign(safeGoal(state, aim, threatsOf(state)) - cannon.x);
  const mayMove = heading !== 0 &&
    (heading === cannon.heading || state.tick % TICKS_A_DECISION === 0);
  const isLinedUp = targets.some(({ x, reach }) =>
    Math.abs(x - cannon.x) <= Math.max(0.6, reach - 1)
  );
  const isWorthIt = !isShielded(state, cannon.x) || Math.abs(aim - cannon.x) < 2;
  const move = mayMove ? (heading < 0 ? LEFT : RIGHT) : NONE;
  return move | (isLoaded(state) && isLinedUp && isWorthIt ? FIRE : NONE);
}
