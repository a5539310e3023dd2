// Putting a finished run on the books.
import { termsOf } from "../engine/competition.ts";
import { scoreOf } from "../engine/run.ts";
import { medalLetters } from "../levels/medals.ts";
import { type Attempt, earnsMedals, storedReplayOf, tableFor, tableOfAttempt } from "./attempt.ts";
import { wallClock } from "./calendar.ts";
import { causeOf, quietly } from "./files.ts";
import type { Home } from "./home.ts";
import { graceLeft } from "./progress/closing.ts";
import { contestOfSaved } from "./progress/contests.ts";
import { progressBytes } from "./progress/ledger.ts";
import { endTry } from "./progress/tries.ts";
import type { StoredReplay } from "./replay-format.ts";
import { levelSetIn, readReplay, replayPath, writeReplay } from "./replays.ts";
import { discardSavedRun, readSavedRun, type SavedRun, surplusRuns } from "./saved-runs.ts";
import type { Scoreboard } from "./scoreboard/board.ts";
import { appendScores, COMPETITION, lineOf, NO_NAME, type Score, scoreName } from "./scores.ts";
import { TABLE_LENGTH } from "./tables.ts";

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

/** On a server, all of a player's tries at a competition stand under the name of their first. */
export function boundName(
  { competition, names }: Pick<Attempt, "competition" | "names">,
): string | undefined {
  return competition ? names?.[0] : undefined;
}

export function scoreOfAttempt(attempt: Attempt, name: string): Score {
  const { run } = attempt.recording;
  const medals = earnsMedals(attempt) && medalLetters(run);
  return {
    ...tableOfAttempt(attempt),
    id: attempt.id,
    name: nameOnScore(boundName(attempt) ?? name),
    score: scoreOf(run),
    date: new Date(wallClock.now()).toISOString(),
    ticks: run.tick,
    ...medals && { medals },
  };
}

/**
 * Its place in its table, from 1. Past the top ten it is only known to be lower, and a try that
 * is not its player's best has none.
 */
export function rankOf(score: Score, board: Scoreboard): number {
  const rivals = board.scoresIn(score).filter(({ id }) => id !== score.id);
  const above = rivals.filter((each) => each.score >= score.score);
  const isOutdone = score.mode === COMPETITION && above.some(({ name }) => name === score.name);
  return isOutdone ? Infinity : above.length + 1;
}

/** The replay to keep with a score, if it earns one. */
export function replayFor(
  attempt: Attempt,
  score: Score,
  board: Scoreboard,
  isShared = false,
): StoredReplay | undefined {
  // Visitors could open any number of tables by choosing seeds, and fill the disk.
  const isKept = attempt.competition !== undefined ||
    (rankOf(score, board) <= TABLE_LENGTH && !(isShared && attempt.isSeedChosen));
  return isKept ? storedReplayOf(attempt) : undefined;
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
export interface SaveOwner {
  home: Home;
  playerFolder: string;
  name: string;
}

/** Removes a saved run. A try is not to be had again, so what it had scored is entered, if in time. */
export function abandonSavedRun({ home, playerFolder, name }: SaveOwner, saved: SavedRun): void {
  const { id, path, day, competition, end: { score, ticks } } = saved;
  const replay = contestOfSaved(saved) ? quietly(() => readReplay(path)) : undefined;
  if (replay && day) endTry(playerFolder, id, { score, pace: [], isWon: false });
  if (replay && score > 0 && graceLeft(termsOf(replay.setup.levels)) > 0) {
    const date = new Date(wallClock.now()).toISOString();
    const table = tableFor({ ...replay, set: levelSetIn(replay) }, replay.setup);
    // It was stated each time that it was left, which cannot have been more often than it has ticks.
    const edit = competition ? ticks + 1 : undefined;
    writeResult(home, {
      score: {
        ...table,
        id,
        name: nameOnScore(boundName(replay) ?? name),
        score,
        date,
        ticks,
        edit,
      },
      replay,
    });
  }
  discardSavedRun(path);
}

/** Abandons the saved runs that do not fit the limits, and returns them. */
export function trimSavedRuns(player: SaveOwner, maxBytes: number): SavedRun[] {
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
