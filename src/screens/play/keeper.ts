// Keeps a run on disk while it is played: at each stage, and whenever it stands still. The saved run
// goes only once its score is written, or when the player discards it.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { GameEvent } from "../../engine/game.ts";
import { scoreOf } from "../../engine/run.ts";
import { gameWithId } from "../../games/list.ts";
import { plural } from "../../graphics/text.ts";
import { type Attempt, storedReplayOf } from "../../store/attempt.ts";
import { type FileLock, isLocked, tryLock } from "../../store/file-lock.ts";
import { causeOf, quietly } from "../../store/files.ts";
import { pacedRun } from "../../store/progress/best-runs.ts";
import { resultOf, shareLineOf } from "../../store/progress/dailies.ts";
import { latestClear } from "../../store/progress/level-bests.ts";
import { readTries } from "../../store/progress/tries.ts";
import { boundName, nameOnScore, scoreOfAttempt } from "../../store/results.ts";
import { isOutranked, listSavedRuns, newSavePath, type SavedRun } from "../../store/saved-runs.ts";
import type { Score } from "../../store/scores.ts";
import type { Cabinet } from "../cabinet.ts";
import { enterScore } from "../enter-score.ts";

/** What a continued run already has. */
export interface HeldSave {
  path: string;
  lock: FileLock;
  /** The latest statement of its score, if it has won a lap. */
  score?: Score;
}

/** How often `look` is to be called. */
export const LOOK_MS = 1000;
const RETRY_LOOKS = 5;
/** The most that a kill can take back of a try. */
const TRY_SAVE_TICKS = 4 * TICKS_PER_SECOND;

/** The player's saved runs. One that a kill left behind after its score was written is removed. */
export function unfinishedRuns({ context: { playerFolder, board }, writes }: Cabinet): SavedRun[] {
  return (playerFolder === undefined ? [] : listSavedRuns(playerFolder)).filter((run) => {
    if (!isOutranked(run, board)) return !writes.isRefused(run.id);
    if (!isLocked(run.path)) writes.run("discardSavedRun", [run.path], () => {});
    return false;
  });
}

/** As a run begins, and not as one is left, since a player whose line has dropped reads no notice. */
function makeRoom(cabinet: Cabinet): void {
  const { home, playerFolder, maxSavedBytes = Infinity } = cabinet.context;
  if (playerFolder === undefined || unfinishedRuns(cabinet).length < 2) return;
  const player = { home, playerFolder, name: cabinet.currentName() };
  cabinet.writes.run("trimSavedRuns", [player, maxSavedBytes], (take) => {
    const names = (quietly(take) ?? []).map(({ gameId, end }) =>
      `${gameWithId(gameId).about.title}, ${end.score} points`
    );
    if (names.length === 0) return;
    cabinet.notify(
      `To make room, ${plural(names.length, "saved run")} had to go: ${names.join("; ")}.`,
    );
  });
}

export class RunKeeper {
  /** Of a daily's try, once it is over. */
  shareLine: string | undefined;
  /** Absent for a guest. */
  private readonly path: string | undefined;
  private lock: FileLock | undefined;
  private score: Score | undefined;
  private saved: { tick: number; stageStart: number };
  private tickAtLook = 0;
  private isSaving = false;
  private isGivenUp = false;
  private stagesCleared: number;
  private looksSinceFailure: number | undefined;

  constructor(
    private readonly cabinet: Cabinet,
    private readonly attempt: Attempt,
    held?: HeldSave,
  ) {
    const { playerFolder } = cabinet.context;
    const { tick, stageStart, stagesCleared } = attempt.recording.run;
    this.stagesCleared = stagesCleared;
    this.path = held?.path ?? (playerFolder && newSavePath(playerFolder, attempt.id));
    this.lock = held?.lock;
    this.score = held?.score;
    this.saved = { tick, stageStart };
    if (held) return;
    makeRoom(cabinet);
    if (this.isTry) this.save(() => {});
  }

  /** A run that is kept at a daily or a competition is a try, which cannot be begun again. */
  get isTry(): boolean {
    const { competition, recording: { run } } = this.attempt;
    return competition !== undefined || run.setup.mode === "daily";
  }

  get canSave(): boolean {
    return this.path !== undefined;
  }

  /** Whether its player has asked for it from another window. */
  get isWanted(): boolean {
    return this.lock?.isWanted() ?? false;
  }

  /** No button has been pressed and nothing scored, so nothing is lost with it. */
  get isEmpty(): boolean {
    if (this.isTry) return false;
    const { presses, run } = this.attempt.recording;
    return presses.every((own) => own.length <= 2 && !own[0]) && scoreOf(run) === 0;
  }

