// `arcade levels list` and `arcade levels show`
import process from "node:process";
import type { Command } from "commander";
import { jsonLines } from "../../commands/json-lines.ts";
import { firstLevel, gameNamed } from "../../commands/options.ts";
import type { About, Game, LevelText } from "../../engine/game.ts";
import { GAMES } from "../../games/list.ts";
import { padded, printable, textWidth } from "../../graphics/text.ts";
import { isError } from "../../levels/problems.ts";
import { writeCue } from "../../levels/script/cues.ts";
import { legendLines } from "../../levels/starter.ts";
import { findHome } from "../../store/home.ts";
import {
  builtInFolder,
  levelPaths,
  levelPathsUnder,
  loadLevelFile,
} from "../../store/level-files.ts";
import { paletteFor } from "../../terminal/environment.ts";
import { createPalette, type Palette } from "../../terminal/palette.ts";
import { print, printLines, warn } from "../output.ts";
import { levelSetNamed } from "../targets.ts";
import { countsText } from "./check.ts";

interface Listed {
  game: string;
  name: string;
  file: string;
  /** What `--level` takes, for a built-in level. */
  number: number | null;
}

function builtInLevels(game: Game): Listed[] {
  return levelPaths(builtInFolder(game)).flatMap(listedIn)
    .map((level, index) => ({ ...level, number: index + 1 }));
}

function listedIn(file: string): Listed[] {
  return loadLevelFile(file).levels.flatMap(({ game, name, problems }) => {
    const error = problems.find(isError);
    if (game && !error) return [{ game: game.about.id, name, file, number: null }];
    warn(printable(`${file}:${error?.line}:${error?.column}: error: ${error?.message}`));
    return [];
  });
}

function listLines(levels: readonly Listed[]): string[] {
  const widest = (field: "game" | "name"): number =>
    levels.reduce((most, level) => Math.max(most, textWidth(level[field])), 0);
  const [games, names] = [widest("game"), widest("name")];
  return levels.map(({ game, name, file, number }) => {
    const place = number === null ? printable(file) : "built-in";
    return [padded(game, games), `${number ?? ""}`.padStart(2), padded(name, names), place]
      .join("  ");
  });
}

function list(gameName: string | undefined, { json }: { json?: boolean }): void {
  const games = gameName === undefined ? GAMES : [gameNamed(gameName)];
  const own = levelPathsUnder(findHome(process.env).levels).flatMap(listedIn)
    .filter(({ game }) => games.some(({ about }) => about.id === game));
  const levels = [...games.flatMap(builtInLevels), ...own];
  printLines(json ? jsonLines(levels) : listLines(levels));
}

function coloured(row: string, { legend }: About, { inks }: Palette): string {
  return row.trimEnd().replace(/(\S)\1*/g, (run, glyph) => {
    const ink = inks[legend.find((entry) => entry.glyph === glyph)?.color ?? -1];
    return ink ? `\x1b[${ink}m${run}\x1b[m` : run;
  });
}

function levelLines(game: Game, text: LevelText, palette: Palette): string[] {
  const { about } = game;
  const { size, counts } = game.readLevel(text);
  const heading = [
    `${text.name} (${about.id}, ${countsText(size, counts)})`,
    ...Object.entries(text.settings).map(([key, value]) => `  ${key}: ${value}`),
    ...(text.script ?? []).map((cue) => `  ${writeCue(cue, about)}`),
  ].map(printable);
  if (text.rows.length === 0) return [...heading, "", "No grid: each run is dealt at random."];
  const used = about.legend.filter(({ glyph }) => text.rows.some((row) => row.includes(glyph)));
  const grid = text.rows.map((row) => coloured(row, about, palette));
  return [...heading, "", ...grid, "", ...legendLines(used).map((line) => `  ${line}`)];
}

function show(target: string, { level }: { level?: string }, command: Command): void {
  const set = levelSetNamed(target);
  const first = firstLevel(set, level);
  const levels = level === undefined ? set.levels : set.levels.slice(first, first + 1);
  const hasColor = process.stdout.isTTY && command.optsWithGlobals().color !== false;
  const palette = createPalette(hasColor ? paletteFor(process.env) : "none");
  print(levels.map((text) => levelLines(set.game, text, palette).join("\n")).join("\n\n"));
}

export function addLevelsList(levels: Command): void {
  levels.command("list")
    .summary("list the built-in levels and your own")
    .argument("[game]", "only the levels of this game")
    .option("--json", "print a JSON array")
    .action(list);
}

export function addLevelsShow(levels: Command): void {
  levels.command("show")
    .summary("print levels as the arcade reads them")
    .argument("<game|file|folder>", "whose levels to print")
    .option("--level <n|name>", "only this level")
    .option("--no-color", "print without colour")
    .action(show);
}
