// Plays a recorded run again: once through to check it, and then to any tick from snapshots.
import { clamp } from "../graphics/geometry.ts";
import { type Buttons, NONE, TICKS_PER_SECOND } from "./buttons.ts";
import type { Game } from "./game.ts";
import {
  clockTime,
  countTicks,
  type Presses,
  type Recording,
  recordTick,
  type Replay,
  startRecording,
  TICKS_A_CHECKSUM,
  toReplay,
} from "./replay.ts";
import { type Progress, type Run, type RunSetup, stepRun } from "./run.ts";

/** A replay that has been played to its end and found to be true. */
export interface Playback {
  /** The run as it ended, ready to be recorded further. */
  recording: Recording;
  length: number;
  buttonsAt(tick: number): Buttons[];
  /** Brings a run with the same setup to `tick`. */
  seek(run: Run, tick: number): void;
}

const SHORTEST_SNAPSHOT_GAP = 30 * TICKS_PER_SECOND;
/** Bounds the memory that a long replay takes. */
const MOST_SNAPSHOTS = 40;

function unpackPresses(seats: readonly Presses[]): Pick<Playback, "length" | "buttonsAt"> {
  const length = countTicks(seats[0] ?? []);
  const masks = seats.map((presses) => {
    const byTick = new Uint8Array(length);
    for (let index = 0, tick = 0; index < presses.length; index += 2) {
      byTick.fill(presses[index] ?? NONE, tick, tick += presses[index + 1] ?? 0);
    }
    return byTick;
  });
  return { length, buttonsAt: (tick) => masks.map((byTick) => byTick[tick] ?? NONE) };
}

/** A fresh recording that has had `presses` played into it. */
export function playThrough(game: Game, setup: RunSetup, presses: readonly Presses[]): Recording {
  const recording = startRecording(game, setup);
  const { length, buttonsAt } = unpackPresses(presses);
  for (let tick = 0; tick < length; tick++) recordTick(recording, buttonsAt(tick));
  return recording;
}

function snapshotOf({ game: _g, setup: _s, revision: _r, stages: _t, ...progress }: Run): string {
  return JSON.stringify(progress satisfies Progress);
}

/** Throws as soon as play differs from what the replay claims. */
export function checkReplay(claimed: Replay): Playback {
  const recording = startRecording(claimed.game, claimed.setup);
  const { checksums } = recording;
  const { length, buttonsAt } = unpackPresses(claimed.presses);
  const gap = Math.max(SHORTEST_SNAPSHOT_GAP, Math.ceil(length / MOST_SNAPSHOTS));
  const snapshots: string[] = [];
  for (let tick = 0; tick < length; tick++) {
    if (tick % gap === 0) snapshots.push(snapshotOf(recording.run));
    recordTick(recording, buttonsAt(tick));
    const last = checksums.length - 1;
    if (last >= 0 && checksums[last] !== claimed.checksums[last]) throw differsBy(last + 1);
  }
  if (checksums.length < claimed.checksums.length) throw differsBy(checksums.length + 1);
  const { end } = toReplay(recording);
  for (const field of ["score", "outcome", "ticks", "checksum"] as const) {
    if (claimed.end[field] === end[field]) continue;
    throw changed(`its ${field} is ${claimed.end[field]}, but playing it gives ${end[field]}`);
  }

  function seek(run: Run, wanted: number): void {
    const tick = clamp(wanted, 0, length);
    const nearest = Math.min(Math.floor(tick / gap), snapshots.length - 1);
    const snapshot = snapshots[nearest];
    if (snapshot && (tick < run.tick || nearest * gap > run.tick)) {
      Object.assign(run, JSON.parse(snapshot));
    }
    for (let next = run.tick; next < tick; next++) stepRun(run, buttonsAt(next));
  }

  return { recording, length, buttonsAt, seek };
}

function changed(how: string): Error {
  return new Error(`it has been changed: ${how}`);
}

function differsBy(checksums: number): Error {
  return changed(`play differs from the recording by ${clockTime(checksums * TICKS_A_CHECKSUM)}`);
}
