// Deals a run's stages in the background where that takes long, each one ahead of its time.
import type { Background } from "../background/background.ts";
import type { JobArguments } from "../background/jobs.ts";
import type { Done, Task } from "../background/slices.ts";
import { adoptDerivations } from "../engine/derived.ts";
import type { Run } from "../engine/field.ts";
import { type Recording, startRecording } from "../engine/replay.ts";
import type { RunSetup } from "../engine/setup.ts";
import { type DealtStage, type Stage, stageAt } from "../engine/stages.ts";
import { isGenerated, type RunChoices, runSetup } from "../store/attempt.ts";
import type { LevelSet } from "../store/level-files.ts";

/** A larger grid takes more than a few milliseconds to read. */
const QUICK_CELLS = 2000;

/** For racers who are behind. */
const KEPT_STAGES = 6;

export class Dealer {
  private asked: { number: number; task?: Task; isAnswered?: boolean } | undefined;

  constructor(private readonly background: Background, private readonly set: LevelSet) {}

  /** `done` may be called before this returns. */
  startRecording(choices: RunChoices, done: Done<Recording>): Task | undefined {
    const { set } = this;
    if (!isGenerated(set, choices)) return this.dealFirst(runSetup(set, choices), done);
    let dealing: Task | undefined;
    const values: JobArguments<"setUpRun"> = [set.game.about.id, choices];
    const generating = this.background.run("brief", "setUpRun", values, (take) => {
      let setup: RunSetup;
      try {
        setup = take();
      } catch (error) {
        return done(() => {
          throw error;
        });
      }
      dealing = this.dealFirst(setup, done);
    });
    return {
      progress: () => (dealing ?? generating).progress(),
      cancel: () => (dealing ?? generating).cancel(),
    };
  }

  private dealFirst(setup: RunSetup, done: Done<Recording>): Task | undefined {
    const { game } = this.set;
    const stage = stageAt(setup, setup.first + 1);
    if (this.isSlow(stage)) {
      return this.deal(setup, stage, (take) => done(() => startRecording(game, setup, take())));
    }
    done(() => startRecording(game, setup));
    return undefined;
  }

  /** Has the next stage dealt, and says whether the run must wait for it. */
  isLate(run: Run): boolean {
    const number = run.setup.first + run.stagesCleared + 2;
    if (this.asked?.number !== number) this.askFor(run, number);
    return !this.asked?.isAnswered && (run.game.status(run.state).isEnding ?? false);
  }

  stop(): void {
    this.asked?.task?.cancel();
    this.asked = undefined;
  }

  private askFor(run: Run, number: number): void {
    this.stop();
    const stage = stageAt(run.setup, number);
    const isNeeded = this.isSlow(stage) &&
      (run.game.about.hasLaps || !stageAt(run.setup, number - 1).isLast);
    const asked: Dealer["asked"] = this.asked = { number, isAnswered: !isNeeded };
    if (!isNeeded) return;
    asked.task = this.deal(run.setup, stage, (take) => {
      asked.isAnswered = true;
      try {
        run.dealt.set(number, take());
        run.dealt.delete(number - KEPT_STAGES);
      } catch {
        // The run deals it itself when it gets there, and reports what goes wrong.
      }
    });
  }

  private isSlow({ level: { rows } }: Stage): boolean {
    return !!this.set.game.deal || rows.length * (rows[0]?.length ?? 0) > QUICK_CELLS;
  }

  private deal(setup: RunSetup, stage: Stage, done: Done<DealtStage>): Task {
    const { game, isBuiltIn } = this.set;
    const values: JobArguments<"dealStage"> = [game.about.id, { ...setup, levels: [] }, stage];
    return this.background.run(
      isBuiltIn ? "brief" : "levels",
      "dealStage",
      values,
      (take) => done(() => adoptDerivations(take())),
    );
  }
}
