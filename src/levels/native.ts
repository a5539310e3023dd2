// The arcade's own level format: `key: value` lines, then a grid.
import type { Flaw, Game, LevelText } from "../engine/game.ts";
import { oneOf, printable, shorten } from "../graphics/text.ts";
import { oversize, readGlyphs } from "./glyphs.ts";
import { bareValue, cutText, quoted, readHeader } from "./header.ts";
import type { HeaderEntry, Layout } from "./layout.ts";
import { errorAt, type Place, type Problem, TOP_OF_FILE } from "./problems.ts";
import { checkLevel, type LevelReport, refusal } from "./report.ts";
import { suggest } from "./suggest.ts";

export const NATIVE_FORMAT = "arcade";
/** A file without a `format` line is version 1. */
const FORMAT_VERSION = "1";
const MAX_NAME_WIDTH = 60;

export function levelName(raw: string): string {
  return shorten(printable(raw.slice(0, 4 * MAX_NAME_WIDTH).normalize()), MAX_NAME_WIDTH);
}

/** Finds a game by a name as people write it: "Pac-Maze", "fire fighter". */
export function findGame(games: readonly Game[], name: string): Game | undefined {
  const id = name.toLowerCase().replace(/[\s_-]/g, "");
  return games.find(({ about }) => about.id === id);
}

function gameProblem(entries: readonly HeaderEntry[], games: readonly Game[]): Problem {
  const ids = games.map(({ about }) => about.id);
  const entry = entries.find(({ key }) => key === "game");
  if (entry) {
    const likely = suggest(entry.value.toLowerCase(), ids);
    const advice = likely ? `did you mean "${likely}"?` : `use ${oneOf(ids)}`;
    return errorAt(entry.valueAt, `unknown game ${quoted(entry.value)}: ${advice}`);
  }
  const slip = entries.find(({ key, value }) => suggest(key, ["game"]) && findGame(games, value));
  if (slip) return errorAt(slip.keyAt, `no "game" setting: did you mean "game" for "${slip.key}"?`);
  return errorAt(TOP_OF_FILE, `no "game" setting: add a line "game: " and ${oneOf(ids)}`);
}

function placeIn({ entries, gridAt }: Layout, { cell, key }: Pick<Flaw, "cell" | "key">): Place {
  if (cell) return { line: gridAt.line + cell.y, column: gridAt.column + cell.x };
  return entries.find((entry) => entry.key === key)?.valueAt ?? gridAt;
}

export function cutTitle({ title }: Layout): Problem[] {
  return title ? cutText("name", title.text, title.at) : [];
}

export function readNative(layout: Layout, games: readonly Game[], fileName: string): LevelReport {
  const fallbackName = levelName(layout.title?.text ?? fileName);
  const entry = (wanted: string): HeaderEntry | undefined =>
    layout.entries.find(({ key }) => key === wanted);
  const version = entry("format");
  if (version && bareValue(version.value) !== FORMAT_VERSION) {
    const message = `this arcade reads level format ${FORMAT_VERSION}, not ${
      quoted(version.value)
    }`;
    return refusal(NATIVE_FORMAT, fallbackName, [errorAt(version.valueAt, message)]);
  }
  const game = findGame(games, bareValue(entry("game")?.value ?? ""));
  if (!game) {
    const problems = [gameProblem(layout.entries, games), ...layout.problems];
    return refusal(NATIVE_FORMAT, fallbackName, problems);
  }
  const header = readHeader(layout.entries.filter((each) => each !== version), game.about);
  const name = header.name ? levelName(header.name) : fallbackName;
  const problems = [...layout.problems, ...header.problems, ...header.name ? [] : cutTitle(layout)];
  const tooLarge = oversize(layout);
  if (tooLarge) return refusal(NATIVE_FORMAT, name, [...problems, tooLarge], game);
  const grid = readGlyphs(layout, header.legend, game.about);
  return checkLevel(game, { name, settings: header.settings, rows: grid.rows }, {
    format: NATIVE_FORMAT,
    problems: [...problems, ...grid.problems],
    placeOf: (flaw) => placeIn(layout, flaw),
  });
}

/** Stands for a space in a corner, where a blank margin would be taken for an indent. */
const CORNER = "'";

function hasBlankMargin(rows: readonly string[]): boolean {
  const sides = [0, -1].flatMap((end) => [rows.at(end), rows.map((row) => row.at(end)).join("")]);
  return rows.length > 0 && sides.some((side) => side?.trim() === "");
}

/** The lines from the legend on. */
function gridLines(rows: readonly string[]): string[] {
  if (rows.length === 0) return [];
  const legend: string[] = [];
  let lines = [...rows];
  if (hasBlankMargin(rows)) {
    legend.push(`${CORNER}=space`);
    const last = rows.length - 1;
    lines = rows.map((row, y) => y === 0 || y === last ? row.replace(/^ | $/g, CORNER) : row);
  }
  // A last row of nothing but doors would be taken for a rule under the grid.
  if (/^ *-{3,} *$/.test(lines.at(-1) ?? "")) {
    legend.push("+=-");
    lines.push(lines.pop()?.replace("-", "+") ?? "");
  }
  const header = legend.length ? [`legend: ${legend.join(" ")}`] : [];
  return [...header, "---", ...lines.map((line) => line.trimEnd())];
}

/** The text of a file that reads back as `text`. */
export function writeNative(gameId: string, { name, settings, rows }: LevelText): string {
  const entries = Object.entries({ game: gameId, name, ...settings });
  return [...entries.map(([key, value]) => `${key}: ${value}`), ...gridLines(rows), ""].join("\n");
}
