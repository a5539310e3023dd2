/** A clock that moves only when a test winds it. */
export function manualTime() {
  let now = 0;
  const timers = new Set();
  return {
    now: () => now,
    after(delay, action) {
      const timer = { due: now + delay, action };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    pendingTimers: () => timers.size,
    /** Time passes and timers fire when they are due. */
    pass(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        const [next] = [...timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
        if (!next) break;
        timers.delete(next);
        now = Math.max(now, next.due);
        next.action();
      }
      now = Math.max(now, end);
    },
    /** Time passes and nothing runs, as in a busy or stopped process. */
    stall: (milliseconds) => now += milliseconds,
  };
}
