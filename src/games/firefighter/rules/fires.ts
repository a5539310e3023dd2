import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import type { GameEvent } from "../../../engine/game.ts";
import { pick, random } from "../../../engine/rng.ts";
import { Color } from "../../../graphics/color.ts";
import { crewFactor, type Fire, newFire, show, type State } from "../state.ts";
import { droughtGrowth } from "./drought.ts";
import { groundAt, type Plot } from "./land.ts";
import { flameSize, WORLD } from "./world.ts";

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

export function isRaining({ rainUntil, tick }: State): boolean {
  return tick < rainUntil;
}

export function startRain(state: State, ticks: number): void {
  state.rainUntil = Math.max(state.rainUntil, state.tick + ticks);
  state.wetUntil = state.wetUntil.map((until) => Math.max(until, state.rainUntil));
  state.sparks = [];
}

export function isWet({ tick, wetUntil }: State, index: number): boolean {
  return tick < (wetUntil[index] ?? 0);
}

export function growFires(state: State, events: GameEvent[]): void {
  if (isRaining(state)) return;
  for (const fire of state.fires) {
    const wasDangerous = isDangerous(state, fire);
    fire.size = Math.min(state.tuning.fire.max, fire.size + growthRate(state) / TICKS_PER_SECOND);
    if (!wasDangerous && isDangerous(state, fire)) events.push({ kind: "alert" });
  }
}

/** A miss never loses the stage by itself. */
export function feedFires(state: State): void {
  const { fedByMiss, max } = state.tuning.fire;
  if (!fedByMiss) return;
  for (const fire of state.fires) {
    fire.size = Math.max(fire.size, Math.min(max - fedByMiss, fire.size + fedByMiss));
    show(
      state,
      "burst",
      { x: fire.x, y: fire.y - flameSize(fire.size).height },
      Color.orange,
      "FLARE",
    );
  }
}

/** The size of the largest fire that scorches column `x`, or 0. */
function heatAt({ fires, tuning }: State, x: number): number {
  let most = 0;
  for (const { x: middle, size } of fires) {
    const isNear = Math.abs(middle - x) <= flameSize(size).width / 2 + tuning.fire.heat;
    if (isNear && size > most) most = size;
  }
  return most;
}

export function isInHeat(state: State, x: number): boolean {
  return heatAt(state, x) > 0;
}

/** Where the forest is counted, a small fire does little harm, so that size says what comes first. */
function fierceness(state: State, heat: number): number {
  const { level, pace, tuning } = state;
  const share = level.forest === null ? 1 : pace.harm * heat / tuning.forest.fiercest;
  // More planes bring more fires, to a forest that is no larger.
  return share / crewFactor(state, "endurance");
}

export function scorchLand(state: State, events: GameEvent[]): void {
  const { scorchTicks } = state.tuning.fire;
  if (state.tick % scorchTicks !== 0) return;
  state.level.plots.forEach(({ kind, x }, index) => {
    const heat = damage(state, index) >= 1 || isWet(state, index) ? 0 : heatAt(state, x);
    if (!heat) return;
    state.scorch[index] = (state.scorch[index] ?? 0) + scorchTicks * fierceness(state, heat);
    if (kind !== "house" || damage(state, index) < 1) return;
    show(state, "burst", { x, y: groundAt(state.level, x) - 2 }, Color.orange, "HOUSE LOST");
    events.push({ kind: "alert" });
  });
}

/** Whether a plot is not burnt out, and is clear of fires and sparks. */
export function isFuel(state: State, { x }: Plot, index: number): boolean {
  const isClear = (other: { x: number }): boolean => Math.abs(other.x - x) >= state.tuning.fire.gap;
  return damage(state, index) < 1 && state.fires.every(isClear) && state.sparks.every(isClear);
}

/** The plots where a new fire could start. */
export function freshPlots(state: State): Plot[] {
  return state.level.plots.filter((plot, index) =>
    isFuel(state, plot, index) && !isWet(state, index)
  );
}

/**
 * The plot that can catch nearest to `place`, in percent of the field's width, or any if that is
 * null. It is a wet one only if none is dry.
 */
export function plotToStrike(state: State, place: number | null): Plot | undefined {
  const dry = freshPlots(state);
  const plots = dry.length ? dry : state.level.plots.filter((plot, at) => isFuel(state, plot, at));
  if (plots.length === 0) return undefined;
  const wanted = place === null ? pick(state.rng, plots).x : place * WORLD.width / 100;
  return plots.reduce((a, b) => Math.abs(b.x - wanted) < Math.abs(a.x - wanted) ? b : a);
}

export function ignite(
  state: State,
  x: number,
  cause: Fire["cause"],
  events: GameEvent[],
  size = state.tuning.fire.spark,
): void {
  const fire = newFire(state.level, { x, size, born: state.tick, cause });
  state.fires.push(fire);
  show(state, "burst", { x, y: fire.y - 1 }, Color.yellow);
  events.push({ kind: "alert", what: cause });
}

export function brewStorm(state: State, events: GameEvent[]): void {
  state.storm += state.pace.outbreaks;
  if (state.storm < 0) return;
  state.storm = -state.tuning.fire.outbreak * (0.5 + random(state.rng));
  const plots = freshPlots(state);
  if (plots.length) ignite(state, pick(state.rng, plots).x, "lightning", events);
}
