// Bounding the memory that unread output takes, and giving memory back after a crowd.
import { clamp } from "../graphics/geometry.ts";
import type { Time } from "../terminal/time.ts";

const CROWD = 20;
const QUIET_MS = 2000;
const MIB = 1024 * 1024;
const BACKLOG = { inAll: 60 * MIB, least: MIB / 2, most: 4 * MIB };

/** The launcher exposes this to `serve` alone. */
const { gc } = globalThis as { gc?: (options: object) => void };

/** The unread output that one connection may have, while there are this many. */
export function largestBacklog(connections: number): number {
  return clamp(BACKLOG.inAll / connections, BACKLOG.least, BACKLOG.most);
}

/**
 * An idle process never collects its garbage unasked. Returns what to call as each connection ends.
 * A collection halts everything, so it waits.
 */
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
