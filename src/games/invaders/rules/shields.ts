// Shields are cells one column wide and half a row high.
import { random, type Rng } from "../../../engine/rng.ts";
import { FIELD, SHIELD_TOP } from "./field.ts";

const SHAPE = [
  " ###### ",
  "########",
  "########",
  "###  ###",
  "##    ##",
];
const WIDTH = 8;
export const LAYERS = SHAPE.length;

/** The middle of shield `index`, of `count` spread evenly. */
export function shieldCentre(index: number, count: number): number {
  return Math.round((index + 1) * FIELD.width / (count + 1));
}

export function buildShields(count: number): number[] {
  const shields = new Array<number>(FIELD.width).fill(0);
  for (let index = 0; index < count; index++) {
    const left = shieldCentre(index, count) - WIDTH / 2;
    for (let x = 0; x < WIDTH; x++) {
      shields[left + x] = SHAPE.reduce(
        (bits, row, layer) => row[x] === "#" ? bits | 1 << layer : bits,
        0,
      );
    }
  }
  return shields;
}

export function hasShield(shields: readonly number[], x: number, layer: number): boolean {
  return layer >= 0 && layer < LAYERS && ((shields[Math.floor(x)] ?? 0) >> layer & 1) === 1;
}

function layerAt(y: number): number {
  return Math.floor((y - SHIELD_TOP) * 2);
}

/** The y of the middle of a layer. */
export function layerMiddle(layer: number): number {
  return SHIELD_TOP + (layer + 0.5) / 2;
}

/** The first layer of shield that something meets on its way from one y to another. */
export function firstLayerHit(
  shields: readonly number[],
  x: number,
  from: number,
  to: number,
): number | undefined {
  if (from < SHIELD_TOP && to < SHIELD_TOP) return undefined;
  const step = to < from ? -1 : 1;
  for (let layer = layerAt(from); layer !== layerAt(to) + step; layer += step) {
    if (hasShield(shields, x, layer)) return layer;
  }
  return undefined;
}

export function breakCell(shields: number[], x: number, layer: number): void {
  const column = Math.floor(x);
  if (hasShield(shields, x, layer)) shields[column] = (shields[column] ?? 0) & ~(1 << layer);
}

/** Breaks a cell, and by `chance` each of those beside and below it. */
export function splinter(
  shields: number[],
  x: number,
  layer: number,
  chance: number,
  rng: Rng,
): void {
  breakCell(shields, x, layer);
  if (random(rng) < chance) breakCell(shields, x - 1, layer);
  if (random(rng) < chance) breakCell(shields, x + 1, layer);
  if (random(rng) < chance) breakCell(shields, x, layer + 1);
}

/** Removes all shield above `bottom` under a body around `x`, and says whether there was any. */
export function scrape(shields: number[], x: number, width: number, bottom: number): boolean {
  const layers = Math.min(LAYERS, Math.ceil((bottom - SHIELD_TOP) * 2));
  if (layers <= 0) return false;
  const covered = (1 << layers) - 1;
  const left = Math.round(x - width / 2);
  let touched = false;
  for (let column = left; column < left + width; column++) {
    const bits = shields[column] ?? 0;
    if ((bits & covered) === 0) continue;
    shields[column] = bits & ~covered;
    touched = true;
  }
  return touched;
}
