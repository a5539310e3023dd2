// Where a player stands with today's dailies, for the menu and for `arcade daily`.
import { GAMES } from "../../games/list.ts";
import { wrap } from "../../graphics/geometry.ts";
import { plural } from "../../graphics/text.ts";
import { today, wallClock } from "../calendar.ts";
import { listSavedRuns } from "../saved-runs.ts";
import type { Scoreboard } from "../scoreboard/board.ts";
import type { Score } from "../scores.ts";
import { savedTry } from "./contests.ts";
import { type Daily, dailyFor, dailyKey, shareLine, streakOn } from "./dailies.ts";
import { readTries } from "./tries.ts";

export interface DailyState extends Daily {
  status: "open" | "unfinished" | "played";
  /** Of the try, so far. */
  score?: number;
  /** Where the try is among `scores`, from 1. */
  rank?: number;
  streak: number;
  share?: string;
  /** The day's top ten. */
  scores: Score[];
}

interface DailiesToday {
  day: string;
  streak: number;
  dailies: DailyState[];
  notice?: string;
}

const MINUTES_A_DAY = 24 * 60;

export function dailiesToday(playerFolder: string | undefined, board: Scoreboard): DailiesToday {
  const day = today();
  const { entries: tries, notice } = readTries(playerFolder);
  const streak = streakOn(day, tries);
  const saved = playerFolder === undefined ? [] : listSavedRuns(playerFolder);
  const dailies = GAMES.map((game): DailyState => {
    const daily = dailyFor(game, day, tries);
    const { tried } = daily;
    const scores = board.scoresIn(daily.table);
    const known = { ...daily, streak, scores };
    const unfinished = tried?.result ? undefined : savedTry(dailyKey(game.about.id, day), saved);
    if (unfinished) return { ...known, status: "unfinished", score: unfinished.end.score };
    if (!tried) return { ...known, status: "open" };
    const result = tried.result ??
      { score: board.find(tried.id)?.score ?? 0, pace: [], isWon: false };
    const rank = scores.findIndex(({ id }) => id === tried.id) + 1 || undefined;
    const share = shareLine(daily, result, streak);
    return { ...known, status: "played", score: result.score, rank, share };
  });
  return { day, streak, dailies, notice };
}

export function statusText({ status, score = 0, rank }: DailyState): string {
  if (status === "open") return "not played yet";
  if (status === "unfinished") return `${score} so far, unfinished`;
  return plural(score, "point") + (rank ? `, number ${rank}` : "");
}

/** The UTC day seldom turns at the player's own midnight. */
export function nextDailyText(): string {
  const minutes = MINUTES_A_DAY - wrap(Math.floor(wallClock.now() / 60_000), MINUTES_A_DAY);
  return `New ones in ${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
