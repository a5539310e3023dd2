import { type Command, Option } from "commander";
import { UsageError } from "../commands/errors.ts";
import { jsonLines } from "../commands/json-lines.ts";
import {
  firstLevel,
  LARGEST_SEED,
  type RunOptions,
  wholeNumber,
  withRunOptions,
} from "../commands/options.ts";
import { BOT_KINDS, type BotKind, createBot } from "../engine/bots.ts";
import { TICKS_PER_SECOND } from "../engine/buttons.ts";
import { clockTime, type Recording, recordTick } from "../engine/replay.ts";
import { checksum, type Outcome, scoreOf, seatScores } from "../engine/run.ts";
import { plural } from "../graphics/text.ts";
import { newAttempt, storedReplayOf } from "../store/attempt.ts";
import { writeReplay } from "../store/replays.ts";
import { demandFreePath, print, printLines, withFileError } from "./output.ts";
import { levelSetNamed } from "./targets.ts";

interface SimOptions extends RunOptions {
  player: BotKind;
  ticks: number;
  stages?: number;
  runs: number;
  record?: string;
  force?: boolean;
  json?: boolean;
}

interface SimResult {
  game: string;
  seed: number;
  ticks: number;
  outcome: Outcome;
  score: number;
  stagesCleared: number;
  checksum: string;
  rules: number;
  /** One for each seat. */
  scores: number[];
}

const ONE_HOUR = 60 * 60 * TICKS_PER_SECOND;

function simulate(
  recording: Recording,
  { player, ticks, stages = Infinity }: SimOptions,
): SimResult {
  const { run } = recording;
  const { seed } = run.setup;
  const buttonsFor = createBot(player, seed);
  while (run.outcome === "playing" && run.tick < ticks && run.stagesCleared < stages) {
    recordTick(recording, [buttonsFor(run, 0)]);
  }
  return {
    game: run.game.about.id,
    seed,
    ticks: run.tick,
    outcome: run.stagesCleared >= stages ? "won" : run.outcome,
    score: scoreOf(run),
    stagesCleared: run.stagesCleared,
    checksum: checksum(run),
    rules: run.setup.rules,
    scores: seatScores(run),
  };
}

function resultLine(
  { game, seed, outcome, score, stagesCleared, ticks, checksum }: SimResult,
): string {
  return `${game} seed ${seed}: ${outcome}, score ${score}, ${
    plural(stagesCleared, "stage")
  } cleared ` +
    `in ${clockTime(ticks)}, checksum ${checksum}`;
}

function summaryLine(results: readonly SimResult[]): string {
  const count = (outcome: Outcome): number =>
    results.filter((each) => each.outcome === outcome).length;
  const mean = (field: "score" | "ticks"): number =>
    Math.round(results.reduce((sum, each) => sum + each[field], 0) / results.length);
  return `${results.length} runs: ${count("won")} won, ${count("lost")} lost, ${
    count("playing")
  } unfinished; ` +
    `mean score ${mean("score")}, mean time ${clockTime(mean("ticks"))}`;
}

function sim(target: string, options: SimOptions): void {
  if (options.record !== undefined && options.runs > 1) {
    throw new UsageError("--record keeps one run: leave out --runs");
  }
  if ((options.seed ?? 1) + options.runs - 1 > LARGEST_SEED) {
    throw new UsageError(`the seeds would count past ${LARGEST_SEED}: choose a lower --seed`);
  }
  const set = levelSetNamed(target);
  const first = firstLevel(set, options.level);
  const { difficulty = "normal", seed = 1, record } = options;
  if (record !== undefined) demandFreePath(record, options.force);
  const results = Array.from({ length: options.runs }, (_, index) => {
    const attempt = newAttempt(set, { first, difficulty, seed: seed + index });
    const result = simulate(attempt.recording, options);
    if (record !== undefined) {
      withFileError(record, "write the replay", () => writeReplay(record, storedReplayOf(attempt)));
    }
    if (!options.json) print(resultLine(result));
    return result;
  });
  if (options.json) printLines(jsonLines(results));
  else if (results.length > 1) print(summaryLine(results));
}

export function addSim(program: Command): void {
  withRunOptions(program.command("sim"))
    .summary("play without a terminal, as fast as possible")
    .description(
      "Plays without a terminal and saves no score. Seeds count up from --seed, or from 1.",
    )
    .argument("<game|file|folder>", "what to play")
    .addOption(
      new Option("--player <kind>", "who presses the buttons").choices(BOT_KINDS).default(
        "auto",
      ),
    )
    .option("--ticks <n>", "stop after this many ticks, 60 to a second", wholeNumber(0), ONE_HOUR)
    .option("--stages <n>", "end the run as won after this many stages", wholeNumber(1))
    .option("--runs <n>", "how many runs to play", wholeNumber(1, 1_000_000), 1)
    .option("--record <out>", "write the run as a replay")
    .option("--force", "let --record overwrite a file")
    .option("--json", "print a JSON array")
    .action(sim);
}
