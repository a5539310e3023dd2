// `arcade scores import`: tells what kind of file it has been given, and adds its scores.
import { copyFileSync, statSync } from "node:fs";
import process from "node:process";
import { gameNamed } from "../../commands/options.ts";
import { checkReplay } from "../../engine/playback.ts";
import { plural, printable, shorten } from "../../graphics/text.ts";
import { decodeLines } from "../../levels/decode.ts";
import { FileError, quietly, readUpTo } from "../../store/files.ts";
import { findHome, type Home } from "../../store/home.ts";
import { decodeReplay, isReplay } from "../../store/replay-format.ts";
import {
  attemptOf,
  findReplay,
  isReplayId,
  replayOf,
  replayPath,
  writeReplay,
} from "../../store/replays.ts";
import type { DateOrder } from "../../store/score-import/dates.ts";
import {
  type Incoming,
  incomingFile,
  incomingList,
  mergeOf,
  settleIds,
} from "../../store/score-import/merge.ts";
import { isSheet, readSheet } from "../../store/score-import/own-csv.ts";
import {
  type Fault,
  isJson,
  isScoreFile,
  type OwnScores,
  readJson,
} from "../../store/score-import/own-json.ts";
import { appendPairs, readPairs } from "../../store/score-import/pairs.ts";
import {
  demandHonestLevels,
  ownScoreFor,
  scoresOfReplay,
} from "../../store/score-import/replay.ts";
import { type Reading, readingOf } from "../../store/scoreboard/reading.ts";
import { NO_NAME } from "../../store/scores.ts";
import { print, warn, withFileError } from "../output.ts";
import { withProgress } from "../progress.ts";
import { inputPath } from "../targets.ts";
import { describeScore, readHome, saveScores } from "./home-scores.ts";

export interface ImportOptions {
  game?: string;
  /** Whose replay it is. */
  name?: string;
  dates?: DateOrder;
}

type Kind = "score file" | "json" | "csv" | "other";

const MIB = 1024 * 1024;
/** In MiB. An export is parsed whole, and a score file a part at a time. */
const LIMITS: Record<Kind, number> = { "score file": 400, json: 64, csv: 24, other: 16 };
const MOST_PAIRS = 200_000;
const HEAD_BYTES = 64 * 1024;
const FAULTS_NAMED = 20;

