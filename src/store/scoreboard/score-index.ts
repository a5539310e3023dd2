// The scores that have been read, by id and by table.
import { COMPETITION, editOf, type Score, type TableId } from "../scores.ts";
import { isSameTable, placeAmong, STANDINGS_LENGTH, TABLE_LENGTH } from "../tables.ts";
import {
  type Entry,
  MOST_ORDER,
  MOST_TICKS,
  NO_ORDER,
  NO_TICKS,
  packedId,
  packedMedals,
  timeOf,
} from "./entry.ts";
import { NO_ROW, Rows } from "./rows.ts";

export interface TableSummary extends TableId {
  count: number;
  /** When its newest score was set, in milliseconds since 1970. 0 where none has a date. */
  latest: number;
}

export interface IndexedTable extends TableSummary {
  /** What its rows have for their table. */
  number: number;
  /** Every name that its level set has had, in lower case. */
  names: Set<string>;
  /** The name on its newest score, and that score's time. */
  newestName: string;
  namedAt: number;
  /** The rows of its top ten, or of a competition's standings, best first. */
  top: number[];
  /** Their points, at hand. The rows themselves lie far apart in memory. */
  topPoints: number[];
  /** The points of the tenth, which turn most rows away at a glance. */
  lowest: number;
  /** Their lines, once fetched. */
  shown?: Score[];
}

const AT_A_TIME = { tables: 16, rows: 8192 };

/** Something that few tables share. */
function bucketOf({ day, seed, set, level }: TableId): string | number {
  return day ?? seed ?? set ?? level;
}

function takeOut(table: IndexedTable, place: number): void {
  table.top.splice(place, 1);
  table.topPoints.splice(place, 1);
  table.lowest = -Infinity;
  table.shown = undefined;
}

export class ScoreIndex {
  readonly rows = new Rows();
  /** In the order of a listing. Some may have no scores left. */
  readonly tables: IndexedTable[] = [];
  readonly byNumber: IndexedTable[] = [];
  /** How often a table has been put in its place, which takes far longer than adding a score. */
  placings = 0;
  /** By `bucketOf`, since building a whole key for every line would be slow. */
  private readonly buckets = new Map<string | number, IndexedTable[]>();
  /** Those whose `newestName` is yet to become their `level`, which moves them in the order. */
  private readonly renamed = new Set<IndexedTable>();
  /** When a score falls out of a top ten, any other may be next. Those up to here are yet to try. */
  private untried = NO_ROW;

  tableFor(table: TableId): IndexedTable | undefined {
    for (const each of this.buckets.get(bucketOf(table)) ?? []) {
      if (isSameTable(each, table)) return each;
    }
    return undefined;
  }

  entryOf(score: Score): Entry {
    const table = this.tableFor(score) ?? this.newTable(score);
    table.names.add(score.level.toLowerCase());
    return {
      id: packedId(score.id),
      table: table.number,
      level: score.level,
      player: this.rows.numberOf(score),
      points: score.score,
      time: timeOf(score.date),
      order: Math.min(score.order ?? NO_ORDER, MOST_ORDER),
      ticks: Math.min(score.ticks ?? NO_TICKS, MOST_TICKS),
      edit: editOf(score),
      medals: packedMedals(score.medals ?? ""),
    };
  }

  add(entry: Entry, offset: number, length: number): void {
    const { rows } = this;
    const table = this.byNumber[entry.table];
    const replaced = rows.add(entry, offset, length);
    if (!table || replaced === undefined) return;
    const row = rows.last;
    if (replaced !== NO_ROW) this.withdraw(replaced, row);
    this.noteName(table, entry);
    if (!rows.isListed(row)) return;
    if (entry.time > table.latest) table.latest = entry.time;
    table.count++;
    this.offer(table, row);
  }

  get isSettled(): boolean {
    return this.untried === NO_ROW && this.renamed.size === 0;
  }

