import { TICKS_PER_SECOND } from "../engine/buttons.ts";
import { TERMS } from "../engine/competition.ts";
import type { About, LevelText, Setting } from "../engine/game.ts";
import type { Size } from "../graphics/geometry.ts";
import { glyphWidth, oneOf, printable } from "../graphics/text.ts";
import { SHOWN_WIDTH } from "./limits.ts";

/** What the level says for `setting`, or the setting's fallback. */
export function valueOf<T>(text: LevelText, setting: Setting<T>): T {
  const raw = text.settings[setting.key];
  return (raw === undefined ? undefined : setting.parse(raw)) ?? setting.fallback;
}

/** A copy of the level in which these settings are added or replaced. */
export function withSettings(
  level: LevelText,
  changes: Record<string, number | string>,
): LevelText {
  const texts = Object.entries(changes).map(([key, value]) => [key, `${value}`]);
  return { ...level, settings: { ...level.settings, ...Object.fromEntries(texts) } };
}

interface Basics<T> {
  key: string;
  help: string;
  fallback: T;
}

interface Range {
  min: number;
  max: number;
}

function parseSwitch(raw: string): boolean | undefined {
  if (/^(yes|true|on|y|1)$/i.test(raw)) return true;
  return /^(no|false|off|n|none|0)$/i.test(raw) ? false : undefined;
}

function parseNumber(raw: string, { min, max }: Range): number | undefined {
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/.test(raw)) return undefined;
  const value = Number(raw.replace(",", "."));
  return value >= min && value <= max ? value : undefined;
}

/** A number. With `on`, "yes" means that much and "no" means none. */
export function numberSetting<Fallback extends number | null>(
  { min, max, whole, on, ...basics }: Basics<Fallback> & Range & { whole?: boolean; on?: number },
): Setting<number | Fallback> {
  const kind = whole ? "a whole number" : "a number";
  return {
    ...basics,
    expects: `${on === undefined ? "" : "yes, no or "}${kind} from ${min} to ${max}`,
    parse(raw: string): number | undefined {
      const value = parseNumber(raw, { min, max });
      if (value !== undefined) return whole && !Number.isInteger(value) ? undefined : value;
      const isOn = parseSwitch(raw);
      if (on === undefined || isOn === undefined) return undefined;
      return isOn ? on : 0;
    },
  };
}

/** Null where the level leaves it to the game. */
export function livesSetting(help: string): Setting<number | null> {
  return numberSetting({ key: "lives", help, fallback: null, min: 1, max: 99, whole: true });
}

export function multiplierSetting(key: string, help: string): Setting<number> {
  return numberSetting({ key, help, fallback: 1, min: 0.25, max: 4 });
}

const LONGEST_SECONDS = 6 * 60 * 60;

/** Reads "90", "90s", "1:30" or "1.5 min", as ticks. */
export function parseDuration(raw: string): number | undefined {
  const [, minutes, seconds] = /^(\d{1,3}):([0-5]\d)$/.exec(raw) ?? [];
  const [, amount = "", unit = ""] =
    /^([\d.,]{1,12})\s*(s|secs?|seconds?|m|mins?|minutes?)?$/i.exec(raw) ?? [];
  const count = parseNumber(amount, { min: 0, max: LONGEST_SECONDS }) ?? NaN;
  const total = minutes
    ? Number(minutes) * 60 + Number(seconds)
    : count * (/^m/i.test(unit) ? 60 : 1);
  return total <= LONGEST_SECONDS ? Math.round(total * TICKS_PER_SECOND) : undefined;
}

/** In ticks, or null where the level leaves it to the game. */
export const TIME_LIMIT: Setting<number | null> = {
  key: "time-limit",
  help: "how long the stage may take",
  expects: "a time such as 90s or 2:30, from 5 seconds to 6 hours",
  fallback: null,
  parse(raw: string): number | undefined {
    const ticks = parseDuration(raw) ?? 0;
    return ticks >= 5 * TICKS_PER_SECOND ? ticks : undefined;
  },
};

function textSetting(key: string, help: string, width: number): Setting<string> {
  return { key, help, expects: `words, up to ${width} columns`, fallback: "", parse: (raw) => raw };
}

const INTRO = textSetting(
  "intro",
  "a sentence or two, shown in a dialog before the stage",
  SHOWN_WIDTH.intro,
);
const ENDING = textSetting(
  "ending",
  "shown when a run is won on this level",
  SHOWN_WIDTH.ending,
);
export const CAMPAIGN = textSetting(
  "campaign",
  "the title of the set that this level is in",
  SHOWN_WIDTH.campaign,
);

