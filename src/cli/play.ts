import type { Command } from "commander";
import { newAttempt, playView } from "../screens/play.ts";
import { runFullScreen, withLookOptions } from "./full-screen.ts";
import { firstLevel, GAME_IDS, levelSetNamed, type RunOptions, withRunOptions } from "./options.ts";

export function addPlay(program: Command): void {
  const command = program.command("play")
    .summary("play a game, a level file or a folder of levels")
    .description("Starts play at once. A folder is played as one campaign, in name order.")
    .argument("<game|file|folder>", GAME_IDS.join(", ") + ", or a path");
  withLookOptions(withRunOptions(command)).action(async (target: string, options: RunOptions) => {
    const set = levelSetNamed(target);
    const first = firstLevel(set, options.level);
    const { difficulty = "normal", seed } = options;
    await runFullScreen(
      command,
      (cabinet) => playView(cabinet, newAttempt(set, { first, difficulty, seed }), { seed }),
    );
  });
}
