// What the words of a command line name on this machine.
import { UsageError } from "../commands/errors.ts";
import { gameAdvice } from "../commands/options.ts";
import { GAMES } from "../games/list.ts";
import { printable } from "../graphics/text.ts";
import { findGame } from "../levels/native.ts";
import { exists, STANDARD_INPUT } from "../store/files.ts";
import { builtInSet, type LevelSet, loadLevelSet } from "../store/level-files.ts";
import { warn } from "./output.ts";

export function inputPath(word: string): string {
  return word === "-" ? STANDARD_INPUT : word;
}

/** A game's own levels, or those of a file or a folder. "./escape" names a file. */
export function levelSetNamed(target: string): LevelSet {
  const game = findGame(GAMES, target);
  if (game) return builtInSet(game);
  if (!/[./]/.test(target) && !exists(target)) {
    throw new UsageError(
      `"${printable(target)}" is no game, file or folder. ${gameAdvice(target)}`,
    );
  }
  const { set, warnings } = loadLevelSet(target);
  warnings.forEach((warning) => warn(warning));
  return set;
}
