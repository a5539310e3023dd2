// The files in a player's `progress` folder. The entry that changed last is at the end.
import { statSync } from "node:fs";
import { join } from "node:path";
import { plural } from "../../graphics/text.ts";
import { causeOf, namesIn, quietly } from "../files.ts";
import { entryLine, readLines, rewriteLines } from "../line-file.ts";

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

const MOST_BYTES_READ = 256 * 1024;

export function progressFolder(playerFolder: string): string {
  return join(playerFolder, "progress");
}

export function progressBytes(playerFolder: string): number {
  const folder = progressFolder(playerFolder);
  const sizeOf = (name: string): number => quietly(() => statSync(join(folder, name)).size) ?? 0;
  return namesIn(folder).reduce((sum, name) => sum + sizeOf(name), 0);
}

/** Never throws. A guest has no folder, and so no entries. */
export function readLedger<Entry>(
  playerFolder: string | undefined,
  ledger: Ledger<Entry>,
): Contents<Entry> {
  if (playerFolder === undefined) return { entries: [] };
  try {
    const { entries, others } = readLines<Entry>(join(progressFolder(playerFolder), ledger.file), {
      ...ledger,
      mostBytes: MOST_BYTES_READ,
    });
    const skipped = `Skipped ${plural(others.length, "damaged line")} of progress/${ledger.file}.`;
    return { entries, notice: others.length > 0 ? skipped : undefined };
  } catch (error) {
    return { entries: [], notice: `progress/${ledger.file} cannot be read: ${causeOf(error)}.` };
  }
}

function within<Entry>(entries: readonly Entry[], maxBytes: number): Entry[] {
  let bytes = 0;
  const isPast = (entry: Entry): boolean => (bytes += entryLine(entry).length + 1) > maxBytes;
  return entries.slice(entries.findLastIndex(isPast) + 1);
}

/** Writes the entry that `decide` makes of those that are there, if it makes one, and returns it. */
export function putEntry<Entry>(
  playerFolder: string,
  ledger: Ledger<Entry>,
  decide: (entries: readonly Entry[]) => Entry | undefined,
): Entry | undefined {
  const path = join(progressFolder(playerFolder), ledger.file);
  let fresh: Entry | undefined;
  rewriteLines<Entry>(path, { ...ledger, mostBytes: MOST_BYTES_READ }, (entries) => {
    const entry = fresh = decide(entries);
    if (!entry) return undefined;
    const kept = entries.filter((each) => ledger.keyOf(each) !== ledger.keyOf(entry));
    return within([...kept, entry], ledger.maxBytes);
  });
  return fresh;
}
