// Reads another game's high-score file, or a table from a spreadsheet.
import { GAMES } from "../../games/list.ts";
import { printable } from "../../graphics/text.ts";
import { findGame } from "../../levels/native.ts";
import { NAME_LENGTH, type Score, scoreName } from "../scores.ts";
import {
  type Cells,
  type Heading,
  isUnfinished,
  plainLine,
  readHeading,
  readRow,
} from "./columns.ts";
import { readFreeForm } from "./free-form.ts";
import { pointsReader } from "./points.ts";

export type Entry = Pick<Score, "name" | "score">;

export interface ImportedLines {
  entries: Entry[];
  skipped: { line: number; reason: string }[];
}

interface Row {
  line: number;
  cells?: Cells;
}

/** Empty cells, a ruled line, or a spreadsheet's note of its separator. */
const FILLER = /^(?:[\s,;|"]*|[\s|:+]*[-=_]{3}[-=_\s|:+]*|"?sep=."?\s*)$/;
const JSON_START = /^\s*(?:\[\s*)?(?:[[{]\s*$|\{\s*"|\[\s*\]\s*$)/;
const LONGEST_ROW = 4096;
const LINES_IN_A_CELL = 20;

/** These mix games, levels and difficulties, which would all end up in one table. */
function refuseOwnListing({ titles }: Heading): void {
  const has = (...wanted: string[]): boolean => wanted.every((title) => titles.includes(title));
  if (has("id", "game", "difficulty") || titles.join(" ") === "rank name score date id") {
    throw new Error('it is a listing from "arcade scores", which cannot be imported');
  }
}

/** The line at `at`, and those after it that a quoted cell runs on into. */
function linesOfRow(lines: readonly string[], at: number, heading: Heading): string[] {
  const row: string[] = [];
  for (const line of lines.slice(at, at + LINES_IN_A_CELL)) {
    row.push(line);
    if (!isUnfinished(row.join(" "), heading)) return row;
  }
  return row.slice(0, 1);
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
export function readImport(lines: readonly string[], game: string): ImportedLines {
  if (JSON_START.test(lines.find((line) => line.trim())?.slice(0, LONGEST_ROW) ?? "")) {
    throw new Error('it is JSON. Each line should read like "ABC, 1200"');
  }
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
