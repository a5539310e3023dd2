// What is remembered of each line of the score file: a row of numbers, 56 bytes in all.
import type { Score } from "../scores.ts";

const PAGE_BITS = 14;
const PAGE_MASK = (1 << PAGE_BITS) - 1;
/** The id table has a fixed size, since growing would stall. Its pages are made when first used. */
const BUCKET_PAGES = 128;

/** Rows count from 1, so that a cell which was never set refers to none. */
export const NO_ROW = 0;

const ROW_BYTES = 56;
/** A row is four doubles and then six 32-bit words. These are their places, each in its own unit. */
const DOUBLE = { points: 0, name: 1, offset: 2, id: 3, inRow: ROW_BYTES / 8 };
const WORD = {
  nextInBucket: 8,
  table: 9,
  length: 10,
  edit: 11,
  /** The first row with the same id. */
  arrival: 12,
  replacedBy: 13,
  inRow: ROW_BYTES / 4,
};

/** 53 bits that stand for a text. Two ids agree in them far more rarely than two random ids do. */
function hashOf(text: string): number {
  let low = 0x811c9dc5 | 0;
  let high = 0x41c6ce57;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    low = Math.imul(low ^ unit, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ unit, 0x5f356495);
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

function bucketPageOf(id: number): number {
  return (id >> PAGE_BITS) & (BUCKET_PAGES - 1);
}

export function nameHash(name: string): number {
  return hashOf(name.toUpperCase());
}

/**
 * A restated score gets a new row, and the old one is only marked. So the rows up to any `last` go
 * on describing the file as it was then, for work that is spread over time.
 */
export class Rows {
  last = NO_ROW;
  /** Two views of each page. Rows are added a page at a time, so nothing is ever copied. */
  private readonly doubles: Float64Array[] = [];
  private readonly words: Int32Array[] = [];
  /** The id table: the newest row of each bucket, which leads to the one before it. */
  private readonly buckets = Array<Int32Array | undefined>(BUCKET_PAGES).fill(undefined);

  tableOf(row: number): number {
    return this.word(row, WORD.table);
  }

  pointsOf(row: number): number {
    return this.double(row, DOUBLE.points);
  }

  /** A `nameHash`. */
  nameOf(row: number): number {
    return this.double(row, DOUBLE.name);
  }

  /** Where the line is in the file, in bytes. */
  placeOf(row: number): { offset: number; length: number } {
    return { offset: this.double(row, DOUBLE.offset), length: this.word(row, WORD.length) };
  }

  /** The row that counts for an id. */
  find(id: string): number {
    return this.findHash(hashOf(id));
  }

  /** Adds a row as the new `last`, and returns the one it replaces. Nothing if it does not count. */
  add(score: Score, table: number, offset: number, length: number): number | undefined {
    const id = hashOf(score.id);
    const edit = score.edit ?? 0;
    const earlier = this.findHash(id);
    if (earlier !== NO_ROW && edit <= this.word(earlier, WORD.edit) >>> 0) return undefined;
    const row = ++this.last;
    const page = row >> PAGE_BITS;
    const doubles = this.doubles[page] ??= new Float64Array((PAGE_MASK + 1) * DOUBLE.inRow);
    const words = this.words[page] ??= new Int32Array(doubles.buffer);
    const double = (row & PAGE_MASK) * DOUBLE.inRow;
    const word = (row & PAGE_MASK) * WORD.inRow;
    doubles[double + DOUBLE.points] = score.score;
    doubles[double + DOUBLE.name] = nameHash(score.name);
    doubles[double + DOUBLE.offset] = offset;
    doubles[double + DOUBLE.id] = id;
    const buckets = this.buckets[bucketPageOf(id)] ??= new Int32Array(PAGE_MASK + 1);
    words[word + WORD.nextInBucket] = buckets[id & PAGE_MASK] ?? NO_ROW;
    words[word + WORD.table] = table;
    words[word + WORD.length] = length;
    words[word + WORD.edit] = edit;
    words[word + WORD.arrival] = earlier === NO_ROW ? row : this.word(earlier, WORD.arrival);
    buckets[id & PAGE_MASK] = row;
    const earlierPage = earlier === NO_ROW ? undefined : this.words[earlier >> PAGE_BITS];
    if (earlierPage) earlierPage[(earlier & PAGE_MASK) * WORD.inRow + WORD.replacedBy] = row;
    return earlier;
  }

  /** Whether the row had a place in its table when `last` was the last row. */
  isListed(row: number, last = this.last): boolean {
    const successor = this.word(row, WORD.replacedBy);
    return (successor === NO_ROW || successor > last) && this.pointsOf(row) !== 0;
  }

  /** Of equal scores, the earlier one ranks higher. */
  beats(row: number, other: number): boolean {
    const lead = this.pointsOf(row) - this.pointsOf(other);
    return lead === 0 ? this.word(row, WORD.arrival) < this.word(other, WORD.arrival) : lead > 0;
  }

  describes(row: number, { id, score, name }: Score): boolean {
    return this.double(row, DOUBLE.id) === hashOf(id) &&
      this.pointsOf(row) === score && this.nameOf(row) === nameHash(name);
  }

  private double(row: number, field: number): number {
    return this.doubles[row >> PAGE_BITS]?.[(row & PAGE_MASK) * DOUBLE.inRow + field] ?? 0;
  }

  private word(row: number, field: number): number {
    return this.words[row >> PAGE_BITS]?.[(row & PAGE_MASK) * WORD.inRow + field] ?? 0;
  }

  private findHash(id: number): number {
    let row = this.buckets[bucketPageOf(id)]?.[id & PAGE_MASK] ?? NO_ROW;
    while (row !== NO_ROW && this.double(row, DOUBLE.id) !== id) {
      row = this.word(row, WORD.nextInBucket);
    }
    return row;
  }
}
