import { join } from "node:path";
import process from "node:process";
import type { Command } from "commander";
import { asciicastLines } from "../commands/asciicast.ts";
import { UsageError } from "../commands/errors.ts";
import { lookOverrides, withLookAndSound } from "../commands/options.ts";
import { winnersText } from "../commands/sim-report.ts";
import type { Run } from "../engine/field.ts";
import type { LevelText } from "../engine/game.ts";
import { clockTime } from "../engine/replay.ts";
import { scoreOf, seatScores } from "../engine/run.ts";
import { isContest, type RunSetup } from "../engine/setup.ts";
import { winnersOf } from "../engine/standings.ts";
import { printable } from "../graphics/text.ts";
import { openReplay } from "../screens/play/replay.ts";
import { type Attempt, hasGeneratedLevels, isGenerated, tableOfAttempt } from "../store/attempt.ts";
import { exists, FileError, quietly } from "../store/files.ts";
import { findHome } from "../store/home.ts";
import { listLevelEntries } from "../store/levels/custom-levels.ts";
import { builtInSet, type LevelSet, loadLevelSet, unchecked } from "../store/levels/level-files.ts";
import {
  attemptOf,
  type CheckedReplay,
  findReplay,
  loadReplay,
  playbackOf,
} from "../store/replays.ts";
import type { Score, TableId } from "../store/scores.ts";
import { fingerprint, tableKey } from "../store/tables.ts";
import { writeUserFile } from "../store/user-file.ts";
import { runFullScreen } from "./full-screen.ts";
import { demandFreePath, print, warn, withFileError } from "./output.ts";
import { withProgress } from "./progress.ts";
import { readHome } from "./scores/home-scores.ts";

interface ReplayOptions {
  verify?: boolean;
  cast?: string;
  force?: boolean;
}

/** What people hope to get from `--cast`, and would get as text that nothing opens. */
const PICTURE_ENDING = /\.(gif|a?png|jpe?g|webp|svg|mp4|m4v|mov|mkv|webm|avi|html?)$/i;

function checked(path: string, isNamedByUser = false): CheckedReplay {
  return withProgress("Checking the replay", loadReplay(path, isNamedByUser));
}

/** The replay in a file, or the one kept for a score, together with that score. */
function loadTarget(target: string): { replay: CheckedReplay; claimed?: Score } {
  if (exists(target) || /[./]/.test(target)) return { replay: checked(target, true) };
  const { home, reading } = readHome();
  const claimed = reading.find(target);
  if (claimed?.removed) throw new FileError(`${printable(target)}: this score has been removed`);
  const path = findReplay(home, target);
  if (path) return { replay: checked(path), claimed };
  const reason = claimed
    ? "this score has no replay: only a run that enters a top ten keeps one"
    : 'no such file, and no score with this ID. "arcade scores" lists the IDs';
  throw new FileError(`${printable(target)}: ${reason}`);
}

function describeScore({ score, game, level, difficulty }: TableId & { score: number }): string {
  return `${score} in ${game}, ${level}, ${difficulty}`;
}

/** The level sets on this machine that go by the name of `set`. */
function namesakesOf({ game, name, isBuiltIn }: LevelSet): LevelText[][] {
  if (isBuiltIn) return [builtInSet(game).levels];
  const { levels: folder } = findHome(process.env);
  const entries = quietly(() => listLevelEntries(folder)) ?? [];
  return entries.flatMap((entry) => {
    const set = quietly(() => loadLevelSet(join(folder, entry.name), [unchecked(game)]).set);
    return set?.name === name ? [set.levels] : [];
  });
}

/** Throws unless the levels are those that the run's seed or day gives. Returns words that say so. */
function checkGenerated(target: string, set: LevelSet, setup: RunSetup): string {
  const { seed, day } = setup;
  const source = day ? `the daily of ${day}` : `the rush of seed ${seed}`;
  if (hasGeneratedLevels(set, setup)) return `, which are those of ${source}`;
  throw new FileError(
    printable(`${target}: it plays true, but its levels are not those of ${source}`),
  );
}

/** A contest ends as "won" for all, so its winner is named instead. */
function outcomeText(run: Run): string {
  if (run.outcome === "playing") return "unfinished";
  return isContest(run.setup) ? winnersText(winnersOf(run), run.outcome) : run.outcome;
}

/** Returns the line that says what has been proved. */
function verify(target: string, attempt: Attempt, claimed?: Score): string {
  const { set, recording: { run } } = attempt;
  const { difficulty, levels, rules } = run.setup;
  // In a contest each seat has a score of its own.
  const scores = isContest(run.setup) ? seatScores(run) : [scoreOf(run)];
  const score = scores.find((each) => each === claimed?.score) ?? Math.max(...scores);
  const played = { ...tableOfAttempt(attempt), score };
  if (claimed && (claimed.score !== played.score || tableKey(claimed) !== tableKey(played))) {
    throw new FileError(printable(
      `${target}: the table has ${describeScore(claimed)}, ` +
        `but the replay scores ${describeScore(played)}`,
    ));
  }
  // A replay brings its own levels and names its own rules, so it proves a score only under those.
  const own = fingerprint(levels);
  const origin = isGenerated(set, run.setup) ? checkGenerated(target, set, run.setup) : "";
  const installed = origin ? [] : namesakesOf(set).map(fingerprint);
  if (installed.length > 0 && !installed.includes(own)) {
    warn(`note: its levels differ from the installed "${set.name}" (${installed.join(", ")})`);
  }
  const today = run.game.revisions.length;
  if (rules !== today) {
    warn(`note: it was played under rules ${rules}, and this release plays ${today}`);
  }
  return `verified: ${played.game}, ${set.name}, ${difficulty}, score ${played.score}, ` +
    `${outcomeText(run)} at ${clockTime(run.tick)}, rules ${rules}, levels ${own}${origin}`;
}

function writeCast(path: string, replay: CheckedReplay, command: Command): void {
  const { look, colors } = lookOverrides(command);
  const style = { unicode: look !== "ascii", palette: colors === "none" ? colors : "256" as const };
  const lines = asciicastLines(playbackOf(replay), style);
  if (path !== "-") return withFileError(path, "write the cast", () => writeUserFile(path, lines));
  for (const line of lines) print(line.trimEnd());
}

export function addReplay(program: Command): void {
  const command = program.command("replay")
    .description("watch, check or export a recorded run")
    .argument("<file|id>", 'a replay file, or an ID from "arcade scores"')
    .option("--verify", "play it again without a terminal and compare the score")
    .option("--cast <out>", "write it as an asciicast (version 2); - is standard output")
    .option("--force", "let --cast overwrite a file");
  withLookAndSound(command).action(
    async (target: string, options: ReplayOptions) => {
      const { cast } = options;
      const ending = PICTURE_ENDING.exec(cast ?? "")?.[0];
      if (ending) {
        throw new UsageError(
          `--cast writes an asciicast, which is text, and cannot write ${ending}. Name a .cast file, and convert that with a tool such as agg.`,
        );
      }
      if (cast !== undefined && cast !== "-") demandFreePath(cast, options.force);
      const { replay, claimed } = loadTarget(target);
      if (options.verify) {
        (cast === "-" ? warn : print)(verify(target, attemptOf(replay, target), claimed));
      }
      if (cast !== undefined) writeCast(cast, replay, command);
      if (options.verify || cast !== undefined) return;
      await runFullScreen(command, (cabinet) => openReplay(cabinet, replay));
    },
  );
}
