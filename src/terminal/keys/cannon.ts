// Keeps a cannon moving in a terminal that never says when a key is let go.
//
// Such a terminal sends one press, falls silent for up to two thirds of a second, and then repeats.
// Any other key ends the repeats, although the first is still down.
import {
  type Buttons,
  DOWN,
  LEFT,
  NONE,
  RIGHT,
  TICKS_PER_SECOND,
  UP,
} from "../../engine/buttons.ts";
import type { CannonScheme } from "../../engine/mind.ts";

export const SCHEMES = {
  /** A press goes about as far as from one alien to the next, which also clears any bomb. */
  hop: { pause: 0, carry: 16 },
  /** A press moves until it is stopped. The pause lets a quick stop aim to one column. */
  glide: { pause: 8, carry: Infinity },
  /** A press takes one step, and only repeats go on. */
  hold: { pause: 0, carry: 0 },
} satisfies Record<string, CannonScheme>;

export type CannonMode = keyof typeof SCHEMES;

export interface Cannon {
  direction: Buttons;
  /** The direction is down between these two times. */
  from: number;
  until: number;
  /** When its key last came, and how many times running that was a repeat. */
  steeredAt: number;
  repeats: number;
  lastKey: Buttons;
}

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Presses closer together than this come from auto-repeat. Fingers are slower. */
export const REPEAT_GAP_MS = 100;
/** A single one may be two taps that a link has delivered together. */
const REPEATS_OF_A_HELD_KEY = 2;
/** Added to the gap between repeats before the key counts as let go. */
const REPEAT_SLACK_MS = 35;
/** A press this shortly before a cannon comes into play was meant for that cannon. */
const EARLY_PRESS_MS = 250;

export function restingCannon(): Cannon {
  return { direction: NONE, from: 0, until: 0, steeredAt: -Infinity, repeats: 0, lastKey: NONE };
}

export function cannonDirection(cannon: Cannon, now: number): Buttons {
  return now >= cannon.from && now < cannon.until ? cannon.direction : NONE;
}

/** For a cannon that is out of play. */
export function dropStaleMove(cannon: Cannon, now: number): void {
  if (now - cannon.steeredAt > EARLY_PRESS_MS) cannon.until = 0;
}

/** A press that has had to wait for its tick, as during a countdown, still makes its whole move. */
export function startLateMove(cannon: Cannon, now: number): void {
  const wait = now - cannon.steeredAt;
  if (wait < REPEAT_GAP_MS || cannon.repeats > 0 || cannon.until < cannon.steeredAt) return;
  Object.assign(cannon, { from: cannon.from + wait, until: cannon.until + wait, steeredAt: now });
}

function steer(cannon: Cannon, { pause, carry }: CannonScheme, key: Buttons, now: number): void {
  const gap = now - cannon.steeredAt;
  const isRepeat = key === cannon.lastKey && gap < REPEAT_GAP_MS;
  const isMoving = now < cannon.until;
  // A link may deliver repeats in bunches, so a tiny gap says little about the next one.
  const untilNextRepeat = now + Math.max(gap, 40) + REPEAT_SLACK_MS;
  const endOfHop = cannon.until < Infinity ? cannon.until : 0;
  Object.assign(cannon, {
    direction: key,
    from: isMoving || isRepeat ? now : now + pause * TICK_MS,
    until: isRepeat ? Math.max(untilNextRepeat, endOfHop) : now + carry * TICK_MS,
    steeredAt: now,
    repeats: isRepeat ? cannon.repeats + 1 : 0,
  });
}

/** Takes a press. The caller also taps it on the next tick, so that no key goes unanswered. */
export function pressCannon(cannon: Cannon, mode: CannonMode, key: Buttons, now: number): void {
  const scheme = SCHEMES[mode];
  if (key & (UP | DOWN)) cannon.until = 0;
  else if (key & (LEFT | RIGHT)) steer(cannon, scheme, key, now);
  else if (now < cannon.until && cannon.repeats >= REPEATS_OF_A_HELD_KEY) {
    // This key has ended the repeats, so there is no telling when the other is let go. The move
    // carries as far as one press does. Where that is nowhere, it runs on, so that firing stops no run.
    cannon.until = now + (scheme.carry || Infinity) * TICK_MS;
    cannon.repeats = 0;
  }
  cannon.lastKey = key;
}
