// Who is ahead in a run of several seats.
import type { Run } from "./field.ts";
import { distanceOf } from "./race.ts";
import { seatScores } from "./run.ts";
import { isRush } from "./setup.ts";

export interface Standing {
  seat: number;
  /** From 1. Those who are level share one. */
  place: number;
  score: number;
  /** The tick at which a racer crossed the line. */
  finishedAt?: number;
}

/** Best first. A race through levels goes by who is further, and all else by points. */
export function standingsOf(run: Run): Standing[] {
  const entries = seatScores(run).map((score, seat) => {
    const lane = isRush(run.setup) ? undefined : run.lanes?.[seat];
    const finishedAt = lane?.racer?.finishedAt;
    const merits = !lane ? [score] : finishedAt ? [1, -finishedAt] : [0, distanceOf(lane)];
    return { seat, score, finishedAt, merits };
  });
  type Entry = (typeof entries)[number];
  const order = (a: Entry, b: Entry): number =>
    b.merits.map((merit, index) => merit - (a.merits[index] ?? 0)).find(Boolean) ?? 0;
  return entries.toSorted(order).map((entry) => ({
    seat: entry.seat,
    place: 1 + entries.filter((other) => order(other, entry) < 0).length,
    score: entry.score,
    finishedAt: entry.finishedAt,
  }));
}

/** The seats that share first place, counted from 1. */
export function winnersOf(run: Run): number[] {
  return standingsOf(run).filter(({ place }) => place === 1).map(({ seat }) => seat + 1);
}
