// Decides which lines another home's scores add to ours. The outcome is the same in any order.
import { MS_A_DAY } from "../../engine/daily.ts";
import { removal } from "../scoreboard/amend.ts";
import { NO_TICKS, timeOf, UNDATED } from "../scoreboard/entry.ts";
import type { Reading } from "../scoreboard/reading.ts";
import { NO_ROW } from "../scoreboard/rows.ts";
import { NO_NAME, saysSame, type Score, supersedes } from "../scores.ts";
import { isSameTable } from "../tables.ts";
import type { Doubtful, Fault } from "./own-json.ts";

/** Another home's scores, each ID once. */
export interface Incoming {
  /** A few thousand at a time, so that a million are never in memory together. */
  batches: Iterable<readonly Score[]>;
  has(id: string): boolean;
}

export interface Merge {
  /** To be appended. */
  lines: Score[];
  added: number;
  /** Renamed, or restated after another lap. */
  updated: number;
  removed: number;
  known: number;
  /** Scores that were made from a replay, each with the run's own score that takes its place. */
  replaced: [Score, Score][];
}

const BATCH = 10_000;

/** A replay tells how long a run lasted, and not when it was. */
export function isFromReplay({ date, ticks }: Score): boolean {
  return date === null && ticks !== undefined;
}

/** As far as two lines can tell. */
export function isSameRun(replayed: Score, own: Score): boolean {
  return isSameTable(replayed, own) && replayed.score === own.score &&
    (own.ticks ?? replayed.ticks) === replayed.ticks;
}

export function isSamePlayer(replayed: Score, own: Score): boolean {
  return replayed.name === NO_NAME || replayed.name === own.name;
}

/** Our scores, removed ones too, whose rows pass a test. By their points. */
export function scoresWhere(
  reading: Reading,
  passes: (row: number) => boolean,
): Map<number, Score[]> {
  const { rows } = reading.index;
  const wanted: number[] = [];
  for (let row = 1; row <= rows.last; row++) {
    if (rows.isLatest(row) && passes(row)) wanted.push(row);
  }
  const byPoints = new Map<number, Score[]>();
  for (const score of reading.fetch(wanted)) {
    byPoints.get(score.score)?.push(score) ?? byPoints.set(score.score, [score]);
  }
  return byPoints;
}

/** Takes the first that passes out of a list, so that no other score can be matched with it. */
function claim(list: Score[] | undefined, passes: (score: Score) => boolean): Score | undefined {
  const at = list?.findIndex(passes) ?? -1;
  return at < 0 ? undefined : list?.splice(at, 1)[0];
}

/** A spreadsheet may have cut the time off a date, and we may have renamed the score since. */
function isAlike(theirs: Score, ours: Score): boolean {
  const gap = Math.abs(timeOf(theirs.date) - timeOf(ours.date));
  return theirs.game === ours.game && theirs.difficulty === ours.difficulty &&
    (theirs.name === ours.name ? gap < MS_A_DAY : gap === 0 && ours.date !== null);
}

/** Gives each the ID under which we have it, or else its own if that is fit to be kept. */
export function settleIds(
  reading: Reading,
  doubtful: readonly Doubtful[],
  others: readonly Score[],
): { scores: Score[]; faults: Fault[] } {
  if (doubtful.length === 0) return { scores: [], faults: [] };
  const { rows } = reading.index;
  const points = new Set(doubtful.map(({ score }) => score.score));
  const taken = new Set([...others, ...doubtful.map(({ score }) => score)].map(({ id }) => id));
  const ours = scoresWhere(reading, (row) => points.has(rows.pointsOf(row)));
  const settled = { scores: [] as Score[], faults: [] as Fault[] };
  for (const { score, fault } of doubtful) {
    const own = rows.find(score.id) === NO_ROW
      ? claim(ours.get(score.score), (each) => !taken.has(each.id) && isAlike(score, each))
      : undefined;
    if (own || !fault) settled.scores.push(own ?? score);
    else settled.faults.push(fault);
  }
  return settled;
}

/** The pairs of a score from a replay and the run's own, of which one is new and one is only ours. */
function twinsOf(reading: Reading, fresh: readonly Score[], theirs: Incoming): [Score, Score][] {
  if (fresh.length === 0) return [];
  const { rows } = reading.index;
  const points = new Set(fresh.filter(isFromReplay).map(({ score }) => score));
  const ours = scoresWhere(reading, (row) =>
    points.has(rows.pointsOf(row)) ||
    (rows.timeOf(row) === UNDATED && rows.ticksOf(row) !== NO_TICKS));
  return fresh.flatMap((score): [Score, Score][] => {
    const pair = (own: Score): [Score, Score] => isFromReplay(score) ? [score, own] : [own, score];
    const twin = claim(
      ours.get(score.score),
      (own) =>
        isFromReplay(own) !== isFromReplay(score) && !theirs.has(own.id) && !pair(own)[0].removed &&
        isSameRun(...pair(own)) && isSamePlayer(...pair(own)),
    );
    return twin ? [pair(twin)] : [];
  });
}

export function incomingList(scores: readonly Score[]): Incoming {
  const byId = new Map<string, Score>();
  for (const score of scores) {
    const earlier = byId.get(score.id);
    if (!earlier || supersedes(score, earlier)) byId.set(score.id, score);
  }
  function* batches(all: readonly Score[]): Generator<Score[]> {
    for (let from = 0; from < all.length; from += BATCH) yield all.slice(from, from + BATCH);
  }
  return { batches: batches([...byId.values()]), has: (id) => byId.has(id) };
}

/** The lines that count in another home's score file, removals included. */
export function incomingFile(theirs: Reading): Incoming {
  const { rows } = theirs.index;
  function* batches(): Generator<Score[]> {
    for (let from = 1; from <= rows.last; from += BATCH) {
      const length = Math.min(BATCH, rows.last + 1 - from);
      const all = Array.from({ length }, (_, at) => from + at);
      yield theirs.fetch(all.filter((row) => rows.isLatest(row)));
    }
  }
  return { batches: batches(), has: (id) => rows.find(id) !== NO_ROW };
}

export function mergeOf(reading: Reading, batch: readonly Score[], theirs: Incoming): Merge {
  const { rows } = reading.index;
  const merge: Merge = { lines: [], added: 0, updated: 0, removed: 0, known: 0, replaced: [] };
  const fresh: Score[] = [];
  for (const score of batch) {
    const row = rows.find(score.id);
    const ours = row === NO_ROW ? undefined : rows.statementOf(row);
    const isNews = !ours || supersedes(score, ours);
    if (isNews) merge.lines.push(score);
    if (!ours) fresh.push(score);
    const kind = !ours ? "added" : isNews && !saysSame(score, ours) ? "updated" : "known";
    if (!score.removed) merge[kind]++;
    else if (ours && !rows.isRemoved(row)) merge.removed++;
  }
  merge.replaced = twinsOf(reading, fresh, theirs);
  for (const [replayed, own] of merge.replaced) {
    merge.lines.push(removal(replayed));
    if (own.removed && theirs.has(own.id)) merge.removed++;
    else [merge.added, merge.known] = [merge.added - 1, merge.known + 1];
  }
  return merge;
}
