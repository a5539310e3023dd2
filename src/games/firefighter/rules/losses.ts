// How a stage and a plane are lost, and what becomes of that in a rush.
import { Color } from "../../../graphics/color.ts";
import { isFlying, lanePlace, type Loss, type Plane, show, type State } from "../state.ts";
import type { Tuning } from "../tuning.ts";
import { startRain } from "./fires.ts";
import { isForestLost } from "./forest.ts";

export function lossOf(state: State): Loss | undefined {
  if (state.fires.some(({ size }) => size >= state.tuning.fire.max)) return "fire";
  return isForestLost(state) ? "forest" : undefined;
}

/** Ticks that a scene lasts. A plane that is shot down is away for as long as that of a crash. */
export function pauseOf({ isRush, tuning }: State, scene: keyof Tuning["rush"]["pause"]): number {
  return (isRush ? tuning.rush.pause : tuning.pause)[scene];
}

export function bringDown(state: State, plane: Plane, word: string): void {
  Object.assign(plane, { streak: 0, boostUntil: 0, downAt: state.tick });
  show(state, "burst", lanePlace(plane), Color.orange, word);
}

/**
 * In a rush a loss costs everyone a plane and their streak, and a cloudburst gives those who have
 * another a new start. Says whether there are any.
 */
export function surviveLoss(state: State, loss: Loss): boolean {
  const { fires, planes, tuning: { rush: { cloudburst } } } = state;
  if (!state.isRush) return false;
  for (const plane of planes) {
    Object.assign(plane, { lives: Math.max(0, plane.lives - 1), streak: 0 });
  }
  if (planes.every(({ lives }) => lives === 0)) return false;
  for (const plane of planes) {
    if (plane.lives === 0 && isFlying(plane)) bringDown(state, plane, "GROUNDED");
  }
  for (const fire of fires) fire.size = Math.min(fire.size, cloudburst.size);
  startRain(state, cloudburst.lasts);
  // Trees do not grow back, so the forest's line can be crossed only once.
  if (loss === "forest") state.level = { ...state.level, forest: 0 };
  state.setback = { loss, at: state.tick };
  return true;
}
