import { type Buttons, FIRE, LEFT, RIGHT } from "../../../engine/buttons.ts";
import type { GameEvent } from "../../../engine/game.ts";
import { enterPhase } from "../../../engine/phases.ts";
import { Color } from "../../../graphics/color.ts";
import { addEffect } from "../../../graphics/effects.ts";
import { clamp } from "../../../graphics/geometry.ts";
import type { Cannon, Heading, Shot, State } from "../state.ts";
import {
  CANNON_REACH,
  CANNON_ROW,
  columnsPerTick,
  FIELD,
  GROUND,
  LEFT_WALL,
  RIGHT_WALL,
} from "./field.ts";
import { shieldCentre } from "./shields.ts";

/** A cannon under the shield nearest the middle, if there are shields. */
export function newCannon(shields: number, safeUntil: number): Cannon {
  const centre = shields ? shieldCentre(Math.floor((shields - 1) / 2), shields) : FIELD.width / 2;
  return {
    x: centre - 0.5,
    heading: 0,
    lastStep: 0,
    stride: 1,
    triggerUntil: 0,
    firedAt: 0,
    readyAt: 0,
    safeUntil,
    shots: [],
    weapon: null,
    streak: 0,
    multiplier: 1,
  };
}

export function withinWalls(x: number): number {
  return clamp(x, LEFT_WALL + 0.5, RIGHT_WALL - 0.5);
}

/**
 * The cannon steps first and earns the step afterwards, so a press shows at once, and tapping is
 * no faster than holding. A reversal is always free, since it gains no ground.
 */
export function moveCannon({ cannon, tuning }: State, buttons: Buttons): void {
  const heading = ((buttons & RIGHT ? 1 : 0) - (buttons & LEFT ? 1 : 0)) as Heading;
  cannon.stride += columnsPerTick(tuning.cannon.speed);
  if (heading === 0 || heading !== cannon.heading) cannon.stride = Math.min(1, cannon.stride);
  cannon.heading = heading;
  if (heading === 0) return;
  if (heading !== cannon.lastStep) cannon.stride = 1;
  if (cannon.stride < 1) return;
  cannon.stride--;
  cannon.lastStep = heading;
  cannon.x = withinWalls(cannon.x + heading);
}

/** How the gun fires, with or without a weapon. */
export function gunOf(
  { cannon, tuning }: State,
): { inAir: number; gap: number; power: number; fan: readonly number[] } {
  if (cannon.weapon) return tuning.weapons[cannon.weapon.kind];
  return { inAir: 1, gap: tuning.cannon.shotGap, power: 1, fan: [0] };
}

/** The shots in the air that the gun waits for. The outer ones of a fan hold nothing up. */
export function straightShots({ shots }: Cannon): Shot[] {
  return shots.filter(({ lean }) => lean === 0);
}

export function isLoaded(state: State): boolean {
  const { cannon, tick } = state;
  return tick >= cannon.readyAt && straightShots(cannon).length < gunOf(state).inAir;
}

export function pullTrigger(state: State, buttons: Buttons): void {
  const { cannon, tick, tuning } = state;
  if (buttons & FIRE) cannon.triggerUntil = tick + tuning.cannon.triggerMemory;
  if (tick > cannon.triggerUntil || !isLoaded(state)) return;
  const { fan, gap, power } = gunOf(state);
  const weapon = cannon.weapon?.kind ?? null;
  for (const lean of fan) {
    cannon.shots.push({ x: cannon.x, y: CANNON_ROW, lean, power, weapon, counts: lean === 0 });
  }
  state.shotsFired++;
  cannon.triggerUntil = 0;
  cannon.firedAt = tick;
  cannon.readyAt = tick + gap;
}

/** Whether a point is in the cannon: a turret three columns wide on a base of five. */
export function touchesCannon({ cannon }: State, x: number, y: number): boolean {
  const offset = Math.abs(x - cannon.x);
  return y >= CANNON_ROW + 1 ? offset <= CANNON_REACH : y >= CANNON_ROW + 0.25 && offset <= 1;
}

/** Whether any of a body that reaches so far to each side of a point is in the cannon. */
export function brushesCannon(state: State, x: number, reach: number, y: number): boolean {
  return y < GROUND && touchesCannon(state, clamp(state.cannon.x, x - reach, x + reach), y);
}

export function hitCannon(state: State, cause: string, events: GameEvent[]): void {
  const { cannon, effects, tick } = state;
  const at = { x: cannon.x, y: CANNON_ROW };
  if (tick < cannon.safeUntil) {
    addEffect(effects, tick, { kind: "splash", color: Color.sky, ...at });
    events.push({ kind: "blocked" });
  } else if (state.phase === "playing") {
    addEffect(effects, tick, { kind: "burst", color: Color.orange, ...at });
    if (--state.lives === 0) state.cause = cause;
    enterPhase(state, "dying");
    events.push({ kind: "death" });
  }
}
