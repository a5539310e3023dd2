// What the words of a command line name on this machine.
import { join } from "node:path";
import process from "node:process";
import { UsageError } from "../commands/errors.ts";
import { gameAdvice } from "../commands/options.ts";
import { GAMES } from "../games/list.ts";
import { printable } from "../graphics/text.ts";
import { findGame } from "../levels/native.ts";
import { exists, STANDARD_INPUT } from "../store/files.ts";
import { findHome } from "../store/home.ts";
import { ambiguity, findInstalled } from "../store/levels/installed.ts";
import { builtInSet, type LevelSet, loadLevelSet } from "../store/levels/level-files.ts";
import { warn } from "./output.ts";

export function inputPath(word: string): string {
  return word === "-" ? STANDARD_INPUT : word;
}

/** The path that a word stands for: itself, or else that of an installed set, if there is one. */
export function findTarget(word: string): { path: string; isFound: boolean; likely?: string } {
  if (exists(word) || /^\.*\//.test(word)) return { path: word, isFound: exists(word) };
  const folder = findHome(process.env).levels;
  const found = findInstalled(folder, word);
  const [name, another] = found.matches;
  if (another) throw new UsageError(ambiguity(word, found));
  return { path: name ? join(folder, name) : word, isFound: !!name, likely: found.likely };
}

/** A game's own levels, or those of a file, a folder or an installed set. "./escape" is a file. */
export function levelSetNamed(target: string): LevelSet {
  const game = findGame(GAMES, target);
  if (game) return builtInSet(game);
  const { path, isFound, likely } = findTarget(target);
  if (!isFound && !/[./]/.test(target)) {
    throw new UsageError(
      `"${printable(target)}" is no game, file or folder. ${gameAdvice(target, likely)}`,
    );
  }
  if (!isFound && likely) warn(printable(`Did you mean the installed "${likely}"?`));
  const { set, warnings } = loadLevelSet(path);
  warnings.forEach((warning) => warn(warning));
  return set;
}
