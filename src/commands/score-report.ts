// The score file as `arcade scores` prints it: tables, JSON or CSV.
import { GAMES } from "../games/list.ts";
import { padded, printable, shorten } from "../graphics/text.ts";
import { dayOf, readScores, type Score } from "../store/scores.ts";
import { collectTables, type Table, TABLE_LENGTH, tableKey, tableTitle } from "../store/tables.ts";
import { jsonLines } from "./json-lines.ts";

export interface ScoreQuery {
  game?: string;
  name?: string;
  level?: string;
  difficulty?: string;
  /** How many of each table. */
  top?: number;
}

export type ScoreFormat = "table" | "json" | "csv";

export interface ScoreReport {
  lines: Iterable<string>;
  /** How many lines of the file were damaged or unknown, and the numbers of the first few. */
  skipped: { count: number; lines: number[] };
}

interface Standings {
  tables: Table[];
  /** The place in the whole table, also where only one name is listed. */
  rankOf(score: Score, index: number): number;
  skipped: ScoreReport["skipped"];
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
] as const;
type Row = Record<(typeof FIELDS)[number] | "set", string | number | null>;

const SKIPPED_LINES_NAMED = 5;

/** The rank of each of `points`, given in file order. */
function ranksOf(points: readonly number[]): Uint32Array {
  const order = Uint32Array.from(points.keys()).sort((a, b) =>
    (points[b] ?? 0) - (points[a] ?? 0) || a - b
  );
  const ranks = new Uint32Array(points.length);
  order.forEach((arrival, place) => ranks[arrival] = place + 1);
  return ranks;
}

function readStandings(
  path: string,
  { game, name, level, difficulty, top }: ScoreQuery,
): Standings {
  const collector = collectTables(top ?? TABLE_LENGTH);
  const skipped: Standings["skipped"] = { count: 0, lines: [] };
  const wantedName = name?.toUpperCase();
  /** Everyone's points in each table, kept only to rank one name among them. */
  const rivals = new Map<string, { points: number[]; ranks?: Uint32Array }>();
  const arrivals = new WeakMap<Score, number>();
  readScores(path, {
    score(score: Score): void {
      if (
        (game ?? score.game) !== score.game || (difficulty ?? score.difficulty) !== score.difficulty
      ) return;
      if (wantedName !== undefined) {
        const key = tableKey(score);
        const table = rivals.get(key) ?? { points: [] };
        rivals.set(key, table);
        const arrival = table.points.push(score.score) - 1;
        if (score.name.toUpperCase() !== wantedName) return;
        arrivals.set(score, arrival);
      }
      collector.add(score);
    },
    skipped(line: number): void {
      if (skipped.count++ < SKIPPED_LINES_NAMED) skipped.lines.push(line);
    },
  });
  const isWanted = (each: { level: string }): boolean =>
    each.level.toLowerCase() === level?.toLowerCase();
  return {
    tables: collector.tables().filter((table) =>
      level === undefined || isWanted(table) || table.scores.some(isWanted)
    ),
    rankOf(score: Score, index: number): number {
      const table = rivals.get(tableKey(score));
      if (!table) return index + 1;
      table.ranks ??= ranksOf(table.points);
      return table.ranks[arrivals.get(score) ?? 0] ?? 0;
    },
    skipped,
  };
}

function* rows({ tables, rankOf }: Standings): Generator<Row> {
  for (const { scores, level, set, rules } of tables) {
    for (const [index, each] of scores.entries()) {
      const { id, game, name, score, difficulty, date } = each;
      yield {
        id,
        rank: rankOf(each, index),
        game,
        name,
        score,
        level,
        difficulty,
        date,
        set: set ?? null,
        rules,
      };
    }
  }
}

/** A leading apostrophe keeps a spreadsheet from reading text as a formula. */
function csvCell(value: string | number | null): string {
  if (typeof value !== "string") return `${value ?? ""}`;
  const text = printable(value).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function* csvLines(standings: Standings): Generator<string> {
  yield FIELDS.join(",");
  for (const row of rows(standings)) yield FIELDS.map((field) => csvCell(row[field])).join(",");
}

function tableLine(rank: string, name: string, score: string, day: string, id: string): string {
  const cell = (text: string, width: number): string =>
    padded(shorten(printable(text), width), width);
  return `${rank.padStart(7)}  ${cell(name, 6)}${score.padStart(11)}  ${cell(day, 10)}  ${
    cell(id, 36)
  }`.trimEnd();
}

function* tableLines({ tables, rankOf }: Standings, query: ScoreQuery): Generator<string> {
  if (tables.length === 0) {
    const isFiltered = [query.name, query.level, query.difficulty].some((each) =>
      each !== undefined
    );
    const game = query.game ? `for ${query.game} ` : "";
    yield isFiltered
      ? "No scores match."
      : `No scores ${game}yet. Finish a game to set the first one.`;
  }
  for (const [place, table] of tables.entries()) {
    const title = GAMES.find(({ about }) => about.id === table.game)?.about.title ??
      printable(table.game);
    if (place > 0) yield "";
    yield shorten(`${title}: ${tableTitle(table, tables)}`, 80);
    yield tableLine("Rank", "Name", "Score", "Date", "ID");
    for (const [index, score] of table.scores.entries()) {
      yield tableLine(
        `${rankOf(score, index)}`,
        score.name,
        `${score.score}`,
        dayOf(score) || "-",
        score.id,
      );
    }
  }
}

/** Throws if the file is there but cannot be read. */
export function scoreReport(path: string, query: ScoreQuery, format: ScoreFormat): ScoreReport {
  const standings = readStandings(path, query);
  const formats = {
    table: () => tableLines(standings, query),
    json: () => jsonLines(rows(standings)),
    csv: () => csvLines(standings),
  };
  return { lines: formats[format](), skipped: standings.skipped };
}
