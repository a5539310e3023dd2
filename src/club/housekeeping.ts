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
interface Cleared {
  folders: number;
  replays: number;
}

const HOUR_MS = 60 * 60 * 1000;
/** What `writeWhole` leaves if it is killed. */
const TEMPORARY = /\.[\da-f]{12}\.tmp$/;

function sweepTemporaries(folders: readonly string[], now: number): void {
  const paths = folders.flatMap((folder) => namesIn(folder).map((name) => join(folder, name)));
  for (const path of paths.filter((each) => TEMPORARY.test(each))) {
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
  for (const name of namesIn(playersFolder(home))) {
    const folder = join(playersFolder(home), name);
    const since = kept.has(folder) ? undefined : spareSince(folder);
    const isExpired = since !== undefined && now - since > keyDays * 24 * HOUR_MS;
    if (isExpired && removeSpare(folder)) count++;
    else sweepTemporaries([folder, savedFolder(folder), progressFolder(folder)], now);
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
  sweepTemporaries([home.folder, home.replays], now);
  const folders = yield* expireFolders(home, bounds.keyDays, now);
  return { folders, replays: yield* trimReplays(home, bounds.maxReplayBytes) };
}
