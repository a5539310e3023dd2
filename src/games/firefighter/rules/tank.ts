// On a level with a tank, the plane dives by itself to scoop it full whenever it meets water.
import type { GameEvent } from "../../../engine/game.ts";
import { Color } from "../../../graphics/color.ts";
import { blend, clamp } from "../../../graphics/geometry.ts";
import { type Plane, show, type State } from "../state.ts";
import { groundAt, isWater } from "./land.ts";
import { ALTITUDE } from "./world.ts";

export function isEmpty({ level }: State, plane: Plane): boolean {
  return level.tank > 0 && plane.water <= 0;
}

/** The hits that a load of water is worth. */
export function heftOf({ level, tuning }: State): number {
  return level.tank ? tuning.tank.heft : 1;
}

/** On the way down or on the water, when the hatch is shut. */
export function isScooping({ tick, tuning: { tank } }: State, plane: Plane): boolean {
  return tick < plane.divedAt + tank.dive + tank.skim;
}

/** From 0 in the plane's lane to 1 on the water. */
export function depthOf(
  { tick, tuning: { tank: { dive, skim, climb } } }: State,
  plane: Plane,
): number {
  const age = tick - plane.divedAt;
  return clamp(Math.min(age / dive, (dive + skim + climb - age) / climb), 0, 1);
}

export function planeRow(state: State, plane: Plane): number {
  const depth = depthOf(state, plane);
  return depth ? blend(ALTITUDE, groundAt(state.level, plane.x) - 1, depth) : ALTITUDE;
}

export function wouldDive(state: State, plane: Plane): boolean {
  const { level } = state;
  return plane.water < level.tank && isWater(level, plane.x) && depthOf(state, plane) === 0;
}

/** A dive that has begun always fills the tank, so neither a small lake nor a late key spoils it. */
export function scoop(state: State, plane: Plane, events: GameEvent[]): void {
  const { level, tick } = state;
  if (wouldDive(state, plane)) plane.divedAt = tick;
  if (tick !== plane.divedAt + state.tuning.tank.dive) return;
  plane.water = level.tank;
  show(state, "splash", { x: plane.x, y: planeRow(state, plane) }, Color.cyan);
  events.push({ kind: "pickup", what: "water", seat: plane.seat });
}

/** Counted from the last dive, so that a full tank always lasts as long. */
export function leak({ tick, tuning: { tank } }: State, plane: Plane): void {
  const age = tick - Math.max(0, plane.divedAt + tank.dive);
  if (tank.leak && plane.water > 0 && age > 0 && age % tank.leak === 0) plane.water--;
}
