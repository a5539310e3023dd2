// Does long work a few milliseconds at a time, so that ticks and keys get their turn in between.
import type { Work } from "../engine/work.ts";
import type { Time } from "../terminal/time.ts";

/** Called once, unless the task is cancelled first. `take` returns the result or throws the error. */
export type Done<Result> = (take: () => Result) => void;

export interface Task {
  /** From 0 to 1. */
  progress(): number;
  cancel(): void;
}

/** `done` may be called before this returns. */
export type Slicer = <Result>(work: Work<Result>, done: Done<Result>) => Task;

const SLICE_MS = 2;

export function throwing(error: unknown): () => never {
  return () => {
    throw error;
  };
}

/** However many are waiting, one gets one slice for each turn of the event loop. */
export function createSlicer(time: Time): Slicer {
  /** In the order of who has waited longest. */
  const waiting = new Set<() => void>();
  let isScheduled = false;

  function schedule(): void {
    if (isScheduled || waiting.size === 0) return;
    isScheduled = true;
    time.after(0, () => {
      const [slice] = waiting;
      isScheduled = false;
      if (slice && waiting.delete(slice)) slice();
      schedule();
    });
  }

  return <Result>(work: Work<Result>, done: Done<Result>): Task => {
    let progress = 0;

    /** The result, once there is one. */
    function advance(): (() => Result) | undefined {
      try {
        const end = time.now() + SLICE_MS;
        do {
          const step = work.next();
          if (step.done) return () => step.value;
          progress = step.value;
        } while (time.now() < end);
      } catch (error) {
        return throwing(error);
      }
    }

    function slice(): void {
      const take = advance();
      if (take) return done(take);
      waiting.add(slice);
      schedule();
    }

    slice();
    return { progress: () => progress, cancel: () => void waiting.delete(slice) };
  };
}
