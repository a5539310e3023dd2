// What a terminal's environment says about its colours and glyphs.
import type { PaletteName } from "./palette.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Nearly every terminal has 256 colours, whatever its name, so only older kinds are listed. */
const OLDER_KINDS: [RegExp, PaletteName][] = [
  [/^vt\d+|-(m|mono)$/, "none"],
  [/^(ansi|cons25|pcansi|xterm-color|rxvt)$|-8color$/, "8"],
  [/-16color$/, "16"],
];

export function paletteFor({ TERM = "", NO_COLOR }: Environment): PaletteName {
  if (NO_COLOR) return "none";
  const older = OLDER_KINDS.find(([pattern]) => pattern.test(TERM))?.[1];
  return older !== "none" && isLinuxConsole({ TERM }) ? "8" : older ?? "256";
}

/** GNU screen names the terminal that it runs in after a dot. */
export function isLinuxConsole({ TERM = "" }: Environment): boolean {
  return /^(screen\.)?linux\b/.test(TERM);
}

export function hasUnicodeLocale({ LC_ALL, LC_CTYPE, LANG }: Environment): boolean {
  return /utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || "");
}

/** GNU screen erases in the terminal's own background, which may be white. */
export function erasesInColor({ TERM = "" }: Environment): boolean {
  return !TERM.startsWith("screen");
}
