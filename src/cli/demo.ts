import type { Command } from "commander";
import {
  type RunOptions,
  withLookAndSound,
  withModeOptions,
  withRunOptions,
} from "../commands/options.ts";
import { demoStart } from "../commands/play-request.ts";
import { GAMES } from "../games/list.ts";
import { builtInSet } from "../store/levels/level-files.ts";
import { runFullScreen } from "./full-screen.ts";
import { levelSetNamed } from "./targets.ts";

export function addDemo(program: Command): void {
  const command = program.command("demo")
    .description("watch the autopilot play")
    .argument("[game|file|folder]", "what it plays; by default each game in turn");
  withLookAndSound(withModeOptions(withRunOptions(command))).action(
    async (target: string | undefined, options: RunOptions) => {
      const sets = target === undefined ? GAMES.map(builtInSet) : [levelSetNamed(target)];
      await runFullScreen(command, demoStart(sets, options));
    },
  );
}
