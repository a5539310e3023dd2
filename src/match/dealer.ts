// Deals a run's stages in the background where that takes long, each ahead of its time.
import type { Background } from "../background/background.ts";
import type { JobArguments } from "../background/jobs.ts";
import type { Done, Task } from "../background/slices.ts";
import { adoptDerivations } from "../engine/derived.ts";
import { type Run, shownStage } from "../engine/field.ts";
import { isPlaying } from "../engine/race.ts";
import { type Recording, startRecording } from "../engine/replay.ts";
import { isContest, isRush, type RunSetup } from "../engine/setup.ts";
import { type DealtStage, type Stage, stageAt } from "../engine/stages.ts";
import { isGenerated, type RunChoices, runSetup } from "../store/attempt.ts";
import type { LevelSet } from "../store/levels/level-files.ts";

/** A larger grid takes more than a few milliseconds to read. */
const QUICK_CELLS = 2000;

/** A quick player can be through a rush's stage sooner than the next is dealt. */
const STAGES_AHEAD = { campaign: 1, rush: 2 };

interface Order {
  task?: Task;
  isAnswered: boolean;
  stage?: DealtStage;
}

/** The numbers of the stages that a field may start soon, the soonest first. */
function comingStages(field: Run): number[] {
  const { setup, game, racer } = field;
  const { number, isLast } = stageAt(setup, setup.first + field.stagesCleared + 1);
  const goesOn = !isLast || (game.about.hasLaps && !isContest(setup));
  const ahead = !goesOn ? 0 : isRush(setup) ? STAGES_AHEAD.rush : STAGES_AHEAD.campaign;
  const later = Array.from({ length: ahead }, (_, index) => number + index + 1);
  // A racer who loses starts the same stage again.
  return racer && !isRush(setup) ? [number, ...later] : later;
}

export class Dealer {
  private readonly orders = new Map<number, Order>();
  /** While a run on one field has cleared this many stages, all that it can need is there. */
  private stockedAt: number | undefined;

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

  /** Has the next stages dealt, and says whether the run must wait for one. */
  isLate(run: Run): boolean {
    if (run.stagesCleared === this.stockedAt) return false;
    this.stockedAt = undefined;
    const fields = run.lanes?.filter(isPlaying) ?? [run];
    this.forgetBefore(run, Math.min(...fields.map((field) => shownStage(field).number)));
    return fields.map((field) => {
      const unready = comingStages(field).filter((number) => !this.isReady(field, number));
      if (unready.length === 0) {
        if (!run.lanes && run.outcome === "playing") this.stockedAt = run.stagesCleared;
        return false;
      }
      const { isEnding, cause } = field.game.status(field.state);
      const { number } = shownStage(field);
      return isEnding ? unready.includes(number + 1) : !!cause && unready.includes(number);
    }).includes(true);
  }

  stop(): void {
    for (const { task } of this.orders.values()) task?.cancel();
    this.orders.clear();
    this.recount();
  }

  /** The run has lost what was dealt for it. */
  recount(): void {
    this.stockedAt = undefined;
  }

  private forgetBefore({ dealt }: Run, first: number): void {
    for (const number of dealt.keys()) if (number < first) dealt.delete(number);
    for (const [number, { task }] of this.orders) {
      if (number >= first) continue;
      task?.cancel();
      this.orders.delete(number);
    }
  }

  private isReady({ dealt, setup }: Run, number: number): boolean {
    if (dealt.has(number)) return true;
    const order = this.orders.get(number) ?? this.order(setup, stageAt(setup, number));
    if (order.stage) dealt.set(number, order.stage);
    return order.isAnswered;
  }

  private order(setup: RunSetup, stage: Stage): Order {
    const order: Order = { isAnswered: !this.isSlow(stage) };
    this.orders.set(stage.number, order);
    if (order.isAnswered) return order;
    order.task = this.deal(setup, stage, (take) => {
      order.isAnswered = true;
      try {
        order.stage = take();
      } catch {
        // The run deals it itself when it gets there, and reports what goes wrong.
      }
    });
    return order;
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
