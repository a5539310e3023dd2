// A run, whether it has one field or is a race on several.
import { mix } from "../graphics/noise.ts";
import type { Buttons } from "./buttons.ts";
import { type Progress, type Run, startField, stepField, totalScore } from "./field.ts";
import type { Game, GameEvent, Status } from "./game.ts";
import { courseOf, startRace, stepRace } from "./race.ts";
import type { RunSetup } from "./setup.ts";
import { type DealtStage, revisionOf } from "./stages.ts";

type Snapshot = Progress & { lanes?: Progress[] };

export function startRun(game: Game, setup: RunSetup, first?: DealtStage): Run {
  const dealt = new Map(first && [[first.number, first]]);
  return (setup.together === "race" ? startRace : startField)(game, setup, dealt);
}

/** Plays one tick. */
export function stepRun(run: Run, buttons: readonly Buttons[]): GameEvent[] {
  if (run.outcome === "playing") run.lastButtons = buttons;
  return run.lanes ? stepRace(run, run.lanes, buttons) : stepField(run, buttons);
}

/** The field that a seat plays on, and which seat it has there. */
export function placeOf(run: Run, seat: number): [field: Run, seat: number] {
  const lane = run.lanes?.[seat];
  return lane ? [lane, 0] : [run, seat];
}

function progressOf(run: Run): Snapshot {
  const { game: _game, setup: _setup, revision: _revision, dealt: _dealt, lanes, ...rest } = run;
  return { ...rest, lanes: lanes?.map(progressOf) };
}

/** A run's progress as text, from which `restoreRun` makes the run again. */
export function snapshotOf(run: Run): string {
  return JSON.stringify(progressOf(run));
}

export function restoreRun(game: Game, setup: RunSetup, snapshot: string): Run {
  const fixed = { game, setup, revision: revisionOf(game, setup), dealt: new Map() };
  const { lanes, ...progress }: Snapshot = JSON.parse(snapshot);
  const run = { ...fixed, ...progress };
  if (!lanes) return run;
  const course = { ...fixed, setup: courseOf(game, setup) };
  return { ...run, lanes: lanes.map((lane: Progress) => ({ ...course, ...lane })) };
}

/** One for each seat. */
export function seatsOf({ game, state, lanes }: Run): Status["seats"] {
  return lanes?.flatMap(seatsOf) ?? game.status(state).seats;
}

export function seatScores(run: Run): number[] {
  return seatsOf(run).map(({ score }) => score);
}

/** That of all seats together. */
export function scoreOf(run: Run): number {
  return totalScore(seatsOf(run));
}

/**
 * Eight hex digits that change when play does. They leave out the shape of the state, so that a
 * game can gain a new animation without spoiling stored replays.
 */
export function checksum(run: Run): string {
  return checksumText(checksumNumber(run));
}

export function checksumNumber(run: Run, seats = seatsOf(run)): number {
  let hash = mix(mix(0, run.tick), run.stagesCleared);
  for (const { score, lives } of seats) hash = mix(mix(hash, score), lives);
  return mix(mix(hash, run.state.rng.state), run.trace);
}

export function checksumText(hash: number): string {
  return hash.toString(16).padStart(8, "0");
}
