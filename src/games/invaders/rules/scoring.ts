// Points, the streak that multiplies them, and extra lives.
import type { Figure, GameEvent } from "../../../engine/game.ts";
import { Color } from "../../../graphics/color.ts";
import { addEffect } from "../../../graphics/effects.ts";
import type { Point } from "../../../graphics/geometry.ts";
import type { Shot, State } from "../state.ts";
import { CANNON_ROW } from "./field.ts";

/** A word over the cannon, where the player is looking. */
export function announce({ cannon, effects, tick }: State, text: string, color: Color): void {
  addEffect(effects, tick, { kind: "label", x: cannon.x, y: CANNON_ROW, color, text });
}

export function award(state: State, points: number, { x, y }: Point, color: Color): void {
  const earned = points * state.cannon.multiplier;
  state.score += earned;
  const text = earned > 0 ? `+${earned}` : "";
  addEffect(state.effects, state.tick, { kind: "burst", x, y, color, text });
}

export function countHit(state: State, shot: Shot): void {
  const { cannon, level, tuning: { multiplier } } = state;
  if (!shot.counts) return;
  shot.counts = false;
  state.shotsHit++;
  state.bestStreak = Math.max(state.bestStreak, ++cannon.streak);
  if (!level.hasMultiplier || cannon.streak % multiplier.hits > 0) return;
  if (cannon.multiplier < multiplier.most) announce(state, `x${++cannon.multiplier}`, Color.yellow);
}

/** It costs one step and not all, so that autofire earns some, and a weapon is for letting fly. */
export function countMiss({ cannon }: State, shot: Shot): void {
  if (!shot.counts || shot.weapon) return;
  cannon.streak = 0;
  cannon.multiplier = Math.max(1, cannon.multiplier - 1);
}

export function grantLife(state: State, events: GameEvent[]): void {
  state.lives++;
  state.cause = null;
  announce(state, "EXTRA LIFE", Color.lime);
  events.push({ kind: "extra-life" });
}

function percentOf(hit: number, fired: number): number {
  return Math.floor(100 * hit / Math.max(1, fired));
}

/** The share of this wave's shots that hit, and what that earns. */
export function accuracy(state: State): { percent: number; bonus: number } {
  const percent = percentOf(state.shotsHit, state.shotsFired);
  return { percent, bonus: Math.floor(percent / 10) * state.tuning.accuracyPoints };
}

export function shotsOfRun({ earlier, shotsFired, shotsHit }: State): State["earlier"] {
  return { fired: earlier.fired + shotsFired, hit: earlier.hit + shotsHit };
}

export function figures(state: State): Figure[] {
  const { fired, hit } = shotsOfRun(state);
  return [
    { label: "Accuracy", value: `${percentOf(hit, fired)}%` },
    { label: "Best streak", value: `${state.bestStreak}` },
  ];
}
