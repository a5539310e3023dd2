// What a player reads from the screen: where harm will land, and where to stand to hit something.
// The autopilot and the mind both go by it, so a new danger or target is taught to both here.
import { withinWalls } from "./rules/cannon.ts";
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

/** A stretch of ground that is deadly between two ticks from now. */
export interface Threat {
  x: number;
  reach: number;
  from: number;
  until: number;
}

/** Where to stand to hit something, and how much it is worth going there, in columns. */
export interface Target {
  x: number;
  reach: number;
  worth: number;
}

function threatAt(x: number, y: number, speed: number, reach: number): Threat {
  return { x, reach, from: (CANNON_ROW - y) / speed, until: (GROUND - y) / speed };
}

function bombThreats(state: State): Threat[] {
  return state.bombs
    .filter(({ heading, x, y }) => heading !== 0 || y >= SHIELD_TOP || !isShielded(state, x))
    .map(({ heading, speed, x, y }) => {
      const landing = x + heading * state.tuning.bombs.slant * (CANNON_ROW + 1 - y);
      const bounced = FIELD.width - Math.abs(FIELD.width - Math.abs(landing));
      return threatAt(bounced, y, speed, heading ? 3.5 : 2.5);
    });
}

/** A charger follows the cannon, so there is no use in dodging until it is about to fly straight. */
function chargerThreats(state: State): Threat[] {
  const threats: Threat[] = [];
  for (const { flight } of state.aliens) {
    if (flight?.phase !== "diving" || flight.y < state.tuning.charge.commitRow - 1) continue;
    threats.push(threatAt(flight.x, flight.y + 0.5, diveSpeed(state), 4));
  }
  return threats;
}

export function threatsOf(state: State): Threat[] {
  return [...bombThreats(state), ...chargerThreats(state)];
}

/** How near a cannon comes to a threat, if `path` says where it is after some ticks. */
export function gapTo({ x, from, until }: Threat, path: (ticks: number) => number): number {
  const [first, last] = [path(from) - x, path(until) - x];
  return first * last < 0 ? 0 : Math.min(Math.abs(first), Math.abs(last));
}

export function isShielded({ shields }: State, x: number): boolean {
  return Boolean(shields[Math.floor(x)]);
}

/** How far the formation will have moved after some ticks, with one turn at a wall. */
export function driftOf(state: State): (ticks: number) => number {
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

/** For a shot that is fired after `delay` ticks. */
export function targetsOf(state: State, delay: number): Target[] {
  const { aliens, level, march, saucer, tuning } = state;
  const shotSpeed = rowsPerTick(tuning.cannon.shotSpeed);
  const ticksTo = (y: number): number => (CANNON_ROW - 1 - y) / shotSpeed + delay;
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

/** There is no catching the last aliens, so one waits in the open where the lowest will pass. */
function ambush(state: State, from: number): number {
  const { aliens } = state;
  // By id, since the stepping order flips at each wall.
  const { x } = aliens.reduce((lowest, alien) => alien.id > lowest.id ? alien : lowest);
  const [left, right] = [x - roomToMarch(state, -1), x + roomToMarch(state, 1)];
  const cost = (spot: number): number =>
    Math.abs(spot - from) + (isShielded(state, spot) ? FIELD.width : 0);
  const margin = (right - left) / 4;
  let best = withinWalls(Math.floor(left + margin) + 0.5);
  for (let spot = best; spot < right - margin; spot++) if (cost(spot) < cost(best)) best = spot;
  return best;
}

/** Where to go from `from`, for a player who can follow aliens at up to `pace` columns a tick. */
export function bestAim(
  state: State,
  targets: readonly Target[],
  from: number,
  pace: number,
): number {
  if (marchSpeed(state, -1) > pace) return ambush(state, from);
  let best = { x: from, value: -Infinity };
  for (const { x, worth } of targets) {
    const value = worth - Math.abs(x - from) - (isShielded(state, x) ? 16 : 0);
    if (value > best.value) best = { x, value };
  }
  return best.x;
}
