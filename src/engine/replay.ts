// A run kept as its setup and its buttons, from which it can be played again exactly.
import { type Buttons, TICKS_PER_SECOND } from "./buttons.ts";
import type { Game, GameEvent } from "./game.ts";
import {
  checksum,
  type Outcome,
  type Run,
  type RunSetup,
  scoreOf,
  startRun,
  stepRun,
} from "./run.ts";

export const MAX_REPLAY_TICKS = 6 * 60 * 60 * TICKS_PER_SECOND;
export const TICKS_A_CHECKSUM = 10 * TICKS_PER_SECOND;

/** A button mask and how many ticks it lasted, then the next such pair, and so on. */
export type Presses = number[];

/** A run in progress, with everything pressed so far. */
export interface Recording {
  run: Run;
  presses: Presses;
  /** One for every TICKS_A_CHECKSUM ticks. */
  checksums: string[];
}

export interface Replay {
  game: Game;
  setup: RunSetup;
  presses: Presses;
  checksums: string[];
  end: { ticks: number; score: number; outcome: Outcome; checksum: string };
}

export function startRecording(game: Game, setup: RunSetup): Recording {
  return { run: startRun(game, setup), presses: [], checksums: [] };
}

/** Plays one tick and notes it. */
export function recordTick({ run, presses, checksums }: Recording, buttons: Buttons): GameEvent[] {
  const before = run.tick;
  const events = stepRun(run, buttons);
  if (run.tick === before) return events;
  if (presses.at(-2) === buttons) presses.push((presses.pop() ?? 0) + 1);
  else presses.push(buttons, 1);
  if (run.tick % TICKS_A_CHECKSUM === 0) checksums.push(checksum(run));
  return events;
}

export function toReplay({ run, presses, checksums }: Recording): Replay {
  const end = {
    ticks: run.tick,
    score: scoreOf(run),
    outcome: run.outcome,
    checksum: checksum(run),
  };
  return { game: run.game, setup: run.setup, presses, checksums, end };
}

export function countTicks(presses: Presses): number {
  return presses.reduce((ticks, value, index) => ticks + (index % 2 ? value : 0), 0);
}

/** One mask a tick. */
export function buttonsByTick(presses: Presses): Uint8Array {
  const buttons = new Uint8Array(countTicks(presses));
  for (let index = 0, tick = 0; index < presses.length; index += 2) {
    buttons.fill(presses[index] ?? 0, tick, tick += presses[index + 1] ?? 0);
  }
  return buttons;
}

/** A fresh recording that has had `presses` played into it. */
export function playThrough(game: Game, setup: RunSetup, presses: Presses): Recording {
  const recording = startRecording(game, setup);
  for (const buttons of buttonsByTick(presses)) recordTick(recording, buttons);
  return recording;
}

/** "1:05", or "1:01:05" from an hour on. */
export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const twoDigits = (value: number): string => `${value % 60}`.padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${start}:${twoDigits(seconds)}`;
}

/** Plays a replay again, and throws as soon as that differs from what it claims. */
export function playChecked(claimed: Replay): Recording {
  const recording = startRecording(claimed.game, claimed.setup);
  const { checksums } = recording;
  for (const buttons of buttonsByTick(claimed.presses)) {
    recordTick(recording, buttons);
    const last = checksums.length - 1;
    if (last >= 0 && checksums[last] !== claimed.checksums[last]) {
      throw differsBy(checksums.length);
    }
  }
  if (checksums.length < claimed.checksums.length) throw differsBy(checksums.length + 1);
  const { end } = toReplay(recording);
  for (const field of ["score", "outcome", "ticks", "checksum"] as const) {
    if (claimed.end[field] === end[field]) continue;
    throw changed(`its ${field} is ${claimed.end[field]}, but playing it gives ${end[field]}`);
  }
  return recording;
}

function changed(how: string): Error {
  return new Error(`it has been changed: ${how}`);
}

function differsBy(checksums: number): Error {
  return changed(`play differs from the recording by ${clockTime(checksums * TICKS_A_CHECKSUM)}`);
}
