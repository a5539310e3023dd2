// Putting a finished run on the books.
import { scoreOf } from "../engine/run.ts";
import { medalLetters } from "../levels/medals.ts";
import { type Attempt, earnsMedals, tableOfAttempt } from "./attempt.ts";
import { causeOf, quietly } from "./files.ts";
import type { Home } from "./home.ts";
import { progressBytes } from "./progress/ledger.ts";
import { endTry } from "./progress/tries.ts";
import { wallClock } from "./progress/wall-clock.ts";
import type { StoredReplay } from "./replay-format.ts";
import { levelSetIn, readReplay, replayPath, writeReplay } from "./replays.ts";
import { discardSavedRun, readSavedRun, type SavedRun, surplusRuns } from "./saved-runs.ts";
import type { Scoreboard } from "./scoreboard/board.ts";
import { appendScores, lineOf, NO_NAME, type Score, scoreName } from "./scores.ts";
import { tableOf } from "./tables.ts";

/** Plain data. Writing it twice does no harm, since the score's id counts once. */
export interface Result {
  score: Score;
  /** Only for a score that enters a top ten. */
  replay?: StoredReplay;
  /** The saved run that this result makes needless. */
  savePath?: string;
}

export function nameOnScore(typed: string): string {
  return scoreName(typed) || NO_NAME;
}

export function scoreOfAttempt(attempt: Attempt, name: string): Score {
  const { run } = attempt.recording;
  const medals = earnsMedals(attempt) && medalLetters(run);
  return {
    ...tableOfAttempt(attempt),
    id: attempt.id,
    name: nameOnScore(name),
    score: scoreOf(run),
    date: new Date(wallClock.now()).toISOString(),
    ticks: run.tick,
    ...medals && { medals },
  };
}

/** Its place in its table, from 1. Past the top ten it is only known to be lower. */
export function rankOf(score: Score, board: Scoreboard): number {
  const rivals = board.scoresIn(score).filter(({ id }) => id !== score.id);
  return rivals.filter((each) => each.score >= score.score).length + 1;
}

/**
 * Writes the replay, then the score, and only then removes the saved run, so that a kill between
 * any two loses nothing. Throws if the score is not on disk, and returns a notice if its replay is not.
 */
export function writeResult(home: Home, { score, replay, savePath }: Result): string | undefined {
  const path = replayPath(home, score.id);
  let notice: string | undefined;
  try {
    if (replay) writeReplay(path, replay);
  } catch (error) {
    notice = `The score is saved, but its replay is not: ${causeOf(error)}.`;
  }
  appendScores(home.scores, [score]);
  try {
    // By the time that a refused score gets through, the next lap may have been saved.
    if (savePath && readSavedRun(savePath).end.ticks <= (score.ticks ?? 0)) {
      discardSavedRun(savePath);
    }
  } catch {
    // There is none, or else the score outranks it and it goes when that is noticed.
  }
  return notice;
}

/** Who a score is entered for, when nobody is asked. */
export interface Player {
  home: Home;
  playerFolder: string;
  name: string;
}

/** Removes a saved run. A daily's try is not to be had again, so what it had scored is entered. */
export function abandonSavedRun({ home, playerFolder, name }: Player, saved: SavedRun): void {
  const { id, path, mode, end: { score, ticks } } = saved;
  const replay = mode === "daily" ? quietly(() => readReplay(path)) : undefined;
  if (replay) endTry(playerFolder, id, { score, pace: [], isWon: false });
  if (replay && score > 0) {
    const date = new Date(wallClock.now()).toISOString();
    const table = tableOf(levelSetIn(replay), replay.setup);
    writeResult(home, {
      score: { ...table, id, name: nameOnScore(name), score, date, ticks },
      replay,
    });
  }
  discardSavedRun(path);
}

/** Abandons the saved runs that do not fit the limits, and returns them. */
export function trimSavedRuns(player: Player, maxBytes: number): SavedRun[] {
  const { playerFolder } = player;
  const surplus = surplusRuns(playerFolder, maxBytes - progressBytes(playerFolder));
  for (const saved of surplus) abandonSavedRun(player, saved);
  return surplus;
}

/** For a score that is still not on disk when the player leaves: the line that would have been. */
export function unsavedNotice(home: Home, score: Score, cause: string): string {
  return `The score was not saved: ${cause}. To keep it, add this line to ${home.scores}:\n${
    lineOf(score).trimEnd()
  }`;
}
