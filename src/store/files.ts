// Reading and writing files so that a crash, a full disk or a huge input loses nothing.
import {
  closeSync,
  constants as fileConstants,
  existsSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { constants } from "node:os";
import { dirname } from "node:path";
import { builtin } from "./installation.ts";

/** A fault in a user's file or folder. Its message is ready to show. */
export class FileError extends Error {}

export const STANDARD_INPUT = "/dev/stdin";

const NOT_PLAIN = "it is not a plain file";
const FOLDER = "it is a folder";

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file has reached the size limit",
  EISDIR: FOLDER,
  // What opening a socket gives, on Linux and on macOS.
  ENXIO: NOT_PLAIN,
  EOPNOTSUPP: NOT_PLAIN,
  ENOTDIR: "a part of the path is not a folder",
  ELOOP: "its links go round in a circle",
  EEXIST: "a file is in the way",
};

export function errorCode(error: unknown): string | undefined {
  const { code, message = "" } = (error ?? {}) as NodeJS.ErrnoException;
  // Deno reports a failed write by its number only.
  const number = Number(/\(os error (\d+)\)/.exec(message)?.[1]);
  return Object.entries(constants.errno).find(([, each]) => each === number)?.[0] ?? code;
}

export function isMissing(error: unknown): boolean {
  return errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR";
}

/** Why something failed, in a few plain words. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return `${error}`;
  // Deno's own words advise a flag that the arcade does not have.
  if (error.name === "NotCapable") return "the arcade is not allowed to go there";
  return CAUSES[errorCode(error) ?? ""] ?? error.message;
}

/** Deno's `existsSync` throws for an empty path, and for most of /dev and /proc. */
export function exists(path: string): boolean {
  try {
    return existsSync(path);
  } catch {
    return false;
  }
}

function withFile<T>(path: string, flags: string | number, use: (file: number) => T): T {
  const file = openSync(path, flags);
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

const { O_APPEND, O_CREAT, O_NOCTTY, O_NONBLOCK, O_RDONLY, O_RDWR } = fileConstants;
const ACCESS = { read: O_RDONLY, append: O_RDWR | O_APPEND | O_CREAT };

/** Refuses a pipe, a socket or a device, on which opening, reading or writing may wait for ever. */
export function withPlainFile<T>(
  path: string,
  access: keyof typeof ACCESS,
  use: (file: number, stats: Stats) => T,
): T {
  return withFile(path, ACCESS[access] | O_NONBLOCK | O_NOCTTY, (file) => {
    const stats = fstatSync(file);
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? FOLDER : NOT_PLAIN);
    return use(file, stats);
  });
}

/** Reads at most one byte past `limit`, so that the caller can tell a file that is too large. */
function readOpenFile(file: number, limit: number): Uint8Array {
  // A pipe has no size, and a file may grow.
  let bytes = new Uint8Array(Math.min(limit, fstatSync(file).size || 16 * 1024) + 1);
  for (let length = 0;;) {
    const count = readSync(file, bytes, length, bytes.length - length, null);
    length += count;
    if (count === 0 || length > limit) return bytes.subarray(0, length);
    if (length < bytes.length) continue;
    const larger = new Uint8Array(Math.min(limit + 1, length * 4));
    larger.set(bytes);
    bytes = larger;
  }
}

/** For a file that the arcade opens by itself. */
export function readPlain(path: string, limit: number): Uint8Array {
  return withPlainFile(path, "read", (file) => readOpenFile(file, limit));
}

/** For a file that the user has named, which may be a pipe that is worth waiting for. */
export function readUpTo(path: string, limit: number): Uint8Array {
  // Deno refuses to open /dev/stdin, but it is open already.
  if (path === STANDARD_INPUT) return readOpenFile(0, limit);
  return withFile(path, "r", (file) => readOpenFile(file, limit));
}

/** Twelve random hex digits. Two scores with one id would count as one. */
export function newId(): string {
  return crypto.randomUUID().slice(-12);
}

/** A file's name outlasts a power cut only once its folder is synced. */
export function syncFolder(folder: string): void {
  try {
    withFile(folder, O_RDONLY | O_NONBLOCK, fsyncSync);
  } catch {
    // Some file systems cannot, and a folder may be writable without being readable.
  }
}

/** Makes a folder and those above it, so that they outlast a power cut. */
export function makeFolder(folder: string): void {
  const missing: string[] = [];
  for (let each = folder; !exists(each) && each !== dirname(each); each = dirname(each)) {
    missing.push(each);
  }
  mkdirSync(folder, { recursive: true });
  for (const each of missing) syncFolder(dirname(each));
}

export type Content = string | Uint8Array | Generator<string>;

/** Readers see the old file or the new one, never a part of either, also after a power cut. */
export function writeWhole(path: string, content: Content, mode = 0o666): void {
  makeFolder(dirname(path));
  const temporary = `${path}.${newId()}.tmp`;
  const file = openSync(temporary, "wx", mode);
  try {
    const isOnePiece = typeof content === "string" || content instanceof Uint8Array;
    for (const piece of isOnePiece ? [content] : content) writeFileSync(file, piece);
    fsyncSync(file);
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  } finally {
    closeSync(file);
  }
  syncFolder(dirname(path));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/** For what may fail without anyone needing to know. */
export function quietly<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Text that changes whenever the file does, or comes or goes. */
export function stampOf(path: string): string {
  const stats = quietly(() => statSync(path, { throwIfNoEntry: false }));
  return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
}

/** None, for a folder that is missing or cannot be read. */
export function namesIn(folder: string): string[] {
  return quietly(() => readdirSync(folder)) ?? [];
}

export function sha256(data: string | Uint8Array, encoding: "hex" | "base64" = "hex"): string {
  return builtin("node:crypto").createHash("sha256").update(data).digest(encoding);
}
