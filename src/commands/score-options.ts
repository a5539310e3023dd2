// The options of `scores` and `stats`, on the command line and over SSH.
import { type Command, InvalidArgumentError, Option } from "commander";
import { TOGETHER } from "../engine/game.ts";
import { MODES, MOST_SEATS } from "../engine/setup.ts";
import type { ScoreQuery } from "../store/scoreboard/listing.ts";
import { COMPETITION } from "../store/scores.ts";
import { TABLE_LENGTH } from "../store/tables.ts";
import { UsageError } from "./errors.ts";
import { calendarDay, difficultyOption, gameNamed, modeOption, wholeNumber } from "./options.ts";
import type { ScoreFormat } from "./score-report.ts";

export interface ScoreOptions extends Omit<ScoreQuery, "game" | "names" | "day" | "competition"> {
  name?: string[];
  date?: string;
  json?: boolean;
  csv?: boolean;
}

export type StatsOptions = Pick<ScoreOptions, "name" | "json">;

function anotherName(name: string, names: string[] = []): string[] {
  if (name === "") throw new InvalidArgumentError("It is empty.");
  return [...names, name];
}

/** `most` is the largest `--top`. */
export function withScoreOptions(command: Command, most?: number): Command {
  return command
    .argument("[game]", "only this game")
    .option("--top <n>", `how many of each table (default: ${TABLE_LENGTH})`, wholeNumber(1, most))
    .option("--all", "every score, with past dailies and every try at a competition")
    .option("--name <abc>", "only this player, ranked among everyone; may be repeated", anotherName)
    .option("--since <yyyy-mm-dd>", "only from this day on", calendarDay)
    .option("--until <yyyy-mm-dd>", "only up to and including this day", calendarDay)
    .addOption(
      new Option("--sort <order>", "best first in each table, or one list with the newest first")
        .choices(["score", "date"]),
    )
    .option("--level <built-in|imported|name>", "only this level set or competition")
    .addOption(difficultyOption("only this difficulty"))
    .addOption(modeOption("only this mode").choices([...MODES, COMPETITION]))
    .option("--date <yyyy-mm-dd>", "only this day's daily", calendarDay)
    .option("--players <n>", "only runs with this many players", wholeNumber(1, MOST_SEATS))
    .addOption(new Option("--together <kind>", "only runs played this way").choices(TOGETHER))
    .addOption(new Option("--json", "print a JSON array").conflicts("csv"))
    .option("--csv", "print CSV with a heading row");
}

export function withStatsOptions(command: Command): Command {
  return command
    .argument("[game]", "only this game")
    .option("--name <abc>", "only this player; give two to see them side by side", anotherName)
    .option("--json", "print a JSON array");
}

function refuseClashes(
  { since, until, date, mode = "daily", together, players }: ScoreOptions,
): void {
  if (since && until && since > until) {
    throw new UsageError(`--since ${since} is after --until ${until}`);
  }
  if (date && mode !== "daily") throw new UsageError(`--date chooses a daily, not a ${mode}`);
  if (together && players === 1) throw new UsageError(`${together} needs --players 2 or more`);
}

export function scoreRequest(
  game: string | undefined,
  options: ScoreOptions,
): { query: ScoreQuery; format: ScoreFormat } {
  refuseClashes(options);
  const { name: names, date: day, json, csv, ...rest } = options;
  return {
    query: { ...rest, names, day, game: game === undefined ? undefined : gameNamed(game).about.id },
    format: json ? "json" : csv ? "csv" : "table",
  };
}
