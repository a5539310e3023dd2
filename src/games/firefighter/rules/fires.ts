import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import type { GameEvent } from "../../../engine/game.ts";
import { pick, random } from "../../../engine/rng.ts";
import { Color } from "../../../graphics/color.ts";
import { type Fire, newFire, show, type State } from "../state.ts";
import { droughtGrowth } from "./drought.ts";
import { groundAt, type Plot } from "./land.ts";
import { flameSize } from "./world.ts";

/** From 0 for untouched to 1 for destroyed. */
export function damage(state: State, index: number): number {
  const kind = state.level.plots[index]?.kind ?? "tree";
  return (state.scorch[index] ?? 0) / state.tuning.fire.endures[kind];
}

export function isDangerous(state: State, fire: Fire): boolean {
  return fire.size >= state.tuning.fire.danger;
}

/** Size a second. */
export function growthRate(state: State): number {
  return state.tuning.fire.growth * state.pace.growth + droughtGrowth(state);
}

export function secondsLeft(state: State, fire: Fire): number {
  return (state.tuning.fire.max - fire.size) / growthRate(state);
}

export function growFires(state: State, events: GameEvent[]): void {
  for (const fire of state.fires) {
    const wasDangerous = isDangerous(state, fire);
    fire.size = Math.min(state.tuning.fire.max, fire.size + growthRate(state) / TICKS_PER_SECOND);
    if (!wasDangerous && isDangerous(state, fire)) events.push({ kind: "alert" });
  }
}

export function isInHeat(state: State, x: number): boolean {
  const { heat } = state.tuning.fire;
  return state.fires.some((fire) => Math.abs(fire.x - x) <= flameSize(fire.size).width / 2 + heat);
}

export function scorchLand(state: State, events: GameEvent[]): void {
  const { scorchTicks } = state.tuning.fire;
  if (state.tick % scorchTicks !== 0) return;
  state.level.plots.forEach(({ kind, x }, index) => {
    if (damage(state, index) >= 1 || !isInHeat(state, x)) return;
    state.scorch[index] = (state.scorch[index] ?? 0) + scorchTicks;
    if (kind !== "house" || damage(state, index) < 1) return;
    show(state, "burst", { x, y: groundAt(state.level, x) - 2 }, Color.orange, "HOUSE LOST");
    events.push({ kind: "alert" });
  });
}

/** The plots where a new fire could start: not burnt out, and clear of other fires. */
export function freshPlots(state: State): Plot[] {
  return state.level.plots.filter(({ x }, index) =>
    damage(state, index) < 1 &&
    state.fires.every((fire) => Math.abs(fire.x - x) >= state.tuning.fire.gap)
  );
}

export function ignite(state: State, x: number, cause: Fire["cause"], events: GameEvent[]): void {
  const fire = newFire(state.level, { x, size: state.tuning.fire.spark, born: state.tick, cause });
  state.fires.push(fire);
  show(state, "burst", { x, y: fire.y - 1 }, Color.yellow);
  events.push({ kind: "alert" });
}

export function brewStorm(state: State, events: GameEvent[]): void {
  state.storm += state.pace.outbreaks;
  if (state.storm < 0) return;
  state.storm = -state.tuning.fire.outbreak * (0.5 + random(state.rng));
  const plots = freshPlots(state);
  if (plots.length) ignite(state, pick(state.rng, plots).x, "lightning", events);
}
