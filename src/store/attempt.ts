// One go at a level set.
import type { Difficulty } from "../engine/game.ts";
import { type Recording, startRecording } from "../engine/replay.ts";
import type { RunSetup } from "../engine/run.ts";
import type { LevelSet } from "./level-files.ts";

/** A recording together with the level set whose tables it plays for. */
export interface Attempt {
  set: LevelSet;
  recording: Recording;
}

export interface RunChoices {
  first: number;
  difficulty: Difficulty;
  /** Without one, every run is dealt afresh. */
  seed?: number;
}

export function runSetup(
  { game, levels }: LevelSet,
  { first, difficulty, seed }: RunChoices,
): RunSetup {
  return {
    levels,
    first,
    difficulty,
    seed: seed ?? Math.floor(Math.random() * 1e9),
    rules: game.revisions.length,
    seats: 1,
  };
}

export function newAttempt(set: LevelSet, choices: RunChoices): Attempt {
  return { set, recording: startRecording(set.game, runSetup(set, choices)) };
}
