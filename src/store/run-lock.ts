// Lets a saved run be in play in only one place at a time.
//
// Its player holds the system's lock on an empty file beside it, which a kill or a power cut lets go
// of by itself. Someone who wants the run makes that file one byte long, which works on a full disk
// too. The holder looks at it once a second, saves, and lets go.
import { rmSync, statSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { exists, makeFolder, quietly, withPlainFile } from "./files.ts";

export interface RunLock {
  /** Whether the run has been asked for from elsewhere. */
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

const lockPath = (savePath: string): string => `${savePath}.lock`;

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
    // Where nothing can be written or locked, the run is still worth playing.
    return unlocked;
  }
}

/** Undefined while the run is in play elsewhere. */
export function lockRun(savePath: string): RunLock | undefined {
  const path = lockPath(savePath);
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

export function isRunLocked(savePath: string): boolean {
  if (!exists(lockPath(savePath))) return false;
  const file = openLocked(lockPath(savePath));
  file?.close();
  return !file;
}

/** Asks the holder to hand the run over, or takes that back. */
export function askForRun(savePath: string, isWanted: boolean): void {
  quietly(() => truncateSync(lockPath(savePath), Number(isWanted)));
}
