// How finely things move. A terminal can slide a figure over empty sky for a few bytes, but anywhere
// else each step sends the whole figure again, so the steps are what output costs.
import type { State } from "../state.ts";
import type { Scene } from "./scene.ts";

export interface Motion {
  /** Ticks. Flames, smoke, glints and wings all move on it, so that they share their colour changes. */
  beat: number;
  /** Cells that a monster moves at a time where it is not slid, and when it flees. */
  stride: number;
  fleeingStride: number;
  /** Whether the dragon is slid along cell by cell. */
  glides: boolean;
  /** Places at which a dive is drawn on its way down, and a fireball on its way up. */
  diveHops: number;
  fireballHops: number;
  /** Rows that a load falls at a time. */
  fall: number;
  /** Steps in which the titan rises. */
  titanSteps: number;
}

const FULL: Motion = {
  beat: 24,
  stride: 2,
  fleeingStride: 2,
  glides: true,
  diveHops: 4,
  fireballHops: 12,
  fall: 1,
  titanSteps: 6,
};
/** Around 80x22, which is the size that output is held to a limit for. */
const THRIFTY: Motion = { ...FULL, stride: 3, fleeingStride: 9, fireballHops: 8 };
/** The same while both monsters are there, and there is most to send. */
const THRONGED: Motion = { ...THRIFTY, beat: 48, glides: false, diveHops: 2, fall: 2 };
/** Without effects, as on a slow link. */
const PLAIN: Motion = { ...THRONGED, beat: Infinity, fireballHops: 5, titanSteps: 2 };

export function motionOf({ dragon, kaiju }: State, { look, set }: Scene): Motion {
  if (!look.effects) return PLAIN;
  if (set !== "small") return FULL;
  return dragon && kaiju ? THRONGED : THRIFTY;
}

export function beatOf(state: State, scene: Scene): number {
  return Math.floor(state.tick / motionOf(state, scene).beat);
}
