import process from "node:process";
import type { Command } from "commander";
import { gameNamed } from "../commands/options.ts";
import { type ScoreOptions, scoreRequest, withScoreOptions } from "../commands/score-options.ts";
import { type ScoreReport, scoreReport } from "../commands/score-report.ts";
import { plural, printable, shorten } from "../graphics/text.ts";
import { decodeLines } from "../levels/decode.ts";
import { FileError, readUpTo } from "../store/files.ts";
import { findHome } from "../store/home.ts";
import { importScores } from "../store/score-import/import.ts";
import { readImport } from "../store/score-import/read.ts";
import { openScoreboard } from "../store/scoreboard/board.ts";
import { print, printLines, warn, withFileError } from "./output.ts";
import { withProgress } from "./progress.ts";
import { inputPath } from "./targets.ts";

const MAX_IMPORT_BYTES = 16 * 1024 * 1024;
const MAX_IMPORT_LINES = 200_000;

function skippedWarning(path: string, { count, lines }: ScoreReport["skipped"]): string {
  const where = `line${count > 1 ? "s" : ""} ${lines.join(", ")}${
    count > lines.length ? ", ..." : ""
  }`;
  return printable(
    `${path}: warning: skipped and kept ${plural(count, "damaged or unknown line")} (${where})`,
  );
}

function list(game: string | undefined, options: ScoreOptions): void {
  const path = findHome(process.env).scores;
  const { query, format } = scoreRequest(game, options);
  withFileError(path, "read the scores", () => {
    const { lines, skipped } = withProgress(
      "Reading the scores",
      scoreReport(openScoreboard(path), query, format),
    );
    if (skipped.count > 0) warn(skippedWarning(path, skipped));
    printLines(lines);
  });
}

function importFile(file: string, options: { game: string }): void {
  const game = gameNamed(options.game).about.id;
  const bytes = withFileError(
    file,
    "read the file",
    () => readUpTo(inputPath(file), MAX_IMPORT_BYTES),
  );
  if (bytes.length > MAX_IMPORT_BYTES) {
    throw new FileError(`${printable(file)}: the file is larger than the limit of 16 MiB`);
  }
  const lines = decodeLines(bytes);
  // The last newline ends a line, and starts none.
  if (lines.at(-1) === "") lines.pop();
  if (lines.length > MAX_IMPORT_LINES) {
    throw new FileError(
      `${printable(file)}: the file is longer than the limit of ${MAX_IMPORT_LINES} lines`,
    );
  }
  const { entries, skipped } = withFileError(
    file,
    "import the file",
    () => readImport(lines, game),
  );
  for (const { line, reason } of skipped) {
    const text = shorten(printable(lines[line - 1]?.slice(0, 100).trim() ?? ""), 40);
    warn(`${printable(file)}:${line}: skipped "${text}": ${reason}`);
  }
  if (entries.length === 0) {
    throw new FileError(
      `${printable(file)}: no scores found. Each line should read like "ABC, 1200".`,
    );
  }
  const path = findHome(process.env).scores;
  const added = withFileError(path, "save the scores", () => importScores(path, game, entries));
  const notes = [
    ...added < entries.length ? [`${entries.length - added} already there`] : [],
    ...skipped.length ? [`${plural(skipped.length, "line")} skipped`] : [],
  ];
  print([`Imported ${plural(added, "score")} into ${game}`, ...notes].join("; ") + ".");
}

export function addScores(program: Command): void {
  const scores = program.command("scores")
    .summary("list the high scores, or import some")
    .description(
      "Lists the best of each table. There is a table for each game, level set, difficulty, revision of the rules and chosen seed.",
    );
  withScoreOptions(scores).action(list);
  scores.command("import")
    .description('Adds the "ABC, 1200" lines of a file. Importing it again adds nothing.')
    .argument(
      "<file>",
      "a text or CSV file with a name and a score on each line, or - for standard input",
    )
    .option("--game <game>", "the game that they belong to", "invaders")
    .action(importFile);
}
