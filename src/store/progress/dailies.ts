// A player's dailies: which have been tried, the streak, and the line that tells a friend.
import { dailyOf, dayNumber, dayText } from "../../engine/daily.ts";
import { type Run, RUSH_MARKS } from "../../engine/field.ts";
import type { Game, Twist } from "../../engine/game.ts";
import type { RunChoices } from "../attempt.ts";
import type { TableId } from "../scores.ts";
import { builtInTable } from "../tables.ts";
import { pacedRun } from "./best-runs.ts";
import { takeTry, triesAt, type Try, type TryResult } from "./tries.ts";

export interface Daily {
  game: Game;
  day: string;
  twist?: Twist;
  table: TableId;
  /** The one that counts, once it has begun. */
  tried?: Try;
}

const STORY_LENGTH = 10;
/** From no points to the run's best stretch. None of them is markup in a chat. */
const STORY_MARKS = ".:oO#";

export const dailyKey = (gameId: string, day: string): string => `daily ${gameId} ${day}`;

export function dailyChoices(day: string): RunChoices {
  return { first: 0, difficulty: "normal", mode: "daily", day };
}

export function dailyFor(game: Game, day: string, tries: readonly Try[]): Daily {
  const [tried] = triesAt(dailyKey(game.about.id, day), tries);
  const table = { ...builtInTable(game, "normal"), mode: "daily", day };
  return { game, day, twist: dailyOf(game, day).twist, table, tried };
}

/** The days in a row with a daily that end on `day`, or on the day before while it has none. */
export function streakOn(day: string, tries: readonly Try[]): number {
  const known = new Map<string, number>();
  for (const { day, streak } of tries) {
    if (streak) known.set(day, Math.max(streak, known.get(day) ?? 0));
  }
  const last = dayNumber(day) - Number(!known.has(day));
  let longest = 0;
  for (let back = 0; known.has(dayText(last - back)); back++) {
    longest = Math.max(longest, back + (known.get(dayText(last - back)) ?? 0));
  }
  return longest;
}

/** Gives the attempt `id` the day's one try, if that is still to be had. */
export function takeDailyTry(
  playerFolder: string,
  gameId: string,
  day: string,
  id: string,
): Try | undefined {
  const wanted = { id, contest: dailyKey(gameId, day), day };
  const withStreak = (earlier: readonly Try[]): Partial<Try> => (
    { streak: streakOn(day, [...earlier, { ...wanted, number: 0, streak: 1 }]) }
  );
  return takeTry(playerFolder, wanted, 1, withStreak);
}

export function resultOf(run: Run): TryResult {
  return { ...pacedRun(run), isWon: run.outcome === "won" };
}

/** A mark for the points of each tenth of the budget, with an x in the one that was the last. */
export function storyOf({ score, pace: [marks = []], isWon }: TryResult): string {
  const step = RUSH_MARKS / STORY_LENGTH;
  const whole = Math.min(Math.floor((marks.length - 1) / step), STORY_LENGTH - Number(!isWon));
  const scoreAt = (tenth: number): number =>
    tenth < STORY_LENGTH ? marks[tenth * step] ?? 0 : score;
  const gains = Array.from({ length: whole }, (_, tenth) => scoreAt(tenth + 1) - scoreAt(tenth));
  const most = Math.max(1, ...gains);
  const story = gains.map((gain) =>
    STORY_MARKS[Math.ceil(Math.max(0, gain) / most * (STORY_MARKS.length - 1))]
  ).join("");
  return (isWon ? story : `${story}x`).padEnd(STORY_LENGTH, "-");
}

/** Plain ASCII in at most 80 columns. */
export function shareLine({ game, day, twist }: Daily, result: TryResult, streak: number): string {
  const title = [`${game.about.title} daily ${day}`, twist?.name].filter(Boolean).join(", ");
  const story = result.pace.length > 0 ? ` [${storyOf(result)}]` : "";
  return `${title}: ${result.score}${story} streak ${streak}`;
}

/** For a try that has just ended. It has the streak of its own day, whatever day it is by now. */
export function shareLineOf(run: Run, tries: readonly Try[]): string {
  const { day = "" } = run.setup;
  return shareLine(dailyFor(run.game, day, tries), resultOf(run), streakOn(day, tries));
}
