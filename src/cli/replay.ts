import process from "node:process";
import { isDeepStrictEqual } from "node:util";
import type { Command } from "commander";
import { asciicastLines } from "../commands/asciicast.ts";
import { lookOverrides, withLookOptions } from "../commands/options.ts";
import { clockTime } from "../engine/replay.ts";
import { scoreOf } from "../engine/run.ts";
import { finish } from "../engine/work.ts";
import { printable } from "../graphics/text.ts";
import { openReplay } from "../screens/play/replay.ts";
import type { Attempt } from "../store/attempt.ts";
import { exists, FileError, readUpTo } from "../store/files.ts";
import { findHome } from "../store/home.ts";
import { builtInSet } from "../store/level-files.ts";
import { findReplay, loadAttempt } from "../store/replays.ts";
import { tableOfAttempt } from "../store/results.ts";
import { openScoreboard, wholeReading } from "../store/scoreboard/board.ts";
import type { Score, TableId } from "../store/scores.ts";
import { tableKey } from "../store/tables.ts";
import { writeUserFile } from "../store/user-file.ts";
import { runFullScreen } from "./full-screen.ts";
import { demandFreePath, print, warn, withFileError } from "./output.ts";

interface ReplayOptions {
  verify?: boolean;
  cast?: string;
  force?: boolean;
}

function scoreWithId(path: string, id: string): Score | undefined {
  const board = openScoreboard(path);
  withFileError(path, "read the scores", () => finish(wholeReading(board)));
  return board.find(id);
}

/** The replay in a file, or the one kept for a score, together with that score. */
function loadTarget(target: string): { attempt: ReturnType<typeof loadAttempt>; claimed?: Score } {
  if (exists(target) || /[./]/.test(target)) return { attempt: loadAttempt(target, readUpTo) };
  const home = findHome(process.env);
  const claimed = scoreWithId(home.scores, target);
  const path = findReplay(home, target);
  if (path) return { attempt: loadAttempt(path), claimed };
  const reason = claimed
    ? "this score has no replay: only a run that enters a top ten keeps one"
    : 'no such file, and no score with this ID. "arcade scores" lists the IDs';
  throw new FileError(`${printable(target)}: ${reason}`);
}

function describeScore({ score, game, level, difficulty }: TableId & { score: number }): string {
  return `${score} in ${game}, ${level}, ${difficulty}`;
}

function verify(target: string, attempt: Attempt, claimed?: Score): void {
  const { set, recording: { run } } = attempt;
  const score = scoreOf(run);
  const { id } = run.game.about;
  const { difficulty, levels } = run.setup;
  const played = { ...tableOfAttempt(attempt), score };
  if (claimed && (claimed.score !== score || tableKey(claimed) !== tableKey(played))) {
    throw new FileError(printable(
      `${target}: the table has ${describeScore(claimed)}, ` +
        `but the replay scores ${describeScore(played)}`,
    ));
  }
  const outcome = run.outcome === "playing" ? "unfinished" : run.outcome;
  print(
    `verified: ${id}, ${set.name}, ${difficulty}, score ${score}, ${outcome} at ${
      clockTime(run.tick)
    }`,
  );
  // A replay brings its own levels, so it proves a score only under those.
  if (set.isBuiltIn && !isDeepStrictEqual(levels, builtInSet(run.game).levels)) {
    warn("note: it was played on other built-in levels than this release has");
  }
}

export function addReplay(program: Command): void {
  const command = program.command("replay")
    .summary("watch, check or export a recorded run")
    .argument("<file|id>", 'a replay file, or an ID from "arcade scores"')
    .option("--verify", "play it again without a terminal and compare the score")
    .option("--cast <out>", "write it as an asciicast (version 2)")
    .option("--force", "let --cast overwrite a file");
  withLookOptions(command).action(async (target: string, options: ReplayOptions) => {
    const { attempt, claimed } = loadTarget(target);
    const { cast } = options;
    if (options.verify) verify(target, attempt, claimed);
    if (cast !== undefined) {
      const { look, colors } = lookOverrides(command);
      const style = {
        unicode: look !== "ascii",
        palette: colors === "none" ? colors : "256" as const,
      };
      demandFreePath(cast, options.force);
      withFileError(
        cast,
        "write the cast",
        () => writeUserFile(cast, asciicastLines(attempt.playback, style)),
      );
    }
    if (options.verify || cast !== undefined) return;
    await runFullScreen(command, (cabinet) => openReplay(cabinet, attempt.playback));
  });
}
