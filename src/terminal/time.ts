/** A monotonic clock and its timers, in milliseconds. Tests pass in one that they wind by hand. */
export interface Time {
  now(): number;
  /** Returns a function that calls the timer off. */
  after(delay: number, action: () => void): () => void;
}

export const REAL_TIME: Time = {
  now: () => performance.now(),
  after(delay: number, action: () => void): () => void {
    const timer = setTimeout(action, delay);
    return () => clearTimeout(timer);
  },
};
