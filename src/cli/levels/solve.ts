// `arcade levels solve`
import type { Command } from "commander";
import { UsageError } from "../../commands/errors.ts";
import { jsonLines } from "../../commands/json-lines.ts";
import {
  difficultyOption,
  firstLevel,
  type RunOptions,
  seedOption,
} from "../../commands/options.ts";
import { dealStage, stageAt } from "../../engine/stages.ts";
import { routeLetters } from "../../games/escape/draw/lines.ts";
import type { Level } from "../../games/escape/level.ts";
import { padded, printable, textWidth } from "../../graphics/text.ts";
import { runSetup } from "../../store/attempt.ts";
import { printLines } from "../output.ts";
import { levelSetNamed } from "../targets.ts";

function solve(target: string, options: RunOptions & { json?: boolean }): void {
  const { level, difficulty = "normal", seed = 1, json } = options;
  const set = levelSetNamed(target);
  const { id, title } = set.game.about;
  if (id !== "escape") {
    throw new UsageError(`only Escape's rooms can be solved, and this is ${title}`);
  }
  const first = firstLevel(set, level);
  const setup = runSetup(set, { first, difficulty, seed });
  const rooms = (level === undefined ? [...set.levels.keys()] : [first]).map((index) => {
    const stage = stageAt(setup, index + 1);
    const { route, parIsBest } = (dealStage(set.game, setup, stage).level as Level).proven;
    return { name: stage.level.name, par: route.length, moves: routeLetters(route), parIsBest };
  });
  if (json) return printLines(jsonLines(rooms));
  const width = rooms.reduce((most, { name }) => Math.max(most, textWidth(printable(name))), 0);
  printLines(
    rooms.map(({ name, par, moves, parIsBest }) =>
      `${padded(printable(name), width)}  par ${
        padded(`${parIsBest ? "" : "~"}${par}`, 4)
      } ${moves}`
    ),
  );
}

export function addLevelsSolve(levels: Command): void {
  levels.command("solve")
    .summary("print the par route of Escape's rooms")
    .description(
      'Prints each room\'s par, which is the fewest turns out, and its moves as wasd letters. The rooms are those of "arcade play" with the same seed.',
    )
    .argument("<escape|file|folder>", "escape for the built-in rooms, a path, or an installed set")
    .option("--level <n|name>", "only this room")
    .addOption(difficultyOption("the difficulty that deals the rooms"))
    .addOption(seedOption("the seed that deals the rooms, or else 1"))
    .option("--json", "print a JSON array")
    .action(solve);
}
