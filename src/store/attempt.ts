// One go at a level set.
import { dailyOf } from "../engine/daily.ts";
import { type Recording, startRecording, toReplay } from "../engine/replay.ts";
import type { RunSetup } from "../engine/setup.ts";
import { newId } from "./files.ts";
import type { LevelSet } from "./levels/level-files.ts";
import type { StoredReplay } from "./replay-format.ts";
import { COMPETITION, type TableId } from "./scores.ts";
import { fingerprint, tableOf } from "./tables.ts";

export interface RunChoices extends Pick<RunSetup, "first" | "difficulty" | "mode" | "together"> {
  /** Without one, every run is dealt afresh. A daily has its own. */
  seed?: number;
  /** Which daily. */
  day?: string;
  /** One unless given. */
  seats?: number;
  /** How many of the seats, from the last, bots take. */
  bots?: number;
}

/** A recording together with what decides its table. */
export interface Attempt {
  /** Names its saved run, its score and its replay, so that none of them can exist twice. */
  id: string;
  set: LevelSet;
  /** A player who chose the seed may know the run by heart, so it has a table of its own. */
  isSeedChosen: boolean;
  /** How many seats bots have played. */
  bots?: number;
  /** What each seat is called, where there are several, or the name that a try is bound to. */
  names?: string[];
  /** The key of the competition at which it is a try. */
  competition?: string;
  recording: Recording;
}

/** Whether the run's levels are made for it, which takes a while. */
export function isGenerated({ isBuiltIn }: LevelSet, { mode }: RunChoices): boolean {
  return isBuiltIn && mode !== undefined;
}

export function runSetup(set: LevelSet, choices: RunChoices): RunSetup {
  const { game } = set;
  const { first, difficulty, mode, day, seats = 1, together = game.about.together[0] } = choices;
  const daily = mode === "daily" && day ? dailyOf(game, day) : undefined;
  const seed = daily?.seed ?? choices.seed ?? Math.floor(Math.random() * 1e9);
  const plain = isGenerated(set, choices) ? game.rush.stages(seed) : set.levels;
  const reshape = daily?.twist?.reshape;
  return {
    levels: reshape ? plain.map(reshape) : plain,
    first,
    difficulty,
    seed,
    rules: game.revisions.length,
    seats,
    ...seats > 1 && { together },
    ...mode && { mode },
    ...daily && { day, twist: daily.twist?.id },
  };
}

/** Whether a rush or a daily was played from its start, on the levels that its seed or day gives. */
export function hasGeneratedLevels(set: LevelSet, setup: RunSetup): boolean {
  if (!isGenerated(set, setup) || setup.first > 0) return false;
  const due = runSetup(set, setup);
  return due.seed === setup.seed &&
    due.twist === setup.twist && fingerprint(due.levels) === fingerprint(setup.levels);
}

export function newAttempt(
  set: LevelSet,
  choices: RunChoices,
  recording: Recording = startRecording(set.game, runSetup(set, choices)),
): Attempt {
  const isSeedChosen = choices.seed !== undefined && choices.mode !== "daily";
  return { id: newId(), set, isSeedChosen, bots: choices.bots, recording };
}

/** Medals are for a campaign played alone under today's rules, on a seed that nobody knew. */
export function earnsMedals({ isSeedChosen, bots, recording: { run } }: Attempt): boolean {
  const { mode, seats, rules } = run.setup;
  return !mode && seats === 1 && !bots && !isSeedChosen && rules === run.game.revisions.length;
}

type Entered = Pick<Attempt, "set" | "isSeedChosen" | "bots" | "competition">;

export function tableFor(
  { set, isSeedChosen, bots, competition }: Entered,
  setup: RunSetup,
): TableId {
  const table = tableOf(set, setup, isSeedChosen ? setup.seed : undefined, bots);
  return competition ? { ...table, mode: COMPETITION } : table;
}

export function tableOfAttempt(attempt: Attempt): TableId {
  return tableFor(attempt, attempt.recording.run.setup);
}

export function storedReplayOf(
  { set, isSeedChosen, bots, names, competition, recording }: Attempt,
): StoredReplay {
  const { game, presses, ...replay } = toReplay(recording);
  return {
    ...replay,
    presses: presses.map((own) => new Uint32Array(own)),
    gameId: game.about.id,
    setName: set.name,
    isBuiltIn: set.isBuiltIn,
    isSeedChosen,
    bots,
    names,
    competition,
  };
}