function linesOf(bytes: Uint8Array): string[] {
  const lines = decodeLines(bytes);
  // The last newline ends a line, and starts none.
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

function kindOf(bytes: Uint8Array): Kind {
  const head = decodeLines(bytes.subarray(0, HEAD_BYTES));
  return isScoreFile(head) ? "score file" : isJson(head) ? "json" : isSheet(head) ? "csv" : "other";
}

function readFile(file: string): Uint8Array {
  const path = inputPath(file);
  const read = (mebibytes: number): Uint8Array =>
    withFileError(file, "read the file", () => readUpTo(path, mebibytes * MIB));
  const start = read(LIMITS.other);
  if (start.length <= LIMITS.other * MIB) return start;
  const kind = kindOf(start);
  // A pipe cannot be read a second time.
  const stats = file === "-" ? undefined : quietly(() => statSync(path));
  const limit = stats?.isFile() ? LIMITS[kind] : LIMITS.other;
  const bytes = stats?.isFile() && stats.size <= limit * MIB ? read(limit) : undefined;
  if (bytes && bytes.length <= limit * MIB) return bytes;
  const advice = kind === "other"
    ? ""
    : `. A scores.jsonl that is not piped may have ${LIMITS["score file"]} MiB`;
  throw new FileError(
    `${printable(file)}: the file is larger than the limit of ${limit} MiB${advice}`,
  );
}

/** Such as "; 3 already there", for the counts that are not 0. */
function summary(first: string, counts: [count: number, text: string][]): string {
  return [first, ...counts.filter(([count]) => count > 0).map(([, text]) => text)].join("; ") + ".";
}

function importPairs(file: string, bytes: Uint8Array, game = "invaders"): void {
  const lines = linesOf(bytes);
  if (lines.length > MOST_PAIRS) {
    throw new FileError(
      `${printable(file)}: the file is longer than the limit of ${MOST_PAIRS} lines`,
    );
  }
  const { entries, skipped } = withFileError(
    file,
    "import the file",
    () => readPairs(lines, game),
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
  const added = withFileError(path, "save the scores", () => appendPairs(path, game, entries));
  print(summary(`Imported ${plural(added, "score")} into ${game}`, [
    [entries.length - added, `${entries.length - added} already there`],
    [skipped.length, `${plural(skipped.length, "line")} skipped`],
  ]));
}

function nameLines(
  file: string,
  kind: string,
  faults: readonly Fault[],
  count = faults.length,
): void {
  const named = faults.slice(0, FAULTS_NAMED);
  for (const { line, reason } of named) {
    warn(printable(`${file}:${line}: ${kind}: ${reason}`));
  }
  const more = count - named.length;
  if (more > 0) warn(printable(`${file}: ${kind}: ${plural(more, "more line")}`));
}

function mergeInto(
  { home, reading }: { home: Home; reading: Reading },
  theirs: Incoming,
  skipped: number,
  game?: string,
): void {
  const sum = { added: 0, updated: 0, removed: 0, known: 0 };
  let others = 0;
  for (const batch of theirs.batches) {
    const wanted = batch.filter((score) => (game ?? score.game) === score.game);
    const merge = mergeOf(reading, wanted, theirs);
    for (const [replayed, own] of merge.replaced) {
      const path = findReplay(home, replayed.id);
      if (!path || own.removed || !isReplayId(own.id) || findReplay(home, own.id)) continue;
      quietly(() => copyFileSync(path, replayPath(home, own.id)));
    }
    saveScores(home, merge.lines);
    for (const count of ["added", "updated", "removed", "known"] as const) {
      sum[count] += merge[count];
    }
    others += batch.filter((score) => !score.removed && (game ?? score.game) !== score.game).length;
  }
  print(summary(`Imported ${plural(sum.added, "score")}`, [
    [sum.updated, `${sum.updated} updated`],
    [sum.removed, `${sum.removed} removed`],
    [sum.known, `${sum.known} already there`],
    [others, `${others} of other games left out`],
    [skipped, `${plural(skipped, "line")} skipped`],
  ]));
}

/** Just as the arcade reads its own, so a damaged line costs only itself. */
function importScoreFile(file: string, bytes: Uint8Array, game?: string): void {
  const theirs = readingOf(bytes);
  const { count, lines } = theirs.skipped;
  const reason = "it is damaged or unknown";
  nameLines(file, "skipped", lines.map((line) => ({ line, reason })), count);
  if (theirs.index.rows.last === 0) throw new FileError(`${printable(file)}: no scores found`);
  mergeInto(readHome(), incomingFile(theirs), count, game);
}

function importExport(file: string, found: OwnScores, game?: string): void {
  const ours = readHome();
  const settled = settleIds(ours.reading, found.doubtful, found.scores);
  const faults = [...found.faults, ...settled.faults].sort((a, b) => a.line - b.line);
  const all = found.scores.concat(settled.scores);
  nameLines(file, "skipped", found.skipped);
  nameLines(file, "error", faults);
  if (faults.length > 0) throw new FileError(`${printable(file)}: nothing was imported`);
  if (all.length === 0 && found.skipped.length > 0) {
    throw new FileError(`${printable(file)}: no scores found`);
  }
  mergeInto(ours, incomingList(all), found.skipped.length, game);
}

function importReplay(file: string, bytes: Uint8Array, { game, name }: ImportOptions): void {
  const { stored, scores } = withFileError(file, "import this replay", () => {
    const stored = decodeReplay(bytes);
    if ((game ?? stored.gameId) !== stored.gameId) {
      throw new Error(`it is a run of ${stored.gameId}`);
    }
    const playback = withProgress("Checking the replay", checkReplay(replayOf(stored)));
    const attempt = attemptOf({ ...playback, stored }, "");
    demandHonestLevels(attempt);
    const scores = scoresOfReplay(attempt, stored, name).filter(({ score }) => score > 0);
    if (scores.length === 0) throw new Error("a score of 0 takes no place in a table");
    return { stored, scores };
  });
  const { home, reading } = readHome();
  const owns = scores.map((score) => ownScoreFor(home, reading, stored, score));
  const fresh = scores.filter((_, at) => !owns[at]);
  for (const { id, removed } of scores.map((score, at) => owns[at] ?? score)) {
    if (removed || !isReplayId(id) || findReplay(home, id)) continue;
    const path = replayPath(home, id);
    withFileError(path, "save the replay", () => writeReplay(path, stored));
  }
  saveScores(home, fresh);
  const known = scores.length - fresh.length;
  print(summary(`Imported ${plural(fresh.length, "score")}`, [[known, `${known} already there`]]));
  for (const score of fresh) {
    print(describeScore(score));
    if (score.name !== NO_NAME) continue;
    warn(`The replay has no name. To give it one: arcade scores rename ${score.id} ABC`);
  }
}

export function importFile(file: string, given: ImportOptions): void {
  const options = { ...given, game: given.game && gameNamed(given.game).about.id };
  const bytes = readFile(file);
  if (isReplay(bytes)) return importReplay(file, bytes, options);
  if (options.name) warn("warning: --name is for a replay, and this file is none");
  const { game, dates } = options;
  const kind = kindOf(bytes);
  if (kind === "score file") importScoreFile(file, bytes, game);
  else if (kind === "json") importExport(file, readJson(linesOf(bytes)), game);
  else if (kind === "csv") importExport(file, readSheet(linesOf(bytes), dates), game);
  else importPairs(file, bytes, game);
}
