import process from "node:process";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type DailyOptions, dailyReport, dailySet, withDailyOptions } from "../commands/daily.ts";
import { UsageError } from "../commands/errors.ts";
import {
  firstLevel,
  lookOverrides,
  type RunOptions,
  withLookAndSound,
  withModeOptions,
  withRunOptions,
  withSoundOptions,
} from "../commands/options.ts";
import { playStart } from "../commands/play-request.ts";
import { playChoices } from "../commands/run-choices.ts";
import { GAME_IDS, GAMES } from "../games/list.ts";
import { printable } from "../graphics/text.ts";
import { findGame } from "../levels/native.ts";
import { openLiveReload } from "../screens/play/live-reload.ts";
import type { RunChoices } from "../store/attempt.ts";
import { today } from "../store/calendar.ts";
import { FileError } from "../store/files.ts";
import { findHome } from "../store/home.ts";
import type { LevelSet } from "../store/levels/level-files.ts";
import { dailyChoices } from "../store/progress/dailies.ts";
import { openScoreboard } from "../store/scoreboard/board.ts";
import { NAME_LENGTH } from "../store/scores.ts";
import { runFullScreen } from "./full-screen.ts";
import { narrowOutput, printLines, warn } from "./output.ts";
import { playPlain } from "./plain.ts";
import { withProgress } from "./progress.ts";
import { findTarget, levelSetNamed } from "./targets.ts";

interface PlayOptions extends RunOptions {
  plain?: boolean;
  watch?: boolean;
  name?: string;
}

function playerName(raw: string): string {
  if (raw.trim() !== "" && [...raw].length <= NAME_LENGTH && printable(raw) === raw) return raw;
  throw new InvalidArgumentError(`A name has 1 to ${NAME_LENGTH} characters.`);
}

async function playWithReload(
  command: Command,
  target: string,
  { level, difficulty = "normal", seed }: RunOptions,
): Promise<void> {
  const id = findGame(GAMES, target)?.about.id;
  if (id) {
    throw new UsageError(`--watch needs a file. "arcade levels new ${id} FILE" starts one.`);
  }
  const { path, isFound } = findTarget(target);
  if (!isFound) throw new FileError(`${printable(path)}: no such file or folder`);
  const firstOf = (set: LevelSet): number => firstLevel(set, level);
  await runFullScreen(
    command,
    (cabinet) => openLiveReload(cabinet, path, { firstOf, difficulty, seed }),
  );
}

function withPlayerOptions(command: Command): Command {
  return command
    .option("--plain", "play Escape line by line, without the full screen")
    .option("--name <abc>", "the name to put on the score", playerName);
}

async function play(
  command: Command,
  set: LevelSet,
  choices: RunChoices,
  { name, plain }: PlayOptions,
): Promise<void> {
  const overrides = { ...lookOverrides(command), ...name ? { name: name.toUpperCase() } : {} };
  const start = playStart(set, choices);
  if (plain && choices.seats) throw new UsageError("--plain is for one player");
  if (plain) await playPlain(set, choices, overrides.look === "unicode", name);
  else await runFullScreen(command, start, { overrides });
}

export function addPlay(program: Command): void {
  const command = program.command("play")
    .summary("play a game, a level file or a folder of levels")
    .description("Starts play at once. A folder is played as one campaign, in name order.")
    .argument(
      "<game|file|folder>",
      GAME_IDS.join(", ") + ", a path, or the name of an installed set",
    );
  withModeOptions(withRunOptions(command))
    .addOption(new Option("--watch", "start again whenever the file is saved; saves no score")
      .conflicts(["plain", "name", "mode", "date", "players", "together", "bots"]));
  withLookAndSound(withPlayerOptions(command)).action(
    async (target: string, options: PlayOptions) => {
      if (options.watch) return await playWithReload(command, target, options);
      const set = levelSetNamed(target);
      await play(command, set, playChoices(set, options), options);
    },
  );
}

export function addDaily(program: Command): void {
  const command = withPlayerOptions(withDailyOptions(program.command("daily")));
  withSoundOptions(command);
  command.action(async (game: string | undefined, options: DailyOptions & PlayOptions) => {
    if (game !== undefined) {
      return await play(command, dailySet(game, options.json), dailyChoices(today()), options);
    }
    if (options.plain || options.name) {
      throw new UsageError(`${options.plain ? "--plain" : "--name"} is for playing: name a game`);
    }
    const home = findHome(process.env);
    const report = dailyReport(
      openScoreboard(home.scores),
      home.folder,
      options.json,
      narrowOutput(),
    );
    const { lines, notice } = withProgress("Reading the scores", report);
    if (notice) warn(notice);
    printLines(lines);
  });
}
