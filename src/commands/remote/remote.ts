// The commands that a visitor may run, through `arcade serve` and `arcade ssh` alike.
//
// This is a program of its own, so that a command added to `arcade` never reaches visitors by
// itself. Words only ever choose among games, levels and options: none is used as a path.
import { Command, CommanderError } from "commander";
import { readWelcome } from "../../club/welcome.ts";
import { printable, shorten } from "../../graphics/text.ts";
import { openMenu } from "../../screens/menu/menu.ts";
import { openWelcome } from "../../screens/online/welcome.ts";
import { returnToSeat } from "../../screens/together/start.ts";
import { commanderMessage, EXIT, UsageError } from "../errors.ts";
import { withLookOptions } from "../options.ts";
import { addDaily, addGames } from "./games.ts";
import { addLevels } from "./levels.ts";
import { addLobby } from "./lobby.ts";
import { addName } from "./name.ts";
import { addReplay } from "./replay.ts";
import { refusal, type Reply, type Request, screenRequest, type Visit } from "./request.ts";
import { addRooms } from "./rooms.ts";
import { addScores } from "./scores.ts";

/** In the order of `help`. */
const COMMANDS = [addGames, addDaily, addRooms, addLobby, addName, addScores, addReplay, addLevels];

const LONGEST_COMMAND = 500;

/** Quotes keep a name with spaces together. Nothing else of a shell's has a meaning. */
function wordsOf(commandLine: string): string[] {
  const words = [...commandLine.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
    ([word, double, single]) => printable(double ?? single ?? word),
  );
  return words[0] === "arcade" ? words.slice(1) : words;
}

function unknownCommand(program: Command, word: string): UsageError {
  const names = [...program.commands.map((each) => each.name()), "help"].join(", ");
  return new UsageError(
    `unknown command "${shorten(word, 40)}". This is an arcade, with only these: ${names}.`,
  );
}

export function readRequest(commandLine: string, visit: Visit): Request {
  if (commandLine.length > LONGEST_COMMAND) return refusal("the command is too long.");
  const said = { output: "", message: "" };
  let request: Request | undefined;
  const reply: Reply = (given) => request = given;
  const program = new Command("ssh -t HOST")
    .description("With no command, it opens the menu.")
    .exitOverride()
    .configureOutput({
      writeOut: (text) => said.output += text,
      writeErr: (text) => said.message += commanderMessage(text),
      getOutHelpWidth: () => 80,
      getErrHelpWidth: () => 80,
    })
    .helpCommand(true);
  program.addHelpText("before", () => [...readWelcome(visit.club.home), ""].join("\n"));
  for (const addCommand of COMMANDS) addCommand(program, visit, reply);
  withLookOptions(program).allowExcessArguments().allowUnknownOption().action(() => {
    if (program.args[0] !== undefined) throw unknownCommand(program, program.args[0]);
    reply(screenRequest(program, (cabinet) => {
      openMenu(cabinet);
      if (!returnToSeat(cabinet)) openWelcome(cabinet);
    }));
  });
  try {
    program.parse(wordsOf(commandLine), { from: "user" });
    return request ?? refusal("there are no games.");
  } catch (error) {
    if (error instanceof UsageError) return refusal(error.message);
    if (!(error instanceof CommanderError)) throw error;
    return { status: error.exitCode === 0 ? EXIT.done : EXIT.usage, ...said };
  }
}
