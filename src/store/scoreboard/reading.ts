// One reading of the score file, which goes on for as long as the file is only appended to.
import type { Stats } from "node:fs";
import { withPlainFile } from "../files.ts";
import { parseScore, type Score } from "../scores.ts";
import { type Line, LineReader } from "./lines.ts";
import { ScoreIndex } from "./score-index.ts";

/** How many lines were damaged or unknown, and the numbers of the first few. */
export interface Skipped {
  count: number;
  lines: number[];
}

const SKIPPED_LINES_NAMED = 5;
const LINES_AT_ONCE = 32;
/** A step is about half a millisecond of work. These are in units of one line read. */
const STEP = 256;
const COST = { table: 16, load: 128 };

type Stamp = Pick<Stats, "ino" | "size" | "mtimeMs" | "ctimeMs">;

export class Reading {
  readonly index = new ScoreIndex();
  /** The file is no longer the one that was read. */
  isOutdated = false;
  private readonly lines = new LineReader();
  private readonly damaged: Skipped = { count: 0, lines: [] };
  /** The number of an unfinished last line. */
  private tornLine: number | undefined;
  private stamp: Stamp | undefined;
  private isAtEnd = true;

  constructor(private readonly path: string) {}

  get isDone(): boolean {
    return this.isAtEnd && this.index.isTidy;
  }

  get progress(): number {
    return Math.min(1, this.lines.offset / (this.stamp?.size || 1));
  }

  get skipped(): Skipped {
    const { count, lines } = this.damaged;
    const torn = this.tornLine === undefined ? [] : [this.tornLine];
    return { count: count + torn.length, lines: [...lines, ...torn].slice(0, SKIPPED_LINES_NAMED) };
  }

  /** Sees whether the file has grown, or has been changed in any other way. */
  look(now: Stamp | undefined): void {
    const before = this.stamp;
    if (!now) return void (this.isOutdated ||= before !== undefined);
    const isSame = before?.ino === now.ino && before.size === now.size &&
      before.mtimeMs === now.mtimeMs && before.ctimeMs === now.ctimeMs;
    if (isSame) return;
    const isSound = withPlainFile(this.path, "read", (file) => this.lines.matches(file));
    if (before && !(isSound && now.ino === before.ino && now.size > before.size)) {
      this.isOutdated = true;
    }
    this.stamp = now;
    this.isAtEnd = false;
  }

  step(): void {
    const { index, lines } = this;
    for (let spent = 0; spent < STEP && !this.isAtEnd;) {
      const { placings } = index;
      const taken = lines.take(LINES_AT_ONCE);
      for (const line of taken) {
        if (this.read(line)) continue;
        if (this.damaged.count++ < SKIPPED_LINES_NAMED) this.damaged.lines.push(line.number);
      }
      if (taken.length > 0) this.tornLine = undefined;
      else this.load();
      spent += (taken.length || COST.load) + (index.placings - placings) * COST.table;
    }
    index.noteDates();
    if (this.isAtEnd) index.tidy();
  }

  /** The whole lines of some rows. Throws if they are not where they were. */
  fetch(wanted: readonly number[]): Score[] {
    const { rows } = this.index;
    if (wanted.length === 0) return [];
    return withPlainFile(this.path, "read", (file) =>
      wanted.map((row) => {
        const { offset, length } = rows.placeOf(row);
        const score = parseScore(this.lines.fetch(file, offset, length));
        if (score && rows.describes(row, score)) return score;
        this.isOutdated = true;
        throw new Error("it was changed while it was being read");
      }));
  }

  private load(): void {
    if (withPlainFile(this.path, "read", (file) => this.lines.load(file))) return;
    // Reading this line again later does no harm, since an id counts once.
    const rest = this.lines.rest();
    this.tornLine = this.read(rest) ? undefined : rest.number;
    this.isAtEnd = true;
  }

  /** Says whether the line is sound. */
  private read({ text, offset, length }: Line): boolean {
    const score = parseScore(text);
    if (score) this.index.add(score, offset, length);
    return score !== undefined || text === "";
  }
}
