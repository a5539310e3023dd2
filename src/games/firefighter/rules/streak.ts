// Loads in a row that hit. They are always counted, and pay on a level that has streaks.
import type { GameEvent } from "../../../engine/game.ts";
import { Color } from "../../../graphics/color.ts";
import { show, type State } from "../state.ts";
import { untilDrought } from "./drought.ts";
import { ALTITUDE } from "./world.ts";

export function multiplierOf({ level, plane, tuning: { streak } }: State): number {
  return level.streaks ? Math.min(streak.most, 1 + Math.floor(plane.streak / streak.step)) : 1;
}

/** What something pays that there is no end of. */
export function wage(state: State, points: number): number {
  return untilDrought(state, points * multiplierOf(state));
}

export function countHit(state: State, events: GameEvent[]): void {
  const { level, plane, tuning: { powerUp, streak } } = state;
  state.onTarget++;
  state.bestStreak = Math.max(state.bestStreak, ++plane.streak);
  if (!level.streaks || plane.streak % streak.charge !== 0) return;
  if (state.charges >= powerUp.maxCharges) return;
  state.charges++;
  show(
    state,
    "label",
    { x: plane.x, y: ALTITUDE },
    Color.pink,
    `${plane.streak} IN A ROW: RETARDANT`,
  );
  events.push({ kind: "pickup" });
}
