// Unfinished runs, kept as replays until they are continued.
import { readdirSync, rmSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import type { Attempt } from "./attempt.ts";
import { newId } from "./files.ts";
import type { StoredReplay } from "./replay-format.ts";
import { loadAttempt, readReplay, REPLAY_ENDING, writeReplay } from "./replays.ts";

export const MAX_SAVED_RUNS = 10;

export interface SavedRun {
  path: string;
  replay: StoredReplay;
}

export function savedFolder(playerFolder: string): string {
  return join(playerFolder, "saved");
}

/** Newest first. A file that cannot be read is passed over and left in place. */
export function listSavedRuns(playerFolder: string): SavedRun[] {
  const folder = savedFolder(playerFolder);
  let names: string[];
  try {
    names = readdirSync(folder).filter((name) => name.endsWith(REPLAY_ENDING));
  } catch {
    return [];
  }
  return names.sort().reverse().flatMap((name) => {
    try {
      return [{ path: join(folder, name), replay: readReplay(join(folder, name)) }];
    } catch {
      return [];
    }
  });
}

export function discardSavedRun({ path }: SavedRun): void {
  rmSync(path, { force: true });
}

/** Past the limit, the earlier run with the lowest score makes room. */
export function saveRun(playerFolder: string, attempt: Attempt): void {
  const earlier = listSavedRuns(playerFolder);
  const name = `${Date.now()}-${newId()}${REPLAY_ENDING}`;
  writeReplay(join(savedFolder(playerFolder), name), attempt);
  earlier.sort((a, b) => b.replay.end.score - a.replay.end.score);
  earlier.slice(MAX_SAVED_RUNS - 1).forEach(discardSavedRun);
}

/** Only one process can remove the file, so only one continues the run. */
export function claimSavedRun({ path }: SavedRun): Attempt {
  const attempt = loadAttempt(path);
  unlinkSync(path);
  return attempt;
}
