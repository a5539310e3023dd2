// The score file as `arcade scores` prints it: tables, JSON or CSV.
import type { Work } from "../engine/work.ts";
import { GAMES } from "../games/list.ts";
import { padded, printable, shorten } from "../graphics/text.ts";
import { type Scoreboard, wholeReading } from "../store/scoreboard/board.ts";
import type { Reading, Skipped } from "../store/scoreboard/reading.ts";
import { type ScoreQuery, type Standing, standingsOf } from "../store/scoreboard/standings.ts";
import { dayOf, type Score, type TableId } from "../store/scores.ts";
import { tableTitle } from "../store/tables.ts";
import { jsonLines } from "./json-lines.ts";

export type ScoreFormat = "table" | "json" | "csv";

export interface ScoreReport {
  /** Fetched as they are asked for. Throws if the file is rewritten before the last one. */
  lines: Iterable<string>;
  skipped: Skipped;
}

const FIELDS = [
  "id",
  "rank",
  "game",
  "name",
  "score",
  "level",
  "difficulty",
  "date",
  "rules",
  "seed",
] as const;
type Row = Record<(typeof FIELDS)[number] | "set", string | number | null>;

const FETCHED_AT_ONCE = 32;

function* ranked(reading: Reading, { rows, ranks }: Standing): Generator<[number, Score]> {
  for (let from = 0; from < rows.length; from += FETCHED_AT_ONCE) {
    for (const [at, score] of reading.fetch(rows.slice(from, from + FETCHED_AT_ONCE)).entries()) {
      yield [ranks?.[from + at] ?? from + at + 1, score];
    }
  }
}

function* rows(reading: Reading, standings: readonly Standing[]): Generator<Row> {
  for (const standing of standings) {
    const { game, level, difficulty, set = null, rules, seed = null } = standing.table;
    for (const [rank, { id, name, score, date }] of ranked(reading, standing)) {
      yield { id, rank, game, name, score, level, difficulty, date, set, rules, seed };
    }
  }
}

/** A leading apostrophe keeps a spreadsheet from reading text as a formula. */
function csvCell(value: string | number | null): string {
  if (typeof value !== "string") return `${value ?? ""}`;
  const text = printable(value).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function* csvLines(all: Iterable<Row>): Generator<string> {
  yield FIELDS.join(",");
  for (const row of all) yield FIELDS.map((field) => csvCell(row[field])).join(",");
}

function tableLine(rank: string, name: string, score: string, day: string, id: string): string {
  const cell = (text: string, width: number): string =>
    padded(shorten(printable(text), width), width);
  return `${rank.padStart(7)}  ${cell(name, 6)}${score.padStart(11)}  ${cell(day, 10)}  ${
    cell(id, 36)
  }`.trimEnd();
}

function nothingFound({ game, name, level, difficulty }: ScoreQuery): string {
  if ((name ?? level ?? difficulty) !== undefined) return "No scores match.";
  return `No scores ${game ? `for ${game} ` : ""}yet. Finish a game to set the first one.`;
}

/** For each table, one or two of its name: enough to tell whether the name has several versions. */
function* namesakesOf(standings: readonly Standing[]): Work<TableId[][]> {
  const byName = new Map<string, TableId[]>();
  const found: TableId[][] = [];
  for (const { table } of standings) {
    const key = `${table.game}\n${table.level}`;
    const namesakes = byName.get(key) ?? [table];
    if (namesakes[0]?.set !== table.set) namesakes[1] = table;
    byName.set(key, namesakes);
    if (found.push(namesakes) % 1000 === 0) yield 1;
  }
  return found;
}

function* tableLines(
  reading: Reading,
  standings: readonly Standing[],
  namesakes: readonly TableId[][],
): Generator<string> {
  const heading = tableLine("Rank", "Name", "Score", "Date", "ID");
  for (const [place, standing] of standings.entries()) {
    const { table } = standing;
    const title = GAMES.find(({ about }) => about.id === table.game)?.about.title ??
      printable(table.game);
    if (place > 0) yield "";
    yield shorten(`${title}: ${tableTitle(table, namesakes[place] ?? [])}`, 80);
    yield heading;
    for (const [rank, score] of ranked(reading, standing)) {
      yield tableLine(`${rank}`, score.name, `${score.score}`, dayOf(score) || "-", score.id);
    }
  }
}

/** Throws if the file is there but cannot be read. */
export function* scoreReport(
  board: Scoreboard,
  query: ScoreQuery,
  format: ScoreFormat,
): Work<ScoreReport> {
  const reading = yield* wholeReading(board);
  const { skipped } = reading;
  const standings = yield* standingsOf(reading.index, query);
  if (format === "json") return { lines: jsonLines(rows(reading, standings)), skipped };
  if (format === "csv") return { lines: csvLines(rows(reading, standings)), skipped };
  if (standings.length === 0) return { lines: [nothingFound(query)], skipped };
  return { lines: tableLines(reading, standings, yield* namesakesOf(standings)), skipped };
}
