/** A seeded generator whose whole state is one number, so it survives JSON. */
export interface Rng {
  state: number;
}

const TWO_TO_32 = 0x100000000;
const GOLDEN_STEP = 0x9e3779b9;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** Folds a 32-bit value into a running hash. */
export function mix(hash: number, value: number): number {
  return scramble((Math.imul(hash, 31) + value + GOLDEN_STEP) | 0);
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

/** Repeatable randomness from 0 to 1 for sparks and flicker, which must not disturb the rules. */
export function noise(a: number, b = 0, c = 0): number {
  return mix(mix(mix(0, a), b), c) / TWO_TO_32;
}
