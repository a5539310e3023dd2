import process from "node:process";
import { type Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "../commands/errors.ts";
import {
  firstLevel,
  GAME_IDS,
  lookOverrides,
  type RunOptions,
  withLookOptions,
  withModeOptions,
  withRunOptions,
} from "../commands/options.ts";
import { playStart } from "../commands/play-request.ts";
import { runChoices } from "../commands/run-choices.ts";
import { recordTick } from "../engine/replay.ts";
import { scoreOf } from "../engine/run.ts";
import { GAMES } from "../games/list.ts";
import { printable } from "../graphics/text.ts";
import { findGame } from "../levels/native.ts";
import { openLiveReload } from "../screens/play/live-reload.ts";
import { type Attempt, newAttempt, storedReplayOf } from "../store/attempt.ts";
import { causeOf, FileError } from "../store/files.ts";
import { findHome } from "../store/home.ts";
import type { LevelSet } from "../store/level-files.ts";
import { rankOf, scoreOfAttempt, unsavedNotice, writeResult } from "../store/results.ts";
import { openScoreboard } from "../store/scoreboard/board.ts";
import { NAME_LENGTH } from "../store/scores.ts";
import { loadSettings } from "../store/settings.ts";
import { TABLE_LENGTH } from "../store/tables.ts";
import { runFullScreen } from "./full-screen.ts";
import { playLines } from "./line-mode.ts";
import { warn } from "./output.ts";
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

/** Line mode is for pipes and the simplest terminals, so it stays in ASCII unless asked. */
async function playByLines(attempt: Attempt, unicode: boolean, name?: string): Promise<void> {
  const { run } = attempt.recording;
  if (run.game.about.id !== "escape") throw new UsageError("--plain plays only Escape");
  const streams = { input: process.stdin, output: process.stdout, unicode };
  await playLines(run, streams, (buttons) => recordTick(attempt.recording, [buttons]));
  if (run.outcome === "playing" || scoreOf(run) === 0) return;
  const home = findHome(process.env);
  const board = openScoreboard(home.scores);
  const score = scoreOfAttempt(attempt, name ?? loadSettings(home.folder).settings.name);
  withProgress("Reading the scores", board.catchUp());
  const replay = rankOf(score, board) <= TABLE_LENGTH ? storedReplayOf(attempt) : undefined;
  try {
    const notice = writeResult(home, { score, replay });
    if (notice) warn(printable(notice));
  } catch (error) {
    warn(unsavedNotice(home, score, causeOf(error)));
  }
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
      .conflicts(["plain", "name", "mode", "date", "players", "together", "bots"]))
    .option("--plain", "play Escape line by line, without the full screen")
    .option("--name <abc>", "the name to put on the score", playerName);
  withLookOptions(command).action(async (target: string, options: PlayOptions) => {
    if (options.watch) return await playWithReload(command, target, options);
    const set = levelSetNamed(target);
    const { name } = options;
    const choices = runChoices(set, options);
    const overrides = { ...lookOverrides(command), ...name ? { name: name.toUpperCase() } : {} };
    const start = playStart(set, choices);
    if (options.plain) {
      if (choices.seats) throw new UsageError("--plain is for one player");
      return await playByLines(newAttempt(set, choices), overrides.look === "unicode", name);
    }
    await runFullScreen(command, start, { overrides });
  });
}
