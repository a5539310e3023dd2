// The terms of a competition, which the settings of its levels lay down.
import { oneOf } from "../graphics/text.ts";
import { dayNumber, MS_A_DAY } from "./daily.ts";
import { DIFFICULTIES, type Difficulty, type LevelText, type Setting } from "./game.ts";
import { LARGEST_SEED } from "./setup.ts";

/** Plain data. Moments are in milliseconds since 1970. */
export interface Terms {
  /** Without one, every try is dealt afresh. */
  seed?: number;
  difficulty: Difficulty;
  opens?: number;
  /** The first moment at which no try can begin. */
  closes?: number;
  /** Without it, there is no limit. */
  tries?: number;
  /** The key of a setting that cannot be followed. No try counts until it is mended. */
  fault?: string;
}

/** Two settings that cannot both hold. `level` is the index of the level that has `key`. */
interface Clash {
  level: number;
  key: string;
  message: string;
}

const MOST_TRIES = 9999;
const MS_A_MINUTE = 60_000;
const CLOCK = /([01]\d|2[0-3]|24(?=:00)):([0-5]\d)(?::([0-5]\d)(?:[.,]\d{1,9})?)?/.source;
const OFFSET = /Z|UTC|([+-])([01]\d|2[0-3])(?::?([0-5]\d))?/.source;
const MOMENT = new RegExp(`^(\\d{4}-\\d\\d-\\d\\d)(?:[T ]${CLOCK} ?(?:${OFFSET})?)?$`, "i");

/** UTC unless it has an offset. A bare date stands for `intoDay` milliseconds after its start. */
function parseMoment(raw: string, intoDay: number): number | undefined {
  const [, day = "", hours, minutes, seconds = 0, sign, aheadHours = 0, aheadMinutes = 0] =
    MOMENT.exec(raw) ?? [];
  const ahead = (sign === "-" ? -1 : 1) * (Number(aheadHours) * 60 + Number(aheadMinutes));
  const time = (Number(hours) * 60 + Number(minutes) - ahead) * MS_A_MINUTE +
    Number(seconds) * 1000;
  const moment = dayNumber(day) * MS_A_DAY + (hours === undefined ? intoDay : time);
  return Number.isNaN(moment) ? undefined : moment;
}

function momentSetting(key: string, help: string, intoDay: number): Setting<number | null> {
  const expects = "a real date in ISO 8601, such as 2031-05-17 or 2031-05-17T18:00+02:00";
  return { key, help, expects, fallback: null, parse: (raw) => parseMoment(raw, intoDay) };
}

function countSetting(key: string, help: string, min: number, max: number): Setting<number | null> {
  const parse = (raw: string): number | undefined =>
    /^\d+$/.test(raw) && Number(raw) >= min && Number(raw) <= max ? Number(raw) : undefined;
  return { key, help, expects: `a whole number from ${min} to ${max}`, fallback: null, parse };
}

const SEED = countSetting("seed", "in a competition, the seed of every try", 0, LARGEST_SEED);
const DIFFICULTY: Setting<Difficulty> = {
  key: "difficulty",
  help: "in a competition, the difficulty of every try",
  expects: oneOf(DIFFICULTIES),
  choices: DIFFICULTIES,
  fallback: "normal",
  parse: (raw) => DIFFICULTIES.find((each) => each === raw.toLowerCase()),
};
const OPENS = momentSetting("opens", "when the competition opens, in UTC", 0);
const CLOSES = momentSetting("closes", "when the competition closes, in UTC", MS_A_DAY);
const TRIES = countSetting("tries", "in a competition, how many each player has", 1, MOST_TRIES);

export const TERMS: readonly Setting<unknown>[] = [SEED, DIFFICULTY, OPENS, CLOSES, TRIES];

export function isTerm(key: string): boolean {
  return TERMS.some((each) => each.key === key);
}

/** What each level that has the setting says. A faulty one has no `value`. */
function statements<T>(
  levels: readonly LevelText[],
  { key, parse }: Setting<T>,
): { level: number; raw: string; value?: NonNullable<T> }[] {
  return levels.flatMap(({ settings: { [key]: raw } }, level) =>
    raw === undefined ? [] : [{ level, raw, value: parse(raw) ?? undefined }]
  );
}

function soundStatements<T>(
  levels: readonly LevelText[],
  setting: Setting<T>,
): ReturnType<typeof statements<T>> {
  return statements(levels, setting).filter(({ value }) => value !== undefined);
}

