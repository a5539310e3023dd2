// The end of a competition, by the clock on the wall.
import { isCasual, type Terms } from "../../engine/competition.ts";
import { wallClock } from "../calendar.ts";

/** How long after closing time a try that has begun may go on. */
export const GRACE_MS = 10 * 60_000;

export const TOO_LATE = "The competition has closed, and this try can enter no more points.";

/** Milliseconds until a try that has begun is ended. */
export function graceLeft({ closes = Infinity }: Partial<Terms> = {}): number {
  return closes + GRACE_MS - wallClock.now();
}

/** Whether a server keeps its seed from visitors, who could rehearse a try with it at home. */
export function isSealed(terms: Terms): boolean {
  return !isCasual(terms) && graceLeft(terms) > 0;
}
