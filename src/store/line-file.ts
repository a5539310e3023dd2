// A small file of one JSON object a line, which is rewritten whole under a lock. A line that cannot
// be read stays as it is, and costs no other.
import { Buffer } from "node:buffer";
import { unicodeEscape } from "../graphics/text.ts";
import { type FileLock, tryLock } from "./file-lock.ts";
import { isMissing, isRecord, quietly, readPlain, writeWhole } from "./files.ts";

export interface LineFile {
  /** A larger file is refused. */
  mostBytes: number;
  isEntry(fields: Record<string, unknown>): boolean;
}

const FORMAT_VERSION = 1;
const LOCK = { tries: 200, waitMs: 5 };

/** As Latin-1, in which any bytes come back as they were. Our own lines are ASCII. */
function linesIn(path: string, mostBytes: number): string[] {
  try {
    const bytes = readPlain(path, mostBytes);
    if (bytes.length > mostBytes) {
      throw new Error(`it is larger than the limit of ${mostBytes / 1024} KiB`);
    }
    return Buffer.from(bytes).toString("latin1").replace(/^\xef\xbb\xbf/, "").split("\n")
      .filter((line) => line.trim() !== "");
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}

/** A missing file is an empty one. */
export function readLines<Entry>(
  path: string,
  file: LineFile,
): { entries: Entry[]; others: string[] } {
  const [entries, others]: [Entry[], string[]] = [[], []];
  for (const line of linesIn(path, file.mostBytes)) {
    const fields: unknown = line[0] === "{" && quietly(() => JSON.parse(line));
    const isKnown = isRecord(fields) && fields.v === FORMAT_VERSION && file.isEntry(fields);
    if (isKnown) entries.push(fields as Entry);
    else others.push(line);
  }
  return { entries, others };
}

export function entryLine(entry: unknown): string {
  return JSON.stringify({ v: FORMAT_VERSION, ...entry as object }).replace(
    /[^ -~]/g,
    unicodeEscape,
  );
}

/** Whoever else has it is in the middle of one short write. */
function awaitLock(path: string): FileLock {
  for (let tries = 0; tries < LOCK.tries; tries++) {
    const lock = tryLock(path);
    if (lock) return lock;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LOCK.waitMs);
  }
  throw new Error("another window is holding the file");
}

/**
 * Writes the entries that `change` makes of those that are there, if it makes any. Of two processes
 * that do this at once, the second sees what the first wrote.
 */
export function rewriteLines<Entry>(
  path: string,
  file: LineFile,
  change: (entries: Entry[]) => readonly Entry[] | undefined,
): void {
  const lock = awaitLock(path);
  try {
    const { entries, others } = readLines<Entry>(path, file);
    const lines = change(entries)?.map(entryLine);
    if (lines) writeWhole(path, Buffer.from([...others, ...lines, ""].join("\n"), "latin1"));
  } finally {
    lock.release();
  }
}
