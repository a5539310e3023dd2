// Arguments and options that several commands share, on the command line and over SSH.
import { type Command, InvalidArgumentError, Option } from "commander";
import { dayNumber } from "../engine/daily.ts";
import {
  DIFFICULTIES,
  type Difficulty,
  type Game,
  TOGETHER,
  type Together,
} from "../engine/game.ts";
import { LARGEST_SEED, type Mode, MODES, MOST_SEATS } from "../engine/setup.ts";
import { GAME_IDS, GAMES } from "../games/list.ts";
import { oneOf, plural, printable } from "../graphics/text.ts";
import { findGame } from "../levels/native.ts";
import { suggest } from "../levels/suggest.ts";
import { type Settings, soundSettings } from "../store/settings.ts";
import { UsageError } from "./errors.ts";

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (raw: string) => number {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  return (raw) => {
    const value = /^\d+$/.test(raw) ? Number(raw) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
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
  mode?: Mode;
  date?: string;
  players?: number;
  together?: Together;
  bots?: number;
}

export function modeOption(description: string): Option {
  return new Option("--mode <mode>", description).choices(MODES);
}

export function calendarDay(raw: string): string {
  if (!Number.isNaN(dayNumber(raw))) return raw;
  throw new InvalidArgumentError("It must be a day of the calendar, written as YYYY-MM-DD.");
}

/** For `play`, `demo` and `sim`. `runChoices` reads them. */
export function withModeOptions(command: Command): Command {
  return command
    .addOption(modeOption("the levels in order, a score attack, or today's challenge"))
    .option("--date <yyyy-mm-dd>", "play the daily of this UTC day", calendarDay)
    .option(
      "--players <n>",
      `how many play, bots included, up to ${MOST_SEATS}`,
      wholeNumber(1, MOST_SEATS),
    )
    .addOption(
      new Option(
        "--together <kind>",
        "as a team, on a field each, or as eater and ghosts in pacmaze",
      ).choices(TOGETHER),
    )
    .option("--bots <n>", "how many of the players are bots", wholeNumber(0, MOST_SEATS));
}

export function withRunOptions(command: Command): Command {
  return command
    .option("--level <n|name>", "start at this level")
    .addOption(difficultyOption("how hard the game is"))
    .addOption(seedOption("the same seed and keys give the same run"));
}

/** `likelySet` is an installed set that `name` is a near miss for. */
export function gameAdvice(name: string, likelySet?: string): string {
  const likely = suggest(name.toLowerCase(), GAME_IDS) ??
    (likelySet && printable(`"${likelySet}"`));
  return likely
    ? `Did you mean ${likely}?`
    : `The games are ${oneOf(GAME_IDS).replace(" or ", " and ")}.`;
}

export function gameNamed(name: string): Game {
  const game = findGame(GAMES, name);
  if (!game) throw new UsageError(`unknown game "${printable(name)}". ${gameAdvice(name)}`);
  return game;
}

/** The index of the level that `--level` names, by number or by name. */
export function firstLevel(
  { levels }: { levels: readonly { name: string }[] },
  wanted: string | undefined,
): number {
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

export function withLookOptions(command: Command): Command {
  return command
    .addOption(new Option("--ascii", "draw with 7-bit ASCII only").conflicts("unicode"))
    .option("--unicode", "draw with box and block characters")
    .option("--no-color", "draw without colour");
}

export function lookOverrides(command: Command): Partial<Settings> {
  const { ascii, unicode, color } = command.optsWithGlobals();
  return {
    ...(ascii || unicode ? { look: ascii ? "ascii" : "unicode" } : {}),
    ...(color === false ? { colors: "none" } : {}),
  };
}

export function withSoundOptions(command: Command): Command {
  return command
    .option("--sound", "play sounds, whatever the setting")
    .option("--no-sound", "play no sound and ring no bell");
}

/** For a command that opens this machine's own screen. A visitor has no speaker. */
export function withLookAndSound(command: Command): Command {
  return withSoundOptions(withLookOptions(command));
}

export function soundOverrides(command: Command): Partial<Settings> {
  const { sound } = command.optsWithGlobals();
  return sound === undefined ? {} : soundSettings(sound ? "on" : "off");
}
