import { GOLDEN_STEP, mix, scramble, TWO_TO_32 } from "../graphics/noise.ts";

/** A seeded generator whose whole state is one number, so it survives JSON. */
export interface Rng {
  state: number;
}

export function createRng(seed: number): Rng {
  return { state: mix(0, seed) };
}

/** A number from 0 up to, but never reaching, 1. */
export function random(rng: Rng): number {
  rng.state = (rng.state + GOLDEN_STEP) >>> 0;
  return scramble(rng.state) / TWO_TO_32;
}

/** A whole number from `low` to `high`, both included. */
export function randomInt(rng: Rng, low: number, high: number): number {
  return low + Math.floor(random(rng) * (high - low + 1));
}

export function pick<T>(rng: Rng, items: readonly T[]): T {
  const item = items[randomInt(rng, 0, items.length - 1)];
  if (item === undefined) throw new Error("nothing to pick from");
  return item;
}

export function shuffled<T>(rng: Rng, items: readonly T[]): T[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(randomInt(rng, 0, rest.length - 1), 1));
}
