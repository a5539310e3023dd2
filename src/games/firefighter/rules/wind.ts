import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import { pick, random, randomInt } from "../../../engine/rng.ts";
import { clamp } from "../../../graphics/geometry.ts";
import type { Plane, State } from "../state.ts";
import { groundAt } from "./land.ts";
import { hatchRow } from "./plane.ts";
import { ALTITUDE } from "./world.ts";

/** Columns a second that one arrow of the gauge stands for, and the most that it shows. */
export const WIND_ARROW = { speed: 2.5, most: 3 };

/** The wind as the gauge tells it, in arrows to the right. */
export function windArrows({ wind: { speed } }: State): number {
  const count = Math.min(WIND_ARROW.most, Math.round(Math.abs(speed) / WIND_ARROW.speed));
  return speed < 0 ? -count : count;
}

/** The wind swings from side to side, so that a fire at either edge comes within reach. */
export function blowWind({ wind, level, tuning, rng, tick }: State): void {
  if (!level.hasWind) return;
  const { speed, steady, change } = tuning.wind;
  if (tick >= wind.shiftsAt && level.wind === 0) wind.goal = 0;
  else if (tick >= wind.shiftsAt) {
    const side = wind.goal === 0 ? pick(rng, [-1, 1]) : -Math.sign(wind.goal);
    wind.goal = side * speed * level.wind * (1 + random(rng)) / 2;
    wind.shiftsAt = tick + randomInt(rng, steady.min, steady.max);
  }
  const step = change * (level.wind || 1) / TICKS_PER_SECOND;
  wind.speed += clamp(wind.goal - wind.speed, -step, step);
}

/** Columns that this wind carries a load on its way from the hatch down to `row`. */
export function driftTo(state: State, row: number, from = ALTITUDE + 1): number {
  return state.wind.speed * (row - from) / state.tuning.fallSpeed;
}

/** The column where a load dropped now would come down among the treetops. */
export function landingColumn(state: State, plane: Plane): number {
  const { x } = plane;
  return x + driftTo(state, groundAt(state.level, x) - 1, hatchRow(state, plane));
}
