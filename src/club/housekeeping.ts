// What a server clears away by itself, so that its home stays within bounds for months.
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Work } from "../engine/work.ts";
import { namesIn, quietly } from "../store/files.ts";
import type { Home } from "../store/home.ts";
import { progressFolder } from "../store/progress/ledger.ts";
import { REPLAY_ENDING } from "../store/replays.ts";
import { savedFolder } from "../store/saved-runs.ts";
import { folderOfKey, playersFolder, removeSpare, spareSince } from "./folders.ts";
import { whoIsHere } from "./presence.ts";
import { readRoster } from "./roster.ts";

export interface Bounds {
  keyDays: number;
  maxReplayBytes: number;
}

/** How many of each have gone. */
export interface Cleared {
  folders: number;
  replays: number;
}

const HOUR_MS = 60 * 60 * 1000;
/** What `writeWhole` leaves if it is killed. */
const TEMPORARY = /\.[\da-f]{12}\.tmp$/;

function sweepTemporaries(folder: string, now: number): void {
  for (const name of namesIn(folder).filter((each) => TEMPORARY.test(each))) {
    const path = join(folder, name);
    quietly(() => now - statSync(path).mtimeMs > HOUR_MS && rmSync(path));
  }
}

function* expireFolders(home: Home, keyDays: number, now: number): Work<number> {
  const read = quietly(() => readRoster(home));
  // A name that cannot be read may still be somebody's.
  if (!read || read.damagedLines > 0) return 0;
  const keys = [
    ...read.roster.members.flatMap(({ keys }) => keys),
    ...whoIsHere(home).flatMap(({ key }) => key ?? []),
  ];
  const kept = new Set(keys.map((key) => folderOfKey(home, key)));
  let count = 0;
  for (
    const folder of namesIn(playersFolder(home)).map((name) => join(playersFolder(home), name))
  ) {
    const since = kept.has(folder) ? undefined : spareSince(folder);
    const isExpired = since !== undefined && now - since > keyDays * 24 * HOUR_MS;
    if (isExpired && removeSpare(folder)) count++;
    else {for (
        const each of [folder, savedFolder(folder), progressFolder(folder)]
      ) sweepTemporaries(each, now);}
    yield 1;
  }
  return count;
}

/** The oldest go first. Their scores stay. */
function* trimReplays(home: Home, maxBytes: number): Work<number> {
  const files: { path: string; size: number; mtimeMs: number }[] = [];
  for (const name of namesIn(home.replays).filter((each) => each.endsWith(REPLAY_ENDING))) {
    const path = join(home.replays, name);
    const { size = 0, mtimeMs = 0 } = quietly(() => statSync(path)) ?? {};
    if (files.push({ path, size, mtimeMs }) % 100 === 0) yield 1;
  }
  let bytes = 0;
  const surplus = files.sort((a, b) => b.mtimeMs - a.mtimeMs).filter(({ size }) =>
    (bytes += size) > maxBytes
  );
  for (const { path } of surplus) quietly(() => rmSync(path));
  return surplus.length;
}

export function* keepHouse(home: Home, bounds: Bounds, now = Date.now()): Work<Cleared> {
  for (const folder of [home.folder, home.replays]) sweepTemporaries(folder, now);
  const folders = yield* expireFolders(home, bounds.keyDays, now);
  return { folders, replays: yield* trimReplays(home, bounds.maxReplayBytes) };
}
