// A stage that outlasts its par dries out: fires grow ever faster, and what comes back stops paying.
import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import type { State } from "../state.ts";

/** Ticks of play. It stops for the scene that ends the stage. */
export function clockOf({ phase, phaseStart, planes, tick }: State): number {
  return phase === "flying" || (phase === "crashed" && planes.some(({ lives }) => lives > 0))
    ? tick
    : phaseStart;
}

/** 0 until par, and then 1, 2, 3 and on without end. */
export function droughtDegree(state: State): number {
  const { deepens } = state.tuning.drought;
  const late = clockOf(state) - state.par * TICKS_PER_SECOND;
  return deepens && late >= 0 ? 1 + Math.floor(late / deepens) : 0;
}

/** Size a second. It is added and not multiplied, so that the slowest level ends as surely. */
export function droughtGrowth(state: State): number {
  const degree = droughtDegree(state);
  return state.tuning.drought.growth * degree * degree;
}

/** What something pays that a stage has no end of, such as fires and power-ups. */
export function untilDrought(state: State, points: number): number {
  return droughtDegree(state) ? 0 : points;
}
