// Hashing that gives the same numbers on every machine.
import { blend } from "./geometry.ts";

export const TWO_TO_32 = 0x100000000;
export const GOLDEN_STEP = 0x9e3779b9;

export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** Folds a 32-bit value into a running hash. */
export function mix(hash: number, value: number): number {
  return scramble((Math.imul(hash, 31) + value + GOLDEN_STEP) | 0);
}

/** Repeatable randomness from 0 to 1 for sparks and flicker, which must not disturb the rules. */
export function noise(a: number, b = 0, c = 0): number {
  return mix(mix(mix(0, a), b), c) / TWO_TO_32;
}

/** A jagged line from 0 to 1, for mountains. `roll` gives each whole number its own noise. */
export function ridge(along: number, roll: (corner: number) => number): number {
  const corner = Math.floor(along);
  const heightAt = (at: number): number => (at % 2) * 0.5 + roll(at) * 0.5;
  return blend(heightAt(corner), heightAt(corner + 1), along - corner);
}
