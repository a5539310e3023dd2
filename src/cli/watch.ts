// `arcade play FILE --watch`
import { type Command, Option } from "commander";
import { GAMES } from "../games/list.ts";
import { printable } from "../graphics/text.ts";
import { findGame } from "../levels/native.ts";
import { type Watch, watchLevels } from "../screens/level-watch.ts";
import { exists, FileError } from "../store/files.ts";
import type { LevelSet } from "../store/level-files.ts";
import { runFullScreen } from "./full-screen.ts";
import { firstLevel, type RunOptions } from "./options.ts";
import { UsageError } from "./output.ts";

export function watchOption(): Option {
  return new Option("--watch", "start again whenever the file is saved; saves no score")
    .conflicts(["plain", "name"]);
}

export async function playWatched(
  command: Command,
  path: string,
  { level, difficulty = "normal", seed }: RunOptions,
): Promise<void> {
  const id = findGame(GAMES, path)?.about.id;
  if (id) {
    throw new UsageError(`--watch needs a file. "arcade levels new ${id} FILE" starts one.`);
  }
  if (!exists(path)) throw new FileError(`${printable(path)}: no such file or folder`);
  const firstOf = (set: LevelSet): number => firstLevel(set, level);
  let watch: Watch | undefined;
  await runFullScreen(command, (cabinet) => {
    watch = watchLevels(cabinet, path, { firstOf, difficulty, seed });
    return watch.firstView;
  });
  watch?.stop();
}
