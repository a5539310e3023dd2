// What one cabinet writes to disk. On a server that is done on another thread, in order. The cabinet
// counts as closed only once all of it is done. A refused score is tried until then, and after that
// by the server, if there is one.
import type { Background } from "../background/background.ts";
import type { JobArguments, JobName, JobResult } from "../background/jobs.ts";
import type { Done } from "../background/slices.ts";
import type { FileLock } from "../store/file-lock.ts";
import { causeOf } from "../store/files.ts";
import type { Home } from "../store/home.ts";
import { type Result, unsavedNotice } from "../store/results.ts";
import type { Settings } from "../store/settings.ts";
import type { Clock } from "../terminal/clock.ts";

export interface WriteContext {
  home: Home;
  clock: Clock;
  background: Background;
  /** Holds this player's settings and unfinished runs. A guest has none. */
  playerFolder?: string;
  /** Outlives the cabinets, and takes over the scores that they could not write. */
  serverWrites?: Writes;
}

interface Pending {
  result: Result;
  /** Of the saved run, which must not be continued while its score may still come. */
  lock?: FileLock;
}

const RETRY_MS = 5000;
/** Bounds the memory that a full disk costs. Past it, a score is given up at once. */
const MOST_REFUSED = 1000;

export class Writes {
  private underWay = 0;
  private readonly waiting: (() => void)[] = [];
  /** Scores that the disk has refused, by id. */
  private readonly refused = new Map<string, Pending>();
  private cancelRetry: (() => void) | undefined;
  private isClosing = false;
  private hasLostProgress = false;
  private settings: { changes: Partial<Settings>; isDeliberate: boolean } | undefined;
  private isSavingSettings = false;

  constructor(
    private readonly context: WriteContext,
    private readonly notify: (text: string) => void,
  ) {}

  /** `done` is called even if the cabinet has closed meanwhile, and must not throw. */
  run<Name extends JobName>(
    name: Name,
    values: JobArguments<Name>,
    done: Done<JobResult<Name>>,
  ): void {
    this.underWay++;
    this.context.background.run("brief", name, values, (take) => {
      done(take);
      if (--this.underWay === 0) { for (const action of this.waiting.splice(0)) action(); }
    });
  }

  /** For medals, pace and tries. Only the first failure is told, and none after a refused score. */
  progress<Name extends JobName>(name: Name, values: JobArguments<Name>): void {
    this.run(name, values, (take) => {
      try {
        take();
      } catch (error) {
        if (this.hasLostProgress || this.refused.size > 0) return;
        this.hasLostProgress = true;
        this.notify(`Your progress was not saved: ${causeOf(error)}.`);
      }
    });
  }

  /** Calls `action` once nothing is being written. */
  afterAll(action: () => void): void {
    if (this.underWay === 0) action();
    else this.waiting.push(action);
  }

  /** Whether the score of this run is still to be written. */
  isRefused(id: string): boolean {
    return this.refused.has(id) || !!this.context.serverWrites?.isRefused(id);
  }

  /** A result with the id of a refused one takes its place, and inherits what it lacks. */
  result(fresh: Result, lock?: FileLock): void {
    const { id } = fresh.score;
    this.run(
      "writeResult",
      [this.context.home, { ...this.refused.get(id)?.result, ...fresh }],
      (take) => {
        const earlier = this.refused.get(id);
        const pending = { result: { ...earlier?.result, ...fresh }, lock: lock ?? earlier?.lock };
        this.refused.delete(id);
        try {
          const notice = take() ?? (earlier && "The score has been saved after all.");
          pending.lock?.release();
          if (notice) this.notify(notice);
        } catch (error) {
          this.keepRefused(pending, causeOf(error), !earlier);
        }
      },
    );
  }

  /** Changes that come while a file is being written share the next. */
  saveSettings(changes: Partial<Settings>, isDeliberate: boolean): void {
    const { playerFolder } = this.context;
    if (playerFolder === undefined) return;
    this.settings = {
      changes: { ...this.settings?.changes, ...changes },
      isDeliberate: isDeliberate || !!this.settings?.isDeliberate,
    };
    if (this.isSavingSettings) return;
    const all = this.settings;
    this.settings = undefined;
    this.isSavingSettings = true;
    this.run("saveSettings", [playerFolder, all.changes, all.isDeliberate], (take) => {
      try {
        take();
      } catch (error) {
        if (all.isDeliberate) this.notify(`The settings were not saved: ${causeOf(error)}.`);
      }
      this.isSavingSettings = false;
      if (this.settings) this.saveSettings({}, false);
    });
  }

  /** Gives each refused score a last try, and settles when nothing is left to write. */
  close(): Promise<void> {
    this.isClosing = true;
    this.retry();
    return new Promise((resolve) => this.afterAll(resolve));
  }

  private keepRefused({ result, lock }: Pending, cause: string, isNews: boolean): void {
    const { home, clock, serverWrites } = this.context;
    const { score } = result;
    if (this.isClosing && serverWrites) {
      this.notify(
        `Your score of ${score.score} is not saved yet: ${cause}. The server keeps trying.`,
      );
      return serverWrites.result(result, lock);
    }
    if (this.isClosing || this.refused.size >= MOST_REFUSED) {
      lock?.release();
      return this.notify(unsavedNotice(home, score, cause));
    }
    this.refused.set(score.id, { result, lock });
    if (isNews) this.notify(`The score was not saved: ${cause} (${home.scores}).`);
    this.cancelRetry ??= clock.time.after(RETRY_MS, () => this.retry());
  }

  private retry(): void {
    this.cancelRetry?.();
    this.cancelRetry = undefined;
    for (const { result } of [...this.refused.values()]) this.result(result);
  }
}
