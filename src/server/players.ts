// What is kept for each key: a folder with settings and unfinished runs.
import { Buffer } from "node:buffer";
import { join } from "node:path";
import type { Home } from "../store/home.ts";

export function playersFolder(home: Home): string {
  return join(home.folder, "players");
}

/** Named by the fingerprint's digest in hex, which is safe where file names ignore case. */
export function folderOfKey(home: Home, fingerprint: string): string {
  const digest = Buffer.from(fingerprint.replace("SHA256:", ""), "base64");
  return join(playersFolder(home), digest.toString("hex"));
}
