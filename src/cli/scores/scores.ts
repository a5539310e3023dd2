import process from "node:process";
import { type Command, Option } from "commander";
import { UsageError } from "../../commands/errors.ts";
import {
  type ScoreOptions,
  scoreRequest,
  type StatsOptions,
  withScoreOptions,
  withStatsOptions,
} from "../../commands/score-options.ts";
import { scoreReport } from "../../commands/score-report.ts";
import { statsReport, statsRequest } from "../../commands/stats-report.ts";
import { printable } from "../../graphics/text.ts";
import { FileError } from "../../store/files.ts";
import { findHome } from "../../store/home.ts";
import { competitionNamed } from "../../store/progress/competitions.ts";
import { DATE_ORDERS } from "../../store/score-import/dates.ts";
import { removal, renaming, scoresWithIds } from "../../store/scoreboard/amend.ts";
import { NAME_LENGTH, scoreName } from "../../store/scores.ts";
import { narrowOutput, print } from "../output.ts";
import { describeScore, printReport, readHome, saveScores } from "./home-scores.ts";
import { importFile, type ImportOptions } from "./import.ts";

function checkedName(typed: string): string {
  const length = [...typed.normalize()].length;
  if (length <= NAME_LENGTH && printable(typed) === typed && typed.trim() === typed) {
    return scoreName(typed);
  }
  throw new UsageError(
    printable(`"${typed}" is no name: a name has 1 to ${NAME_LENGTH} visible characters`),
  );
}

function remove(ids: string[]): void {
  const { home, reading } = readHome();
  const scores = scoresWithIds(reading, ids);
  saveScores(home, scores.filter(({ removed }) => !removed).map(removal));
  for (const score of scores) {
    print(`${score.removed ? "Already removed" : "Removed"} ${describeScore(score)}`);
  }
}

function rename(id: string, typed: string): void {
  const name = checkedName(typed);
  const { home, reading } = readHome();
  for (const score of scoresWithIds(reading, [id])) {
    if (score.removed) throw new FileError(`${printable(id)}: this score has been removed`);
    const renamed = renaming(score, name);
    if (name !== score.name) saveScores(home, [renamed]);
    print(`Renamed ${describeScore(renamed)}`);
  }
}

/** Commander gives `scores` its own options wherever they stand, and a filter here would mislead. */
function refuseListingOptions(scores: Command, subcommand: Command): void {
  const stray = scores.options.find((option) =>
    scores.getOptionValue(option.attributeName()) !== undefined &&
    !subcommand.options.some(({ long }) => long === option.long)
  );
  if (stray) throw new UsageError(`"scores ${subcommand.name()}" has no option ${stray.long}`);
}

export function addScores(program: Command): void {
  const scores = program.command("scores")
    .summary("list, import, remove or rename high scores")
    .description(
      "Lists the best of each table. There is a table for each game, level set, difficulty, mode, way of playing together, revision of the rules and chosen seed. Past dailies are left out without --mode, --date or --all.",
    );
  withScoreOptions(scores).action((game: string | undefined, options: ScoreOptions) => {
    const { query, format } = scoreRequest(game, options);
    const { levels } = findHome(process.env);
    const competition = query.level === undefined
      ? undefined
      : competitionNamed(levels, query.level);
    printReport((board) =>
      scoreReport(board, { ...query, competition }, format, { narrow: narrowOutput() })
    );
  });
  scores.command("import")
    .summary("add the scores in a file")
    .description(
      'Adds the scores of a --csv or --json listing, a scores.jsonl, a replay, or a file of "ABC, 1200" lines. Importing it again adds nothing.',
    )
    .argument("<file>", "the file, or - for standard input")
    .option("--game <game>", 'only this game; for "ABC, 1200" lines, invaders unless given')
    .option("--name <abc>", "whose replay it is")
    .addOption(
      new Option("--dates <order>", "whether 03/04/2026 has the day or the month first")
        .choices(DATE_ORDERS),
    )
    .action((file: string, options: ImportOptions) => {
      const name = scores.opts<ScoreOptions>().name?.at(-1);
      importFile(file, { ...options, name: name && checkedName(name) });
    });
  scores.command("remove")
    .description("take scores out of their tables for good, with their replays")
    .argument("<id...>", 'IDs from "arcade scores"')
    .hook("preAction", (command) => refuseListingOptions(scores, command))
    .action(remove);
  scores.command("rename")
    .description("put another name on a score")
    .argument("<id>", 'an ID from "arcade scores"')
    .argument("<abc>", "the new name")
    .hook("preAction", (command) => refuseListingOptions(scores, command))
    .action(rename);
}

export function addStats(program: Command): void {
  const stats = program.command("stats")
    .summary("show bests, medals, streaks and progress")
    .description(
      "Shows each game's bests, medals, daily streak, time played and a chart of progress.",
    );
  withStatsOptions(stats).action((game: string | undefined, options: StatsOptions) => {
    const query = { ...statsRequest(game, options), narrow: narrowOutput() };
    printReport((board) => statsReport(board, query, findHome(process.env).folder));
  });
}
