/** The buttons that are down during one tick, one bit each. Replays store these values. */
export type Buttons = number;

export const NONE = 0;
export const LEFT = 1;
export const RIGHT = 2;
export const UP = 4;
export const DOWN = 8;
export const FIRE = 16;
export const SPECIAL = 32;
/** Pressed by the cabinet when a winner chooses to go round again. Games never see it. */
export const AGAIN = 64;

/** The key that has FIRE held for the player. It ends in the key handling, and is in no mask. */
export const AUTOFIRE = 1 << 30;

export const TICKS_PER_SECOND = 60;

/** Above the buttons, a mask holds how late they were pressed, so that a replay forgives the same. */
const LAG_SHIFT = 8;
const MOST_LAG_TICKS = 15;
export const LARGEST_MASK = MOST_LAG_TICKS << LAG_SHIFT | 0x7f;

export function ticksIn(milliseconds: number): number {
  return Math.round(milliseconds * TICKS_PER_SECOND / 1000);
}

/** Marks buttons that came over a link with a round trip of `ticks`. */
export function withLag(buttons: Buttons, ticks: number): Buttons {
  return buttons && buttons | Math.min(ticks, MOST_LAG_TICKS) << LAG_SHIFT;
}

export function lagOf(buttons: Buttons): number {
  return buttons >> LAG_SHIFT;
}
