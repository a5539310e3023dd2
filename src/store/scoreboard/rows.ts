// What is remembered of each line of the score file: a row of numbers, 72 bytes in all.
import { REMOVED, type Score, type Statement, supersedes } from "../scores.ts";
import {
  type Entry,
  ID_WORDS,
  MOST_ORDER,
  NO_ORDER,
  packedId,
  UNDATED,
  unpackId,
} from "./entry.ts";

/** Whom a score is credited to. */
export type Player = Pick<Score, "name" | "team" | "guest">;

/** These are enums, since the bundler writes their values in place. */
enum Page {
  bits = 14,
  mask = (1 << bits) - 1,
}

/** The id table has a fixed size, since growing would stall. Its pages are made when first used. */
const BUCKET_BITS = 21;

/** Rows count from 1, so that a cell which was never set refers to none. */
export const NO_ROW = 0;

/** A row is three doubles and then twelve 32-bit words. These are their places, each in its unit. */
enum Double {
  offset,
  points,
  /** Without a date, UNDATED plus its order. */
  time,
  inRow = 9,
}

enum Word {
  table = 6,
  player,
  edit,
  replacedBy,
  ticks,
  medals,
  length,
  nextInBucket,
  id,
  inRow = 18,
}

function bucketOf(id: Int32Array): number {
  let hash = 0;
  for (let word = 0; word < ID_WORDS; word++) {
    hash = Math.imul(hash ^ hash >>> 15 ^ (id[word] ?? 0), 0x9e3779b1);
  }
  return Math.imul(hash ^ hash >>> 15, 0x5f356495) >>> 32 - BUCKET_BITS;
}

/** Whether a name, in any letter case, is the player's or that of one of their team. */
export function isNamed({ name, team = [] }: Player, wanted: string): boolean {
  const plain = (text: string): string => text.toUpperCase().normalize();
  return [name, ...team].some((each) => plain(each) === plain(wanted));
}

/**
 * A restated score gets a new row, and the old one is only marked. So the rows up to any `last` go
 * on describing the file as it was then, for work that is spread over time.
 */
export class Rows {
  last = NO_ROW;
  readonly players: Player[] = [];
  private readonly playerNumbers = new Map<string, number>();
  /** Two views of each page. Rows are added a page at a time, so nothing is ever copied. */
  private readonly doubles: Float64Array[] = [];
  private readonly words: Int32Array[] = [];
  /** The id table: the newest row of each bucket, which leads to the one before it. */
  private readonly buckets = Array<Int32Array | undefined>(1 << BUCKET_BITS - Page.bits)
    .fill(undefined);

  /** A player's place in `players`, where a new one is added. */
  numberOf({ name, team, guest }: Player): number {
    const key = JSON.stringify([name, team, guest]);
    const number = this.playerNumbers.get(key) ?? this.players.push({ name, team, guest }) - 1;
    this.playerNumbers.set(key, number);
    return number;
  }

  tableOf(row: number): number {
    return this.word(row, Word.table);
  }

  pointsOf(row: number): number {
    return this.double(row, Double.points);
  }

  timeOf(row: number): number {
    const time = this.double(row, Double.time);
    return time > UNDATED + MOST_ORDER ? time : UNDATED;
  }

  /** Nothing for a score that has a date. */
  orderOf(row: number): number | undefined {
    return this.timeOf(row) === UNDATED ? this.double(row, Double.time) - UNDATED : undefined;
  }

  playerOf(row: number): number {
    return this.word(row, Word.player);
  }

  ticksOf(row: number): number {
    return this.word(row, Word.ticks);
  }

  medalsOf(row: number): number {
    return this.word(row, Word.medals);
  }

  /** Writes the id's bytes, and returns how many they are. 0 where only the line has it. */
  copyId(row: number, into: Uint8Array, at: number): number {
    const page = this.words[row >> Page.bits];
    return page ? unpackId(page, (row & Page.mask) * Word.inRow + Word.id, into, at) : 0;
  }

  statementOf(row: number): Statement {
    const edit = this.word(row, Word.edit) >>> 0;
    return { name: this.nameOf(row), score: this.pointsOf(row), edit, order: this.orderOf(row) };
  }

  /** Where the line is in the file, in bytes. */
  placeOf(row: number): { offset: number; length: number } {
    return { offset: this.double(row, Double.offset), length: this.word(row, Word.length) };
  }

  /** The row that counts for an id. */
  find(text: string): number {
    const id = packedId(text);
    const bucket = bucketOf(id);
    return this.findFrom(this.buckets[bucket >> Page.bits]?.[bucket & Page.mask] ?? NO_ROW, id);
  }

