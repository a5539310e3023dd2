// The one 60 Hz loop. Each beat plays the ticks that are owed, and then draws for as long as there
// is time. Every terminal of a process shares it, and it stops when there is nothing to do.
import { TICKS_PER_SECOND } from "../engine/buttons.ts";
import type { Time } from "./time.ts";

/** Something that the clock drives. It handles its own errors. */
export interface Ticker {
  tick(): void;
  /** True when its next tick will not be drawn, and so can be played with the one after. */
  canWait?(): boolean;
}

export interface Clock {
  time: Time;
  add(ticker: Ticker): void;
  remove(ticker: Ticker): void;
  /** Plays the ticker's next tick now, unless it is already `mostAhead` ticks ahead. */
  pull(ticker: Ticker, mostAhead?: number): void;
  /** Calls `draw` once, after the ticks of the first beat that has time for it. */
  drawLater(draw: () => void): void;
}

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the rest is dropped, since a burst of play that nobody sees is unfair. */
const MOST_CATCH_UP_TICKS = 6;
/** Drawing stops here for this beat, which leaves time to read keys on a crowded server. */
const DRAW_BUDGET_MS = TICK_MS * 2 / 3;

export function createClock(time: Time): Clock {
  const tickers = new Set<Ticker>();
  const ahead = new WeakMap<Ticker, number>();
  /** In the order of who has waited longest. */
  const draws = new Set<() => void>();
  let due = 0;
  let isBeating = false;

  function tickAll(): void {
    for (const ticker of tickers) {
      const lead = ahead.get(ticker);
      if (lead) ahead.set(ticker, lead - 1);
      else ticker.tick();
    }
  }

  function drawWhileThereIsTime(): void {
    const deadline = time.now() + DRAW_BUDGET_MS;
    for (const draw of draws) {
      draws.delete(draw);
      draw();
      if (time.now() > deadline) return;
    }
  }

  function beat(): void {
    // Timers round to whole milliseconds, so one that is a little early counts as on time.
    const owed = Math.floor((time.now() + 1 - due) / TICK_MS) + 1;
    due += owed * TICK_MS;
    for (let count = Math.min(owed, MOST_CATCH_UP_TICKS); count > 0; count--) tickAll();
    drawWhileThereIsTime();
    isBeating = tickers.size + draws.size > 0;
    if (isBeating) schedule();
  }

  function canAllWait(): boolean {
    for (const ticker of tickers) if (!ticker.canWait?.()) return false;
    return draws.size === 0;
  }

  function schedule(): void {
    // Waking costs more than a tick does.
    const delay = due + (canAllWait() ? TICK_MS : 0) - time.now();
    (time.nap ?? time.after)(Math.max(0, Math.ceil(delay)), beat);
  }

  function wake(): void {
    if (isBeating) return;
    isBeating = true;
    due = time.now() + TICK_MS;
    schedule();
  }

  return {
    time,
    add(ticker: Ticker): void {
      tickers.add(ticker);
      wake();
    },
    // The timer lapses by itself at the next beat.
    remove(ticker: Ticker): void {
      tickers.delete(ticker);
      ahead.delete(ticker);
    },
    pull(ticker: Ticker, mostAhead = 1): void {
      const lead = ahead.get(ticker) ?? 0;
      if (lead >= mostAhead) return;
      ahead.set(ticker, lead + 1);
      ticker.tick();
    },
    drawLater(draw: () => void): void {
      draws.add(draw);
      wake();
    },
  };
}
