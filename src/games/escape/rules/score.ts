import type { Figure } from "../../../engine/game.ts";
import type { State, Tally } from "../state.ts";

export function isAtPar({ par, newStarts }: State, turn: number): boolean {
  return turn <= par && newStarts === 0;
}

/** The points for leaving the room at `turn`. Each new start halves them. */
export function roomPoints(state: State, turn = state.position.turn): number {
  const { par, stepsBack, newStarts, tally, tuning, challenge } = state;
  const { streakPoints, longestStreak } = tuning.rush;
  const streak = state.isRush && isAtPar(state, turn) ? Math.min(tally.streak, longestStreak) : 0;
  const worth = (tuning.parPoints >> Math.min(newStarts, 16)) + streak * streakPoints;
  const cost = Math.max(0, turn - par) * challenge.turnCost + stepsBack * challenge.backCost;
  return Math.max(tuning.leastPoints, worth - cost);
}

/** Par as it is shown: with a tilde where the solver could not rule out a better. */
export function parText({ par, parIsBest }: State): string {
  return `${parIsBest ? "" : "~"}${par}`;
}

export const NO_TALLY: Tally = { roomsAtPar: 0, streak: 0, bestStreak: 0, stepsBack: 0 };

/** The run's tally with this room in it. */
export function tallyOf(state: State): Tally {
  const { tally, position, stepsBack } = state;
  const isPar = position.fate === "escaped" && isAtPar(state, position.turn);
  const streak = isPar ? tally.streak + 1 : 0;
  return {
    roomsAtPar: tally.roomsAtPar + Number(isPar),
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
