import type { Command } from "commander";
import {
  type RunOptions,
  withLookAndSound,
  withModeOptions,
  withRunOptions,
} from "../commands/options.ts";
import { runChoices } from "../commands/run-choices.ts";
import { GAMES } from "../games/list.ts";
import { menuOnRequest } from "../screens/menu/menu.ts";
import { openDemo } from "../screens/play/demo.ts";
import { builtInSet } from "../store/levels/level-files.ts";
import { runFullScreen } from "./full-screen.ts";
import { levelSetNamed } from "./targets.ts";

export function addDemo(program: Command): void {
  const command = program.command("demo")
    .summary("watch the autopilot play")
    .argument("[game|file|folder]", "what it plays; by default each game in turn");
  withLookAndSound(withModeOptions(withRunOptions(command))).action(
    async (target: string | undefined, options: RunOptions) => {
      const sets = target === undefined ? GAMES.map(builtInSet) : [levelSetNamed(target)];
      const shows = sets.map((set) => ({ set, choices: runChoices(set, options) }));
      await runFullScreen(
        command,
        (cabinet) => openDemo(cabinet, shows, menuOnRequest(cabinet)),
      );
    },
  );
}
