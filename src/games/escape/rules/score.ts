import type { State } from "../state.ts";

/** The points for leaving the room at `turn`. */
export function roomPoints(state: State, turn = state.position.turn): number {
  const { par, stepsBack, tuning, challenge } = state;
  const cost = Math.max(0, turn - par) * challenge.turnCost + stepsBack * challenge.backCost;
  return Math.max(tuning.leastPoints, tuning.parPoints - cost);
}

/** Par as it is shown: with a tilde where the solver could not rule out a better. */
export function parText({ par, parIsBest }: State): string {
  return `${parIsBest ? "" : "~"}${par}`;
}
