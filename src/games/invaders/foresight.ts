// What a player reads from the screen: where harm will land. The autopilot and the mind both go by
// it, so a new danger is taught to both here, and a new target in `targets.ts`.
import { attacksOf, beamColumn } from "./rules/boss.ts";
import { diveSpeed } from "./rules/chargers.ts";
import { CANNON_REACH, CANNON_ROW, FIELD, GROUND, SHIELD_TOP } from "./rules/field.ts";
import type { Bomb, State } from "./state.ts";

/** A stretch of ground that is deadly between two ticks from now. */
export interface Threat {
  x: number;
  reach: number;
  from: number;
  until: number;
}

function threatAt(x: number, y: number, speed: number, reach: number): Threat {
  return { x, reach, from: (CANNON_ROW - y) / speed, until: (GROUND - y) / speed };
}

function bombThreats(state: State, bombs: readonly Bomb[]): Threat[] {
  return bombs
    .filter(({ heading, x, y }) => heading !== 0 || y >= SHIELD_TOP || !isShielded(state, x))
    .map(({ heading, speed, x, y }) => {
      const landing = x + heading * state.tuning.bombs.slant * (CANNON_ROW + 1 - y);
      const bounced = FIELD.width - Math.abs(FIELD.width - Math.abs(landing));
      return threatAt(bounced, y, speed, 2.5 + Math.min(1, Math.abs(heading)));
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

function miteThreats(state: State): Threat[] {
  return state.mites.filter(({ lane, y }) => y >= SHIELD_TOP || !isShielded(state, lane))
    .map(({ lane, speed, y }) => threatAt(lane, y + 0.5, speed, 3));
}

/** A laser's warning always lasts as long, so one knows when the beam will come. */
function beamThreats(state: State): Threat[] {
  const { ticks, width } = state.tuning.boss.beam;
  return attacksOf(state).filter(({ from }) => from.kind === "laser").map(({ firesAt, from }) => ({
    x: beamColumn(from),
    reach: CANNON_REACH + width / 2,
    from: firesAt - state.clock,
    until: firesAt - state.clock + ticks,
  }));
}

/** `bombs` are those that the player has noticed, as they judge them. */
export function threatsOf(state: State, bombs: readonly Bomb[]): Threat[] {
  return bombThreats(state, bombs).concat(
    chargerThreats(state),
    miteThreats(state),
    beamThreats(state),
  );
}

/** How near a cannon comes to a threat, if `path` says where it is after some ticks. */
export function gapTo({ x, from, until }: Threat, path: (ticks: number) => number): number {
  const [first, last] = [path(from) - x, path(until) - x];
  return first * last < 0 ? 0 : Math.min(Math.abs(first), Math.abs(last));
}

export function isShielded({ shields }: State, x: number): boolean {
  return Boolean(shields[Math.floor(x)]);
}
