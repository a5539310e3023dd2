// A file that the user has named, and the recovery files for edits that could not be saved to it.
import { Buffer } from "node:buffer";
import {
  chmodSync,
  closeSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { MAX_FILE_BYTES } from "../levels/limits.ts";
import { type Content, exists, readUpTo, writeWhole } from "./files.ts";

/** A file, with what it held when it was last read or written. A new one has no `bytes`. */
export interface OpenFile {
  path: string;
  bytes?: Uint8Array;
}

/** The permissions of a plain file, or undefined for a free name. Throws for anything else. */
function modeOf(path: string): number | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  // Saving would replace a device or a pipe with a file.
  if (!stats || stats.isFile()) return stats?.mode;
  throw new Error(`it is ${stats.isDirectory() ? "a folder" : "not a plain file"}`);
}

export function openFile(path: string): OpenFile {
  return modeOf(path) === undefined ? { path } : { path, bytes: readUpTo(path, MAX_FILE_BYTES) };
}

/** Whether saving would overwrite something that the editor has not seen. */
export function hasChanged({ path, bytes }: OpenFile): boolean {
  const now = openFile(path).bytes;
  return now !== undefined && (bytes === undefined || Buffer.compare(now, bytes) !== 0);
}

/** Where `path` leads, also through a link to a file that does not exist yet. */
function targetOf(path: string): string {
  if (exists(path)) return realpathSync(path);
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Like `writeWhole`, but a link stays a link and the file keeps its permissions. */
export function writeUserFile(path: string, content: Content): void {
  // This also throws for links that go round in a circle.
  const mode = modeOf(path);
  const target = targetOf(path);
  // A rename would replace even a read-only file.
  if (mode !== undefined) closeSync(openSync(target, "r+"));
  writeWhole(target, content, mode);
  // Creating the file has applied the umask.
  if (mode !== undefined && statSync(target).mode !== mode) chmodSync(target, mode);
}

export function saveFile(path: string, bytes: Uint8Array): OpenFile {
  writeUserFile(path, bytes);
  return { path, bytes };
}

/** Its ending keeps it out of a folder's campaign. */
function recoveryPath(path: string, number: number): string {
  return `${path}.recovered${number > 1 ? `-${number}` : ""}`;
}

function recoveryCount(path: string): number {
  let count = 0;
  while (exists(recoveryPath(path, count + 1))) count++;
  return count;
}

export function latestRecovery(path: string): string | undefined {
  const count = recoveryCount(path);
  return count ? recoveryPath(path, count) : undefined;
}

/** Writes beside `path`, never over an earlier recovery file, and returns where. */
export function writeRecovery(path: string, bytes: Uint8Array): string {
  const free = recoveryPath(path, recoveryCount(path) + 1);
  writeWhole(free, bytes, 0o600);
  return free;
}
