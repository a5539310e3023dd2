import type { LevelText, Setting } from "../engine/game.ts";
import type { Size } from "../graphics/geometry.ts";
import { glyphWidth, oneOf, printable } from "../graphics/text.ts";

/** What the level says for `setting`, or the setting's fallback. */
export function valueOf<T>(text: LevelText, setting: Setting<T>): T {
  const raw = text.settings[setting.key];
  return (raw === undefined ? undefined : setting.parse(raw)) ?? setting.fallback;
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

export function multiplierSetting(key: string, help: string): Setting<number> {
  return numberSetting({ key, help, fallback: 1, min: 0.25, max: 4 });
}

export function switchSetting(basics: Basics<boolean>): Setting<boolean> {
  return { ...basics, expects: "yes or no", parse: parseSwitch };
}

export function choiceSetting<const T extends string>(
  { choices, ...basics }: Basics<NoInfer<T>> & { choices: readonly T[] },
): Setting<T> {
  return {
    ...basics,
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
