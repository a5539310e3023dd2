// What one cabinet writes to disk. On a server that is done on another thread, in order. The cabinet
// counts as closed only once all of it is done, and a refused score is tried until then.
import type { JobArguments, JobName, JobResult } from "../background/jobs.ts";
import type { Done } from "../background/slices.ts";
import { causeOf } from "../store/files.ts";
import { type Result, unsavedNotice } from "../store/results.ts";
import type { Settings } from "../store/settings.ts";
import type { CabinetContext } from "./context.ts";

const RETRY_MS = 5000;

export class Writes {
  private underWay = 0;
  private readonly waiting: (() => void)[] = [];
  /** Scores that the disk has refused, by id. */
  private readonly refused = new Map<string, Result>();
  private cancelRetry: (() => void) | undefined;
  private isClosing = false;
  private settings: { changes: Partial<Settings>; isDeliberate: boolean } | undefined;
  private isSavingSettings = false;

  constructor(
    private readonly context: CabinetContext,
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

  /** Calls `action` once nothing is being written. */
  afterAll(action: () => void): void {
    if (this.underWay === 0) action();
    else this.waiting.push(action);
  }

  /** A result with the id of a refused one takes its place, and inherits what it lacks. */
  result(fresh: Result): void {
    const { home, clock } = this.context;
    const { id } = fresh.score;
    this.run("writeResult", [home, { ...this.refused.get(id), ...fresh }], (take) => {
      const earlier = this.refused.get(id);
      try {
        const notice = take() ?? (earlier && "The score has been saved after all.");
        this.refused.delete(id);
        if (notice) this.notify(notice);
      } catch (error) {
        this.refused.set(id, { ...earlier, ...fresh });
        if (this.isClosing) this.notify(unsavedNotice(home, fresh.score, causeOf(error)));
        else {
          if (!earlier) this.notify(`The score was not saved: ${causeOf(error)} (${home.scores}).`);
          this.cancelRetry ??= clock.time.after(RETRY_MS, () => this.retry());
        }
      }
    });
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

  private retry(): void {
    this.cancelRetry?.();
    this.cancelRetry = undefined;
    for (const result of [...this.refused.values()]) this.result(result);
  }
}
