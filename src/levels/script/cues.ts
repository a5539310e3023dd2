// One line of a level's script, such as `at 20s: dragon`, read and written.
import type { About, Cue, Setting } from "../../engine/game.ts";
import { oneOf } from "../../graphics/text.ts";
import { badValue, bareValue, quoted } from "../header.ts";
import { MAX_CUE_TEXT } from "../limits.ts";
import { actionsOf, SAY } from "../settings.ts";
import { adviceFor } from "../suggest.ts";
import { readMoment, sampleMoments, writeMoment } from "./moments.ts";

interface Mistake {
  message: string;
  /** The line's text from the mistake on. */
  from: string;
}

/** The colon of `1:30` does not end the time. */
const PARTS = /^\s*at\s*(((?:[^:=]|(?<=\d):(?=\d))*)([:=]\s*(.*))?)$/is;
/** As much as could be a time, where no colon says where it ends. */
const TIME = /^[-+]?[\d.,:]+(\s*(s|secs?|seconds?|m|mins?|minutes?|turns?|([a-z]+\s+)?left)\b)?/i;
/** Longer than any line within the limits, and short enough for any pattern. */
const LONGEST_LINE = 4 * MAX_CUE_TEXT;

/** The action that `text` starts with, spelt as freely as a setting's key, and the rest. */
function findAction(text: string, about: About): [Setting<unknown>, string] | undefined {
  for (const action of actionsOf(about).toSorted((a, b) => b.key.length - a.key.length)) {
    // What is said may itself start with a colon.
    const colon = action === SAY ? "[:=]" : "\\s*[:=]";
    const start = new RegExp(`^${action.key.replaceAll("-", "[ _-]*")}(${colon}|\\s|$)\\s*`, "i");
    if (start.test(text)) return [action, text.replace(start, "")];
  }
  return undefined;
}

function unknownAction(text: string, about: About, others: readonly About[]): string {
  const known = actionsOf(about).map(({ key }) => key);
  if (bareValue(` ${text}`) === "") return `nothing happens at this time: add ${oneOf(known)}`;
  const word = /^.[^\s:=]*/s.exec(text)?.[0] ?? "";
  const owner = others.find((other) => findAction(text, other));
  if (owner) {
    return `${quoted(word)} is an action of ${owner.title}, not of ${about.title}: ` +
      `use ${oneOf(known)}`;
  }
  const advice = adviceFor(word.toLowerCase(), known);
  return `unknown action ${quoted(word)}: ${advice}`;
}

function readAction(
  text: string,
  about: About,
  others: readonly About[],
): Pick<Cue, "action" | "argument"> | Mistake {
  const [action, rest = ""] = findAction(text, about) ?? [];
  if (!action) return { message: unknownAction(text, about, others), from: text };
  const argument = action === SAY ? rest : bareValue(` ${rest}`);
  const length = [...argument].length;
  if (length > MAX_CUE_TEXT) {
    const message = `this text has ${length} characters, and the limit is ${MAX_CUE_TEXT}`;
    return { message, from: rest };
  }
  if (argument === "" && action === SAY) {
    return { message: 'there is nothing to say: add the words, as in "say Look out"', from: text };
  }
  if (argument === "" || action.parse(argument) !== undefined) {
    return { action: action.key, argument };
  }
  return { message: badValue(action, argument), from: rest };
}

/** The mistake of a line whose time or colon is missing, if this is one. */
function missingPart(text: string, when: string, about: About): Mistake | undefined {
  const time = TIME.exec(when)?.[0] ?? "";
  // A dash or a comma may have been meant as the colon.
  const rest = text.slice(time.length).replace(/^\s*([-–—>,;]+\s+)?/, "");
  const hasColon = when.length < text.length;
  if (hasColon && !findAction(rest, about)) return undefined;
  const moment = time || sampleMoments(about)[0];
  const mended = quoted(`at ${moment}: ${rest || "say Look out"}`);
  return time
    ? { message: `a colon is missing after the time: write ${mended}`, from: rest }
    : { message: `the time is missing: write ${mended}`, from: rest };
}

/** The cue, or else each of its mistakes. `others` are the games that an action might be of. */
export function readCue(
  line: string,
  about: About,
  others: readonly About[] = [],
): Cue | Mistake[] {
  const whole = line.trim();
  if (whole.length > LONGEST_LINE) {
    const message =
      `this script line is too long: the limit for a text is ${MAX_CUE_TEXT} characters`;
    return [{ message, from: whole }];
  }
  const [, text = "", when = "", , what = ""] = PARTS.exec(whole) ?? [];
  const missing = missingPart(text, when, about);
  if (missing) return [missing];
  const moment = readMoment(when.trim(), about);
  const action = readAction(what, about, others);
  if (typeof moment !== "string" && "action" in action) return { ...moment, ...action };
  return [
    ...typeof moment === "string" ? [{ message: moment, from: text }] : [],
    ..."message" in action ? [action] : [],
  ];
}

export function writeCue(cue: Cue, about: Pick<About, "isTurnBased">): string {
  return `at ${writeMoment(cue, about)}: ${cue.action} ${cue.argument}`.trimEnd();
}

/** Whether a line of a file could have given this cue. */
export function isValidCue(cue: Cue, about: About): boolean {
  const line = writeCue(cue, about);
  const read = readCue(line, about);
  return !Array.isArray(read) && !/[\0\r\n]/.test(line) &&
    (["on", "at", "action", "argument"] as const).every((part) => read[part] === cue[part]);
}
