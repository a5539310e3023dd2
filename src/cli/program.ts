import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { commanderMessage, UsageError } from "../commands/errors.ts";
import { withLookAndSound } from "../commands/options.ts";
import { GAMES } from "../games/list.ts";
import { printable } from "../graphics/text.ts";
import { findGame } from "../levels/native.ts";
import { suggest } from "../levels/suggest.ts";
import { openMenu } from "../screens/menu/menu.ts";
import { addCompletion } from "./completion.ts";
import { addDemo } from "./demo.ts";
import { addDoctor } from "./doctor.ts";
import { runFullScreen } from "./full-screen.ts";
import { addLevels } from "./levels/levels.ts";
import { addDaily, addPlay } from "./play.ts";
import { addPlayers } from "./players.ts";
import { addReplay } from "./replay.ts";
import { addScores, addStats } from "./scores/scores.ts";
import { addServe } from "./serve.ts";
import { addSim } from "./sim.ts";
import { addSsh } from "./ssh.ts";

/** In the order of `--help`. */
const COMMANDS = [
  addPlay,
  addDaily,
  addDemo,
  addScores,
  addStats,
  addLevels,
  addReplay,
  addSim,
  addDoctor,
  addServe,
  addPlayers,
  addSsh,
  addCompletion,
];

function unknownCommand(program: Command, word: string): UsageError {
  const likely = findGame(GAMES, word)
    ? `play ${word}`
    : suggest(word, program.commands.map((each) => each.name()));
  const advice = likely ? `Did you mean "arcade ${likely}"?` : 'See "arcade --help".';
  return new UsageError(printable(`unknown command "${word}". ${advice}`));
}

/** An unset variable in a script must not be taken for the current folder. */
function refuseEmptyWords(command: Command): void {
  const option = command.options.find((each) =>
    command.getOptionValue(each.attributeName()) === ""
  );
  if (option) throw new UsageError(`${option.long} is empty`);
  if (command.args.includes("")) throw new UsageError("an argument is empty");
}

export function createProgram(): Command {
  const program = new Command("arcade")
    .description("A full-screen terminal arcade. With no command, it opens the menu.")
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(commanderMessage(text)) })
    .hook("preAction", (_program, command) => refuseEmptyWords(command))
    .helpCommand(true);
  for (const addCommand of COMMANDS) addCommand(program);
  return withLookAndSound(program).allowExcessArguments().action(async () => {
    if (program.args[0] !== undefined) throw unknownCommand(program, program.args[0]);
    await runFullScreen(program, openMenu);
  });
}
