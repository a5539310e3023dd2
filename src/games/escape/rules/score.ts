import type { Figure } from "../../../engine/game.ts";
import type { State, Tally } from "../state.ts";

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

export const NO_TALLY: Tally = { roomsAtPar: 0, streak: 0, bestStreak: 0, stepsBack: 0 };

/** The run's tally with this room in it. */
export function tallyOf({ tally, position, par, stepsBack }: State): Tally {
  const isAtPar = position.fate === "escaped" && position.turn <= par;
  const streak = isAtPar ? tally.streak + 1 : 0;
  return {
    roomsAtPar: tally.roomsAtPar + Number(isAtPar),
    streak,
    bestStreak: Math.max(tally.bestStreak, streak),
    stepsBack: tally.stepsBack + stepsBack,
  };
}

export function figures(state: State): Figure[] {
  const { roomsAtPar, bestStreak, stepsBack } = tallyOf(state);
  return [
    { label: "Rooms at par", value: `${roomsAtPar}` },
    { label: "Best streak", value: `${bestStreak}` },
    { label: "Steps taken back", value: `${stepsBack}` },
  ];
}
