// Gives a file one holder at a time: a saved run that is in play, a visitor's presence, or a file of
// lines that is being rewritten.
//
// The holder has the system's lock on an empty file beside it, which a kill or a power cut lets go
// of by itself. Someone who wants the lock makes that file one byte long, which works on a full disk
// too. A player looks at it once a second, saves, and lets go.
import { rmSync, statSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { exists, makeFolder, quietly, withPlainFile } from "./files.ts";

export interface FileLock {
  /** Whether it has been asked for from elsewhere. */
  isWanted(): boolean;
  release(): void;
}

interface LockableFile {
  tryLockSync(isExclusive: boolean): boolean;
  statSync(): { ino: number | null };
  close(): void;
}

/** Node, which runs some of the tests, cannot lock a file. There `held` has to do. */
const { Deno } = globalThis as { Deno?: { openSync(path: string, options: object): LockableFile } };
const held = new Set<string>();

const lockPath = (guarded: string): string => `${guarded}.lock`;

/** Undefined if another holds it. */
function openLocked(path: string): Pick<LockableFile, "close"> | undefined {
  if (held.has(path)) return undefined;
  const unlocked = { close(): void {} };
  try {
    makeFolder(dirname(path));
    withPlainFile(path, "append", () => {});
    const file = Deno?.openSync(path, { write: true });
    if (!file) return unlocked;
    // The last holder may have removed the file between our opening and our locking it.
    if (
      file.tryLockSync(true) &&
      file.statSync().ino === statSync(path, { throwIfNoEntry: false })?.ino
    ) return file;
    file.close();
    return undefined;
  } catch {
    // Where nothing can be written or locked, a run is still worth playing.
    return unlocked;
  }
}

/** Undefined while another holds it. */
export function tryLock(guarded: string): FileLock | undefined {
  const path = lockPath(guarded);
  const file = openLocked(path);
  if (!file) return undefined;
  held.add(path);
  quietly(() => truncateSync(path, 0));
  return {
    isWanted: () => !!quietly(() => statSync(path).size),
    release(): void {
      quietly(() => rmSync(path));
      file.close();
      held.delete(path);
    },
  };
}

export function isLocked(guarded: string): boolean {
  if (!exists(lockPath(guarded))) return false;
  const file = openLocked(lockPath(guarded));
  file?.close();
  return !file;
}

/** Asks the holder to let go, or takes that back. */
export function askForLock(guarded: string, isWanted: boolean): void {
  quietly(() => truncateSync(lockPath(guarded), Number(isWanted)));
}
