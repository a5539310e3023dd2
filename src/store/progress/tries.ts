// The tries that a player has had at contests that allow only so many, such as a daily.
import { dayNumber } from "../../engine/daily.ts";
import { isCount, isRecord } from "../files.ts";
import { isPacedRun, type PacedRun } from "./best-runs.ts";
import { type Contents, type Ledger, putEntry, readLedger } from "./ledger.ts";

export interface TryResult extends PacedRun {
  /** It lasted to the end, and was neither lost nor given up. */
  isWon: boolean;
}

export interface Try {
  /** That of its attempt, and so of its saved run and its score. */
  id: string;
  /** Any text that names what it is a try at. */
  contest: string;
  /** The UTC day on which it began, by the clock of the time. */
  day: string;
  /** Counts the player's tries up, and so tells their order whatever the clock did. */
  number: number;
  /** In a daily, the streak that it made. It outlasts the earlier tries, which are forgotten. */
  streak?: number;
  /** In a competition, which of the player's tries it is, from 1. */
  nth?: number;
  /** In a competition on a server, the name that the player had at their first try. */
  name?: string;
  /** In a daily. Absent until it is over. */
  result?: TryResult;
}

const TRIES: Ledger<Try> = {
  file: "tries.jsonl",
  maxBytes: 64 * 1024,
  isEntry: ({ id, contest, day, number, streak = 0, nth = 0, name = "", result }) =>
    typeof id === "string" && typeof contest === "string" && typeof day === "string" &&
    !Number.isNaN(dayNumber(day)) && isCount(number) && isCount(streak) && isCount(nth) &&
    typeof name === "string" &&
    (result === undefined || (isRecord(result) && isPacedRun(result))),
  keyOf: ({ id }) => id,
};

/** Only the latest try at each is kept, and apart from the dailies, so that nothing crowds it out. */
const AT_COMPETITIONS: Ledger<Try> = {
  ...TRIES,
  file: "competitions.jsonl",
  keyOf: ({ contest }) => contest,
};

export function readTries(playerFolder: string | undefined): Contents<Try> {
  return readLedger(playerFolder, TRIES);
}

/**
 * Whether its clock was ahead, as shown by later tries on two earlier days. Those of one day prove
 * nothing, since it may be their clock that was behind.
 */
function wasEarly({ day, number }: Try, all: readonly Try[]): boolean {
  const since = all.filter((each) => each.number > number && each.day < day);
  return since.some((each) => each.day !== since[0]?.day);
}

/** Those that count against the contest's limit. */
export function triesAt(contest: string, all: readonly Try[]): Try[] {
  return all.filter((each) => each.contest === contest && !wasEarly(each, all));
}

const nextNumber = (all: readonly Try[]): number =>
  1 + Math.max(0, ...all.map(({ number }) => number));

/** Puts a try on disk, unless `allowed` are there already. `more` adds what the contest keeps. */
export function takeTry(
  playerFolder: string,
  wanted: Pick<Try, "id" | "contest" | "day">,
  allowed: number,
  more?: (earlier: readonly Try[]) => Partial<Try>,
): Try | undefined {
  return putEntry(playerFolder, TRIES, (all) => {
    if (triesAt(wanted.contest, all).length >= allowed) return undefined;
    return { ...wanted, number: nextNumber(all), ...more?.(all) };
  });
}

export function latestTry(playerFolder: string | undefined, competition: string): Try | undefined {
  return readLedger(playerFolder, AT_COMPETITIONS).entries
    .findLast(({ contest }) => contest === competition);
}

/** Puts a try at a competition on disk, unless the player has had `allowed`. */
export function takeNextTry(
  playerFolder: string,
  wanted: Pick<Try, "id" | "contest" | "day" | "name">,
  allowed: number,
): Try | undefined {
  return putEntry(playerFolder, AT_COMPETITIONS, (all) => {
    const { nth = 0, name = wanted.name } = all.findLast((each) =>
      each.contest === wanted.contest
    ) ?? {};
    return nth < allowed ? { ...wanted, number: nextNumber(all), nth: nth + 1, name } : undefined;
  });
}

export function endTry(playerFolder: string, id: string, result: TryResult): void {
  putEntry(playerFolder, TRIES, (all) => {
    const begun = all.find((each) => each.id === id);
    return begun && { ...begun, result };
  });
}
