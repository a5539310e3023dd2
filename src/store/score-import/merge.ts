// Decides which lines another home's scores add to ours. The outcome is the same in any order.
import { removal } from "../scoreboard/amend.ts";
import { NO_TICKS, timeOf, UNDATED } from "../scoreboard/entry.ts";
import type { Reading } from "../scoreboard/reading.ts";
import { NO_ROW } from "../scoreboard/rows.ts";
import { NO_NAME, type Score, supersedes } from "../scores.ts";
import { isSameTable } from "../tables.ts";
import type { Doubtful, Fault } from "./exported.ts";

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

const MS_A_DAY = 24 * 60 * 60 * 1000;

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
function twinsOf(
  reading: Reading,
  fresh: readonly Score[],
  theirs: ReadonlyMap<string, Score>,
): [Score, Score][] {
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

export function mergeOf(reading: Reading, incoming: readonly Score[]): Merge {
  const { rows } = reading.index;
  const theirs = new Map<string, Score>();
  for (const score of incoming) {
    const earlier = theirs.get(score.id);
    if (!earlier || supersedes(score, earlier)) theirs.set(score.id, score);
  }
  const merge: Merge = { lines: [], added: 0, updated: 0, removed: 0, known: 0, replaced: [] };
  const fresh: Score[] = [];
  for (const score of theirs.values()) {
    const row = rows.find(score.id);
    const isNews = row === NO_ROW || supersedes(score, rows.statementOf(row));
    if (isNews) merge.lines.push(score);
    if (row === NO_ROW) fresh.push(score);
    if (!score.removed) merge[row === NO_ROW ? "added" : isNews ? "updated" : "known"]++;
    else if (row !== NO_ROW && !rows.isRemoved(row)) merge.removed++;
  }
  merge.replaced = twinsOf(reading, fresh, theirs);
  for (const [replayed, own] of merge.replaced) {
    merge.lines.push(removal(replayed));
    if (theirs.get(own.id)?.removed) merge.removed++;
    else [merge.added, merge.known] = [merge.added - 1, merge.known + 1];
  }
  return merge;
}
