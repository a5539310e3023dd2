// The one place that asks what time it is by the calendar. A test replaces `now`.
import { dayAt } from "../../engine/daily.ts";

export const wallClock = { now: (): number => Date.now() };

/** The UTC day, as YYYY-MM-DD. */
export function today(): string {
  return dayAt(wallClock.now());
}
