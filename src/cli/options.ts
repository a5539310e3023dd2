// Arguments and options that several commands share.
import { type Command, InvalidArgumentError, Option } from "commander";
import { DIFFICULTIES, type Difficulty, type Game } from "../engine/game.ts";
import { GAMES } from "../games/list.ts";
import { oneOf, plural, printable } from "../graphics/text.ts";
import { findGame } from "../levels/native.ts";
import { suggest } from "../levels/suggest.ts";
import { exists, STANDARD_INPUT } from "../store/files.ts";
import { builtInSet, type LevelSet, loadLevelSet } from "../store/level-files.ts";
import { UsageError, warn } from "./output.ts";

export const GAME_IDS: string[] = GAMES.map(({ about }) => about.id);
export const LARGEST_SEED = 0xffffffff;

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (raw: string) => number {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  return (raw) => {
    const value = /^\d+$/.test(raw) ? Number(raw) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

export function inputPath(word: string): string {
  return word === "-" ? STANDARD_INPUT : word;
}

export function seedOption(description: string): Option {
  return new Option("--seed <n>", description).argParser(wholeNumber(0, LARGEST_SEED));
}

export function difficultyOption(description: string): Option {
  return new Option("--difficulty <d>", description).choices(DIFFICULTIES);
}

export interface RunOptions {
  level?: string;
  difficulty?: Difficulty;
  seed?: number;
}

export function withRunOptions(command: Command): Command {
  return command
    .option("--level <n|name>", "start at this level")
    .addOption(difficultyOption("how hard the game is"))
    .addOption(seedOption("the same seed and keys give the same run"));
}

function gameAdvice(name: string): string {
  const likely = suggest(name.toLowerCase(), GAME_IDS);
  return likely
    ? `Did you mean ${likely}?`
    : `The games are ${oneOf(GAME_IDS).replace(" or ", " and ")}.`;
}

export function gameNamed(name: string): Game {
  const game = findGame(GAMES, name);
  if (!game) throw new UsageError(`unknown game "${printable(name)}". ${gameAdvice(name)}`);
  return game;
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

/** The index of the level that `--level` names, by number or by name. */
export function firstLevel({ levels }: LevelSet, wanted: string | undefined): number {
  if (wanted === undefined) return 0;
  const loose = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, "");
  const index = /^\d+$/.test(wanted) && levels[Number(wanted) - 1]
    ? Number(wanted) - 1
    : levels.findIndex(({ name }) => loose(name) === loose(wanted));
  if (index >= 0) return index;
  const names = levels.slice(0, 20).map(({ name }, at) => `\n  ${at + 1}  ${name}`).join("");
  throw new UsageError(
    `no level "${printable(wanted)}" among ${plural(levels.length, "level")}:${names}`,
  );
}
