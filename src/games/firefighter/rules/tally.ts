// The bonuses at the end of a stage.
import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import type { Bonus, State } from "../state.ts";
import { damage } from "./fires.ts";

export function countBonuses(state: State): Bonus[] {
  const { points } = state.tuning;
  const seconds = Math.floor(state.tick / TICKS_PER_SECOND);
  const percent = Math.round(100 * state.onTarget / state.dropped);
  const houses = state.level.plots.flatMap(({ kind }, index) => kind === "house" ? [index] : []);
  const saved = houses.filter((index) => damage(state, index) < 1).length;
  const bonuses = [
    {
      name: "SPEED",
      detail: `${seconds}s, par ${state.par}s`,
      points: Math.max(0, state.par - seconds) * points.second,
    },
    { name: "ACCURACY", detail: `${percent}%`, points: percent * points.percent },
    { name: "HOUSES SAVED", detail: `${saved} of ${houses.length}`, points: saved * points.house },
  ];
  return houses.length ? bonuses : bonuses.slice(0, -1);
}

/** How many lines of the tally have had their turn. */
export function linesShown(state: State): number {
  return Math.floor((state.tick - state.phaseStart) / state.tuning.pause.tallyLine);
}

/** Pays each bonus on the tick that its line appears. */
export function payBonus(state: State): void {
  if ((state.tick - state.phaseStart) % state.tuning.pause.tallyLine !== 0) return;
  state.score += state.tally[linesShown(state) - 1]?.points ?? 0;
}
