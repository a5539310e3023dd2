// The commands that a visitor may run, through `arcade serve` and `arcade ssh` alike.
//
// This is a program of its own, so that a command added to `arcade` never reaches visitors by
// itself. Words only ever choose among games, levels and options: none is used as a path.
import { Command, CommanderError } from "commander";
import { shownStage } from "../engine/field.ts";
import { scoreOf } from "../engine/run.ts";
import type { Work } from "../engine/work.ts";
import { GAMES, gameWithId } from "../games/list.ts";
import { printable, shorten } from "../graphics/text.ts";
import { findGame } from "../levels/native.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Visitor } from "../screens/context.ts";
import { menuOnRequest, openMenu } from "../screens/menu/menu.ts";
import { lobbyLines, openLobby } from "../screens/online/lobby.ts";
import { nameOf } from "../screens/online/spectate.ts";
import { openDemo } from "../screens/play/demo.ts";
import { returnToSeat } from "../screens/together/start.ts";
import { ambiguity } from "../store/installed.ts";
import { builtInSet, type LevelSet } from "../store/level-files.ts";
import { dailyChoices } from "../store/progress/dailies.ts";
import { today } from "../store/progress/wall-clock.ts";
import type { Scoreboard } from "../store/scoreboard/board.ts";
import { type DailyOptions, dailyReport, dailySet, withDailyOptions } from "./daily.ts";
import { commanderMessage, EXIT, UsageError } from "./errors.ts";
import { jsonLines } from "./json-lines.ts";
import {
  GAME_IDS,
  gameAdvice,
  type RunOptions,
  withLookOptions,
  withModeOptions,
  withRunOptions,
} from "./options.ts";
import { playStart } from "./play-request.ts";
import { addRooms } from "./remote-rooms.ts";
import {
  type Answer,
  printed,
  refusal,
  type Reply,
  type Request,
  type ScreenRequest,
  screenRequest,
} from "./request.ts";
import { playChoices, runChoices } from "./run-choices.ts";
import { addScoreCommands } from "./score-answers.ts";

const LONGEST_COMMAND = 500;

/** Quotes keep a name with spaces together. Nothing else of a shell's has a meaning. */
function wordsOf(commandLine: string): string[] {
  const words = [...commandLine.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
    ([word, double, single]) => printable(double ?? single ?? word),
  );
  return words[0] === "arcade" ? words.slice(1) : words;
}

/** `use` gets a game's own levels at once, or an installed set once it has been looked up. */
function withSet(word: string, use: (set: LevelSet) => ScreenRequest): Request {
  const game = findGame(GAMES, word);
  if (game) return use(builtInSet(game));
  const unknown = (likely?: string): Answer =>
    refusal(`unknown game "${word}". ${gameAdvice(word, likely)}`);
  if (/^~?\.*\//.test(word)) return unknown();
  return {
    setName: word,
    resolve({ checked, ...found }): ScreenRequest | Answer {
      if (found.matches.length > 1) return refusal(ambiguity(word, found));
      if (!checked) return unknown(found.likely);
      if (!checked.set) return { status: EXIT.failed, message: `${checked.error}\n` };
      try {
        return use({ ...checked.set, game: gameWithId(checked.set.gameId) });
      } catch (error) {
        if (error instanceof UsageError) return refusal(error.message);
        throw error;
      }
    },
  };
}

function addGames(program: Command, hasRooms: boolean, reply: Reply): void {
  const play = program.command("play").description("start a game at once")
    .argument("<game>", `${GAME_IDS.join(", ")}, or one of the host's level sets`);
  withLookOptions(withModeOptions(withRunOptions(play)));
  if (hasRooms) play.option("--private", "open a room that is not listed");
  play.action((game: string, options: RunOptions & { private?: boolean }) =>
    reply(withSet(game, (set) => {
      const company = { hasRooms, isPrivate: options.private };
      return screenRequest(play, playStart(set, playChoices(set, options), company));
    }))
  );

  const demo = program.command("demo").description("watch the autopilot play").argument("[game]");
  withLookOptions(withModeOptions(demo)).action((game: string | undefined, options: RunOptions) => {
    const show = (...sets: LevelSet[]): ScreenRequest => {
      const shows = sets.map((set) => ({ set, choices: runChoices(set, options) }));
      return screenRequest(demo, (cabinet) => openDemo(cabinet, shows, menuOnRequest(cabinet)));
    };
    reply(game === undefined ? show(...GAMES.map(builtInSet)) : withSet(game, show));
  });
}

function* dailyAnswer(board: Scoreboard, folder: string | undefined, json?: true): Work<Answer> {
  const { lines, notice } = yield* dailyReport(board, folder, json);
  return { ...printed(lines), message: notice && `${notice}\n` };
}

function addDaily(program: Command, board: Scoreboard, reply: Reply, playerFolder?: string): void {
  const daily = withDailyOptions(program.command("daily"));
  daily.action((game: string | undefined, { json }: DailyOptions) => {
    if (game === undefined) return reply({ work: dailyAnswer(board, playerFolder, json) });
    reply(screenRequest(daily, playStart(dailySet(game, json), dailyChoices(today()))));
  });
}

function visitorFields(visitor: Visitor): Record<string, unknown> {
  const run = visitor.match()?.run;
  const play = run && {
    game: run.game.about.id,
    difficulty: run.setup.difficulty,
    stage: shownStage(run).number,
    score: scoreOf(run),
    ticks: run.tick,
  };
  const { number, isGuest: guest, spectators: watchers } = visitor;
  return { number, name: nameOf(visitor), guest, watchers, run: play ?? null };
}

function addLobby(program: Command, visitors: readonly Visitor[], reply: Reply): void {
  program.command("who").description("list who is here").option("--json", "print a JSON array")
    .action(({ json }: { json?: true }) =>
      reply(printed(json ? jsonLines(visitors.map(visitorFields)) : lobbyLines(visitors)))
    );
  const watch = program.command("watch").description("choose a player and watch them");
  withLookOptions(watch).action(() => reply(screenRequest(watch, openLobby)));
}

function unknownCommand(program: Command, word: string): UsageError {
  const names = [...program.commands.map((each) => each.name()), "help"].join(", ");
  return new UsageError(
    `unknown command "${shorten(word, 40)}". This is an arcade, with only these: ${names}.`,
  );
}

/** What `arcade serve` has, and a process for one visitor has not. */
export interface ServerView {
  visitors: readonly Visitor[];
  rooms: Rooms;
  /** What this visitor's seats are kept under. */
  key?: string;
}

export function readRequest(
  commandLine: string,
  board: Scoreboard,
  server?: ServerView,
  playerFolder = server?.key,
): Request {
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
  addGames(program, !!server, reply);
  addDaily(program, board, reply, playerFolder);
  addScoreCommands(program, board, reply);
  if (server) {
    addRooms(program, server.rooms, server.key, reply);
    addLobby(program, server.visitors, reply);
  }
  withLookOptions(program).allowExcessArguments().allowUnknownOption().action(() => {
    if (program.args[0] !== undefined) throw unknownCommand(program, program.args[0]);
    reply(screenRequest(program, (cabinet) => {
      openMenu(cabinet);
      returnToSeat(cabinet);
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