  /** Saves if a stage has begun, or if the run is at rest or has stood still since the last look. */
  look(isResting = false): void {
    const { tick, stageStart, outcome } = this.attempt.recording.run;
    const isRetry = this.looksSinceFailure !== undefined && ++this.looksSinceFailure >= RETRY_LOOKS;
    const isStill = isResting || tick === this.tickAtLook;
    const isNew = stageStart !== this.saved.stageStart || (isStill && tick !== this.saved.tick);
    this.tickAtLook = tick;
    const isDue = this.isTry && tick - this.saved.tick >= TRY_SAVE_TICKS;
    if (!(isNew || isRetry || isDue) || this.isSaving || outcome !== "playing") return;
    this.save(() => {}, this.looksSinceFailure !== undefined);
  }

  /** Call after each tick. A medal is kept at once, whatever becomes of the run. */
  ticked(events: readonly GameEvent[]): void {
    const { attempt, cabinet: { context, writes } } = this;
    const { tick, stageStart, stagesCleared } = attempt.recording.run;
    const best = stagesCleared > this.stagesCleared && latestClear(attempt);
    this.stagesCleared = stagesCleared;
    const playerFolder = best && context.playerFolder;
    if (playerFolder) writes.progress("keepLevelBest", [playerFolder, best]);
    const isSetback = this.isTry && events.some(({ kind }) => kind === "death");
    if (stageStart === tick || isSetback) this.look(isSetback);
  }

  /** `done` is told whether it worked, and the player why not. */
  save(done: (isSaved: boolean) => void, isQuiet = false): void {
    const { path, attempt, cabinet } = this;
    if (path === undefined || this.isEmpty || this.isGivenUp) return done(false);
    const { tick, stageStart } = attempt.recording.run;
    this.lock ??= tryLock(path);
    this.isSaving = true;
    this.saved = { tick, stageStart };
    cabinet.writes.run("writeReplay", [path, storedReplayOf(attempt)], (take) => {
      this.isSaving = false;
      try {
        take();
        this.looksSinceFailure = undefined;
      } catch (error) {
        this.looksSinceFailure = 0;
        if (!isQuiet) cabinet.notify(`The run was not saved: ${causeOf(error)}.`);
        return done(false);
      }
      done(true);
    });
  }

  discard(): void {
    if (this.path === undefined || !this.lock) return;
    this.cabinet.writes.run("discardSavedRun", [this.path], (take) => {
      try {
        take();
      } catch (error) {
        this.cabinet.notify(`The run was not discarded: ${causeOf(error)}.`);
      }
    });
  }

  /** Lets the run be continued elsewhere, once all that was asked for before is written. */
  release(): void {
    const { lock } = this;
    this.lock = undefined;
    if (lock) this.cabinet.writes.afterAll(lock.release);
  }

  /**
   * Writes the score of a run that has ended or of a try that is given up, under the last name used.
   * A score of 0 has none.
   */
  finish(): Score | undefined {
    const { cabinet: { context, writes }, attempt } = this;
    const { isShared, playerFolder } = context;
    const { run } = attempt.recording;
    this.isGivenUp = run.outcome === "playing";
    if (run.setup.mode === "daily" && playerFolder) this.endTry(playerFolder);
    if (scoreOf(run) === 0) {
      this.discard();
      this.release();
      return undefined;
    }
    const guest = isShared && !playerFolder ? { guest: true } : {};
    const score = this.restate({
      ...scoreOfAttempt(attempt, this.cabinet.currentName()),
      ...guest,
    });
    enterScore(context, writes, attempt, { score, savePath: this.path }, this.lock);
    this.lock = undefined;
    if (!this.isTry && playerFolder) {
      writes.progress("keepBestRun", [playerFolder, score, pacedRun(run)]);
    }
    return score;
  }

  /**
   * Enters the points so far of a try at a competition that is left unfinished, since its player may
   * not be back in time. A score without `ticks` does not outrank the saved run.
   */
  enterSoFar(): void {
    const { attempt, cabinet: { writes } } = this;
    const points = scoreOf(attempt.recording.run);
    if (!attempt.competition || this.isGivenUp || points === (this.score?.score ?? 0)) return;
    const score = this.restate({
      ...scoreOfAttempt(attempt, this.cabinet.currentName()),
      ticks: undefined,
    });
    writes.result({ score, replay: storedReplayOf(attempt) });
  }

  /** Puts another name on the score that `finish` wrote. */
  rename(name: string): Score | undefined {
    const { score } = this;
    const renamed = score && { ...score, name: nameOnScore(boundName(this.attempt) ?? name) };
    if (renamed && renamed.name !== score.name) {
      this.cabinet.writes.result({ score: this.restate(renamed) });
    }
    return this.score;
  }

  private endTry(playerFolder: string): void {
    const { cabinet, attempt: { id, recording: { run } } } = this;
    cabinet.writes.progress("endTry", [playerFolder, id, resultOf(run)]);
    this.shareLine = shareLineOf(run, readTries(playerFolder).entries);
    cabinet.partingWords.push(this.shareLine);
  }

  private restate(score: Score): Score {
    return this.score = this.score ? { ...score, edit: (this.score.edit ?? 0) + 1 } : score;
  }
}
