// The score file as `arcade scores` prints it: tables, a history, JSON or CSV.
import { triesText } from "../engine/competition.ts";
import type { Work } from "../engine/work.ts";
import { plural } from "../graphics/text.ts";
import { type Scoreboard, wholeReading } from "../store/scoreboard/board.ts";
import {
  type LeftOut,
  type Listing,
  listingOf,
  type ScoreQuery,
  topOf,
} from "../store/scoreboard/listing.ts";
import type { Reading, Skipped } from "../store/scoreboard/reading.ts";
import { withoutSecretSeed } from "../store/tables.ts";
import { jsonLines } from "./json-lines.ts";
import { folded } from "./narrow.ts";
import { csvLines, type Exported, exported } from "./score-export.ts";
import { historyLines, tableLines, titlesOf } from "./score-tables.ts";

export type ScoreFormat = "table" | "json" | "csv";

export interface ScoreReport {
  /** Fetched as they are asked for. Throws if the file is rewritten before the last one. */
  lines: Iterable<string>;
  skipped: Skipped;
  /** For standard error: what was left out, and how to see it. */
  note?: string;
}

const FETCHED_AT_ONCE = 32;

function* exports(
  reading: Reading,
  rows: Int32Array,
  ranks: Uint32Array,
  secrets: readonly number[],
): Generator<Exported> {
  const { index } = reading;
  for (let from = 0; from < rows.length; from += FETCHED_AT_ONCE) {
    const wanted = [...rows.subarray(from, from + FETCHED_AT_ONCE)];
    for (const [at, score] of reading.fetch(wanted).entries()) {
      const row = wanted[at] ?? 0;
      const table = index.byNumber[index.rows.tableOf(row)];
      yield exported(
        withoutSecretSeed(score, secrets),
        ranks[row] ?? 0,
        table?.level ?? score.level,
      );
    }
  }
}

function nothingFound(query: ScoreQuery, { pastDailies }: LeftOut): string {
  const { game, all: _all, top: _top, sort: _sort, ...filters } = query;
  if (pastDailies || Object.values(filters).some(Boolean)) return "No scores match.";
  return `No scores ${game ? `for ${game} ` : ""}yet. Finish a game to set the first one.`;
}

function noteOn(
  { belowTop, pastDailies, lesserTries, otherTerms }: LeftOut,
  query: ScoreQuery,
): string | undefined {
  const reasons = [
    ...belowTop ? [`${plural(belowTop, "score")} below the top ${topOf(query)}`] : [],
    ...pastDailies ? [`${plural(pastDailies, "score")} of past dailies`] : [],
    ...lesserTries ? [`${triesText(lesserTries)} below a player's best`] : [],
    ...otherTerms ? [`${plural(otherTerms, "score")} from outside this competition`] : [],
  ];
  const advice = query.top === undefined ? "Add --all" : "Use --all without --top";
  return reasons.length ? `Left out: ${reasons.join(" and ")}. ${advice} to see them.` : undefined;
}

function* linesOf(
  reading: Reading,
  listing: Listing,
  query: ScoreQuery,
  format: ScoreFormat,
  secrets: readonly number[],
  narrow?: number,
): Work<Iterable<string>> {
  const isByDate = query.sort === "date";
  if (format !== "table") {
    const ranks = yield* listing.rank();
    const all = exports(reading, isByDate ? yield* listing.byDate() : listing.rows, ranks, secrets);
    return format === "json" ? jsonLines(all) : csvLines(all);
  }
  if (listing.parts.length === 0) return folded([nothingFound(query, listing.leftOut)], narrow);
  const titles = yield* titlesOf(
    listing.parts.map(({ table }) => withoutSecretSeed(table, secrets)),
  );
  return isByDate
    ? historyLines(reading, listing, titles, yield* listing.byDate(), narrow)
    : tableLines(reading, listing, titles, yield* listing.rank(), narrow);
}

interface ReportOptions {
  most?: number;
  /** Seeds to leave out. */
  secrets?: readonly number[];
  narrow?: number;
}

/** Throws if the file is there but cannot be read, and TooManyScores for more than `most`. */
export function* scoreReport(
  board: Scoreboard,
  query: ScoreQuery,
  format: ScoreFormat,
  { most, secrets = [], narrow }: ReportOptions = {},
): Work<ScoreReport> {
  const reading = yield* wholeReading(board);
  const { skipped } = reading;
  const listing = yield* listingOf(reading.index, query, most);
  const lines = yield* linesOf(reading, listing, query, format, secrets, narrow);
  return { lines, skipped, note: noteOn(listing.leftOut, query) };
}
