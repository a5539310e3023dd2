// The time by the calendar: the UTC day that dailies go by, and the local one that scores show.
import { dayAt } from "../engine/daily.ts";

/** A test replaces `now`. */
export const wallClock = { now: (): number => Date.now() };

/** The UTC day, as YYYY-MM-DD. */
export function today(): string {
  return dayAt(wallClock.now());
}

/** The day of a moment on this machine's calendar, or nothing where it is none. */
export function localDay(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return Number.isNaN(local.getTime()) ? "" : local.toISOString().slice(0, 10);
}

/** The first moment of a YYYY-MM-DD on this machine's calendar, or of a day so many `later`. */
export function startOfDay(day: string, later = 0): number {
  const noon = new Date(`${day}T12:00`);
  noon.setDate(noon.getDate() + later);
  return noon.setHours(0, 0, 0, 0);
}
