// What is kept for each key: a folder with settings and unfinished runs.
import { Buffer } from "node:buffer";
import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Home } from "../store/home.ts";
import { savedFolder } from "../store/saved-runs.ts";

export function playersFolder(home: Home): string {
  return join(home.folder, "players");
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Named by the fingerprint's digest in hex, which is safe where file names ignore case. */
export function folderOfKey(home: Home, fingerprint: string): string {
  const digest = Buffer.from(fingerprint.replace("SHA256:", ""), "base64");
  return join(playersFolder(home), digest.toString("hex"));
}

/** Keeps the newest unfinished runs that fit in `maxBytes`, and says how many others it removed. */
export function trimSavedRuns(playerFolder: string, maxBytes: number): number {
  const folder = savedFolder(playerFolder);
  let room = maxBytes;
  let removed = 0;
  for (const name of namesIn(folder).sort().reverse()) {
    const size = statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0;
    if (size <= room) room -= size;
    else {
      rmSync(join(folder, name), { force: true });
      removed++;
    }
  }
  return removed;
}
