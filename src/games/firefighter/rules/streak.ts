// Loads in a row that hit. They are always counted, and pay on a level that has streaks.
import type { GameEvent } from "../../../engine/game.ts";
import { Color } from "../../../graphics/color.ts";
import { lanePlace, type Plane, show, type State } from "../state.ts";
import { untilDrought } from "./drought.ts";

export function multiplierOf({ level, tuning: { streak } }: State, plane: Plane): number {
  return level.streaks ? Math.min(streak.most, 1 + Math.floor(plane.streak / streak.step)) : 1;
}

/** Points times the streak, and none once the drought has set in. */
export function streakPay(state: State, plane: Plane, points: number): number {
  const rate = state.isRush ? state.tuning.rush.wage : 1;
  return untilDrought(state, points * rate * multiplierOf(state, plane));
}

export function countHit(state: State, plane: Plane, events: GameEvent[]): void {
  const { level, tuning: { powerUp, streak } } = state;
  plane.onTarget++;
  plane.bestStreak = Math.max(plane.bestStreak, ++plane.streak);
  if (!level.streaks || plane.streak % streak.charge !== 0) return;
  if (plane.charges >= powerUp.maxCharges) return;
  plane.charges++;
  show(state, "label", lanePlace(plane), Color.pink, `${plane.streak} IN A ROW: RETARDANT`);
  events.push({ kind: "pickup", seat: plane.seat });
}
