import process from "node:process";
import { type Command, InvalidArgumentError } from "commander";
import { recordTick } from "../engine/replay.ts";
import { printable } from "../graphics/text.ts";
import { playView } from "../screens/play.ts";
import { type Attempt, newAttempt } from "../store/attempt.ts";
import { findHome } from "../store/home.ts";
import { saveResult } from "../store/results.ts";
import { NAME_LENGTH } from "../store/scores.ts";
import { loadSettings } from "../store/settings.ts";
import { openScoreboard } from "../store/tables.ts";
import { lookOverrides, runFullScreen, withLookOptions } from "./full-screen.ts";
import { firstLevel, GAME_IDS, levelSetNamed, type RunOptions, withRunOptions } from "./options.ts";
import { UsageError, warn } from "./output.ts";
import { playPlain } from "./plain.ts";
import { playWatched, watchOption } from "./watch.ts";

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
  await playPlain(run, streams, (buttons) => recordTick(attempt.recording, [buttons]));
  if (run.outcome === "playing") return;
  const home = findHome(process.env);
  const shownName = name ?? loadSettings(home.folder).settings.name;
  const { notice } = saveResult(home, openScoreboard(home.scores), attempt, shownName);
  if (notice) warn(printable(notice));
}

export function addPlay(program: Command): void {
  const command = program.command("play")
    .summary("play a game, a level file or a folder of levels")
    .description("Starts play at once. A folder is played as one campaign, in name order.")
    .argument("<game|file|folder>", GAME_IDS.join(", ") + ", or a path");
  withRunOptions(command)
    .addOption(watchOption())
    .option("--plain", "play Escape line by line, without the full screen")
    .option("--name <abc>", "the name to put on the score", playerName);
  withLookOptions(command).action(async (target: string, options: PlayOptions) => {
    if (options.watch) return await playWatched(command, target, options);
    const set = levelSetNamed(target);
    const { difficulty = "normal", seed, name } = options;
    const attempt = newAttempt(set, { first: firstLevel(set, options.level), difficulty, seed });
    const overrides = { ...lookOverrides(command), ...name ? { name: name.toUpperCase() } : {} };
    if (options.plain) return await playByLines(attempt, overrides.look === "unicode", name);
    await runFullScreen(command, (cabinet) => playView(cabinet, attempt, { seed }), { overrides });
  });
}
