// Replay files on disk.
import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { checkReplay, type Playback, recordingAtEnd } from "../engine/playback.ts";
import type { Replay } from "../engine/replay.ts";
import type { Work } from "../engine/work.ts";
import { gameWithId } from "../games/list.ts";
import { printable } from "../graphics/text.ts";
import type { Attempt } from "./attempt.ts";
import { causeOf, exists, FileError, namesIn, readPlain, readUpTo } from "./files.ts";
import type { Home } from "./home.ts";
import type { LevelSet } from "./levels/level-files.ts";
import {
  decodeReplay,
  encodeReplay,
  MAX_REPLAY_BYTES,
  type StoredReplay,
} from "./replay-format.ts";
import type { Scoreboard } from "./scoreboard/board.ts";
import { writeUserFile } from "./user-file.ts";

export const REPLAY_ENDING = ".replay";

export function replayPath(home: Home, id: string): string {
  return join(home.replays, id + REPLAY_ENDING);
}

/** An id comes from a file, so it may be unfit to name one. */
export function isReplayId(id: string): boolean {
  return /^[\w-]+$/.test(id);
}

/** Where a score's replay is, if it has one. */
export function findReplay(home: Home, id: string): string | undefined {
  return isReplayId(id) && exists(replayPath(home, id)) ? replayPath(home, id) : undefined;
}

export function discardReplay(home: Home, id: string): void {
  const path = findReplay(home, id);
  if (path) rmSync(path, { force: true });
}

export function writeReplay(path: string, replay: StoredReplay): void {
  writeUserFile(path, encodeReplay(replay));
}

export function readReplay(path: string, read = readPlain): StoredReplay {
  return decodeReplay(read(path, MAX_REPLAY_BYTES));
}

export function replayOf(stored: StoredReplay): Replay {
  const presses = stored.presses.map((own) => Array.from(own));
  return { ...stored, game: gameWithId(stored.gameId), presses };
}

/** Plain data, which another thread can hand over. */
export interface CheckedReplay extends Omit<Playback, "replay"> {
  stored: StoredReplay;
}

/** Reads a replay and plays it to its end. Throws a FileError unless it ends as it claims. */
export function* loadReplay(path: string, isNamedByUser = false): Work<CheckedReplay> {
  try {
    const stored = readReplay(path, isNamedByUser ? readUpTo : readPlain);
    const { masks, snapshots } = yield* checkReplay(replayOf(stored));
    return { stored, masks, snapshots };
  } catch (error) {
    throw new FileError(printable(`${path}: cannot play this replay: ${causeOf(error)}`));
  }
}

export function playbackOf({ stored, masks, snapshots }: CheckedReplay): Playback {
  return { replay: { ...stored, game: gameWithId(stored.gameId) }, masks, snapshots };
}

export function levelSetIn({ gameId, setName, isBuiltIn, setup }: StoredReplay): LevelSet {
  return { game: gameWithId(gameId), name: printable(setName), isBuiltIn, levels: setup.levels };
}

/** The attempt as it stood at the replay's end. */
export function attemptOf(checked: CheckedReplay, id: string): Attempt {
  const { stored } = checked;
  const recording = recordingAtEnd(playbackOf(checked), replayOf(stored).presses);
  const { isSeedChosen, bots, names, competition } = stored;
  return { id, set: levelSetIn(stored), isSeedChosen, bots, names, competition, recording };
}

/** Removes the replays of those of `ids` whose scores have dropped out of their top ten. */
export function* pruneReplays(home: Home, board: Scoreboard, ids?: readonly string[]): Work<void> {
  yield* board.catchUp();
  const names = (): string[] =>
    namesIn(home.replays).filter((name) => name.endsWith(REPLAY_ENDING));
  for (const id of ids ?? names().map((name) => basename(name, REPLAY_ENDING))) {
    const score = board.find(id);
    if (score && !board.scoresIn(score).some((each) => each.id === id)) discardReplay(home, id);
    yield 1;
  }
}
