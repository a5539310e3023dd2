// Unfinished runs, kept as replays. A file stands until a newer save takes its place or its score
// is on disk, also while the run is being continued.
import { rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { GAMES } from "../games/list.ts";
import { wallClock } from "./calendar.ts";
import { isLocked } from "./file-lock.ts";
import { namesIn, newId, quietly, readPlain } from "./files.ts";
import { HEAD_BYTES, type ReplaySummary, summaryIn } from "./replay-format.ts";
import { readReplay, REPLAY_ENDING } from "./replays.ts";
import type { Scoreboard } from "./scoreboard/board.ts";

const MAX_SAVED_RUNS = 10;

export interface SavedRun extends ReplaySummary {
  path: string;
  /** That of its attempt. */
  id: string;
}

export function savedFolder(playerFolder: string): string {
  return join(playerFolder, "saved");
}

export function newSavePath(playerFolder: string, id: string): string {
  return join(savedFolder(playerFolder), `${wallClock.now()}-${id}${REPLAY_ENDING}`);
}

export function readSavedRun(path: string): SavedRun {
  const whole = (): ReplaySummary => {
    const { gameId, setName, setup, end, competition } = readReplay(path);
    const { difficulty, mode, day } = setup;
    return { gameId, setName, difficulty, end, mode, day, competition };
  };
  const summary = summaryIn(readPlain(path, HEAD_BYTES)) ?? whole();
  const name = basename(path, REPLAY_ENDING);
  // A replay that was put here by hand has no id in its name.
  const id = /^\d+-([\da-f]{10,})$/.exec(name)?.[1] ?? newId();
  return { ...summary, path, id };
}

/** The latest to have been begun comes first. A file that cannot be read is left in place. */
export function listSavedRuns(playerFolder: string): SavedRun[] {
  const folder = savedFolder(playerFolder);
  const names = namesIn(folder).filter((name) => name.endsWith(REPLAY_ENDING));
  return names.sort().reverse().flatMap((name) => {
    const run = quietly(() => readSavedRun(join(folder, name)));
    return run && GAMES.some(({ about }) => about.id === run.gameId) ? [run] : [];
  });
}

/** Changes whenever a run is saved or removed. */
export function savedRunsStamp(playerFolder: string): number | undefined {
  return quietly(() => statSync(savedFolder(playerFolder)).mtimeMs);
}

/** True for a save that a kill left behind after its run's score had been written. */
export function isOutranked({ id, end }: Pick<SavedRun, "id" | "end">, board: Scoreboard): boolean {
  return (board.find(id)?.ticks ?? -1) >= end.ticks;
}

export function discardSavedRun(path: string): void {
  rmSync(path, { force: true });
}

/** All but the run that was saved last, those in play, and the best of the rest that fit the limits. */
export function surplusRuns(playerFolder: string, maxBytes: number): SavedRun[] {
  const [latest, ...others] = listSavedRuns(playerFolder).filter(({ path }) => !isLocked(path))
    .map((run) => ({ run, stats: statSync(run.path) }))
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  let [count, bytes] = [0, latest?.stats.size ?? 0];
  return others.sort((a, b) => b.run.end.score - a.run.end.score).flatMap(({ run, stats }) => {
    if (count === MAX_SAVED_RUNS || bytes + stats.size > maxBytes) return run;
    count++;
    bytes += stats.size;
    return [];
  });
}
