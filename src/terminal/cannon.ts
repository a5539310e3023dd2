// Keeps a cannon moving in a terminal that never says when a key is let go.
//
// Such a terminal sends one press, falls silent for up to two thirds of a second, and then repeats.
// Any other key ends the repeats, although the first is still down.
import { type Buttons, DOWN, FIRE, LEFT, NONE, RIGHT } from "../engine/buttons.ts";

/** "glide": a press moves until it is stopped. "hold": a press nudges, and repeats sustain. */
export type CannonMode = "glide" | "hold";

export interface Cannon {
  direction: Buttons;
  /** The direction is down between these two times. */
  from: number;
  until: number;
  lastKey: Buttons;
  lastKeyAt: number;
}

/** Presses closer together than this come from auto-repeat. Fingers are slower. */
const REPEAT_GAP_MS = 100;
/** Added to the gap between repeats before the key counts as let go. */
const REPEAT_SLACK_MS = 35;
/** A glide takes one step and waits this long, so that a quick stop aims to one column. */
const GLIDE_DELAY_MS = 130;

export function restingCannon(): Cannon {
  return { direction: NONE, from: 0, until: 0, lastKey: NONE, lastKeyAt: -Infinity };
}

export function cannonDirection(cannon: Cannon, now: number): Buttons {
  return now >= cannon.from && now < cannon.until ? cannon.direction : NONE;
}

/** Takes a press, and returns what of it should also be tapped on the next tick. */
export function pressCannon(cannon: Cannon, mode: CannonMode, key: Buttons, now: number): Buttons {
  const gap = now - cannon.lastKeyAt;
  const isRepeat = key === cannon.lastKey && gap < REPEAT_GAP_MS;
  const moving = now < cannon.until ? cannon.direction : NONE;
  cannon.lastKey = key;
  cannon.lastKeyAt = now;
  if (key === FIRE && moving) cannon.until = Infinity;
  if (key === DOWN) cannon.until = 0;
  if (key !== LEFT && key !== RIGHT) return key;

  const move = (from: number, until: number): Buttons => {
    Object.assign(cannon, { direction: key, from, until });
    return key;
  };
  // A link may deliver repeats in bunches, so a tiny gap says little about the next one.
  if (isRepeat) return move(now, now + Math.max(gap, 40) + REPEAT_SLACK_MS);
  if (mode === "hold") return move(0, 0);
  if (!moving) return move(now + GLIDE_DELAY_MS, Infinity);
  if (moving === key) return move(now, Infinity);
  cannon.until = 0;
  return NONE;
}
