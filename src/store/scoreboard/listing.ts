// The scores that a query asks for: the best of each table to any depth, with their ranks.
import { isCasual, type Terms } from "../../engine/competition.ts";
import type { Work } from "../../engine/work.ts";
import { startOfDay, today } from "../calendar.ts";
import { COMPETITION, type TableId } from "../scores.ts";
import { firstWhere, isSameTable, TABLE_LENGTH } from "../tables.ts";
import { UNDATED } from "./entry.ts";
import { Loops } from "./loops.ts";
import { isNamed, type Rows } from "./rows.ts";
import type { IndexedTable, ScoreIndex } from "./score-index.ts";

export interface ScoreQuery {
  game?: string;
  names?: readonly string[];
  level?: string;
  /** The installed competition that `level` names. */
  competition?: { table: TableId; terms: Terms };
  difficulty?: string;
  mode?: string;
  /** Which daily. */
  day?: string;
  players?: number;
  together?: string;
  /** Days of this machine's calendar, both included. */
  since?: string;
  until?: string;
  /** Past dailies and every try at a competition too, and no limit unless `top` sets one. */
  all?: boolean;
  /** How many of each table. */
  top?: number;
  sort?: "score" | "date";
}

/** A table's part of a listing: the places from `start` to before `end`. */
export interface Part {
  table: IndexedTable;
  start: number;
  end: number;
}

/** How many scores match, and are not listed. */
export interface LeftOut {
  belowTop: number;
  pastDailies: number;
  /** Tries at a competition that are not their player's best. */
  lesserTries: number;
  /** Scores under a competition's name that were not played on its present terms. */
  otherTerms: number;
}

export interface Listing {
  /** Table by table. Within one they are in no order until `rank` has been at them. */
  rows: Int32Array;
  /** In the order of the tables. None is empty. */
  parts: Part[];
  leftOut: LeftOut;
  /** Puts each table's best first, and gives, by row, their ranks in their whole tables. */
  rank(): Work<Uint32Array>;
  /** The same rows, the newest score first. */
  byDate(): Work<Int32Array>;
}

/** The listing would be longer than its reader may have. */
export class TooManyScores extends Error {}

const COST = { table: 8, player: 32, heap: 32, search: 8 };

/** A competition that is asked for is listed in full. */
export function topOf({ top, all, level, mode }: ScoreQuery, table?: TableId): number {
  const isResult = table?.mode === COMPETITION && (level !== undefined || mode !== undefined);
  return top ?? (all || isResult ? Infinity : TABLE_LENGTH);
}

/** In these heaps the worst row is on top. This puts `row` in its stead. */
function replaceWorst(rows: Rows, heap: Int32Array, row: number): void {
  let at = 0;
  for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
    if (child + 1 < heap.length && rows.beats(heap[child] ?? 0, heap[child + 1] ?? 0)) child++;
    if (!rows.beats(row, heap[child] ?? 0)) break;
    heap[at] = heap[child] ?? 0;
  }
  heap[at] = row;
}

function push(rows: Rows, heap: Int32Array, length: number, row: number): void {
  let at = length;
  for (; at > 0 && rows.beats(heap[(at - 1) >> 1] ?? 0, row); at = (at - 1) >> 1) {
    heap[at] = heap[(at - 1) >> 1] ?? 0;
  }
  heap[at] = row;
}

/** Under any revision of the rules. */
function isNamedCompetition(table: TableId, { competition }: ScoreQuery): boolean {
  return !!competition && isSameTable(table, { ...competition.table, rules: table.rules });
}

function isWanted(table: IndexedTable, query: ScoreQuery): boolean {
  const { game, difficulty, day, together, mode = "campaign", players = 1 } = table;
  return (query.game ?? game) === game && (query.difficulty ?? difficulty) === difficulty &&
    (query.mode ?? mode) === mode && (query.day ?? day) === day &&
    (query.players ?? players) === players && (query.together ?? together) === together &&
    (query.level === undefined || table.names.has(query.level.toLowerCase()) ||
      isNamedCompetition(table, query));
}

/** Gives a test of whether a row is of the names and the days that are asked for. */
function* rowFilter(rows: Rows, query: ScoreQuery, loops: Loops): Work<(row: number) => boolean> {
  const { names, since, until } = query;
  if (!names && !since && !until) return () => true;
  const from = since ? startOfDay(since) : until ? UNDATED + 1 : UNDATED;
  const to = until ? startOfDay(until, 1) : Infinity;
  const isAsked: boolean[] = [];
  yield* loops.each(rows.players.length, (at) => {
    const player = rows.players[at];
    isAsked.push(names?.some((name) => player && isNamed(player, name)) ?? true);
    return COST.player * (names?.length ?? 0);
  });
  return (row) =>
    !!isAsked[rows.playerOf(row)] && rows.timeOf(row) >= from && rows.timeOf(row) < to;
}

/** One table on its way into a listing. */
interface Share {
  table: IndexedTable;
  matches: number;
  /** Its part of the listing's rows, and how many of those have been found. */
  own?: Int32Array;
  found: number;
  ranks?: Uint32Array;
  /** Each player's best row, where only that counts. */
  bests?: Map<number, number>;
}

