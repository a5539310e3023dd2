// Replays read, checked and written in one go.
import { checkReplay, recordingAtEnd } from "../../src/engine/playback.ts";
import { finish } from "../../src/engine/work.ts";
import { storedReplayOf } from "../../src/store/attempt.ts";
import { newId } from "../../src/store/files.ts";
import {
  attemptOf,
  loadReplay,
  readReplay,
  replayOf,
  writeReplay,
} from "../../src/store/replays.ts";

/** The attempt as it stands at the end of the replay in a file. */
export const loadAttempt = (path) => attemptOf(finish(loadReplay(path)), newId());

export const saveAttempt = (path, attempt) => writeReplay(path, storedReplayOf(attempt));

/** The run at the end of a replay. Throws unless it ends as the replay claims. */
export const replayedRun = (replay) =>
  recordingAtEnd(finish(checkReplay(replay)), replay.presses).run;

/** The replay in a file, with its game. */
export const replayIn = (path) => replayOf(readReplay(path));
