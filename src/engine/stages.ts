// Which level a run plays next, and dealing it.
import { mix } from "../graphics/noise.ts";
import type { Game, LevelText, Revision, StageSetup } from "./game.ts";
import { createRng, type Rng } from "./rng.ts";
import { isRush, type RunSetup } from "./setup.ts";

export interface Stage {
  /** From 1, counting on through every lap. */
  number: number;
  level: LevelText;
  /** How many times the player has gone round all the levels. */
  lap: number;
  /** Clearing it wins the run. */
  isLast: boolean;
}

/** A stage's level, read and dealt, and its generator after that. Plain JSON. */
export interface DealtStage {
  number: number;
  level: unknown;
  rng: Rng;
}

/** The levels in order, and then round again. A rush has no last stage, and a versus only one. */
export function stageAt(setup: RunSetup, number: number): Stage {
  const { levels, together } = setup;
  const level = levels[(number - 1) % levels.length];
  if (!level) throw new Error("a run needs at least one level");
  const lap = Math.floor((number - 1) / levels.length);
  const isLast = together === "versus" || (!isRush(setup) && number % levels.length === 0);
  return { number, level, lap, isLast };
}

/** The revision that a run is played under, with its twist worked in. */
export function revisionOf(game: Game, { rules, twist }: RunSetup): Revision {
  const revision = game.revisions[rules - 1];
  if (!revision) throw new Error(`${game.about.title} has no rules ${rules}`);
  const tune = twist && game.rush.twists.find(({ id }) => id === twist)?.tune;
  return tune ? { ...revision, tuning: tune(revision.tuning) } : revision;
}

export function stageSetup(
  game: Game,
  setup: RunSetup,
  { number, lap, isLast }: Stage,
  { level, rng }: DealtStage,
): StageSetup<unknown, never, unknown> {
  const { difficulty, together } = setup;
  const isRace = together === "race";
  return {
    level,
    stage: number,
    lap,
    isLast,
    difficulty,
    seats: isRace ? 1 : setup.seats,
    isVersus: together === "versus",
    isRush: isRush(setup),
    isRace,
    rng,
    tuning: revisionOf(game, setup).tuning,
  };
}

/** All that is slow about starting a stage. It depends on nothing that happens in play. */
export function dealStage(game: Game, setup: RunSetup, stage: Stage): DealtStage {
  const { level, flaws } = game.readLevel(stage.level);
  if (level === undefined) throw new Error(`level "${stage.level.name}": ${flaws[0]?.message}`);
  const read = { number: stage.number, level, rng: createRng(mix(setup.seed, stage.number)) };
  return game.deal ? { ...read, level: game.deal(stageSetup(game, setup, stage, read)) } : read;
}
