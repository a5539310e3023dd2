// The daily: a rush whose seed and twist follow from the UTC day, and from nothing else.
import { mix } from "../graphics/noise.ts";
import type { Game, Twist } from "./game.ts";
import { createRng, shuffled } from "./rng.ts";

export const MS_A_DAY = 24 * 60 * 60 * 1000;

/** Days since 1970 of a YYYY-MM-DD, or NaN where the calendar has no such day. */
export function dayNumber(day: string): number {
  const number = /^\d{4}-\d\d-\d\d$/.test(day) ? Date.parse(day) / MS_A_DAY : NaN;
  return !Number.isNaN(number) && dayText(number) === day ? number : NaN;
}

export function dayText(number: number): string {
  return dayAt(number * MS_A_DAY);
}

/** The UTC day of a moment in milliseconds since 1970. */
export function dayAt(moment: number): string {
  return new Date(moment).toISOString().slice(0, 10);
}

/** The twists come round in a fixed order, so that none returns until all have had their day. */
export function dailyOf({ about, rush }: Game, day: string): { seed: number; twist?: Twist } {
  const mark = [...about.id].reduce((hash, letter) => mix(hash, letter.charCodeAt(0)), 0);
  const number = dayNumber(day);
  const twists = shuffled(createRng(mark), rush.twists);
  return { seed: mix(mark, number) % 1e9, twist: twists.at(number % twists.length) };
}

/** How many days in a row end with `today`, or with yesterday while today is still to play. */
export function streakOf(days: ReadonlySet<string>, today: string): number {
  const last = dayNumber(today) - Number(!days.has(today));
  let streak = 0;
  while (days.has(dayText(last - streak))) streak++;
  return streak;
}
