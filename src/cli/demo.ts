import type { Command } from "commander";
import { GAMES } from "../games/list.ts";
import { demoView } from "../screens/demo.ts";
import { builtInSet } from "../store/level-files.ts";
import { runFullScreen, withLookOptions } from "./full-screen.ts";
import { firstLevel, levelSetNamed, type RunOptions, withRunOptions } from "./options.ts";

export function addDemo(program: Command): void {
  const command = program.command("demo")
    .summary("watch the autopilot play")
    .argument("[game|file|folder]", "what it plays; by default each game in turn");
  withLookOptions(withRunOptions(command)).action(
    async (target: string | undefined, options: RunOptions) => {
      const [set, ...others] = target === undefined
        ? GAMES.map(builtInSet)
        : [levelSetNamed(target)];
      if (!set) return;
      const { difficulty = "normal", seed } = options;
      const choices = { first: firstLevel(set, options.level), difficulty, seed };
      await runFullScreen(command, (cabinet) => demoView(cabinet, [set, ...others], choices));
    },
  );
}
