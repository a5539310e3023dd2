// The score file: one JSON object a line, only ever appended to.
import { Buffer } from "node:buffer";
import { fstatSync, fsyncSync, readSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { makeFolder, syncFolder, withPlainFile } from "./files.ts";

/** Which table a score belongs to. */
export interface TableId {
  game: string;
  /** The level set's name, for people. */
  level: string;
  /** A custom level set's fingerprint. Without one, the name tells tables apart. */
  set?: string;
  difficulty: string;
  /** The revision of the game's rules. A line without one was scored under revision 1. */
  rules: number;
  /** The seed, where the player chose it. */
  seed?: number;
  /** "rush" or "daily". Absent in a campaign. */
  mode?: string;
  /** A daily's UTC day, as YYYY-MM-DD. */
  day?: string;
  /** "coop", "race" or "versus", and the number of seats. Both are absent for one. */
  together?: string;
  players?: number;
  /** How many of the seats bots played, where any did. */
  bots?: number;
}

export interface Score extends TableId {
  id: string;
  name: string;
  score: number;
  /** ISO 8601, or null where an import had none. */
  date: string | null;
  /** How long the run lasted. An imported score has none, nor have some old ones. */
  ticks?: number;
  /** The names of all who earned a co-op score, in the order of their seats. */
  team?: string[];
  /** Set on a server, where the player had no key. */
  guest?: boolean;
  /** A letter for each of the set's levels, as far as the run came: g, s or b, or - for no medal. */
  medals?: string;
  /** Of the lines with one id, the one with the highest edit counts. Without one, 0. */
  edit?: number;
}

const FORMAT_VERSION = 1;
/** The level of every imported score. */
export const IMPORTED = "imported";
export const NAME_LENGTH = 3;
const LAST_EDIT = 2 ** 32 - 1;
const NEWLINE = 0x0a;

export function scoreName(typed: string): string {
  return [...typed.toUpperCase().normalize()].slice(0, NAME_LENGTH).join("");
}

function bytesFrom(file: number, start: number): Buffer {
  const bytes = Buffer.alloc(fstatSync(file).size - start);
  return bytes.subarray(0, bytes.length && readSync(file, bytes, 0, bytes.length, start));
}

/** Appends in one write, and says whether the text came to stand at the start of a line. */
function appendLines(file: number, text: string): boolean {
  const start = Math.max(0, fstatSync(file).size - 1);
  const isTorn = (bytesFrom(file, start)[0] ?? NEWLINE) !== NEWLINE;
  const bytes = Buffer.from(isTorn ? `\n${text}` : text);
  // After a short write, the next one fails with the real cause.
  for (let done = 0; done < bytes.length;) done += writeSync(file, bytes, done);
  fsyncSync(file);
  const tail = bytesFrom(file, start);
  return tail.includes(`\n${text}`) || (start === 0 && tail.indexOf(text) === 0);
}

export function lineOf(score: Score): string {
  const { id, game, name, level, set, difficulty, rules, seed, date, ticks, edit } = score;
  const { mode, day, together, players, bots, team, guest, medals } = score;
  const fields = { id, game, name, score: score.score, level, set, difficulty, rules, seed, date };
  const later = { mode, day, together, players, bots, team, guest, medals };
  const line = { v: FORMAT_VERSION, ...fields, ticks, edit: edit || undefined, ...later };
  return `${JSON.stringify(line)}\n`;
}

/** Returns only once the scores are on disk. Any number of processes may do this at once. */
export function appendScores(path: string, scores: readonly Score[]): void {
  if (scores.length === 0) return;
  const text = scores.map(lineOf).join("");
  makeFolder(dirname(path));
  withPlainFile(path, "append", (file) => {
    // Another process may be killed in mid-line between our look at the file and our write.
    if (!appendLines(file, text) && !appendLines(file, text)) {
      throw new Error("the file did not keep what was written");
    }
  });
  // Every time, since another process may have made the file only just now.
  syncFolder(dirname(path));
}

function isWhole(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

/** A character that JSON writes as it is. */
const PLAIN = String.raw`[ !#-[\]-\uffff]`;
const COUNT = String.raw`(0|[1-9]\d{0,8})`;
const USUAL_LINE = new RegExp(
  `^{"v":${FORMAT_VERSION},"id":"(${PLAIN}*)","game":"(${PLAIN}*)","name":"(${PLAIN}+)",` +
    `"score":${COUNT},"level":"(${PLAIN}*)",(?:"set":"(${PLAIN}*)",)?"difficulty":"(${PLAIN}*)",` +
    `(?:"rules":${COUNT},)?(?:"seed":${COUNT},)?"date":(?:null|"(${PLAIN}*)")` +
    `(?:,"ticks":${COUNT})?(?:,"edit":${COUNT})?}$`,
);

/** A line as `lineOf` writes it, in a third of the time that JSON.parse takes. */
function parseUsual(line: string): Score | undefined {
  const found = USUAL_LINE.exec(line);
  if (!found) return undefined;
  return {
    id: found[1] ?? "",
    game: found[2] ?? "",
    name: found[3] ?? "",
    score: Number(found[4]),
    level: found[5] ?? "",
    set: found[6],
    difficulty: found[7] ?? "",
    rules: Number(found[8] ?? 1),
    seed: found[9] === undefined ? undefined : Number(found[9]),
    date: found[10] ?? null,
    ticks: found[11] === undefined ? undefined : Number(found[11]),
    edit: found[12] === undefined ? undefined : Number(found[12]),
  };
}

/** Nothing for a damaged line, or one of an unknown format. */
export function parseScore(line: string): Score | undefined {
  return parseUsual(line) ?? parseAny(line);
}

function parseAny(line: string): Score | undefined {
  // A failed parse costs as much as ten good ones.
  if (line[0] !== "{" || line[line.length - 1] !== "}") return undefined;
  let value: Record<string, unknown>;
  try {
    value = JSON.parse(line);
  } catch {
    return undefined;
  }
  const { v, id, game, name, score, level, difficulty } = value;
  const set = value.set ?? undefined;
  const seed = value.seed ?? undefined;
  const edit = value.edit ?? undefined;
  const rules = value.rules ?? 1;
  const date = value.date ?? null;
  const isScore = v === FORMAT_VERSION && typeof id === "string" && typeof game === "string" &&
    typeof name === "string" && name !== "" && isWhole(score) && typeof level === "string" &&
    typeof difficulty === "string" && isWhole(rules) &&
    (set === undefined || typeof set === "string") && (seed === undefined || isWhole(seed)) &&
    (edit === undefined || (isWhole(edit) && edit >= 0 && edit <= LAST_EDIT)) &&
    (date === null || typeof date === "string");
  if (!isScore) return undefined;
  const ticks = isWhole(value.ticks) ? value.ticks : undefined;
  const fields = { id, game, name, score, level, set, difficulty, rules, seed, date, ticks, edit };
  const later = Object.entries(laterFields(value)).filter(([, field]) => field !== undefined);
  return { ...fields, ...Object.fromEntries(later) };
}

function laterFields(value: Record<string, unknown>): Partial<Score> {
  const text = (field: unknown): string | undefined =>
    typeof field === "string" ? field : undefined;
  const count = (field: unknown): number | undefined => isWhole(field) ? field : undefined;
  return {
    mode: text(value.mode),
    day: text(value.day),
    together: text(value.together),
    players: count(value.players),
    bots: count(value.bots),
    team: Array.isArray(value.team) ? value.team.map(String) : undefined,
    guest: value.guest === true || undefined,
    medals: text(value.medals),
  };
}

/** The day of a score on this machine's calendar, or nothing where it has no date. */
export function dayOf({ date }: Score): string {
  const moment = new Date(date ?? NaN);
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return Number.isNaN(local.getTime()) ? "" : local.toISOString().slice(0, 10);
}