function take(rows: Rows, share: Share, own: Int32Array, row: number): number {
  if (share.matches === own.length) own[share.found++] = row;
  else if (share.found < own.length) push(rows, own, share.found++, row);
  else if (rows.beats(row, own[0] ?? 0)) replaceWorst(rows, own, row);
  else return 0;
  return COST.heap;
}

/** As of its start, whatever is added to the index meanwhile. */
export function* listingOf(index: ScoreIndex, query: ScoreQuery, most = Infinity): Work<Listing> {
  const { rows } = index;
  const { last } = rows;
  const loops = new Loops();
  const tables = [...index.tables];
  const shares = new Array<Share | undefined>(tables.length).fill(undefined);
  const leftOut = { belowTop: 0, pastDailies: 0, lesserTries: 0, otherTerms: 0 };
  let hasBests = false;

  function shareOf(row: number): Share | undefined {
    const share = rows.isListed(row, last) ? shares[rows.tableOf(row)] : undefined;
    return share?.bests && share.bests.get(rows.playerOf(row)) !== row ? undefined : share;
  }

  yield* loops.each(tables.length, (at) => {
    const table = tables[at];
    if (table && isWanted(table, query)) {
      const bests = table.mode === COMPETITION && !query.all
        ? new Map<number, number>()
        : undefined;
      shares[table.number] = {
        table,
        matches: 0,
        own: undefined,
        found: 0,
        ranks: undefined,
        bests,
      };
      hasBests ||= bests !== undefined;
    }
    return COST.table;
  });
  const isAsked = yield* rowFilter(rows, query, loops);
  yield* loops.each(hasBests ? last + 1 : 0, (row) => {
    const bests = shares[rows.tableOf(row)]?.bests;
    if (!bests || !rows.isListed(row, last)) return;
    const other = bests.get(rows.playerOf(row));
    const isBest = other === undefined || rows.beats(row, other);
    if (isBest) bests.set(rows.playerOf(row), row);
    if (other !== undefined && isAsked(isBest ? other : row)) leftOut.lesserTries++;
    return COST.search;
  });
  yield* loops.each(last + 1, (row) => {
    const share = shareOf(row);
    if (share && isAsked(row)) share.matches++;
  });

  const firstDay = query.all || query.mode || query.day ? "" : today();
  // A result that is published must not have the scores of a trial version mixed in.
  const isResult = !query.all && query.competition && !isCasual(query.competition.terms) &&
    tables.some((table) => shares[table.number]?.matches && isNamedCompetition(table, query));
  const parts: Part[] = [];
  let length = 0;
  for (const table of tables) {
    const matches = shares[table.number]?.matches ?? 0;
    const isPast = table.day !== undefined && table.day < firstDay;
    const isOther = isResult && !isNamedCompetition(table, query);
    const shown = isPast || isOther ? 0 : Math.min(matches, topOf(query, table));
    leftOut[isPast ? "pastDailies" : isOther ? "otherTerms" : "belowTop"] += matches - shown;
    if (shown > 0) parts.push({ table, start: length, end: length += shown });
  }
  if (length > most) throw new TooManyScores();
  const listed = new Int32Array(length);
  yield* loops.each(parts.length, (at) => {
    const part = parts[at];
    const share = part && shares[part.table.number];
    if (share) share.own = listed.subarray(part.start, part.end);
    return COST.table;
  });
  yield* loops.each(last + 1, (row) => {
    const share = shareOf(row);
    if (share?.own && isAsked(row)) return take(rows, share, share.own, row);
  });

  function* rank(): Work<Uint32Array> {
    const ranks = new Uint32Array(length).fill(1);
    for (const { table, start, end } of parts) {
      const share = shares[table.number];
      if (!share?.own) continue;
      yield* loops.sort(share.own, (row) => rows.pointsOf(row), (a, b) => rows.precedes(a, b));
      share.ranks = ranks.subarray(start, end);
    }
    // A row that was not asked for is counted at the first listed one that it beats.
    yield* loops.each(query.names || query.since || query.until ? last + 1 : 0, (row) => {
      const share = shareOf(row);
      if (!share?.own || !share.ranks || isAsked(row)) return;
      const place = firstWhere(share.own, (each) => rows.beats(row, each));
      if (place < share.ranks.length) share.ranks[place] = (share.ranks[place] ?? 0) + 1;
      return COST.search;
    });
    const byRow = new Uint32Array(last + 1);
    for (const { start, end } of parts) {
      let sum = 0;
      yield* loops.each(end - start, (at) => {
        byRow[listed[start + at] ?? 0] = sum += ranks[start + at] ?? 0;
      });
    }
    return byRow;
  }

  function* byDate(): Work<Int32Array> {
    // The file is nearly in order already, which makes sorting much quicker.
    const isInListing = new Uint8Array(last + 1);
    const newest = new Int32Array(length);
    let unfilled = length;
    yield* loops.each(length, (at) => void (isInListing[listed[at] ?? 0] = 1));
    yield* loops.each(last + 1, (row) => void (isInListing[row] && (newest[--unfilled] = row)));
    yield* loops.sort(newest, (row) => rows.timeOf(row), (a, b) => rows.beats(a, b));
    return newest;
  }

  return { rows: listed, parts, leftOut, rank, byDate };
}
