// What a terminal is told to switch its modes on and off, and what it is asked about itself.
import {
  cursorGetPosition,
  cursorHide,
  cursorShow,
  cursorTo,
  endSynchronizedOutput,
  enterAlternativeScreen,
  exitAlternativeScreen,
} from "ansi-escapes";
import type { Environment } from "./environment.ts";

/**
 * While the mouse is reported at all, text cannot be selected without Shift, and the wheel does not
 * arrive as Up and Down.
 */
export type MouseReports = "none" | "clicks" | "drags" | "motion";
export type MouseMode = MouseReports | "noWheel";

/** No wrapping at the last column, focus reports, and marked pastes. */
const MODES_ON = "\x1b[?7l\x1b[?1004h\x1b[?2004h";
const MODES_OFF = "\x1b[?2004l\x1b[?1004l\x1b[?7h\x1b[0m";
/** Drags (1002) are asked for along with all motion (1003), for terminals that have only those. */
const MOUSE_MODES: Record<MouseMode, { on: string; off: string }> = {
  none: { on: "", off: "" },
  noWheel: { on: "\x1b[?1007l", off: "\x1b[?1007h" },
  clicks: { on: "\x1b[?1000h\x1b[?1006h", off: "\x1b[?1006l\x1b[?1000l" },
  drags: { on: "\x1b[?1002h\x1b[?1006h", off: "\x1b[?1006l\x1b[?1002l" },
  motion: { on: "\x1b[?1002h\x1b[?1003h\x1b[?1006h", off: "\x1b[?1006l\x1b[?1003l\x1b[?1002l" },
};
/** Not every terminal has an alternate screen, and there the picture would stay. */
const CLEAR = "\x1b[H\x1b[J";
const POP_KEYBOARD = "\x1b[<u";
const ASK_VERSION = "\x1b[>c";
const ASK_KEYBOARD = "\x1b[?u";
const ASK_SYNCHRONIZED = "\x1b[?2026$p";
const ASK_WHEEL = "\x1b[?1007$p";
/** Every terminal answers this, so its answer marks the end of all earlier ones. */
export const ASK_ATTRIBUTES = "\x1b[c";

export const TAKE_OVER = enterAlternativeScreen + cursorHide + MODES_ON;

/**
 * Of the kitty keyboard protocol: releases (2), an Esc that differs from its release (1), and Ctrl-C
 * on any layout (4). Only flag 8 places a letter as it is pressed, but it leaves a player whose line
 * has dropped unable to type.
 */
export const KEYBOARD_FLAGS = { none: 0, releases: 7, places: 15 };
export const RELEASE_FLAG = 2;

/**
 * `measureGlyphs` prints a box glyph and asks where the cursor is. Some terminals print the last
 * letter of a question that they do not know, and the first frame paints over that.
 */
export function questions(env: Environment, measureGlyphs: boolean): string {
  const measure = measureGlyphs ? `${cursorTo(0, 0)}─${cursorGetPosition}` : "";
  const version = env.TERM?.startsWith("screen") ? ASK_VERSION : "";
  return measure + version + ASK_KEYBOARD + ASK_SYNCHRONIZED + ASK_WHEEL + ASK_ATTRIBUTES;
}

/** Also asks which of the new flags the terminal has taken. */
export function keyboardChange(from: number, to: number): string {
  return (from ? POP_KEYBOARD : "") + (to ? `\x1b[>${to}u${ASK_KEYBOARD}` : "");
}

export function mouseChange(from: MouseMode, to: MouseMode): string {
  return MOUSE_MODES[from].off + MOUSE_MODES[to].on;
}

/** Undoes `TAKE_OVER` and the modes that are on. `mayBeFrozen` ends a synchronized frame first. */
export function giveBack(flags: number, mouse: MouseMode, mayBeFrozen: boolean): string {
  return (mayBeFrozen ? endSynchronizedOutput : "") + keyboardChange(flags, KEYBOARD_FLAGS.none) +
    mouseChange(mouse, "none") + MODES_OFF + CLEAR + cursorShow + exitAlternativeScreen;
}
