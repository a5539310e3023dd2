// The world. One unit is one cell of an 80x22 field, with y counting down from the top.
import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import type { Size } from "../../../graphics/geometry.ts";

export const FIELD: Size = { width: 80, height: 22 };

/** The first column that the cannon's barrel and the aliens can reach, and the one after the last. */
export const LEFT_WALL = 2;
export const RIGHT_WALL = 78;

export const SAUCER_HEIGHT = 1.5;
/** The highest row that a formation starts on. */
export const TOP_ROW = 1;
/** The row that a boss starts on, under the saucers. */
export const BOSS_ROW = 2;
export const SHIELD_TOP = 17;
/** An alien that reaches this row has landed. */
export const CANNON_ROW = 20;
/** From the middle of the cannon's barrel to the middle of its outer columns. */
export const CANNON_REACH = 2;
export const CANNON_WIDTH = 2 * CANNON_REACH + 1;
export const GROUND = 21.5;

/** A speed in field widths a second, as columns a tick. */
export function columnsPerTick(widths: number): number {
  return widths * FIELD.width / TICKS_PER_SECOND;
}

/** A speed in field heights a second, as rows a tick. */
export function rowsPerTick(heights: number): number {
  return heights * FIELD.height / TICKS_PER_SECOND;
}

export function towards(from: number, to: number, most: number): number {
  return Math.abs(to - from) <= most ? to : from + Math.sign(to - from) * most;
}