export function clashesIn(levels: readonly LevelText[]): Clash[] {
  const clashes = TERMS.flatMap((setting): Clash[] => {
    const { key } = setting;
    const [first, ...later] = soundStatements(levels, setting);
    const message = `level ${(first?.level ?? 0) + 1} of this set says "${key}: ${first?.raw}": ` +
      "keep one of the two";
    return later.filter(({ value }) => value !== first?.value)
      .map(({ level }) => ({ level, key, message }));
  });
  const [[opens], [closes]] = [soundStatements(levels, OPENS), soundStatements(levels, CLOSES)];
  if (!opens || !closes || Number(closes.value) > Number(opens.value)) return clashes;
  const message = `closes must be later than opens, which is ${opens.raw}`;
  return [...clashes, { level: closes.level, key: CLOSES.key, message }];
}

/** With only a seed or a difficulty, it limits nobody: a run that is no try is an ordinary run. */
export function isCasual({ opens, closes, tries, fault }: Terms): boolean {
  return [opens, closes, tries, fault].every((each) => each === undefined);
}

/**
 * Nothing for a set that is no competition: it has no sound one of the settings, or only seeds and
 * difficulties that cannot be followed, which are taken for remarks.
 */
export function termsOf(levels: readonly LevelText[]): Terms | undefined {
  const first = <T>(setting: Setting<T>): NonNullable<T> | undefined =>
    soundStatements(levels, setting)[0]?.value;
  if (TERMS.every((setting) => first(setting) === undefined)) return undefined;
  const faulty = TERMS.find((setting) =>
    statements(levels, setting).some(({ value }) => value === undefined)
  );
  const fault = faulty?.key ?? clashesIn(levels)[0]?.key;
  const hasLimits = [OPENS, CLOSES, TRIES].some((each) => statements(levels, each).length > 0);
  if (fault && !hasLimits) return undefined;
  return {
    seed: first(SEED),
    difficulty: first(DIFFICULTY) ?? DIFFICULTY.fallback,
    opens: first(OPENS),
    closes: first(CLOSES),
    tries: first(TRIES),
    fault,
  };
}

export function phaseAt(
  { opens = -Infinity, closes = Infinity, fault }: Terms,
  now: number,
): "faulty" | "coming" | "open" | "over" {
  return fault ? "faulty" : now < opens ? "coming" : now < closes ? "open" : "over";
}

/** "2031-05-17 18:00 UTC". A `closes` at midnight is the end of the day before. */
export function momentText(moment: number, isEnd = false): string {
  if (isEnd && moment % MS_A_DAY === 0) return momentText(moment - 1).replace("23:59", "24:00");
  return new Date(moment).toISOString().replace(/T(\d\d:\d\d).*/, " $1 UTC");
}

/** "2 d 5 h", "3 h 20 min" or "12 min". A brief one has only the first of its units. */
export function spanText(milliseconds: number, isBrief = false): string {
  const minutes = Math.floor(milliseconds / MS_A_MINUTE);
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  if (days > 0) return isBrief || days > 9 ? `${days} d` : `${days} d ${hours} h`;
  if (hours > 0) return isBrief ? `${hours} h` : `${hours} h ${minutes % 60} min`;
  return `${minutes || "<1"} min`;
}

/** "2 d 5 h left", "opens in 12 min" or "over" */
export function timeText(terms: Terms, now: number, isBrief = false): string {
  const { opens = now, closes } = terms;
  const phase = phaseAt(terms, now);
  if (phase === "coming") return `${isBrief ? "" : "opens "}in ${spanText(opens - now, isBrief)}`;
  if (phase !== "open") return phase === "over" ? "over" : "on hold";
  return closes === undefined ? "open" : `${spanText(closes - now, isBrief)} left`;
}

export function triesText(count: number): string {
  return count === 1 ? "1 try" : `${count} tries`;
}

export function rulesText({ difficulty, tries }: Terms): string {
  return `${difficulty}, ${tries === undefined ? "any number of tries" : triesText(tries)}`;
}

export function datesText({ opens, closes, fault }: Terms): string {
  if (fault) return `on hold: no try counts until "${fault}" is mended`;
  const end = closes === undefined ? "never closes" : `closes ${momentText(closes, true)}`;
  return opens === undefined ? end : `opens ${momentText(opens)}, ${end}`;
}

/** All of them, also those that are left unsaid, so that a setting that was misspelt shows. */
export function termsText(terms: Terms): string {
  if (terms.fault) return datesText(terms);
  const seed = terms.seed === undefined ? "a new seed for each try" : `seed ${terms.seed}`;
  return `${seed}, ${rulesText(terms)}, ${datesText(terms)}`;
}

/** For JSON output. */
export function termsFields(terms: Terms): Record<string, string | number | null> {
  const { seed = null, difficulty, opens, closes, tries = null, fault = null } = terms;
  const iso = (moment?: number): string | null =>
    moment === undefined ? null : new Date(moment).toISOString();
  return { seed, difficulty, opens: iso(opens), closes: iso(closes), tries, fault };
}
