// A run kept as its setup and its buttons, from which it can be played again exactly.
import { type Buttons, NONE, TICKS_PER_SECOND } from "./buttons.ts";
import type { Outcome, Run } from "./field.ts";
import type { Game, GameEvent } from "./game.ts";
import { checksum, scoreOf, startRun, stepRun } from "./run.ts";
import type { RunSetup } from "./setup.ts";
import type { DealtStage } from "./stages.ts";

export const MAX_REPLAY_TICKS = 6 * 60 * 60 * TICKS_PER_SECOND;
export const TICKS_A_CHECKSUM = 10 * TICKS_PER_SECOND;

/** A button mask and how many ticks it lasted, then the next such pair, and so on. */
export type Presses = number[];

/** A run in progress, with everything pressed so far. */
export interface Recording {
  run: Run;
  /** One list for each seat. */
  presses: Presses[];
  /** One for every TICKS_A_CHECKSUM ticks. */
  checksums: string[];
  /** Set when the rules have thrown and left the run half way through a tick: how it stood before. */
  endBeforeFault?: Replay["end"];
}

export interface Replay {
  game: Game;
  setup: RunSetup;
  presses: Presses[];
  checksums: string[];
  /** What each seat was called, where there were several. */
  names?: string[];
  end: { ticks: number; score: number; outcome: Outcome; checksum: string };
}

export function startRecording(game: Game, setup: RunSetup, dealt?: DealtStage): Recording {
  const presses = Array.from({ length: setup.seats }, (): Presses => []);
  return { run: startRun(game, setup, dealt), presses, checksums: [] };
}

/** Plays one tick and notes it. */
export function recordTick(
  { run, presses, checksums }: Recording,
  buttons: readonly Buttons[],
): GameEvent[] {
  const before = run.tick;
  const events = stepRun(run, buttons);
  if (run.tick === before) return events;
  presses.forEach((own, seat) => {
    const mask = buttons[seat] ?? NONE;
    const last = own.length - 1;
    if (last > 0 && own[last - 1] === mask) own[last] = (own[last] ?? 0) + 1;
    else own.push(mask, 1);
  });
  if (run.tick % TICKS_A_CHECKSUM === 0) checksums.push(checksum(run));
  return events;
}

export function endOf(run: Run): Replay["end"] {
  return { ticks: run.tick, score: scoreOf(run), outcome: run.outcome, checksum: checksum(run) };
}

export function toReplay({ run, presses, checksums, endBeforeFault }: Recording): Replay {
  return {
    game: run.game,
    setup: run.setup,
    presses,
    checksums,
    end: endBeforeFault ?? endOf(run),
  };
}

export function countTicks(presses: Presses): number {
  return presses.reduce((ticks, value, index) => ticks + (index % 2 ? value : 0), 0);
}

/** "1:05", or "1:01:05" from an hour on. */
export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const twoDigits = (value: number): string => `${value % 60}`.padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${start}:${twoDigits(seconds)}`;
}
