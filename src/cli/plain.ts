// `--plain`: a run in line mode, with its try, its medals and its score.
import process from "node:process";
import { UsageError } from "../commands/errors.ts";
import type { Buttons } from "../engine/buttons.ts";
import type { GameEvent } from "../engine/game.ts";
import { recordTick } from "../engine/replay.ts";
import { scoreOf } from "../engine/run.ts";
import { finish } from "../engine/work.ts";
import { printable } from "../graphics/text.ts";
import {
  type Attempt,
  newAttempt,
  type RunChoices,
  storedReplayOf,
  tableOfAttempt,
} from "../store/attempt.ts";
import { type FileLock, tryLock } from "../store/file-lock.ts";
import { causeOf, FileError } from "../store/files.ts";
import { findHome, type Home } from "../store/home.ts";
import type { LevelSet } from "../store/levels/level-files.ts";
import { keepBestRun, pacedRun } from "../store/progress/best-runs.ts";
import { graceLeft, TOO_LATE } from "../store/progress/closing.ts";
import {
  type Contest,
  contestFor,
  dealtChoices,
  enterContest,
  ruleOnTry,
  type Ruling,
  triedText,
  tryToResume,
  whyPractice,
} from "../store/progress/contests.ts";
import { resultOf, shareLineOf } from "../store/progress/dailies.ts";
import { keepLevelBest, latestClear } from "../store/progress/level-bests.ts";
import { endTry, latestTry, readTries } from "../store/progress/tries.ts";
import { attemptOf, loadReplay, writeReplay } from "../store/replays.ts";
import { replayFor, scoreOfAttempt, unsavedNotice, writeResult } from "../store/results.ts";
import { discardSavedRun, listSavedRuns, newSavePath, type SavedRun } from "../store/saved-runs.ts";
import { openScoreboard } from "../store/scoreboard/board.ts";
import { loadSettings } from "../store/settings.ts";
import { playLines } from "./line-mode.ts";
import { print, warn } from "./output.ts";
import { withProgress } from "./progress.ts";

/** A run to play. A try has a place where it is saved after every move. */
interface Sitting {
  attempt: Attempt;
  /** Of a daily or a competition. */
  ruling?: Ruling;
  save?: { path: string; lock?: FileLock };
}

function continueTry(folder: string, contest: Contest, { path, id }: SavedRun): Sitting {
  const lock = tryLock(path);
  if (!lock) throw new FileError("arcade: your try is open in another window");
  const ruling = { isTry: true, text: triedText(contest, latestTry(folder, contest.key)) };
  return { attempt: attemptOf(finish(loadReplay(path)), id), ruling, save: { path, lock } };
}

function beginTry({ folder }: Home, set: LevelSet, choices: RunChoices, contest: Contest): Sitting {
  const saved = tryToResume(contest, choices, listSavedRuns(folder));
  if (saved && !readTries(folder).entries.find(({ id }) => id === saved.id)?.result) {
    return continueTry(folder, contest, saved);
  }
  const practice = whyPractice(contest, choices, folder);
  const attempt = newAttempt(set, dealtChoices(contest, choices, folder, !!practice));
  if (practice) return { attempt, ruling: { isTry: false, text: practice } };
  const ruling = ruleOnTry(contest, attempt, () => enterContest(folder, contest, attempt.id));
  const path = newSavePath(folder, attempt.id);
  return { attempt, ruling, ...ruling.isTry && { save: { path, lock: tryLock(path) } } };
}

/** Says whether it is on disk. */
function enterScore(home: Home, attempt: Attempt, name?: string): boolean {
  const board = openScoreboard(home.scores);
  const score = scoreOfAttempt(attempt, name ?? loadSettings(home.folder).settings.name);
  withProgress("Reading the scores", board.catchUp());
  const earlier = board.find(score.id);
  if (earlier) score.edit = (earlier.edit ?? 0) + 1;
  const replay = replayFor(attempt, score, board);
  try {
    const notice = writeResult(home, { score, replay });
    if (notice) warn(printable(notice));
    return true;
  } catch (error) {
    warn(unsavedNotice(home, score, causeOf(error)));
    return false;
  }
}

/** Line mode is for pipes and the simplest terminals, so it stays in ASCII unless asked. */
export async function playPlain(
  set: LevelSet,
  choices: RunChoices,
  unicode: boolean,
  name?: string,
): Promise<void> {
  if (set.game.about.id !== "escape") throw new UsageError("--plain plays only Escape");
  const home = findHome(process.env);
  const { day } = choices;
  const contest = contestFor(set, choices, home.folder);
  const { attempt, ruling, save }: Sitting = contest
    ? beginTry(home, set, choices, contest)
    : { attempt: newAttempt(set, choices) };
  const { run } = attempt.recording;
  let failure: unknown;

  function keep(write: () => void): void {
    try {
      write();
    } catch (error) {
      failure ??= error;
    }
  }

  function saveTry(): void {
    if (save) keep(() => writeReplay(save.path, storedReplayOf(attempt)));
  }

  function step(buttons: Buttons): GameEvent[] {
    const { stagesCleared } = run;
    const events = recordTick(attempt.recording, [buttons]);
    const best = run.stagesCleared > stagesCleared && latestClear(attempt);
    if (best) keep(() => keepLevelBest(home.folder, best));
    if (run.outcome === "playing" && run.game.status(run.state).waiting) saveTry();
    return events;
  }

  saveTry();
  if (ruling) print(`${day ? `Daily ${day}` : "Competition"}. ${ruling.text}\n`);
  await playLines(run, { input: process.stdin, output: process.stdout, unicode }, step);
  if (ruling && !ruling.isTry) return print("Practice saves no score.");
  if (save && day) keep(() => endTry(home.folder, attempt.id, resultOf(run)));
  const isLate = graceLeft(contest?.terms) <= 0;
  if (isLate) print(TOO_LATE);
  const hasScore = (!!save || run.outcome !== "playing") && scoreOf(run) > 0 && !isLate;
  const isEntered = !hasScore || enterScore(home, attempt, name);
  if (hasScore && !save) {
    keep(() => keepBestRun(home.folder, tableOfAttempt(attempt), pacedRun(run)));
  }
  if (save && isEntered) keep(() => discardSavedRun(save.path));
  save?.lock?.release();
  if (failure && isEntered) warn(`Your progress was not saved: ${causeOf(failure)}.`);
  if (save && day) print(`\n${shareLineOf(run, readTries(home.folder).entries)}`);
}
