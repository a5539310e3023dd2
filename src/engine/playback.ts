// Plays a recorded run again: once through to check it, and then to any tick from snapshots.
import { type Buttons, NONE, TICKS_PER_SECOND } from "./buttons.ts";
import type { Run } from "./field.ts";
import type { Game } from "./game.ts";
import {
  clockTime,
  countTicks,
  endOf,
  type Presses,
  type Recording,
  recordTick,
  type Replay,
  startRecording,
  TICKS_A_CHECKSUM,
} from "./replay.ts";
import { restoreRun, snapshotOf, stepRun } from "./run.ts";
import type { RunSetup } from "./setup.ts";
import type { Work } from "./work.ts";

/** The run as it was at every `gap` ticks, and at its end. */
interface Snapshots {
  gap: number;
  along: string[];
  last: string;
}

/** For each seat, one mask a tick. */
export type Masks = readonly Uint16Array[];

/** A replay that has been played to its end and found to be true. */
export interface Playback {
  replay: Omit<Replay, "presses">;
  masks: Masks;
  snapshots: Snapshots;
}

const SHORTEST_SNAPSHOT_GAP = 30 * TICKS_PER_SECOND;
/** Bounds the memory that a long replay takes. */
const MOST_SNAPSHOTS = 40;
const TICKS_A_YIELD = 64;

function masksOf(seats: readonly Presses[]): Masks {
  return seats.map((presses) => {
    const byTick = new Uint16Array(countTicks(presses));
    for (let index = 0, tick = 0; index < presses.length; index += 2) {
      byTick.fill(presses[index] ?? NONE, tick, tick += presses[index + 1] ?? 0);
    }
    return byTick;
  });
}

export function buttonsAt(masks: Masks, tick: number): Buttons[] {
  return masks.map((byTick) => byTick[tick] ?? NONE);
}

/** Throws as soon as play differs from what the replay claims. */
export function* checkReplay(claimed: Replay): Work<Playback> {
  const recording = startRecording(claimed.game, claimed.setup);
  const { run, checksums } = recording;
  const masks = masksOf(claimed.presses);
  const length = masks[0]?.length ?? 0;
  const gap = Math.max(SHORTEST_SNAPSHOT_GAP, Math.ceil(length / MOST_SNAPSHOTS));
  const along: string[] = [];
  for (let tick = 0; tick < length; tick++) {
    if (tick % gap === 0) along.push(snapshotOf(run));
    if (tick % TICKS_A_YIELD === 0) yield tick / length;
    recordTick(recording, buttonsAt(masks, tick));
    const last = checksums.length - 1;
    if (last >= 0 && checksums[last] !== claimed.checksums[last]) throw differsBy(last + 1);
  }
  if (checksums.length < claimed.checksums.length) throw differsBy(checksums.length + 1);
  const end = endOf(run);
  for (const field of ["score", "outcome", "ticks", "checksum"] as const) {
    if (claimed.end[field] === end[field]) continue;
    throw mismatch(`its ${field} is ${claimed.end[field]}, but playing it gives ${end[field]}`);
  }
  return { replay: claimed, masks, snapshots: { gap, along, last: snapshotOf(run) } };
}

/** The latest snapshot at or before `tick`, and the buttons that lead from there to `tick`. */
export function routeTo({ replay, masks, snapshots }: Playback, tick: number): [string, Masks] {
  const index = Math.floor(tick / snapshots.gap);
  const snapshot = tick < replay.end.ticks ? snapshots.along[index] : undefined;
  if (snapshot === undefined) return [snapshots.last, []];
  return [snapshot, masks.map((byTick) => byTick.slice(index * snapshots.gap, tick))];
}

/** Plays `masks` from a snapshot, and returns the snapshot that they lead to. */
export function* playOn(game: Game, setup: RunSetup, snapshot: string, masks: Masks): Work<string> {
  const run = restoreRun(game, setup, snapshot);
  const length = masks[0]?.length ?? 0;
  for (let tick = 0; tick < length; tick++) {
    if (tick % TICKS_A_YIELD === 0) yield tick / length;
    stepRun(run, buttonsAt(masks, tick));
  }
  return snapshotOf(run);
}

export function runAtStart(playback: Playback): Run {
  return restoreRun(playback.replay.game, playback.replay.setup, routeTo(playback, 0)[0]);
}

/** The run as it ended, ready to be recorded further. */
export function recordingAtEnd({ replay, snapshots }: Playback, presses: Presses[]): Recording {
  const { game, setup, checksums } = replay;
  return { run: restoreRun(game, setup, snapshots.last), presses, checksums };
}

/** An edited file cannot be told from a fault of ours, so this blames neither. */
function mismatch(how: string): Error {
  return new Error(`this release does not play it as it was recorded: ${how}`);
}

function differsBy(checksums: number): Error {
  return mismatch(`play differs from the recording by ${clockTime(checksums * TICKS_A_CHECKSUM)}`);
}
