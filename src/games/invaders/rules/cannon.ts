import { type Buttons, FIRE, LEFT, RIGHT } from "../../../engine/buttons.ts";
import type { GameEvent } from "../../../engine/game.ts";
import { clamp } from "../../../graphics/geometry.ts";
import type { Cannon, Heading, Life, Shot, State } from "../state.ts";
import { CANNON_ROW, columnsPerTick, LEFT_WALL, RIGHT_WALL } from "./field.ts";
import { shieldCentre } from "./shields.ts";

/** Several start evenly spread, and one under the shield nearest the middle, if there are shields. */
export function homeOf(seat: number, seats: number, shields: number): number {
  const isSheltered = seats === 1 && shields > 0;
  const [place, places] = isSheltered ? [Math.floor((shields - 1) / 2), shields] : [seat, seats];
  return shieldCentre(place, places) - 0.5;
}

export function newLife(x: number, safeUntil: number): Life {
  return {
    wreckedAt: null,
    x,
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
export function moveCannon({ tuning }: State, cannon: Cannon, buttons: Buttons): void {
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
  { tuning }: State,
  cannon: Cannon,
): { inAir: number; gap: number; power: number; fan: readonly number[] } {
  if (cannon.weapon) return tuning.weapons[cannon.weapon.kind];
  return { inAir: 1, gap: tuning.cannon.shotGap, power: 1, fan: [0] };
}

/** The shots in the air that the gun waits for. The outer ones of a fan hold nothing up. */
export function straightShots({ shots }: Cannon): Shot[] {
  return shots.filter(({ lean }) => lean === 0);
}

export function isLoaded(state: State, cannon: Cannon): boolean {
  return state.tick >= cannon.readyAt && straightShots(cannon).length < gunOf(state, cannon).inAir;
}

export function pullTrigger(
  state: State,
  cannon: Cannon,
  buttons: Buttons,
  events: GameEvent[],
): void {
  const { tick, tuning } = state;
  if (buttons & FIRE) cannon.triggerUntil = tick + tuning.cannon.triggerMemory;
  if (tick > cannon.triggerUntil || !isLoaded(state, cannon)) return;
  const { fan, gap, power } = gunOf(state, cannon);
  const weapon = cannon.weapon?.kind ?? null;
  for (const lean of fan) {
    cannon.shots.push({ x: cannon.x, y: CANNON_ROW, lean, power, weapon, counts: lean === 0 });
  }
  cannon.shotsFired++;
  cannon.triggerUntil = 0;
  cannon.firedAt = tick;
  cannon.readyAt = tick + gap;
  events.push({ kind: "shot", what: weapon ?? undefined, seat: cannon.seat });
}
