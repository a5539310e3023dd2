// What is remembered of each line of the score file: a row of numbers, 56 bytes in all.
import type { Score } from "../scores.ts";

const PAGE_BITS = 14;
const PAGE_MASK = (1 << PAGE_BITS) - 1;
/** Fixed, since growing would stall. Memory is spent only on the parts that are touched. */
const BUCKETS = 1 << 20;

/** Rows count from 1, so that a cell which was never set refers to none. */
export const NO_ROW = 0;

/** One number for each row. It grows a page at a time, so nothing is ever copied. */
class Column {
  private readonly pages: (Uint32Array | Float64Array)[] = [];

  constructor(private readonly Page: Uint32ArrayConstructor | Float64ArrayConstructor) {}

  get(row: number): number {
    return this.pages[row >> PAGE_BITS]?.[row & PAGE_MASK] ?? 0;
  }

  set(row: number, value: number): void {
    (this.pages[row >> PAGE_BITS] ??= new this.Page(PAGE_MASK + 1))[row & PAGE_MASK] = value;
  }
}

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

export function nameHash(name: string): number {
  return hashOf(name.toUpperCase());
}

/**
 * A restated score gets a new row, and the old one is only marked. So the rows up to any `last` go
 * on describing the file as it was then, for work that is spread over time.
 */
export class Rows {
  last = NO_ROW;
  readonly table = new Column(Uint32Array);
  readonly points = new Column(Float64Array);
  readonly name = new Column(Float64Array);
  /** Where the line is in the file, in bytes. */
  readonly offset = new Column(Float64Array);
  readonly length = new Column(Uint32Array);
  private readonly id = new Column(Float64Array);
  private readonly edit = new Column(Uint32Array);
  /** The first row with the same id. */
  private readonly arrival = new Column(Uint32Array);
  private readonly replacedBy = new Column(Uint32Array);
  /** The id table: the newest row of each bucket, and from each row the one before it. */
  private readonly buckets = new Uint32Array(BUCKETS);
  private readonly nextInBucket = new Column(Uint32Array);

  /** The row that counts for an id. */
  find(id: string): number {
    return this.findHash(hashOf(id));
  }

  /** Adds a row as the new `last`, and returns the one it replaces. Nothing if it does not count. */
  add(score: Score, offset: number, length: number): number | undefined {
    const id = hashOf(score.id);
    const edit = score.edit ?? 0;
    const earlier = this.findHash(id);
    if (earlier !== NO_ROW && edit <= this.edit.get(earlier)) return undefined;
    const row = ++this.last;
    const bucket = id & (BUCKETS - 1);
    this.nextInBucket.set(row, this.buckets[bucket] ?? NO_ROW);
    this.buckets[bucket] = row;
    this.id.set(row, id);
    this.points.set(row, score.score);
    this.name.set(row, nameHash(score.name));
    this.offset.set(row, offset);
    this.length.set(row, length);
    this.arrival.set(row, earlier === NO_ROW ? row : this.arrival.get(earlier));
    if (edit > 0) this.edit.set(row, edit);
    if (earlier !== NO_ROW) this.replacedBy.set(earlier, row);
    return earlier;
  }

  /** Whether the row had a place in its table when `last` was the last row. */
  isListed(row: number, last = this.last): boolean {
    const successor = this.replacedBy.get(row);
    return (successor === NO_ROW || successor > last) && this.points.get(row) !== 0;
  }

  /** Of equal scores, the earlier one ranks higher. */
  beats(row: number, other: number): boolean {
    const lead = this.points.get(row) - this.points.get(other);
    return lead === 0 ? this.arrival.get(row) < this.arrival.get(other) : lead > 0;
  }

  describes(row: number, { id, score, name }: Score): boolean {
    return this.id.get(row) === hashOf(id) && this.points.get(row) === score &&
      this.name.get(row) === nameHash(name);
  }

  private findHash(id: number): number {
    let row = this.buckets[id & (BUCKETS - 1)] ?? NO_ROW;
    while (row !== NO_ROW && this.id.get(row) !== id) row = this.nextInBucket.get(row);
    return row;
  }
}
