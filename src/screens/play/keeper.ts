// Keeps a run on disk while it is played: at each stage, and whenever it stands still. The saved run
// goes only once its score is written, or when the player discards it.
import type { Task } from "../../background/slices.ts";
import { scoreOf } from "../../engine/run.ts";
import { gameWithId } from "../../games/list.ts";
import { plural } from "../../graphics/text.ts";
import { type Attempt, storedReplayOf } from "../../store/attempt.ts";
import { causeOf, quietly } from "../../store/files.ts";
import { pruneReplays } from "../../store/replays.ts";
import { rankOf, scoreOfAttempt } from "../../store/results.ts";
import { lockRun, type RunLock } from "../../store/run-lock.ts";
import { newSavePath, type SavedRun } from "../../store/saved-runs.ts";
import type { Score } from "../../store/scores.ts";
import { TABLE_LENGTH } from "../../store/tables.ts";
import type { Cabinet } from "../cabinet.ts";

/** What a continued run already has. */
export interface Claim {
  path: string;
  lock: RunLock;
  /** The latest statement of its score, if it has won a lap. */
  score?: Score;
}

/** How often `look` is to be called. */
export const LOOK_MS = 500;

function droppedNotice(dropped: readonly SavedRun[], ownPath: string): string {
  const others = dropped.filter(({ path }) => path !== ownPath);
  const names = others.map(({ gameId, end }) =>
    `${gameWithId(gameId).about.title}, ${end.score} points`
  );
  return [
    others.length < dropped.length &&
    "The run was not saved: better ones fill all the room there is.",
    others.length > 0 &&
    `To make room, ${plural(others.length, "lesser run")} had to go: ${names.join("; ")}.`,
  ].filter(Boolean).join(" ");
}

export class RunKeeper {
  /** Absent for a guest. */
  private readonly path: string | undefined;
  private lock: RunLock | undefined;
  private score: Score | undefined;
  private saved: { tick: number; stageStart: number };
  private tickAtLook = 0;
  private isSaving = false;
  private hasWarned = false;

  constructor(private readonly cabinet: Cabinet, private readonly attempt: Attempt, claim?: Claim) {
    const { playerFolder } = cabinet.context;
    const { tick, stageStart } = attempt.recording.run;
    this.path = claim?.path ?? (playerFolder && newSavePath(playerFolder, attempt.id));
    this.lock = claim?.lock;
    this.score = claim?.score;
    this.saved = { tick, stageStart };
  }

  get canSave(): boolean {
    return this.path !== undefined;
  }

  /** Whether its player has asked for it from another window. */
  get isWanted(): boolean {
    return this.lock?.isWanted() ?? false;
  }

  /** No button has been pressed, and nothing scored. */
  get isEmpty(): boolean {
    const { presses, run } = this.attempt.recording;
    return presses.every((own) => own.length <= 2 && !own[0]) && scoreOf(run) === 0;
  }

  /** Saves if a stage has begun, or if the run has stood still since the last look. */
  look(): void {
    const { tick, stageStart, outcome } = this.attempt.recording.run;
    const isDue = stageStart !== this.saved.stageStart ||
      (tick === this.tickAtLook && tick !== this.saved.tick);
    this.tickAtLook = tick;
    if (!isDue || this.isSaving || outcome !== "playing") return;
    this.save((isSaved) => this.hasWarned ||= !isSaved, this.hasWarned);
  }

  /** `done` is told whether it worked, and the player why not. */
  save(done: (isSaved: boolean) => void, isQuiet = false): void {
    const { path, attempt, cabinet } = this;
    if (path === undefined || this.isEmpty) return done(false);
    const { tick, stageStart } = attempt.recording.run;
    this.lock ??= lockRun(path);
    this.isSaving = true;
    // A save that fails is tried again only when there is more to save.
    this.saved = { tick, stageStart };
    cabinet.writes.run("writeReplay", [path, storedReplayOf(attempt)], (take) => {
      this.isSaving = false;
      try {
        take();
      } catch (error) {
        if (!isQuiet) cabinet.notify(`The run was not saved: ${causeOf(error)}.`);
        return done(false);
      }
      done(true);
    });
  }

  /** Saves it for later, and makes room for it. `done` is told whether it was kept. */
  putAway(done: (isKept: boolean) => void): void {
    const { cabinet, path = "" } = this;
    const { maxSavedBytes = Infinity } = cabinet.context;
    const announce = (take: () => SavedRun[]): void => {
      const dropped = quietly(take) ?? [];
      if (dropped.length > 0) cabinet.notify(droppedNotice(dropped, path));
      done(dropped.every((run) => run.path !== path));
    };
    this.save((isSaved) =>
      isSaved ? cabinet.writes.run("trimSavedRuns", [path, maxSavedBytes], announce) : done(false)
    );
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

  /** Writes the score of a run that has ended, under the last name used. A score of 0 has none. */
  finish(): Score | undefined {
    const {
      cabinet: { context: { home, board, background, isShared }, settings, writes },
      attempt,
    } = this;
    if (scoreOf(attempt.recording.run) === 0) {
      this.discard();
      return undefined;
    }
    const score = this.restate(scoreOfAttempt(attempt, settings.name));
    const rivals = board.scoresIn(score).map(({ id }) => id);
    // Visitors could open any number of tables by choosing seeds, and fill the disk.
    const keepsReplay = rankOf(score, board) <= TABLE_LENGTH && !(isShared && attempt.isSeedChosen);
    const replay = keepsReplay ? storedReplayOf(attempt) : undefined;
    writes.result({ score, replay, savePath: this.path });
    const prune = (): Task =>
      background.slice(pruneReplays(home, board, [...rivals, score.id]), () => {});
    if (isShared) writes.afterAll(prune);
    return score;
  }

  /** Puts another name on the score that `finish` wrote. */
  rename(name: string): Score | undefined {
    const { score } = this;
    const renamed = score && { ...score, name: scoreOfAttempt(this.attempt, name).name };
    if (renamed && renamed.name !== score.name) {
      this.cabinet.writes.result({ score: this.restate(renamed) });
    }
    return this.score;
  }

  private restate(score: Score): Score {
    return this.score = this.score ? { ...score, edit: (this.score.edit ?? 0) + 1 } : score;
  }
}
