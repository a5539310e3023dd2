// The arcade's own level format: `key: value` lines, then a grid.
import type { About, Flaw, Game, LevelText } from "../engine/game.ts";
import { oneOf, printable, shorten } from "../graphics/text.ts";
import { oversize, readGlyphs } from "./glyphs.ts";
import { bareValue, cutText, quoted, readHeader } from "./header.ts";
import type { HeaderEntry, Layout } from "./layout.ts";
import { errorAt, type Place, type Problem, TOP_OF_FILE } from "./problems.ts";
import { checkLevel, type LevelReport, refusal } from "./report.ts";
import { writeCue } from "./script/cues.ts";
import { readScript, untimelyCues, withTitleAsCue } from "./script/script.ts";
import { adviceFor, suggest } from "./suggest.ts";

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
    const advice = adviceFor(entry.value.toLowerCase(), ids);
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

export function readNative(found: Layout, games: readonly Game[], fileName: string): LevelReport {
  const entry = (wanted: string): HeaderEntry | undefined =>
    found.entries.find(({ key }) => key === wanted);
  const game = findGame(games, bareValue(entry("game")?.value ?? ""));
  const layout = game ? withTitleAsCue(found, game.about) : found;
  const fallbackName = levelName(layout.title?.text ?? fileName);
  const version = entry("format");
  if (version && bareValue(version.value) !== FORMAT_VERSION) {
    const message = `this arcade reads level format ${FORMAT_VERSION}, not ${
      quoted(version.value)
    }`;
    return refusal(NATIVE_FORMAT, fallbackName, [errorAt(version.valueAt, message)]);
  }
  if (!game) {
    const problems = [gameProblem(layout.entries, games), ...layout.problems];
    return refusal(NATIVE_FORMAT, fallbackName, problems);
  }
  const header = readHeader(layout.entries.filter((each) => each !== version), game.about);
  const name = header.name ? levelName(header.name) : fallbackName;
  const script = readScript(layout.cues, game.about, games.map(({ about }) => about));
  const problems = [
    ...layout.problems,
    ...header.problems,
    ...script.problems,
    ...header.name ? [] : cutTitle(layout),
  ];
  const tooLarge = oversize(layout);
  if (tooLarge) return refusal(NATIVE_FORMAT, name, [...problems, tooLarge], game);
  const grid = readGlyphs(layout, header.legend, game.about);
  const text: LevelText = { name, settings: header.settings, rows: grid.rows };
  if (script.cues.length > 0) text.script = script.cues.map(({ cue }) => cue);
  return checkLevel(game, text, {
    format: NATIVE_FORMAT,
    problems: [...problems, ...grid.problems],
    placeOf: (flaw) => placeIn(layout, flaw),
    problemsGiven: (counts) => untimelyCues(script, game.about, text.settings, counts),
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
export function writeNative(about: About, text: LevelText): string {
  const entries = Object.entries({ game: about.id, name: text.name, ...text.settings });
  return [
    ...entries.map(([key, value]) => `${key}: ${value}`),
    ...(text.script ?? []).map((cue) => writeCue(cue, about)),
    ...gridLines(text.rows),
    "",
  ].join("\n");
}

/** The text of one file that holds all of `levels`. */
export function writeCampaign(about: About, levels: readonly LevelText[]): string {
  return levels.map((level) => writeNative(about, level)).join("\n");
}
