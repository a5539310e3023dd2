/**
 * Colours by name. The terminal chooses what each becomes at 256, 16 and 8 colours.
 * Those up to `ember` are backdrops: with fewer than 256 colours they are all black.
 */
export const Color = {
  black: 0,
  night: 1,
  charcoal: 2,
  navy: 3,
  pine: 4,
  ember: 5,
  slate: 6,
  gray: 7,
  silver: 8,
  white: 9,
  crimson: 10,
  red: 11,
  orange: 12,
  gold: 13,
  yellow: 14,
  brown: 15,
  tan: 16,
  forest: 17,
  green: 18,
  lime: 19,
  teal: 20,
  cyan: 21,
  blue: 22,
  sky: 23,
  purple: 24,
  magenta: 25,
  pink: 26,
} as const;

export type ColorName = keyof typeof Color;
export type Color = (typeof Color)[ColorName];

/** A colour, with any of BOLD and INVERSE or-ed in. Both also show without colour. */
export type Ink = number;

export const COLOR_BITS = 0x3f;
export const BOLD = 0x40;
export const INVERSE = 0x80;

export function isBackdrop(color: number): boolean {
  return color <= Color.ember;
}

export interface Look {
  /** False means that every glyph drawn must be 7-bit ASCII. */
  unicode: boolean;
  color: boolean;
  /** False sheds decoration (sparks, twinkling), by choice or on a slow link. */
  effects: boolean;
  /** On a frame smaller than any window, shrink the field rather than show a part of it. */
  isWhole?: boolean;
  /** This player's keys, where a game has to name them. Undefined for one that has no key left. */
  keys?: { fire?: string; special?: string };
}
