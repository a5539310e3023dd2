// The score file: one JSON object a line, only ever appended to.
import { Buffer } from "node:buffer";
import { fstatSync, fsyncSync, mkdirSync, readSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { errorCode, isRecord, withFile } from "./files.ts";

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
}

export interface Score extends TableId {
  id: string;
  name: string;
  score: number;
  /** ISO 8601, or null where an import had none. */
  date: string | null;
}

const FORMAT_VERSION = 1;
/** The level of every imported score. */
export const IMPORTED = "imported";
export const NAME_LENGTH = 3;
const NEWLINE = 0x0a;
const CHUNK_BYTES = 256 * 1024;
/** No score is this long, so a longer line is skipped without being held in memory. */
const LONGEST_LINE = 64 * 1024;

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

/** Returns only once the scores are on disk. Any number of processes may do this at once. */
export function appendScores(path: string, scores: readonly Score[]): void {
  if (scores.length === 0) return;
  const text = scores.map(({ id, game, name, score, level, set, difficulty, rules, date }) =>
    JSON.stringify({
      v: FORMAT_VERSION,
      id,
      game,
      name,
      score,
      level,
      set,
      difficulty,
      rules,
      date,
    }) +
    "\n"
  ).join("");
  mkdirSync(dirname(path), { recursive: true });
  withFile(path, "a+", (file) => {
    // Another process may be killed in mid-line between our look at the file and our write.
    if (!appendLines(file, text) && !appendLines(file, text)) {
      throw new Error("the file did not keep what was written");
    }
  });
}

function parseScore(line: string): Score | undefined {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    return undefined;
  }
  if (!isRecord(value) || value.v !== FORMAT_VERSION) return undefined;
  value.rules ??= 1;
  const { id, game, name, score, level, set, difficulty, rules, date } = value;
  const isScore = typeof id === "string" && typeof game === "string" &&
    typeof name === "string" && name !== "" && Number.isSafeInteger(score) &&
    typeof level === "string" && typeof difficulty === "string" && Number.isSafeInteger(rules) &&
    (set === undefined || typeof set === "string") && (date === null || typeof date === "string");
  return isScore ? value as unknown as Score : undefined;
}

/** How far a file has been read. */
export interface Bookmark {
  offset: number;
  line: number;
  /** The ids of the imported scores so far. Two imports at once may both append the same ones. */
  imported: Set<string>;
}

export function newBookmark(): Bookmark {
  return { offset: 0, line: 1, imported: new Set() };
}

export interface ScoreReader {
  score(score: Score): void;
  /** A damaged line, or one of an unknown format. */
  skipped?(line: number): void;
}

function isRepeat({ id, level }: Score, { imported }: Bookmark): boolean {
  if (level !== IMPORTED) return false;
  if (imported.has(id)) return true;
  imported.add(id);
  return false;
}

function readLines(file: number, bookmark: Bookmark, reader: ScoreReader): void {
  const chunk = Buffer.alloc(CHUNK_BYTES);
  let isOverlong = false;
  const take = (text: string): void => {
    const line = text.trim();
    const score = line && !isOverlong ? parseScore(line) : undefined;
    if (score && !isRepeat(score, bookmark)) reader.score(score);
    if (!score && (line || isOverlong)) reader.skipped?.(bookmark.line);
    isOverlong = false;
  };
  for (;;) {
    const bytes = chunk.subarray(0, readSync(file, chunk, 0, chunk.length, bookmark.offset));
    const end = bytes.lastIndexOf(NEWLINE);
    if (end >= 0) {
      for (const text of bytes.toString("utf8", 0, end).split(/\n/)) {
        take(text);
        bookmark.line++;
      }
      bookmark.offset += end + 1;
    } else if (bytes.length > LONGEST_LINE) {
      isOverlong = true;
      bookmark.offset += bytes.length;
    } else {
      // A last line without its newline may still be being written, so it is read again next time.
      return take(bytes.toString("utf8"));
    }
  }
}

/** Reads on from `bookmark` in little memory, and moves it. A missing file has no scores. */
export function readScores(
  path: string,
  reader: ScoreReader,
  bookmark: Bookmark = newBookmark(),
): void {
  try {
    withFile(path, "r", (file) => readLines(file, bookmark, reader));
  } catch (error) {
    if (errorCode(error) !== "ENOENT" && errorCode(error) !== "ENOTDIR") throw error;
  }
}

/** The day of a score on this machine's calendar, or nothing where it has no date. */
export function dayOf({ date }: Score): string {
  const moment = new Date(date ?? NaN);
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return Number.isNaN(local.getTime()) ? "" : local.toISOString().slice(0, 10);
}
