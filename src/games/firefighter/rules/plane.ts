import {
  type Buttons,
  DOWN,
  FIRE,
  LEFT,
  RIGHT,
  SPECIAL,
  TICKS_PER_SECOND,
} from "../../../engine/buttons.ts";
import type { Load, Plane, State } from "../state.ts";
import { isEmpty, isScooping, planeRow } from "./tank.ts";
import { bounced, headingTo, isInField, WORLD } from "./world.ts";

/** The row that loads fall from. */
export function hatchRow(state: State, plane: Plane): number {
  return planeRow(state, plane) + 1;
}

export function isBoosted(state: State, plane: Plane): boolean {
  return state.tick < plane.boostUntil;
}

function boost(state: State, plane: Plane): number {
  return isBoosted(state, plane) ? state.tuning.powerUp.boost : 1;
}

/** Columns a tick. */
export function planeSpeed(state: State, plane: Plane): number {
  return state.tuning.plane.speed * state.pace.speed * boost(state, plane) / TICKS_PER_SECOND;
}

export function reloadTicks(state: State, plane: Plane): number {
  return Math.round(state.tuning.plane.reload / boost(state, plane));
}

/** Where the plane will be after `ticks` if nobody turns it. */
export function planeAfter(
  state: State,
  plane: Plane,
  ticks: number,
  heading = plane.heading,
): number {
  return bounced(plane.x + heading * planeSpeed(state, plane) * ticks);
}

export function fly(state: State, plane: Plane, buttons: Buttons): void {
  const before = plane.heading;
  const steering = state.tuning.plane.canTurn ? buttons & (LEFT | RIGHT) : 0;
  const wanted = steering === LEFT ? -1 : steering === RIGHT ? 1 : before;
  // A key held against an edge would otherwise pin the plane there, flipping every tick.
  if (isInField(plane.x + wanted * state.tuning.plane.turnRoom)) plane.heading = wanted;
  const next = plane.x + plane.heading * planeSpeed(state, plane);
  if (!isInField(next)) plane.heading = headingTo(next, WORLD.width / 2);
  plane.x = bounced(next);
  if (plane.heading !== before) plane.turnedAt = state.tick;
}

export function release(state: State, plane: Plane, kind: Load["kind"]): void {
  state.loads.push({ kind, seat: plane.seat, x: plane.x, y: hatchRow(state, plane) });
  plane.readyAt[kind] = state.tick + reloadTicks(state, plane);
  if (kind === "water" && state.level.tank) plane.water--;
  plane.dropped++;
}

export function dropWater(state: State, plane: Plane, buttons: Buttons): void {
  const { tick } = state;
  if (isEmpty(state, plane) || isScooping(state, plane)) {
    plane.eager = false;
    return;
  }
  const wait = plane.readyAt.water - tick;
  if (buttons & (DOWN | FIRE) && wait <= state.tuning.plane.earlyPress) plane.eager = true;
  if (plane.eager && wait <= 0) {
    plane.eager = false;
    release(state, plane, "water");
  }
}

export function dropRetardant(state: State, plane: Plane, buttons: Buttons): void {
  const { tick } = state;
  if (isScooping(state, plane)) return;
  if (buttons & SPECIAL && plane.charges > 0 && tick >= plane.readyAt.retardant) {
    plane.charges--;
    release(state, plane, "retardant");
  }
}
