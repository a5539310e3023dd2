import {
  type Buttons,
  DOWN,
  FIRE,
  LEFT,
  RIGHT,
  SPECIAL,
  TICKS_PER_SECOND,
} from "../../../engine/buttons.ts";
import type { Load, State } from "../state.ts";
import { isEmpty, isScooping, planeRow } from "./tank.ts";
import { bounced, headingTo, isInField, WORLD } from "./world.ts";

/** The row that loads fall from. */
export function hatchRow(state: State): number {
  return planeRow(state) + 1;
}

export function isBoosted(state: State): boolean {
  return state.tick < state.boostUntil;
}

function boost(state: State): number {
  return isBoosted(state) ? state.tuning.powerUp.boost : 1;
}

/** Columns a tick. */
export function planeSpeed(state: State): number {
  return state.tuning.plane.speed * state.pace.speed * boost(state) / TICKS_PER_SECOND;
}

export function reloadTicks(state: State): number {
  return Math.round(state.tuning.plane.reload / boost(state));
}

/** Where the plane will be after `ticks` if nobody turns it. */
export function planeAfter(state: State, ticks: number, heading = state.plane.heading): number {
  return bounced(state.plane.x + heading * planeSpeed(state) * ticks);
}

export function fly(state: State, buttons: Buttons): void {
  const { plane } = state;
  const before = plane.heading;
  const steering = buttons & (LEFT | RIGHT);
  const wanted = steering === LEFT ? -1 : steering === RIGHT ? 1 : before;
  // A key held against an edge would otherwise pin the plane there, flipping every tick.
  if (isInField(plane.x + wanted * state.tuning.plane.turnRoom)) plane.heading = wanted;
  const next = plane.x + plane.heading * planeSpeed(state);
  if (!isInField(next)) plane.heading = headingTo(next, WORLD.width / 2);
  plane.x = bounced(next);
  if (plane.heading !== before) plane.turnedAt = state.tick;
}

export function release(state: State, kind: Load["kind"]): void {
  state.loads.push({ kind, x: state.plane.x, y: hatchRow(state) });
  state.plane.readyAt[kind] = state.tick + reloadTicks(state);
  if (kind === "water" && state.level.tank) state.plane.water--;
  state.dropped++;
}

export function dropWater(state: State, buttons: Buttons): void {
  const { plane, tick } = state;
  if (isEmpty(state) || isScooping(state)) {
    plane.eager = false;
    return;
  }
  const wait = plane.readyAt.water - tick;
  if (buttons & (DOWN | FIRE) && wait <= state.tuning.plane.earlyPress) plane.eager = true;
  if (plane.eager && wait <= 0) {
    plane.eager = false;
    release(state, "water");
  }
}

export function dropRetardant(state: State, buttons: Buttons): void {
  const { plane, tick } = state;
  if (isScooping(state)) return;
  if (buttons & SPECIAL && state.charges > 0 && tick >= plane.readyAt.retardant) {
    state.charges--;
    release(state, "retardant");
  }
}
