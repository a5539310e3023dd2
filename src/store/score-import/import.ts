// Adds imported scores to the score file.
import { finish } from "../../engine/work.ts";
import { sha256 } from "../files.ts";
import { openScoreboard, wholeReading } from "../scoreboard/board.ts";
import { NO_ROW } from "../scoreboard/rows.ts";
import { appendScores, IMPORTED, type Score } from "../scores.ts";
import type { Entry } from "./read.ts";

/** Appends the entries that are not there yet, and returns how many those were. */
export function importScores(
  path: string,
  game: string,
  entries: readonly Entry[],
): number {
  const { rows } = finish(wholeReading(openScoreboard(path))).index;
  const copies = new Map<string, number>();
  const scores = entries.map(({ name, score }): Score => {
    // The id comes from the content. A line that a file has twice is two scores, with two ids.
    const content = JSON.stringify([game, name, score]);
    const copy = (copies.get(content) ?? 0) + 1;
    copies.set(content, copy);
    const id = sha256(content + copy).slice(0, 16);
    return { id, game, name, score, level: IMPORTED, difficulty: "normal", rules: 1, date: null };
  }).filter(({ id }) => rows.find(id) === NO_ROW);
  appendScores(path, scores);
  return scores.length;
}
