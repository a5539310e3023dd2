// Putting a finished run on the books: its score, and its replay if it enters a table.
import { scoreOf } from "../engine/run.ts";
import type { Attempt } from "./attempt.ts";
import { causeOf, newId } from "./files.ts";
import type { Home } from "./home.ts";
import { replayPath, writeReplay } from "./replays.ts";
import type { Scoreboard } from "./scoreboard/board.ts";
import { appendScores, type Score, scoreName, type TableId } from "./scores.ts";
import { tableOf } from "./tables.ts";

/** Stands on a score whose player gave no name. */
const NO_NAME = "???";

export interface Result {
  score: Score;
  /** What could not be saved, and why. */
  notice?: string;
}

export function tableOfAttempt({ set, recording: { run } }: Attempt): TableId {
  return tableOf(set, run.setup);
}

/** Never throws: a home that cannot be written must not stop a game. */
export function saveResult(home: Home, board: Scoreboard, attempt: Attempt, name: string): Result {
  const score: Score = {
    ...tableOfAttempt(attempt),
    id: newId(),
    name: scoreName(name) || NO_NAME,
    score: scoreOf(attempt.recording.run),
    date: new Date().toISOString(),
  };
  try {
    appendScores(home.scores, [score]);
  } catch (error) {
    return { score, notice: `The score was not saved: ${causeOf(error)} (${home.scores}).` };
  }
  try {
    const isInTable = board.scoresIn(score).some(({ id }) => id === score.id);
    if (isInTable) writeReplay(replayPath(home, score.id), attempt);
    return { score };
  } catch (error) {
    return { score, notice: `The score is saved, but its replay is not: ${causeOf(error)}.` };
  }
}
