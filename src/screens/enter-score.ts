import type { Recorder } from "../rooms/scores.ts";
import type { Attempt } from "../store/attempt.ts";
import type { FileLock } from "../store/file-lock.ts";
import { pruneReplays } from "../store/replays.ts";
import { replayFor, type Result } from "../store/results.ts";
import type { CabinetContext } from "./context.ts";
import type { Writes } from "./writes.ts";

/** Writes a score with its replay. A server then drops the replays that it has pushed out of the top ten. */
export function enterScore(
  { home, board, background, isShared }: CabinetContext,
  writes: Writes,
  attempt: Attempt,
  result: Omit<Result, "replay">,
  lock?: FileLock,
): void {
  const { score } = result;
  const ids = [...board.scoresIn(score).map(({ id }) => id), score.id];
  writes.result({ ...result, replay: replayFor(attempt, score, board, isShared) }, lock);
  if (isShared) writes.afterAll(() => background.slice(pruneReplays(home, board, ids), () => {}));
}

/** How a room's scores get to disk. One that is only renamed comes without its attempt. */
export function scoreRecorder(context: CabinetContext, writes: Writes): Recorder {
  return (score, attempt) =>
    attempt ? enterScore(context, writes, attempt, { score }) : writes.result({ score });
}
