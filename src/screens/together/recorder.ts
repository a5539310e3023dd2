import type { Recorder } from "../../rooms/scores.ts";
import { storedReplayOf } from "../../store/attempt.ts";
import { pruneReplays } from "../../store/replays.ts";
import { rankOf } from "../../store/results.ts";
import { TABLE_LENGTH } from "../../store/tables.ts";
import type { CabinetContext } from "../context.ts";
import type { Writes } from "../writes.ts";

/** How a room's scores get to disk. Replays are kept by the same rules as for one who plays alone. */
export function scoreRecorder(
  { home, board, background, isShared }: CabinetContext,
  writes: Writes,
): Recorder {
  return (score, attempt) => {
    const rivals = board.scoresIn(score).map(({ id }) => id);
    const keepsReplay = attempt && rankOf(score, board) <= TABLE_LENGTH &&
      !(isShared && attempt.isSeedChosen);
    writes.result({ score, ...keepsReplay && { replay: storedReplayOf(attempt) } });
    if (!isShared || !attempt) return;
    writes.afterAll(() =>
      background.slice(pruneReplays(home, board, [...rivals, score.id]), () => {})
    );
  };
}
