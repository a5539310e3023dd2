// `arcade levels list` and `arcade levels show`
import process from "node:process";
import type { Command } from "commander";
import { jsonLines } from "../../commands/json-lines.ts";
import { levelListLines } from "../../commands/level-list.ts";
import { firstLevel, gameNamed } from "../../commands/options.ts";
import type { About } from "../../engine/game.ts";
import { finish } from "../../engine/work.ts";
import { GAME_IDS } from "../../games/list.ts";
import { describeLevels } from "../../levels/describe.ts";
import { findHome } from "../../store/home.ts";
import { listLevels } from "../../store/levels/custom-levels.ts";
import { paletteFor } from "../../terminal/environment.ts";
import { createPalette, type Palette } from "../../terminal/palette.ts";
import { narrowOutput, print, printLines, warn } from "../output.ts";
import { levelSetNamed } from "../targets.ts";

function list(gameName: string | undefined, { json }: { json?: boolean }): void {
  const ids = gameName === undefined ? GAME_IDS : [gameNamed(gameName).about.id];
  const { listed, errors } = finish(listLevels(findHome(process.env).levels, ids));
  errors.forEach((error) => warn(error));
  printLines(json ? jsonLines(listed) : levelListLines(listed, narrowOutput()));
}

function coloured(row: string, { legend }: About, { inks }: Palette): string {
  return row.replace(/(\S)\1*/g, (run, glyph) => {
    const ink = inks[legend.find((entry) => entry.glyph === glyph)?.color ?? -1];
    return ink ? `\x1b[${ink}m${run}\x1b[m` : run;
  });
}

function show(target: string, { level }: { level?: string }, command: Command): void {
  const set = levelSetNamed(target);
  const first = firstLevel(set, level);
  const levels = level === undefined ? set.levels : set.levels.slice(first, first + 1);
  const hasColor = process.stdout.isTTY && command.optsWithGlobals().color !== false;
  const palette = createPalette(hasColor ? paletteFor(process.env) : "none");
  print(describeLevels(set.game, levels, (row) => coloured(row, set.game.about, palette)));
}

export function addLevelsList(levels: Command): void {
  levels.command("list")
    .description("list the built-in levels and your own")
    .argument("[game]", "only the levels of this game")
    .option("--json", "print a JSON array")
    .action(list);
}

export function addLevelsShow(levels: Command): void {
  levels.command("show")
    .description("print levels as the arcade reads them")
    .argument("<game|file|folder>", "a game, a path, or the name of an installed set")
    .option("--level <n|name>", "only this level")
    .option("--no-color", "print without colour")
    .action(show);
}
