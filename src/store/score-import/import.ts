// Adds imported scores to the score file.
import { finish } from "../../engine/work.ts";
import { openScoreboard, wholeReading } from "../scoreboard/board.ts";
import { NO_ROW } from "../scoreboard/rows.ts";
import { appendScores, IMPORTED, type Score } from "../scores.ts";
import { contentIds } from "./content-ids.ts";
import type { Entry } from "./read.ts";

/** Appends the entries that are not there yet, and returns how many those were. */
export function importScores(
  path: string,
  game: string,
  entries: readonly Entry[],
): number {
  const { rows } = finish(wholeReading(openScoreboard(path))).index;
  const idOf = contentIds();
  const scores = entries.map(({ name, score }): Score => {
    const id = idOf([game, name, score]);
    return { id, game, name, score, level: IMPORTED, difficulty: "normal", rules: 1, date: null };
  }).filter(({ id }) => rows.find(id) === NO_ROW);
  appendScores(path, scores);
  return scores.length;
}
