// The best of each table to any depth, for everyone or for one name.
import type { Work } from "../../engine/work.ts";
import type { TableId } from "../scores.ts";
import { firstWhere, TABLE_LENGTH } from "../tables.ts";
import { nameHash, type Rows } from "./rows.ts";
import type { IndexedTable, ScoreIndex } from "./score-index.ts";

export interface ScoreQuery {
  game?: string;
  name?: string;
  level?: string;
  difficulty?: string;
  /** How many of each table. */
  top?: number;
}

export interface Standing {
  table: TableId;
  /** Best first. */
  rows: number[];
  /** Their places in the whole table, where only one name is listed. */
  ranks?: Uint32Array;
}

/** How many comparisons of two rows, or as much other work, fit between two yields. */
const SLICE = 8192;
const COST = { table: 8, heap: 32, search: 8 };

/** In these heaps the worst row is on top. This puts `row` in its stead. */
function replaceWorst(rows: Rows, heap: number[], length: number, row: number): void {
  let at = 0;
  for (let child = 1; child < length; at = child, child = 2 * at + 1) {
    if (child + 1 < length && rows.beats(heap[child] ?? 0, heap[child + 1] ?? 0)) child++;
    if (!rows.beats(row, heap[child] ?? 0)) break;
    heap[at] = heap[child] ?? 0;
  }
  heap[at] = row;
}

function push(rows: Rows, heap: number[], row: number): void {
  let at = heap.length;
  for (; at > 0 && rows.beats(heap[(at - 1) >> 1] ?? 0, row); at = (at - 1) >> 1) {
    heap[at] = heap[(at - 1) >> 1] ?? 0;
  }
  heap[at] = row;
}

/** A loop from 0 to `count` - 1, whose `visit` returns what it cost beyond 1. */
type Loop = (count: number, visit: (at: number) => number | void) => Work<void>;

/** Loops that share one account, so that many short ones yield as often as a long one. */
function slicedLoops(): Loop {
  let spent = 0;
  return function* (count, visit) {
    for (let at = 0; at < count; at++) {
      spent += 1 + (visit(at) ?? 0);
      if (spent < SLICE) continue;
      spent = 0;
      // Beside reading the file, all of this is next to nothing.
      yield 1;
    }
  };
}

function isWanted(table: IndexedTable, { game, difficulty, level }: ScoreQuery): boolean {
  return (game ?? table.game) === table.game &&
    (difficulty ?? table.difficulty) === table.difficulty &&
    (level === undefined || table.names.has(level.toLowerCase()));
}

/** As of its start, whatever is added to the index meanwhile. No table in it is empty. */
export function* standingsOf(index: ScoreIndex, query: ScoreQuery): Work<Standing[]> {
  const { rows } = index;
  const { last } = rows;
  const sliced = slicedLoops();
  const { top = TABLE_LENGTH } = query;
  const name = query.name === undefined ? undefined : nameHash(query.name);
  const tables = [...index.tables];
  const byNumber = new Array<Standing | undefined>(tables.length).fill(undefined);
  const standingOf = (row: number): Standing | undefined =>
    rows.isListed(row, last) ? byNumber[rows.tableOf(row)] : undefined;

  yield* sliced(tables.length, (at) => {
    const table = tables[at];
    if (table && isWanted(table, query)) byNumber[table.number] = { table, rows: [] };
    return COST.table;
  });

  yield* sliced(last + 1, (row) => {
    if (name !== undefined && rows.nameOf(row) !== name) return;
    const heap = standingOf(row)?.rows;
    if (!heap) return;
    if (heap.length < top) push(rows, heap, row);
    else if (rows.beats(row, heap[0] ?? 0)) replaceWorst(rows, heap, top, row);
    else return;
    return COST.heap;
  });

  const standings: Standing[] = [];
  for (const { number } of tables) {
    const standing = byNumber[number];
    if (!standing?.rows.length) continue;
    const heap = standing.rows;
    yield* sliced(heap.length, (sorted) => {
      const length = heap.length - 1 - sorted;
      const worst = heap[0] ?? 0;
      replaceWorst(rows, heap, length, heap[length] ?? 0);
      heap[length] = worst;
      return COST.heap;
    });
    if (name !== undefined) standing.ranks = new Uint32Array(heap.length);
    standings.push(standing);
  }
  if (name === undefined) return standings;

  // Each row is counted at the first listed one that does not beat it. A rank is the sum so far.
  yield* sliced(last + 1, (row) => {
    const standing = standingOf(row);
    if (!standing?.ranks) return;
    const place = firstWhere(standing.rows, (each) => !rows.beats(each, row));
    if (place < standing.ranks.length) standing.ranks[place] = (standing.ranks[place] ?? 0) + 1;
    return COST.search;
  });
  for (const { ranks = [] } of standings) {
    let sum = 0;
    yield* sliced(ranks.length, (at) => void (ranks[at] = sum += ranks[at] ?? 0));
  }
  return standings;
}
