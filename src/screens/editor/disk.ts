// The edited file on disk, and the recovery files that hold work which could not be saved.
import { Buffer } from "node:buffer";
import {
  chmodSync,
  closeSync,
  existsSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { MAX_FILE_BYTES } from "../../levels/limits.ts";
import { errorCode, readUpTo, writeWhole } from "../../store/files.ts";

/** A file, with what it held when it was last read or written. A new one has no `bytes`. */
export interface OpenFile {
  path: string;
  bytes?: Uint8Array;
}

export function openFile(path: string): OpenFile {
  try {
    const stats = statSync(path);
    // Saving would replace a device or a pipe with a file.
    if (!stats.isFile()) {
      throw new Error(`it is ${stats.isDirectory() ? "a folder" : "not a plain file"}`);
    }
    return { path, bytes: readUpTo(path, MAX_FILE_BYTES) };
  } catch (error) {
    if (errorCode(error) === "ENOENT") return { path };
    throw error;
  }
}

/** Whether saving would overwrite something that the editor has not seen. */
export function hasChanged({ path, bytes }: OpenFile): boolean {
  const now = openFile(path).bytes;
  return now !== undefined && (bytes === undefined || Buffer.compare(now, bytes) !== 0);
}

/** Where `path` leads, also through a link to a file that does not exist yet. */
function targetOf(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

export function saveFile(path: string, bytes: Uint8Array): OpenFile {
  // This throws for what is no file, and for links that go round in a circle.
  openFile(path);
  const target = targetOf(path);
  const mode = statSync(target, { throwIfNoEntry: false })?.mode;
  // A rename would replace even a read-only file.
  if (mode !== undefined) closeSync(openSync(target, "r+"));
  writeWhole(target, bytes, mode);
  // Creating the file has applied the umask.
  if (mode !== undefined && statSync(target).mode !== mode) chmodSync(target, mode);
  return { path, bytes };
}

/** Its ending keeps it out of a folder's campaign. */
function recoveryPath(path: string, number: number): string {
  return `${path}.recovered${number > 1 ? `-${number}` : ""}`;
}

function recoveryCount(path: string): number {
  let count = 0;
  while (existsSync(recoveryPath(path, count + 1))) count++;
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
