// Points, the streak that multiplies them, and extra lives.
import type { Figure, GameEvent } from "../../../engine/game.ts";
import { Color } from "../../../graphics/color.ts";
import { addEffect } from "../../../graphics/effects.ts";
import type { Point } from "../../../graphics/geometry.ts";
import type { Cannon, Shot, State } from "../state.ts";
import { isCoop } from "./crew.ts";
import { CANNON_ROW, FIELD, SHIELD_TOP } from "./field.ts";

/** News for all is shown between a boss and a low formation. */
const NEWS_ROW = 10;

/** A word over the cannon, where the player is looking. */
export function announce(state: State, { x }: Cannon, text: string, color: Color): void {
  // Where there is more going on, it stands clear of the shields.
  const y = state.isRush || isCoop(state) ? SHIELD_TOP : CANNON_ROW;
  addEffect(state.effects, state.tick, { kind: "label", x, y, color, text });
}

export function proclaim({ effects, tick }: State, text: string, color: Color): void {
  addEffect(effects, tick, { kind: "label", x: FIELD.width / 2, y: NEWS_ROW, color, text });
}

export function award(
  state: State,
  cannon: Cannon,
  points: number,
  { x, y }: Point,
  color: Color,
): void {
  const earned = points * cannon.multiplier;
  cannon.score += earned;
  const text = earned > 0 ? `+${earned}` : "";
  addEffect(state.effects, state.tick, { kind: "burst", x, y, color, text });
}

export function countHit(state: State, cannon: Cannon, shot: Shot): void {
  const { level, tuning: { multiplier } } = state;
  if (!shot.counts) return;
  shot.counts = false;
  cannon.shotsHit++;
  state.bestStreak = Math.max(state.bestStreak, ++cannon.streak);
  if (!level.hasMultiplier || cannon.streak % multiplier.hits > 0) return;
  if (cannon.multiplier < multiplier.most) {
    announce(state, cannon, `x${++cannon.multiplier}`, Color.yellow);
  }
}

/** It costs one step and not all, so that autofire earns some, and a weapon is for letting fly. */
export function countMiss(cannon: Cannon, shot: Shot): void {
  if (!shot.counts || shot.weapon) return;
  cannon.streak = 0;
  cannon.multiplier = Math.max(1, cannon.multiplier - 1);
}

export function grantLife(state: State, cannon: Cannon, events: GameEvent[]): void {
  cannon.lives++;
  announce(state, cannon, isCoop(state) ? "+LIFE" : "EXTRA LIFE", Color.lime);
  events.push({ kind: "extra-life", seat: cannon.seat });
}

function percentOf(hit: number, fired: number): number {
  return Math.floor(100 * hit / Math.max(1, fired));
}

/** The share of this wave's shots that hit, and what that earns. */
export function accuracy(state: State, cannon: Cannon): { percent: number; bonus: number } {
  const percent = percentOf(cannon.shotsHit, cannon.shotsFired);
  return { percent, bonus: Math.floor(percent / 10) * state.tuning.accuracyPoints };
}

/** What each player gets for a wave in which no cannon was hit. Nothing can hit one in a bonus round. */
export function teamBonus(state: State): number {
  const { cannons, isUnscathed, level, tuning } = state;
  const isEarned = isCoop(state) && isUnscathed && level.flyers.length === 0;
  return isEarned ? cannons.length * tuning.coop.teamPoints : 0;
}

export function shotsOfRun({ cannons, earlier }: State): State["earlier"] {
  return cannons.reduce(
    ({ fired, hit }, each) => ({ fired: fired + each.shotsFired, hit: hit + each.shotsHit }),
    earlier,
  );
}

export function figures(state: State): Figure[] {
  const { fired, hit } = shotsOfRun(state);
  return [
    { label: "Accuracy", value: `${percentOf(hit, fired)}%` },
    { label: "Best streak", value: `${state.bestStreak}` },
    ...isCoop(state) ? [{ label: "Saves", value: `${state.saves}` }] : [],
  ];
}
