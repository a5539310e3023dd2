// The score file of this machine's home, with its faults put in words.
import process from "node:process";
import type { ScoreReport } from "../../commands/score-report.ts";
import { gameTitle } from "../../commands/score-tables.ts";
import type { Work } from "../../engine/work.ts";
import { plural, printable } from "../../graphics/text.ts";
import { causeOf } from "../../store/files.ts";
import { findHome, type Home } from "../../store/home.ts";
import { discardReplay } from "../../store/replays.ts";
import { openScoreboard, type Scoreboard, wholeReading } from "../../store/scoreboard/board.ts";
import type { Reading, Skipped } from "../../store/scoreboard/reading.ts";
import { appendScores, type Score } from "../../store/scores.ts";
import { tableTitle } from "../../store/tables.ts";
import { printLines, warn, withFileError } from "../output.ts";
import { withProgress } from "../progress.ts";

function skippedWarning(path: string, { count, lines }: Skipped): string {
  const where = `line${count > 1 ? "s" : ""} ${lines.join(", ")}${
    count > lines.length ? ", ..." : ""
  }`;
  return printable(
    `${path}: warning: skipped and kept ${plural(count, "damaged or unknown line")} (${where})`,
  );
}

export function printReport(report: (board: Scoreboard) => Work<ScoreReport>): void {
  const path = findHome(process.env).scores;
  withFileError(path, "read the scores", () => {
    const { lines, skipped, note } = withProgress(
      "Reading the scores",
      report(openScoreboard(path)),
    );
    if (skipped.count > 0) warn(skippedWarning(path, skipped));
    printLines(lines);
    if (note) warn(note);
  });
}

export function readHome(): { home: Home; reading: Reading } {
  const home = findHome(process.env);
  const work = wholeReading(openScoreboard(home.scores));
  const read = (): Reading => withProgress("Reading the scores", work);
  return { home, reading: withFileError(home.scores, "read the scores", read) };
}

/** A removed score's replay goes afterwards, so that a kill in between leaves no score without one. */
export function saveScores(home: Home, lines: readonly Score[]): void {
  withFileError(home.scores, "save the scores", () => appendScores(home.scores, lines));
  for (const { id, removed } of lines) {
    try {
      if (removed) discardReplay(home, id);
    } catch (error) {
      warn(printable(`warning: the replay of ${id} was not removed: ${causeOf(error)}`));
    }
  }
}

export function describeScore(score: Score): string {
  const table = `${gameTitle(score.game)}: ${tableTitle(score, [])}`;
  return printable(`${score.id}: ${score.name}, ${score.score} in ${table}`);
}
