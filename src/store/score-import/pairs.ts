// Imports pairs of a name and a score: another game's high-score file, or a spreadsheet's table.
import { finish } from "../../engine/work.ts";
import { GAMES } from "../../games/list.ts";
import { printable } from "../../graphics/text.ts";
import { findGame } from "../../levels/native.ts";
import { openScoreboard, wholeReading } from "../scoreboard/board.ts";
import { NO_ROW } from "../scoreboard/rows.ts";
import { appendScores, IMPORTED, NAME_LENGTH, type Score, scoreName } from "../scores.ts";
import {
  type Cells,
  FILLER,
  type Heading,
  linesOfRow,
  LONGEST_ROW,
  plainLine,
  readHeading,
  readRow,
} from "./columns.ts";
import { contentIds } from "./content-ids.ts";
import { readFreeForm } from "./free-form.ts";
import { pointsReader } from "./points.ts";

type Entry = Pick<Score, "name" | "score">;

interface ImportedLines {
  entries: Entry[];
  skipped: { line: number; reason: string }[];
}

interface Row {
  line: number;
  cells?: Cells;
}

/** It mixes games, levels and difficulties, and has lost what would tell them apart. */
function refuseOwnListing({ titles }: Heading): void {
  if (/^(rank name score date id|date name score id table)$/.test(titles.join(" "))) {
    throw new Error(
      'it is a listing for people to read: make one with "arcade scores --all --csv"',
    );
  }
  if (["id", "game", "difficulty"].every((title) => titles.includes(title))) {
    throw new Error('it has the heading of "arcade scores --csv" below other lines: remove those');
  }
}

function rowsOf(saved: readonly string[]): Row[] {
  const lines = saved.map(plainLine);
  const rows: Row[] = [];
  let heading: Heading | undefined;
  for (let at = 0; at < lines.length; at++) {
    const line = at + 1;
    const text = lines[at] ?? "";
    if (text.length > LONGEST_ROW) {
      rows.push({ line, cells: "the line is too long" });
      continue;
    }
    if (FILLER.test(text)) continue;
    const found = readHeading(text);
    if (found) refuseOwnListing(heading = found);
    else if (!heading) rows.push({ line });
    else {
      const whole = linesOfRow(lines, at, heading);
      rows.push({ line, cells: readRow(whole.join(" "), heading) });
      at += whole.length - 1;
    }
  }
  const loose = rows.filter(({ cells }) => cells === undefined);
  const read = readFreeForm(loose.map(({ line }) => saved[line - 1] ?? ""));
  loose.forEach((row, index) => row.cells = read[index]);
  return rows;
}

/** Without the marks that keep a spreadsheet from taking it for a formula or a number. */
function plainName(name: string): string {
  if ([...name].length <= NAME_LENGTH) return name;
  return name.replace(/^'(.{2,})'$/su, "$1").replace(/^'(?=[=+\-@].|\d{3})/, "");
}

function entryOf(
  cells: Cells,
  game: string,
  readPoints: (text: string) => number | string,
): Entry | string {
  if (typeof cells === "string") return cells;
  const name = plainName(cells.name);
  const owner = cells.game ? findGame(GAMES, cells.game)?.about.id ?? game : game;
  if (owner !== game) return `it is a score of ${owner}: import it with --game ${owner}`;
  if (name === "" || cells.points === "") return `it has no ${name ? "score" : "name"}`;
  if (printable(name) !== name) return "the name has a control character";
  if ([...name].length > NAME_LENGTH) return `a name has at most ${NAME_LENGTH} characters`;
  const score = readPoints(cells.points);
  if (score === 0) return "a score of 0 takes no place in a table";
  return typeof score === "string" ? score : { name: scoreName(name), score };
}

/** Throws for a file that is no list of one game's scores. */
export function readPairs(lines: readonly string[], game: string): ImportedLines {
  const rows = rowsOf(lines);
  const readPoints = pointsReader(
    rows.flatMap(({ cells }) => typeof cells === "object" ? cells.points : []),
  );
  const found: ImportedLines = { entries: [], skipped: [] };
  for (const { line, cells = "" } of rows) {
    const entry = entryOf(cells, game, readPoints);
    if (typeof entry === "string") found.skipped.push({ line, reason: entry });
    else found.entries.push(entry);
  }
  return found;
}

/** Appends the entries that are not there yet, and returns how many those were. */
export function appendPairs(path: string, game: string, entries: readonly Entry[]): number {
  const { rows } = finish(wholeReading(openScoreboard(path))).index;
  const idOf = contentIds();
  const scores = entries.map(({ name, score }): Score => {
    const id = idOf([game, name, score]);
    return { id, game, name, score, level: IMPORTED, difficulty: "normal", rules: 1, date: null };
  }).filter(({ id }) => rows.find(id) === NO_ROW);
  appendScores(path, scores);
  return scores.length;
}
