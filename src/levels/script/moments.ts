// When a script line is due: the words between `at` and the colon.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { About, Cue } from "../../engine/game.ts";
import { oneOf } from "../../graphics/text.ts";
import { quoted } from "../header.ts";
import { MAX_CUE_COUNT } from "../limits.ts";
import { parseDuration } from "../settings.ts";
import { suggest } from "../suggest.ts";

type Moment = Pick<Cue, "on" | "at">;

/** One of each kind that the game has. */
export function sampleMoments({ isTurnBased, counted }: About): string[] {
  return [...isTurnBased ? ["20 turns"] : ["20s", "1:30"], ...counted ? ["10 left"] : []];
}

function advice(about: About): string {
  return `write ${oneOf(sampleMoments(about).map((moment) => `"at ${moment}"`))}`;
}

function readCount(on: Cue["on"], amount: string, unit: string): Moment | string {
  if (/^\+?\d+$/.test(amount) && Number(amount) <= MAX_CUE_COUNT) return { on, at: Number(amount) };
  return `${unit} must be a whole number from 0 to ${MAX_CUE_COUNT}, not ${quoted(amount)}`;
}

function readLeft(amount: string, things: string, about: About): Moment | string {
  const { counted, title } = about;
  if (!counted) return `${title} has nothing to count down: ${advice(about)}`;
  if (["", counted, counted.replace(/s$/, "")].includes(things)) {
    return readCount("left", amount, `the ${counted} left`);
  }
  return `${title} counts ${counted}, not ${quoted(things)}: write "at ${amount} left"`;
}

/** The moment, or else what is wrong with it. */
export function readMoment(raw: string, about: About): Moment | string {
  const text = raw.toLowerCase().replace(/\s+/g, " ");
  const [, amount, unit = ""] = /^([-+]?[\d.,:]{1,12}) ?([a-z ]*)$/.exec(text) ?? [];
  if (amount === undefined) return `${quoted(raw)} is no time: ${advice(about)}`;
  if (/(^| )left$/.test(unit)) return readLeft(amount, unit.slice(0, -4).trim(), about);
  const isTurns = /^turns?$/.test(unit);
  const isTime = parseDuration(`1${unit}`) !== undefined;
  if (!isTurns && !isTime) {
    const units = about.isTurnBased ? ["turns"] : ["seconds", "minutes"];
    const likely = unit === about.counted
      ? "left"
      : suggest(unit, about.counted ? [...units, "left"] : units);
    return `${quoted(raw)} is no time: ${
      likely ? `did you mean "at ${amount} ${likely}"?` : advice(about)
    }`;
  }
  if (about.isTurnBased) {
    if (isTurns || (!unit && !amount.includes(":"))) return readCount("clock", amount, "turns");
    const turns = /^\d+$/.test(amount) ? amount : 20;
    return `${about.title} counts turns, not seconds: write "at ${turns} turns"`;
  }
  if (isTurns) return `${about.title} counts seconds, not turns: write "at ${amount}s"`;
  const at = parseDuration(text);
  if (at !== undefined) return { on: "clock", at };
  return `the time must be from 0 seconds to 6 hours, as in "20s" or "1:30", not ${quoted(raw)}`;
}

export function writeMoment(
  { on, at }: Moment,
  { isTurnBased }: Pick<About, "isTurnBased">,
): string {
  if (on === "left") return `${at} left`;
  if (isTurnBased) return `${at} ${at === 1 ? "turn" : "turns"}`;
  // Two decimals tell one tick from the next.
  return `${Number((at / TICKS_PER_SECOND).toFixed(2))}s`;
}
