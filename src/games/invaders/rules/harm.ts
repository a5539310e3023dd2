// Losing a cannon, and getting the next.
import type { GameEvent } from "../../../engine/game.ts";
import { enterPhase } from "../../../engine/phases.ts";
import { Color } from "../../../graphics/color.ts";
import { addEffect } from "../../../graphics/effects.ts";
import { clamp } from "../../../graphics/geometry.ts";
import type { Cannon, State } from "../state.ts";
import { homeOf, newLife } from "./cannon.ts";
import { isCoop, isStanding, oddsFor } from "./crew.ts";
import { CANNON_REACH, CANNON_ROW, GROUND } from "./field.ts";

/** Something harmful, which reaches so far to each side of `x`. */
interface Blow {
  x: number;
  y: number;
  reach: number;
  cause: string;
}

/** Only a lone player in a campaign has nobody and no clock to hold up. */
function pausesAtDeath(state: State): boolean {
  return !state.isRush && !isCoop(state);
}

/** A cannon is a turret three columns wide on a base of five. */
export function touches(cannon: Cannon, { x, y, reach }: Blow): boolean {
  if (y < CANNON_ROW + 0.25 || !isStanding(cannon)) return false;
  const offset = Math.abs(clamp(cannon.x, x - reach, x + reach) - cannon.x);
  return offset <= (y >= CANNON_ROW + 1 ? CANNON_REACH : 1);
}

export function loseLife(state: State, cannon: Cannon, cause: string, events: GameEvent[]): void {
  const { cannons, effects, tick } = state;
  addEffect(effects, tick, { kind: "burst", color: Color.orange, x: cannon.x, y: CANNON_ROW });
  cannon.lives--;
  cannon.wreckedAt = tick;
  state.isUnscathed = false;
  state.odds = oddsFor(state.tuning, cannons);
  if (cannons.every(({ lives }) => lives === 0)) state.cause = cause;
  if (state.cause || pausesAtDeath(state)) enterPhase(state, "dying");
  else Object.assign(cannon, { shots: [], weapon: null, streak: 0, multiplier: 1 });
  events.push({ kind: "death", seat: cannon.seat });
}

/** Hits every cannon that a blow touches, and says whether there was any. */
export function strikeCannons(state: State, blow: Blow, events: GameEvent[]): boolean {
  const { cannons, effects, tick } = state;
  const struck = cannons.filter((cannon) => touches(cannon, blow));
  for (const cannon of struck) {
    if (tick < cannon.safeUntil) {
      addEffect(effects, tick, { kind: "splash", color: Color.sky, x: cannon.x, y: CANNON_ROW });
      events.push({ kind: "blocked", seat: cannon.seat });
    } else loseLife(state, cannon, blow.cause, events);
  }
  return struck.length > 0;
}

/** Whether a body in flight is at a height where it can touch a cannon. */
export function isAtCannonHeight(y: number): boolean {
  return y >= CANNON_ROW && y < GROUND;
}

/** After a pause the fight starts afresh, with an empty sky. */
function resumePlay(state: State): void {
  const { tick, tuning } = state;
  state.mites = [];
  state.bombs = [];
  state.guns.readyAt = tick + tuning.bombs.holdFire;
  state.chargeIn = tuning.charge.interval;
  if (state.boss) Object.assign(state.boss, { attacks: [], attackIn: { ...tuning.boss.reload } });
  for (const { flight } of state.aliens) if (flight) flight.phase = "homing";
  enterPhase(state, "playing");
}

/** Where play has gone on, the next cannon stands where the last one fell, and the eye already is. */
export function replaceWreck(state: State, cannon: Cannon): void {
  const { level, tick, tuning: { cannon: { deathTicks, safeTicks } } } = state;
  const { lives, wreckedAt } = cannon;
  if (wreckedAt === null || lives === 0 || tick - wreckedAt < deathTicks) return;
  const isPaused = state.phase === "dying";
  const x = isPaused ? homeOf(0, 1, level.shields) : cannon.x;
  Object.assign(cannon, newLife(x, tick + safeTicks));
  if (isPaused) resumePlay(state);
}
