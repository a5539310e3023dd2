/** A monotonic clock and its timers, in milliseconds. Tests pass in one that they wind by hand. */
export interface Time {
  now(): number;
  /** Returns a function that calls the timer off. */
  after(delay: number, action: () => void): () => void;
  /** A cheaper timer, which cannot be called off and does not keep the process alive. */
  nap?(delay: number, action: () => void): void;
}

/** Nothing ever changes it, so waiting for that only times out. */
const NEVER = new Int32Array(new SharedArrayBuffer(4));

export const REAL_TIME: Time = {
  now: () => performance.now(),
  after(delay: number, action: () => void): () => void {
    const timer = setTimeout(action, delay);
    return () => clearTimeout(timer);
  },
  // For the beat, `setTimeout` would be a tenth of all that play costs.
  nap(delay: number, action: () => void): void {
    const { async, value } = Atomics.waitAsync(NEVER, 0, 0, delay);
    if (async) value.then(action);
    else setTimeout(action, delay);
  },
};
