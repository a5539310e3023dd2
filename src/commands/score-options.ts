import { type Command, Option } from "commander";
import type { ScoreQuery } from "../store/scoreboard/standings.ts";
import { TABLE_LENGTH } from "../store/tables.ts";
import { difficultyOption, gameNamed, wholeNumber } from "./options.ts";
import type { ScoreFormat } from "./score-report.ts";

export type ScoreOptions = ScoreQuery & { json?: boolean; csv?: boolean };

export function withScoreOptions(command: Command, most?: number): Command {
  return command
    .argument("[game]", "only this game")
    .option("--top <n>", "how many of each table", wholeNumber(1, most), TABLE_LENGTH)
    .option("--name <abc>", "only this player, with their ranks among everyone")
    .option("--level <l>", 'only this level set: "built-in", "imported" or a custom name')
    .addOption(difficultyOption("only this difficulty"))
    .addOption(new Option("--json", "print a JSON array").conflicts("csv"))
    .option("--csv", "print CSV with a heading row");
}

export function scoreRequest(
  game: string | undefined,
  options: ScoreOptions,
): { query: ScoreQuery; format: ScoreFormat } {
  return {
    query: { ...options, game: game === undefined ? undefined : gameNamed(game).about.id },
    format: options.json ? "json" : options.csv ? "csv" : "table",
  };
}
