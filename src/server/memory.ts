// Giving memory back after a crowd. An idle process never collects its garbage unasked.
import type { Time } from "../terminal/time.ts";

const CROWD = 20;
const QUIET_MS = 2000;

/** The launcher exposes this to `serve` alone. */
const { gc } = globalThis as { gc?: (options: object) => void };

/** Returns what to call as each connection ends. A collection halts everything, so it waits. */
export function freeMemoryWhenEmpty(isEmpty: () => boolean, time: Time): () => void {
  let gone = 0;
  let cancel: (() => void) | undefined;
  return () => {
    cancel?.();
    if (++gone < CROWD || !gc) return;
    cancel = time.after(QUIET_MS, () => {
      if (!isEmpty()) return;
      gone = 0;
      gc({ type: "major", execution: "sync", flavor: "last-resort" });
    });
  };
}
