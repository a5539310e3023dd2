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

export const TICKS_PER_SECOND = 60;
