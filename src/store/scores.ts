// The score file: one JSON object a line, only ever appended to.
import { Buffer } from "node:buffer";
import { fstatSync, fsyncSync, readSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { isCount, makeFolder, syncFolder, withPlainFile } from "./files.ts";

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
  /** The seed, where the player or a competition chose it. */
  seed?: number;
  /** "rush", "daily" or COMPETITION. Absent in a campaign. */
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
  /**
   * Of equal scores with no date, the lowest ranks first. A line without one has its own place in
   * the file, in bytes, which it then takes along to any other home.
   */
  order?: number;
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
  /** Takes the score out of its table for good, whatever other lines say. */
  removed?: boolean;
}

/** What decides between two lines with one id. */
export type Statement = Pick<Score, "name" | "score" | "edit" | "removed" | "order">;

const FORMAT_VERSION = 1;
/** The level of every imported score. */
export const IMPORTED = "imported";
/** The mode of a competition's tries. In their table, only the best of each name has a place. */
export const COMPETITION = "competition";
export const NAME_LENGTH = 3;
/** Stands on a score whose player gave no name. */
export const NO_NAME = "???";
/** Stands in a team, and in a replay, for a seat that a bot played. */
export const BOT_NAME = "BOT";
/** The edit that a removal counts as. */
export const REMOVED = 2 ** 32 - 1;
const NEWLINE = 0x0a;

export function scoreName(typed: string): string {
  return [...typed.toUpperCase().normalize()].slice(0, NAME_LENGTH).join("");
}

export function editOf({ edit = 0, removed }: Statement): number {
  return removed ? REMOVED : edit;
}

/** Whether two lines with one id differ in no more than their `order`. */
export function saysSame(line: Statement, other: Statement): boolean {
  return editOf(line) === editOf(other) && line.score === other.score && line.name === other.name;
}

/** Two homes may each edit a score once. Both must settle on the same, whichever they see first. */
export function supersedes(line: Statement, earlier: Statement): boolean {
  const lead = editOf(line) - editOf(earlier);
  if (lead !== 0) return lead > 0;
  if (saysSame(line, earlier)) return (line.order ?? Infinity) < (earlier.order ?? 0);
  if (editOf(line) === 0) return false;
  return line.score === earlier.score ? line.name < earlier.name : line.score > earlier.score;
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
  const { mode, day, together, players, bots, team, guest, medals, removed, order } = score;
  const fields = { id, game, name, score: score.score, level, set, difficulty, rules, seed, date };
  const later = { mode, day, together, players, bots, team, guest, medals, removed, order };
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

/** Nothing for a damaged line, or one of an unknown format. */
export function parseScore(line: string): Score | undefined {
  // A failed parse costs as much as ten good ones.
  if (line[0] !== "{" || line[line.length - 1] !== "}") return undefined;
  try {
    const value: Record<string, unknown> = JSON.parse(line);
    return value.v === FORMAT_VERSION ? scoreFrom(value) : undefined;
  } catch {
    return undefined;
  }
}

const asText = (field: unknown): string | undefined =>
  typeof field === "string" ? field : undefined;
const asCount = (field: unknown): number | undefined => isCount(field) ? field : undefined;

/** From the fields of a line or of an export, which spells out what a line leaves unsaid. */
export function scoreFrom(value: Record<string, unknown>): Score | undefined {
  const { id, game, name, score, level, difficulty } = value;
  const set = value.set ?? undefined;
  const seed = value.seed ?? undefined;
  const edit = value.edit ?? undefined;
  const rules = value.rules ?? 1;
  const date = value.date ?? null;
  const isScore = typeof id === "string" && typeof game === "string" &&
    typeof name === "string" && name !== "" && isWhole(score) && typeof level === "string" &&
    typeof difficulty === "string" && isWhole(rules) &&
    (set === undefined || typeof set === "string") && (seed === undefined || isWhole(seed)) &&
    (edit === undefined || (isCount(edit) && edit < REMOVED)) &&
    (date === null || typeof date === "string");
  if (!isScore) return undefined;
  const ticks = asCount(value.ticks);
  const found: Score = { id, game, name, score, level, set, difficulty, rules, seed, date, ticks };
  if (edit) found.edit = edit;
  if (asText(value.mode) && value.mode !== "campaign") found.mode = asText(value.mode);
  if (asText(value.day)) found.day = asText(value.day);
  if (asText(value.together)) found.together = asText(value.together);
  if (asCount(value.players) && value.players !== 1) found.players = asCount(value.players);
  if (asCount(value.bots)) found.bots = asCount(value.bots);
  if (Array.isArray(value.team) && value.team.length) found.team = value.team.map(String);
  if (value.guest === true) found.guest = true;
  if (asText(value.medals)) found.medals = asText(value.medals);
  if (date === null && asCount(value.order) !== undefined) found.order = asCount(value.order);
  if (value.removed === true) found.removed = true;
  return found;
}
