import { TICKS_PER_SECOND } from "../engine/buttons.ts";
import type { Time } from "./time.ts";

/** Something that the clock drives. It handles its own errors. */
export interface Rider {
  tick(): void;
  draw(): void;
  /** True when its next tick will not be drawn, and so can be played with the one after. */
  canWait?(): boolean;
}

/** The one 60 Hz loop. Every terminal of a process shares it, and it stops when nobody rides. */
export interface Clock {
  time: Time;
  add(rider: Rider): void;
  remove(rider: Rider): void;
  /** Plays the rider's next tick now, unless it is already one ahead. */
  pull(rider: Rider): void;
}

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the rest is dropped, since a burst of play that nobody sees is unfair. */
const MOST_CATCH_UP_TICKS = 6;
/** Drawing stops here for this beat, which leaves time to read keys on a crowded server. */
const DRAW_BUDGET_MS = TICK_MS / 2;

export function createClock(time: Time): Clock {
  /** In the order of who has waited longest to draw. */
  const riders = new Set<Rider>();
  const ahead = new WeakSet<Rider>();
  let due = 0;
  let cancel: (() => void) | undefined;

  function tickAll(): void {
    for (const rider of riders) if (!ahead.delete(rider)) rider.tick();
  }

  function drawWhileThereIsTime(): void {
    const deadline = time.now() + DRAW_BUDGET_MS;
    for (const rider of [...riders]) {
      if (!riders.delete(rider)) continue;
      riders.add(rider);
      rider.draw();
      if (time.now() > deadline) return;
    }
  }

  function beat(): void {
    // Timers round to whole milliseconds, so one that is a little early counts as on time.
    const owed = Math.floor((time.now() + 1 - due) / TICK_MS) + 1;
    due += owed * TICK_MS;
    for (let count = Math.min(owed, MOST_CATCH_UP_TICKS); count > 0; count--) tickAll();
    drawWhileThereIsTime();
    cancel = undefined;
    schedule();
  }

  function schedule(): void {
    if (riders.size === 0) return;
    // Waking costs more than a tick does.
    const wakeAt = [...riders].every((rider) => rider.canWait?.()) ? due + TICK_MS : due;
    cancel = time.after(Math.max(0, Math.ceil(wakeAt - time.now())), beat);
  }

  return {
    time,
    add(rider: Rider): void {
      riders.add(rider);
      if (cancel) return;
      due = time.now() + TICK_MS;
      schedule();
    },
    // The timer lapses by itself at the next beat.
    remove(rider: Rider): void {
      riders.delete(rider);
      ahead.delete(rider);
    },
    pull(rider: Rider): void {
      if (ahead.has(rider)) return;
      ahead.add(rider);
      rider.tick();
    },
  };
}
