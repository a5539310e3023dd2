// The bonuses at the end of a stage, and the figures at the end of a run.
import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import type { Figure } from "../../../engine/game.ts";
import { seatDigit } from "../../../graphics/seats.ts";
import type { Bonus, State, Totals } from "../state.ts";
import { damage } from "./fires.ts";
import { forestLeft } from "./forest.ts";

export const NO_TOTALS: Totals = { stages: 0, dropped: 0, onTarget: 0, forest: 0, doubleDrops: 0 };

function ofAllPlanes({ planes }: State, count: "dropped" | "onTarget"): number {
  return planes.reduce((sum, plane) => sum + plane[count], 0);
}

export function countBonuses(state: State): Bonus[] {
  const { points } = state.tuning;
  const seconds = Math.floor(state.tick / TICKS_PER_SECOND);
  const percent = Math.round(100 * ofAllPlanes(state, "onTarget") / ofAllPlanes(state, "dropped"));
  const houses = state.level.plots.flatMap(({ kind }, index) => kind === "house" ? [index] : []);
  const saved = houses.filter((index) => damage(state, index) < 1).length;
  const forest = forestLeft(state);
  return [
    {
      name: "SPEED",
      detail: `${seconds}s, par ${state.par}s`,
      points: Math.max(0, state.par - seconds) * points.second,
    },
    { name: "ACCURACY", detail: `${percent}%`, points: percent * points.percent },
    ...houses.length
      ? [{
        name: "HOUSES SAVED",
        detail: `${saved} of ${houses.length}`,
        points: saved * points.house,
      }]
      : [],
    ...state.level.forest === null
      ? []
      : [{ name: "FOREST SAVED", detail: `${forest}%`, points: forest * points.forest }],
  ];
}

/** With this stage as it stands. Loads in the air have neither hit nor missed. */
export function totalsOf(state: State): Totals {
  const { before, doubleDrops, loads } = state;
  return {
    stages: before.stages + 1,
    dropped: before.dropped + ofAllPlanes(state, "dropped") - loads.length,
    onTarget: before.onTarget + ofAllPlanes(state, "onTarget"),
    forest: before.forest + forestLeft(state),
    doubleDrops: before.doubleDrops + doubleDrops,
  };
}

export function figures(state: State): Figure[] {
  const { dropped, forest, onTarget, stages, doubleDrops } = totalsOf(state);
  const best = state.planes.reduce((a, b) => b.bestStreak > a.bestStreak ? b : a);
  const isCrew = state.seats > 1;
  const holder = isCrew && best.bestStreak ? `, plane ${seatDigit(best.seat)}` : "";
  return [
    { label: "Accuracy", value: dropped ? `${Math.round(100 * onTarget / dropped)}%` : "-" },
    { label: "Best streak", value: `${best.bestStreak}${holder}` },
    isCrew
      ? { label: "Double drops", value: `${doubleDrops}` }
      : { label: "Forest saved", value: `${Math.round(forest / stages)}%` },
  ];
}

/** How many lines of the tally have had their turn. */
export function linesShown(state: State): number {
  return Math.floor((state.tick - state.phaseStart) / state.tuning.pause.tallyLine);
}

export function tallyTotal({ tally }: State): number {
  return tally.reduce((sum, { points }) => sum + points, 0);
}

/** Everyone who has not fallen gets all of it. */
export function payCrew({ planes }: State, points: number): void {
  for (const plane of planes) if (plane.lives > 0) plane.score += points;
}

/** Pays each bonus on the tick that its line appears. */
export function payBonus(state: State): void {
  if ((state.tick - state.phaseStart) % state.tuning.pause.tallyLine !== 0) return;
  payCrew(state, state.tally[linesShown(state) - 1]?.points ?? 0);
}
