import { type Command, Option } from "commander";
import { UsageError } from "../commands/errors.ts";
import { jsonLines } from "../commands/json-lines.ts";
import {
  firstLevel,
  type RunOptions,
  wholeNumber,
  withModeOptions,
  withRunOptions,
} from "../commands/options.ts";
import { runChoices } from "../commands/run-choices.ts";
import {
  levelResult,
  levelTable,
  resultLine,
  type SimResult,
  summaryLine,
} from "../commands/sim-report.ts";
import { type Bot, BOT_KINDS, createBot, lagging, SEEDS_APART } from "../engine/bots.ts";
import { TICKS_PER_SECOND, ticksIn } from "../engine/buttons.ts";
import { dayNumber, dayText } from "../engine/daily.ts";
import type { Run } from "../engine/field.ts";
import { type Recording, recordTick } from "../engine/replay.ts";
import { checksum, scoreOf, seatScores } from "../engine/run.ts";
import { isContest, LARGEST_SEED, modeOf } from "../engine/setup.ts";
import { winnersOf } from "../engine/standings.ts";
import { personBot } from "../match/person.ts";
import { newAttempt, storedReplayOf } from "../store/attempt.ts";
import type { LevelSet } from "../store/levels/level-files.ts";
import { writeReplay } from "../store/replays.ts";
import { CHOICES, DEFAULT_SETTINGS } from "../store/settings.ts";
import type { CannonMode } from "../terminal/keys/cannon.ts";
import { demandFreePath, print, printLines, withFileError } from "./output.ts";
import { levelSetNamed } from "./targets.ts";

const PLAYERS = [...BOT_KINDS, "person"] as const;

interface SimOptions extends RunOptions {
  player: (typeof PLAYERS)[number];
  lag: number;
  releases?: boolean;
  cannon?: CannonMode;
  ticks: number;
  stages?: number;
  runs?: number;
  byLevel?: boolean;
  record?: string;
  force?: boolean;
  json?: boolean;
}

const ONE_HOUR = 60 * 60 * TICKS_PER_SECOND;
const RUNS_A_LEVEL = 20;
const LONGEST_LAG_MS = 1000;

function botFor(run: Run, seat: number, options: SimOptions): Bot {
  const { player, lag, releases = false, cannon = DEFAULT_SETTINGS.cannon } = options;
  if (player === "person") return personBot(run, { lag, hasReleases: releases, cannon });
  const bot = createBot(player, run.setup.seed + seat * SEEDS_APART);
  return lag > 0 ? lagging(bot, ticksIn(lag)) : bot;
}

/** In a race, those of whoever has cleared the most. */
function stagesOf(run: Run): number {
  return Math.max(...(run.lanes ?? [run]).map(({ stagesCleared }) => stagesCleared));
}

function simulate(recording: Recording, options: SimOptions): SimResult {
  const { run } = recording;
  const { ticks, stages = Infinity } = options;
  const bots = recording.presses.map((_, seat) => botFor(run, seat, options));
  while (run.outcome === "playing" && run.tick < ticks && stagesOf(run) < stages) {
    recordTick(recording, bots.map((bot, seat) => bot(run, seat)));
  }
  return {
    game: run.game.about.id,
    seed: run.setup.seed,
    ticks: run.tick,
    outcome: stagesOf(run) >= stages ? "won" : run.outcome,
    score: scoreOf(run),
    stagesCleared: stagesOf(run),
    checksum: checksum(run),
    rules: run.setup.rules,
    scores: seatScores(run),
    mode: modeOf(run.setup),
    cause: run.cause ?? null,
    winners: isContest(run.setup) ? winnersOf(run) : undefined,
    day: run.setup.day,
    twist: run.setup.twist,
  };
}

function* playSeeds(set: LevelSet, first: number, options: SimOptions): Generator<SimResult> {
  const { seed = 1, runs = 1, record } = options;
  const choices = { ...runChoices(set, options), first };
  for (let index = 0; index < runs; index++) {
    const day = choices.day && dayText(dayNumber(choices.day) + index);
    const attempt = newAttempt(set, { ...choices, seed: seed + index, day });
    const result = simulate(attempt.recording, options);
    if (record !== undefined) {
      withFileError(record, "write the replay", () => writeReplay(record, storedReplayOf(attempt)));
    }
    yield result;
  }
}

function reportRuns(set: LevelSet, options: SimOptions): void {
  const first = firstLevel(set, options.level);
  if (options.record !== undefined) demandFreePath(options.record, options.force);
  const results = Array.from(playSeeds(set, first, options), (result) => {
    if (!options.json) print(resultLine(result));
    return result;
  });
  if (options.json) printLines(jsonLines(results));
  else if (results.length > 1) print(summaryLine(results));
}

function reportLevels(set: LevelSet, options: SimOptions): void {
  const { mode } = runChoices(set, options);
  if (mode && set.isBuiltIn) {
    throw new UsageError(`a ${mode} has other stages in every run: leave out --by-level`);
  }
  const only = options.level === undefined ? undefined : firstLevel(set, options.level);
  const levels = [...set.levels.entries()].filter(([index]) => index === (only ?? index))
    .map(([index, { name }]) =>
      levelResult(index + 1, name, [...playSeeds(set, index, { ...options, stages: 1 })])
    );
  printLines(options.json ? jsonLines(levels) : levelTable(levels));
}

function sim(target: string, given: SimOptions): void {
  if ((given.releases || given.cannon) && given.player !== "person") {
    throw new UsageError("only a person has keys: --releases and --cannon need --player person");
  }
  const options = { runs: given.byLevel ? RUNS_A_LEVEL : 1, ...given };
  if (options.record !== undefined && options.runs > 1) {
    throw new UsageError("--record keeps one run: leave out --runs");
  }
  if ((options.seed ?? 1) + options.runs - 1 > LARGEST_SEED) {
    throw new UsageError(`the seeds would count past ${LARGEST_SEED}: choose a lower --seed`);
  }
  const report = options.byLevel ? reportLevels : reportRuns;
  report(levelSetNamed(target), options);
}

export function addSim(program: Command): void {
  withModeOptions(withRunOptions(program.command("sim")))
    .summary("play without a terminal, as fast as possible")
    .description(
      "Plays without a terminal and saves no score. Seeds count up from --seed, or from 1, and dailies from --date.",
    )
    .argument("<game|file|folder>", "a game, a path, or the name of an installed set")
    .addOption(
      new Option(
        "--player <kind>",
        "the bot that plays: the autopilot, one that does nothing, presses at random or holds fire, or one with a person's limits",
      ).choices(PLAYERS).default("auto"),
    )
    .option(
      "--lag <ms>",
      "play as over a link with this round trip",
      wholeNumber(0, LONGEST_LAG_MS),
      0,
    )
    .option("--releases", "with --player person: the terminal reports key releases")
    .addOption(
      new Option("--cannon <mode>", "with --player person: how keys move the cannon in Invaders")
        .choices(CHOICES.cannon),
    )
    .option("--ticks <n>", "stop after this many ticks, 60 to a second", wholeNumber(0), ONE_HOUR)
    .option("--stages <n>", "end the run as won after this many stages", wholeNumber(1))
    .option(
      "--runs <n>",
      `how many runs: 1, or ${RUNS_A_LEVEL} a level with --by-level`,
      wholeNumber(1, 1_000_000),
    )
    .addOption(
      new Option("--by-level", "play each level alone, and print a table").conflicts([
        "stages",
        "record",
      ]),
    )
    .option("--record <out>", "write the run as a replay")
    .option("--force", "let --record overwrite a file")
    .option("--json", "print a JSON array")
    .action(sim);
}
