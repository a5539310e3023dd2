// One go at a level set.
import type { Difficulty } from "../engine/game.ts";
import { type Recording, startRecording, toReplay } from "../engine/replay.ts";
import type { RunSetup } from "../engine/run.ts";
import { newId } from "./files.ts";
import type { LevelSet } from "./level-files.ts";
import type { StoredReplay } from "./replay-format.ts";
import type { TableId } from "./scores.ts";
import { tableOf } from "./tables.ts";

export interface RunChoices {
  first: number;
  difficulty: Difficulty;
  /** Without one, every run is dealt afresh. */
  seed?: number;
}

/** A recording together with what decides its table. */
export interface Attempt {
  /** Names its saved run, its score and its replay, so that none of them can exist twice. */
  id: string;
  set: LevelSet;
  /** A player who chose the seed may know the run by heart, so it has a table of its own. */
  isSeedChosen: boolean;
  recording: Recording;
}

export function runSetup({ game, levels }: LevelSet, choices: RunChoices): RunSetup {
  const { first, difficulty, seed = Math.floor(Math.random() * 1e9) } = choices;
  return { levels, first, difficulty, seed, rules: game.revisions.length, seats: 1 };
}

export function newAttempt(
  set: LevelSet,
  choices: RunChoices,
  recording: Recording = startRecording(set.game, runSetup(set, choices)),
): Attempt {
  return { id: newId(), set, isSeedChosen: choices.seed !== undefined, recording };
}

export function tableOfAttempt({ set, isSeedChosen, recording: { run } }: Attempt): TableId {
  return tableOf(set, run.setup, isSeedChosen ? run.setup.seed : undefined);
}

export function storedReplayOf({ set, isSeedChosen, recording }: Attempt): StoredReplay {
  const { game, presses, ...replay } = toReplay(recording);
  return {
    ...replay,
    presses: presses.map((own) => new Uint32Array(own)),
    gameId: game.about.id,
    setName: set.name,
    isBuiltIn: set.isBuiltIn,
    isSeedChosen,
  };
}
