// The files in a player's `progress` folder: one JSON object a line, the one that changed last at the
// end. A line that cannot be read stays as it is, and costs no other.
import { Buffer } from "node:buffer";
import { statSync } from "node:fs";
import { join } from "node:path";
import { plural, unicodeEscape } from "../../graphics/text.ts";
import { causeOf, isMissing, isRecord, namesIn, quietly, readPlain, writeWhole } from "../files.ts";
import { lockRun, type RunLock } from "../run-lock.ts";

export interface Ledger<Entry> {
  file: string;
  /** Past this, the entries that changed longest ago are forgotten. */
  maxBytes: number;
  isEntry(fields: Record<string, unknown>): boolean;
  /** An entry takes the place of an earlier one with the same key. */
  keyOf(entry: Entry): string;
}

export interface Contents<Entry> {
  entries: Entry[];
  /** What is wrong with the file, as a sentence. */
  notice?: string;
}

const FORMAT_VERSION = 1;
const MOST_BYTES_READ = 256 * 1024;
const LOCK = { tries: 200, waitMs: 5 };

export const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && Number(value) >= 0;

function progressFolder(playerFolder: string): string {
  return join(playerFolder, "progress");
}

export function progressBytes(playerFolder: string): number {
  const folder = progressFolder(playerFolder);
  const sizeOf = (name: string): number => quietly(() => statSync(join(folder, name)).size) ?? 0;
  return namesIn(folder).reduce((sum, name) => sum + sizeOf(name), 0);
}

/** As Latin-1, in which any bytes come back as they were. Our own lines are ASCII. */
function linesIn(path: string): string[] {
  try {
    const bytes = readPlain(path, MOST_BYTES_READ);
    if (bytes.length > MOST_BYTES_READ) throw new Error("it is larger than the limit of 256 KiB");
    return Buffer.from(bytes).toString("latin1").replace(/^\xef\xbb\xbf/, "").split("\n")
      .filter((line) => line.trim() !== "");
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}

function read<Entry>(path: string, ledger: Ledger<Entry>): { entries: Entry[]; others: string[] } {
  const [entries, others]: [Entry[], string[]] = [[], []];
  for (const line of linesIn(path)) {
    const fields: unknown = line[0] === "{" && quietly(() => JSON.parse(line));
    const isKnown = isRecord(fields) && fields.v === FORMAT_VERSION && ledger.isEntry(fields);
    if (isKnown) entries.push(fields as Entry);
    else others.push(line);
  }
  return { entries, others };
}

/** Never throws. A guest has no folder, and so no entries. */
export function readLedger<Entry>(
  playerFolder: string | undefined,
  ledger: Ledger<Entry>,
): Contents<Entry> {
  if (playerFolder === undefined) return { entries: [] };
  try {
    const { entries, others } = read(join(progressFolder(playerFolder), ledger.file), ledger);
    const skipped = `Skipped ${plural(others.length, "damaged line")} of progress/${ledger.file}.`;
    return { entries, notice: others.length > 0 ? skipped : undefined };
  } catch (error) {
    return { entries: [], notice: `progress/${ledger.file} cannot be read: ${causeOf(error)}.` };
  }
}

/** Whoever else has it is in the middle of one short write. */
function awaitLock(path: string): RunLock {
  for (let tries = 0; tries < LOCK.tries; tries++) {
    const lock = lockRun(path);
    if (lock) return lock;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LOCK.waitMs);
  }
  throw new Error("another window is holding the file");
}

function linesWithin(entries: readonly unknown[], maxBytes: number): string[] {
  const lines = entries.map((entry) =>
    JSON.stringify({ v: FORMAT_VERSION, ...entry as object }).replace(/[^ -~]/g, unicodeEscape)
  );
  let bytes = 0;
  return lines.slice(lines.findLastIndex(({ length }) => (bytes += length + 1) > maxBytes) + 1);
}

/**
 * Writes the entry that `decide` makes of those that are there, if it makes one, and returns it. Of
 * two processes that do this at once, the second sees what the first wrote.
 */
export function enter<Entry>(
  playerFolder: string,
  ledger: Ledger<Entry>,
  decide: (entries: readonly Entry[]) => Entry | undefined,
): Entry | undefined {
  const path = join(progressFolder(playerFolder), ledger.file);
  const lock = awaitLock(path);
  try {
    const { entries, others } = read(path, ledger);
    const fresh = decide(entries);
    if (!fresh) return undefined;
    const kept = entries.filter((each) => ledger.keyOf(each) !== ledger.keyOf(fresh));
    const lines = [...others, ...linesWithin([...kept, fresh], ledger.maxBytes), ""];
    writeWhole(path, Buffer.from(lines.join("\n"), "latin1"));
    return fresh;
  } finally {
    lock.release();
  }
}
