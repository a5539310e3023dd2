// Moves through a recording, forward by playing it and backward from snapshots.
import { TICKS_PER_SECOND } from "./buttons.ts";
import { clamp } from "./grid.ts";
import { buttonsByTick, type Recording } from "./replay.ts";
import { type Run, startRun, stepRun } from "./run.ts";

export interface Playback {
  run: Run;
  length: number;
  seek(tick: number): void;
}

const SHORTEST_SNAPSHOT_GAP = 30 * TICKS_PER_SECOND;
/** Bounds the memory that a long replay takes. */
const MOST_SNAPSHOTS = 40;

export function startPlayback({ run: { game, setup }, presses }: Recording): Playback {
  const buttons = buttonsByTick(presses);
  const run = startRun(game, setup);
  const gap = Math.max(SHORTEST_SNAPSHOT_GAP, Math.ceil(buttons.length / MOST_SNAPSHOTS));
  const snapshots: string[] = [];
  return {
    run,
    length: buttons.length,
    seek(wanted: number): void {
      const tick = clamp(wanted, 0, buttons.length);
      const nearest = Math.min(Math.floor(tick / gap), snapshots.length - 1);
      const snapshot = snapshots[nearest];
      if (snapshot && (tick < run.tick || nearest * gap > run.tick)) {
        Object.assign(run, JSON.parse(snapshot));
      }
      for (let next = run.tick; next < tick; next++) {
        if (next === snapshots.length * gap) {
          snapshots.push(JSON.stringify({ ...run, game: undefined, setup: undefined }));
        }
        stepRun(run, buttons[next] ?? 0);
      }
    },
  };
}
