// Replay files on disk.
import { join } from "node:path";
import { checkReplay, type Playback } from "../engine/playback.ts";
import { toReplay } from "../engine/replay.ts";
import { printable } from "../graphics/text.ts";
import type { Attempt } from "./attempt.ts";
import { causeOf, exists, FileError, readPlain } from "./files.ts";
import type { Home } from "./home.ts";
import {
  decodeReplay,
  encodeReplay,
  MAX_REPLAY_BYTES,
  type StoredReplay,
} from "./replay-format.ts";
import { writeUserFile } from "./user-file.ts";

export const REPLAY_ENDING = ".replay";

export function replayPath(home: Home, id: string): string {
  return join(home.replays, id + REPLAY_ENDING);
}

/** Where a score's replay is, if it has one. An id comes from a file, so it is no path yet. */
export function findReplay(home: Home, id: string): string | undefined {
  return /^[\w-]+$/.test(id) && exists(replayPath(home, id)) ? replayPath(home, id) : undefined;
}

export function writeReplay(path: string, { set, recording }: Attempt): void {
  const replay = { ...toReplay(recording), setName: set.name, isBuiltIn: set.isBuiltIn };
  writeUserFile(path, encodeReplay(replay));
}

export function readReplay(path: string, read = readPlain): StoredReplay {
  return decodeReplay(read(path, MAX_REPLAY_BYTES));
}

/** Reads a replay and plays it to its end. Throws a FileError unless it ends as it claims. */
export function loadAttempt(path: string, read = readPlain): Attempt & { playback: Playback } {
  try {
    const replay = readReplay(path, read);
    const { game, setName, isBuiltIn, setup } = replay;
    const set = { game, name: printable(setName), isBuiltIn, levels: setup.levels };
    const playback = checkReplay(replay);
    return { set, recording: playback.recording, playback };
  } catch (error) {
    throw new FileError(printable(`${path}: cannot play this replay: ${causeOf(error)}`));
  }
}