  /** Adds a row as the new `last`, and returns the one it replaces. Nothing if it does not count. */
  add(entry: Entry, offset: number, length: number): number | undefined {
    const bucket = bucketOf(entry.id);
    const buckets = this.buckets[bucket >> Page.bits] ??= new Int32Array(Page.mask + 1);
    const neighbour = buckets[bucket & Page.mask] ?? NO_ROW;
    const earlier = this.findFrom(neighbour, entry.id);
    const inherited = earlier === NO_ROW ? undefined : this.orderOf(earlier);
    const order = entry.order === NO_ORDER ? inherited ?? offset : entry.order;
    if (earlier !== NO_ROW && !this.replace(earlier, entry, order)) return undefined;
    const row = ++this.last;
    const page = row >> Page.bits;
    const doubles = this.doubles[page] ??= new Float64Array((Page.mask + 1) * Double.inRow);
    const words = this.words[page] ??= new Int32Array(doubles.buffer);
    const double = (row & Page.mask) * Double.inRow;
    const word = (row & Page.mask) * Word.inRow;
    doubles[double + Double.offset] = offset;
    doubles[double + Double.points] = entry.points;
    doubles[double + Double.time] = entry.time === UNDATED ? UNDATED + order : entry.time;
    words[word + Word.table] = entry.table;
    words[word + Word.player] = entry.player;
    words[word + Word.edit] = entry.edit;
    words[word + Word.ticks] = entry.ticks;
    words[word + Word.medals] = entry.medals;
    words[word + Word.length] = length;
    words[word + Word.nextInBucket] = neighbour;
    for (let at = 0; at < ID_WORDS; at++) words[word + Word.id + at] = entry.id[at] ?? 0;
    buckets[bucket & Page.mask] = row;
    return earlier;
  }

  /** Whether the row was the one that counts for its id when `last` was the last row. */
  isLatest(row: number, last = this.last): boolean {
    const successor = this.word(row, Word.replacedBy);
    return row !== NO_ROW && (successor === NO_ROW || successor > last);
  }

  isRemoved(row: number): boolean {
    return this.word(row, Word.edit) === (REMOVED | 0);
  }

  /** Whether the row had a place in its table when `last` was the last row. */
  isListed(row: number, last = this.last): boolean {
    return this.isLatest(row, last) && !this.isRemoved(row) && this.pointsOf(row) !== 0;
  }

  /** Of equal scores, the earlier one ranks higher. */
  beats(row: number, other: number): boolean {
    const lead = this.pointsOf(row) - this.pointsOf(other);
    return lead === 0 ? this.precedes(row, other) : lead > 0;
  }

  /** By date or order, name and id. Never by row, which differs between merged homes. */
  precedes(row: number, other: number): boolean {
    const lead = this.double(other, Double.time) - this.double(row, Double.time);
    if (lead !== 0) return lead > 0;
    const name = this.nameOf(row);
    const otherName = this.nameOf(other);
    if (name !== otherName) return name < otherName;
    for (let at = Word.id; at < Word.id + ID_WORDS; at++) {
      const gap = this.word(other, at) - this.word(row, at);
      if (gap !== 0) return gap > 0;
    }
    return false;
  }

  describes(row: number, { id, score, name }: Score): boolean {
    return this.hasId(row, packedId(id)) &&
      this.pointsOf(row) === score && this.nameOf(row) === name;
  }

  private nameOf(row: number): string {
    return this.players[this.playerOf(row)]?.name ?? "";
  }

  /** Marks a row as replaced by the next one, if that supersedes it. */
  private replace(row: number, { player, points, edit }: Entry, order: number): boolean {
    const line = { name: this.players[player]?.name ?? "", score: points, edit, order };
    const page = this.words[row >> Page.bits];
    if (!page || !supersedes(line, this.statementOf(row))) return false;
    page[(row & Page.mask) * Word.inRow + Word.replacedBy] = this.last + 1;
    return true;
  }

  private double(row: number, field: number): number {
    return this.doubles[row >> Page.bits]?.[(row & Page.mask) * Double.inRow + field] ?? 0;
  }

  private word(row: number, field: number): number {
    return this.words[row >> Page.bits]?.[(row & Page.mask) * Word.inRow + field] ?? 0;
  }

  private hasId(row: number, id: Int32Array): boolean {
    for (let at = 0; at < ID_WORDS; at++) if (this.word(row, Word.id + at) !== id[at]) return false;
    return true;
  }

  private findFrom(first: number, id: Int32Array): number {
    let row = first;
    while (row !== NO_ROW && !this.hasId(row, id)) row = this.word(row, Word.nextInBucket);
    return row;
  }
}