  /** Does a little of what `add` has put off: moving renamed tables, and refilling top tens. */
  doDeferred(): void {
    let moved = 0;
    for (const table of this.renamed) {
      if (moved++ === AT_A_TIME.tables) return;
      this.renamed.delete(table);
      this.tables.splice(this.tables.indexOf(table), 1);
      table.level = table.newestName;
      this.place(table);
    }
    for (
      const end = Math.max(NO_ROW, this.untried - AT_A_TIME.rows);
      this.untried > end;
      this.untried--
    ) {
      const table = this.byNumber[this.rows.tableOf(this.untried)];
      if (table && this.rows.isListed(this.untried)) this.offer(table, this.untried);
    }
  }

  private offer(table: IndexedTable, row: number): void {
    const points = this.rows.pointsOf(row);
    if (points < table.lowest) return;
    const isCompetition = table.mode === COMPETITION;
    if (isCompetition && !this.outdoesOwn(table, row)) return;
    const most = isCompetition ? STANDINGS_LENGTH : TABLE_LENGTH;
    const { top, topPoints } = table;
    let place = top.length;
    for (; place > 0; place--) {
      const lead = points - (topPoints[place - 1] ?? 0);
      const rival = top[place - 1] ?? NO_ROW;
      if (rival === row) return;
      if (lead < 0 || (lead === 0 && this.rows.precedes(rival, row))) break;
    }
    if (place === most) return;
    for (let at = Math.min(top.length, most - 1); at >= place; at--) {
      top[at] = at === place ? row : top[at - 1] ?? NO_ROW;
      topPoints[at] = at === place ? points : topPoints[at - 1] ?? 0;
    }
    table.lowest = topPoints[most - 1] ?? -Infinity;
    table.shown = undefined;
  }

  /** Says whether the row is its player's best so far, and if so takes out the one that was. */
  private outdoesOwn(table: IndexedTable, row: number): boolean {
    const { rows } = this;
    const place = table.top.findIndex((each) => rows.playerOf(each) === rows.playerOf(row));
    if (place < 0) return true;
    if (!rows.beats(row, table.top[place] ?? row)) return false;
    takeOut(table, place);
    return true;
  }

  private withdraw(row: number, successor: number): void {
    const { rows } = this;
    const table = this.byNumber[rows.tableOf(row)];
    if (!table || !rows.isListed(row, successor - 1)) return;
    table.count--;
    const place = table.top.indexOf(row);
    if (place < 0) return;
    takeOut(table, place);
    // In a competition, another try of the same player may be next.
    const isAsGood = table.mode === COMPETITION
      ? rows.playerOf(successor) === rows.playerOf(row) && !rows.beats(row, successor)
      : !rows.beats(row, successor) || rows.beats(successor, table.top.at(-1) ?? successor);
    const keepsPlace = rows.tableOf(successor) === table.number && rows.isListed(successor) &&
      isAsGood;
    if (!keepsPlace && table.count > table.top.length) this.untried = rows.last;
  }

  private newTable(score: Score): IndexedTable {
    const { game, level, set, difficulty, rules, seed, mode, day, together, players, bots } = score;
    const table: IndexedTable = {
      game,
      level,
      set,
      difficulty,
      rules,
      seed,
      mode,
      day,
      together,
      players,
      bots,
      count: 0,
      latest: 0,
      number: this.byNumber.length,
      names: new Set(),
      newestName: level,
      namedAt: -Infinity,
      top: [],
      topPoints: [],
      lowest: -Infinity,
      shown: undefined,
    };
    this.buckets.set(bucketOf(table), [...this.buckets.get(bucketOf(table)) ?? [], table]);
    this.byNumber.push(table);
    this.place(table);
    return table;
  }

  /** A renamed level keeps its table, which takes the latest name, in whatever order lines come. */
  private noteName(table: IndexedTable, { level, time }: Entry): void {
    if (time < table.namedAt || (time === table.namedAt && level >= table.newestName)) return;
    table.namedAt = time;
    if (level === table.newestName) return;
    table.newestName = level;
    this.renamed.add(table);
  }

  private place(table: IndexedTable): void {
    this.tables.splice(placeAmong(this.tables, table), 0, table);
    this.placings++;
  }
}
