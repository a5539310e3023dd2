// What is kept for each key: a folder with settings, progress and unfinished runs.
import { Buffer } from "node:buffer";
import { readdirSync, rmdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { exists, quietly } from "../store/files.ts";
import type { Home } from "../store/home.ts";
import { progressFolder } from "../store/progress/ledger.ts";
import { savedFolder } from "../store/saved-runs.ts";
import { settingsPath } from "../store/settings.ts";

export function playersFolder(home: Home): string {
  return join(home.folder, "players");
}

/** As `ssh-keygen -l` prints one. */
export function isFingerprint(text: unknown): text is string {
  return typeof text === "string" && /^SHA256:[A-Za-z\d+/]{42}[AEIMQUYcgkosw048]$/.test(text);
}

/** Named by the fingerprint's digest in hex, which is safe where file names ignore case. */
export function folderOfKey(home: Home, fingerprint: string): string {
  const digest = Buffer.from(fingerprint.replace("SHA256:", ""), "base64");
  return join(playersFolder(home), digest.toString("hex"));
}

/** Nothing for a name that is no key's. */
export function keyOfFolder(name: string): string | undefined {
  if (!/^[\da-f]{64}$/.test(name)) return undefined;
  return `SHA256:${Buffer.from(name, "hex").toString("base64").replace(/=+$/, "")}`;
}

/** The folder's own date tells when its key was last here, also after a restart. */
export function markUsed(folder: string): void {
  // The key may have stored nothing, or the home be read-only.
  quietly(() => utimesSync(folder, new Date(), new Date()));
}

/** In milliseconds since 1970. */
export function lastUsed(folder: string): number | undefined {
  return quietly(() => statSync(folder).mtimeMs);
}

/** When the folder was last used, if it holds no saved run and nothing that the arcade did not put there. */
export function spareSince(folder: string): number | undefined {
  const isSpare = (path: string): boolean =>
    path === settingsPath(folder) || path === progressFolder(folder) ||
    (path === savedFolder(folder) && readdirSync(path).length === 0);
  const isAllSpare = quietly(() =>
    readdirSync(folder).every((name) => isSpare(join(folder, name)))
  );
  return isAllSpare ? lastUsed(folder) : undefined;
}

/** A run that another process has just saved there stays, and with it all the rest. */
export function removeSpare(folder: string): boolean {
  return quietly(() => {
    if (exists(savedFolder(folder))) rmdirSync(savedFolder(folder));
    rmSync(progressFolder(folder), { force: true, recursive: true });
    rmSync(settingsPath(folder), { force: true });
    rmdirSync(folder);
    return true;
  }) ?? false;
}