/** The stage scores for bronze, silver and gold, or null where the level gives none. */
export const MEDALS: Setting<readonly [number, number, number] | null> = {
  key: "medals",
  help: "the stage scores that earn bronze, silver and gold",
  expects: 'three rising whole numbers, such as "500 1000 2000"',
  fallback: null,
  parse(raw: string): [number, number, number] | undefined {
    // A comma parts the scores, or else the thousands.
    for (const text of [raw, raw.replace(/(?<=\d)[,.](?=\d{3}\b)/g, "")]) {
      const match = /^(\d{1,9})[\s,;/]+(\d{1,9})[\s,;/]+(\d{1,9})$/.exec(text);
      const [bronze = 0, silver = 0, gold = 0] = match?.slice(1).map(Number) ?? [];
      if (bronze < silver && silver < gold) return [bronze, silver, gold];
    }
    return undefined;
  },
};

/** Settings of every game that do not change what a level is. */
export const TRIMMINGS: readonly Setting<unknown>[] = [INTRO, ENDING, CAMPAIGN, MEDALS, ...TERMS];

/** Whether a setting leaves play as it is, and so is no part of a set's fingerprint. */
export function isDecoration(key: string): boolean {
  return ["author", "hint", "theme"].includes(key) || TRIMMINGS.some((each) => each.key === key);
}

/** The keys that level format 1 began with. No key is ever added here. */
const FIRST_KEYS: Record<string, string> = {
  every: "game name author hint legend",
  firefighter: "growth outbreaks wind dragon kaiju power-ups",
  invaders: "shields speed fire-rate charge-rate saucer",
  pacmaze: "speed frightened lives ghosts color",
  escape: "size exit-wall exits moving-exit monsters wormholes walls border " +
    "player-glyph exit-glyph floor-glyph wall-glyph",
};

/**
 * Whether a fault in a setting is only a warning, and the setting is ignored. Files from before the
 * game took a key may hold anything under it, and must still load.
 */
export function isForgiven(key: string, { id }: About): boolean {
  return !`${FIRST_KEYS.every} ${FIRST_KEYS[id] ?? ""}`.split(" ").includes(key);
}

export const SAY = textSetting("say", "shows a line of text", SHOWN_WIDTH.message);

/** A script action that takes no words after it. */
export function plainAction(key: string, help: string): Setting<null> {
  return { key, help, expects: "left without a value", fallback: null, parse: () => undefined };
}

export function actionsOf({ scriptActions = [] }: About): Setting<unknown>[] {
  return [SAY, ...scriptActions];
}

export function switchSetting(basics: Basics<boolean>): Setting<boolean> {
  return { ...basics, expects: "yes or no", parse: parseSwitch };
}

export function choiceSetting<const T extends string>(
  { choices, ...basics }: Basics<NoInfer<T>> & { choices: readonly T[] },
): Setting<T> {
  return {
    ...basics,
    choices,
    expects: oneOf(choices),
    parse: (raw) => choices.find((choice) => choice === raw.toLowerCase()),
  };
}

/** Reads "12x8", also with spaces or a multiplication sign. */
export function parseSize(raw: string): Size | undefined {
  const match = /^(\d+)\s*(?:[x×*]|by)\s*(\d+)$/i.exec(raw);
  return match ? { width: Number(match[1]), height: Number(match[2]) } : undefined;
}

export function sizeSetting({ min, max, ...basics }: Basics<Size> & Range): Setting<Size> {
  const fits = (side: number): boolean => side >= min && side <= max;
  return {
    ...basics,
    expects: `WIDTHxHEIGHT, each from ${min} to ${max}`,
    parse(raw: string): Size | undefined {
      const size = parseSize(raw);
      return size && fits(size.width) && fits(size.height) ? size : undefined;
    },
  };
}

const QUOTED_GLYPH = /^(?:(["'])(.)\1|[“„‘](.)[”“’])$/u;

/** One character to draw with, or null where the level leaves the choice to the game. */
export function glyphSetting(key: string, help: string): Setting<string | null> {
  return {
    key,
    help,
    fallback: null,
    expects: 'one character that is one column wide, or "space"',
    parse(raw: string): string | undefined {
      const glyph = raw.toLowerCase() === "space" ? " " : raw.replace(QUOTED_GLYPH, "$2$3");
      const isOne = [...glyph].length === 1 && printable(glyph) === glyph;
      return isOne && glyphWidth(glyph.codePointAt(0) ?? 0) === 1 ? glyph : undefined;
    },
  };
}
