// Checks a level's `key: value` lines against what its game takes.
import { isTerm } from "../engine/competition.ts";
import type { About, Setting } from "../engine/game.ts";
import { shorten, textWidth } from "../graphics/text.ts";
import { LEGEND_PAIR, TRAILING_COMMENT } from "./forms/own-glyphs.ts";
import type { HeaderEntry } from "./layout.ts";
import { SHOWN_WIDTH } from "./limits.ts";
import { errorAt, type Place, type Problem, warningAt } from "./problems.ts";
import { actionsOf, isForgiven, TRIMMINGS } from "./settings.ts";
import { adviceFor, suggest } from "./suggest.ts";

/** Keys that every game takes. */
const COMMON_KEYS = ["game", "name", "author", "hint", "legend"];
/** What people write for a key, where no spelling would lead to it. */
const OTHER_NAMES = new Map([
  ["title", "name"],
  ["story", "intro"],
  ["outro", "ending"],
  ["time", "time-limit"],
]);

/** A value without the comment after it or quotation marks around it. Names and hints keep both. */
export function bareValue(value: string): string {
  return value.replace(TRAILING_COMMENT, "").trim().replace(/^["“„'‘](.{2,}|\d)["”“'’]$/s, "$1");
}

interface Header {
  name?: string;
  /**
   * The usable settings, apart from `game`, `name` and `legend`. A faulty term of a competition is
   * kept too, so that the competition is put on hold and does not run without it.
   */
  settings: Record<string, string>;
  /** The file's own glyphs, and the game's glyph for each. */
  legend: Map<string, string>;
  problems: Problem[];
}

export function quoted(text: string): string {
  return `"${shorten(text.slice(0, 200), 40)}"`;
}

export function badValue({ key, expects, choices = [] }: Setting<unknown>, value: string): string {
  const likely = value && suggest(value.toLowerCase(), choices);
  const advice = likely ? `: did you mean "${likely}"?` : "";
  return `${key} must be ${expects}, not ${quoted(value)}${advice}`;
}

export function glyphList(about: About): string {
  return about.legend.map(({ glyph }) => glyph === " " ? "space" : glyph).join(" ");
}

function readLegend({ value, valueAt }: HeaderEntry, about: About, header: Header): void {
  const pairs = value.replace(TRAILING_COMMENT, "");
  let [column, counted] = [valueAt.column, 0];
  for (const match of pairs.matchAll(LEGEND_PAIR)) {
    const [pair, own, target] = match;
    column += [...pairs.slice(counted, match.index)].length;
    counted = match.index;
    const place = { line: valueAt.line, column };
    const ours = target === "space" ? " " : target;
    if (own === undefined || ours === undefined) {
      const message = `${quoted(pair)} is not a pair: write yours=ours, as in "X=o" or "_=space"`;
      header.problems.push(errorAt(place, message));
    } else if (!about.legend.some(({ glyph }) => glyph === ours)) {
      const message = `${about.id} has no glyph "${ours}": use one of ${glyphList(about)}`;
      header.problems.push(errorAt(place, message));
    } else if ((header.legend.get(own) ?? ours) !== ours) {
      header.problems.push(errorAt(place, `"${own}" has two meanings in the legend: keep one`));
    } else header.legend.set(own, ours);
  }
}

function unknownKey({ key, keyAt }: HeaderEntry, known: readonly string[], about: About): Problem {
  const isAction = actionsOf(about).some((action) => action.key === key);
  if (isAction || /^at(-|$)/.test(key)) {
    const line = `at ${about.isTurnBased ? "20 turns" : "20s"}: ${isAction ? `${key} ` : ""}...`;
    const message = `this script line has no time, and is ignored: write "${line}"`;
    return warningAt(keyAt, isAction ? message : `${message} with the time in digits`);
  }
  const advice = adviceFor(OTHER_NAMES.get(key) ?? key, known);
  return warningAt(keyAt, `unknown setting "${key}" is ignored: ${advice}`);
}

/** A warning for a name, a hint or another text that is too long to be shown whole. */
export function cutText(key: string, value: string, place: Place): Problem[] {
  const most = Object.entries(SHOWN_WIDTH).find(([shown]) => shown === key)?.[1] ?? Infinity;
  const width = textWidth(value);
  if (width <= most) return [];
  const message = `this ${key} is ${width} columns wide, and is cut to ${most}: shorten it`;
  return [warningAt(place, message)];
}

export function readHeader(entries: readonly HeaderEntry[], about: About): Header {
  const header: Header = { settings: {}, legend: new Map(), problems: [] };
  const settings = [...about.settings, ...TRIMMINGS];
  const known = [...COMMON_KEYS, ...settings.map(({ key }) => key)];
  const seen = new Map<string, HeaderEntry>();
  for (const entry of entries) {
    const { key, keyAt, valueAt } = entry;
    const setting = settings.find((candidate) => candidate.key === key);
    const value = setting && !(key in SHOWN_WIDTH) ? bareValue(entry.value) : entry.value;
    const faultAt = isForgiven(key, about) ? warningAt : errorAt;
    const earlier = seen.get(key);
    if (!known.includes(key)) header.problems.push(unknownKey(entry, known, about));
    else if (key === "legend") readLegend(entry, about, header);
    else if (earlier && earlier.value !== entry.value) {
      const message = `"${key}" is already set on line ${earlier.keyAt.line}: keep one of the two`;
      header.problems.push(faultAt(keyAt, message));
      const isOpen = isTerm(key) && bareValue(earlier.value) !== value;
      if (isOpen) header.settings[key] = `${bareValue(earlier.value)} or ${value}`;
    } else if (setting && setting.parse(value) === undefined) {
      header.problems.push(faultAt(valueAt, badValue(setting, value)));
      if (isTerm(key)) header.settings[key] = value;
    } else if (key === "name") header.name = value;
    else if (key !== "game") header.settings[key] = value;
    if (earlier) continue;
    seen.set(key, entry);
    header.problems.push(...cutText(key, value, valueAt));
  }
  return header;
}
