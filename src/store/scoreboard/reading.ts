// One reading of the score file, which goes on for as long as the file is only appended to.
import { readSync, type Stats } from "node:fs";
import { withPlainFile } from "../files.ts";
import { parseScore, type Score } from "../scores.ts";
import { type Line, LineReader, type Source, sourceOf } from "./lines.ts";
import { NO_ROW } from "./rows.ts";
import { ScoreIndex } from "./score-index.ts";
import { Skimmer } from "./skimmer.ts";

/** How many lines were damaged or unknown, and the numbers of the first few. */
export interface Skipped {
  count: number;
  lines: number[];
}

const SKIPPED_LINES_NAMED = 5;
/** A step is about half a millisecond of work. These are in units of one line skimmed. */
const STEP = 256;
const COST = { parse: 4, table: 16, load: 128 };

type Stamp = Pick<Stats, "ino" | "size" | "mtimeMs" | "ctimeMs">;

export class Reading {
  readonly index = new ScoreIndex();
  /** The file is no longer the one that was read. */
  isOutdated = false;
  private readonly lines = new LineReader();
  private readonly skimmer = new Skimmer(this.index);
  private readonly damaged: Skipped = { count: 0, lines: [] };
  /** The number of an unfinished last line. */
  private tornLine: number | undefined;
  private stamp: Stamp | undefined;
  private isAtEnd = true;

  /** `file` is its path, or all its bytes. */
  constructor(private readonly file: string | Uint8Array) {}

  get isDone(): boolean {
    return this.isAtEnd && this.index.isSettled;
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
    const isSound = this.withFile((file) => this.lines.matches(file));
    if (before && !(isSound && now.ino === before.ino && now.size > before.size)) {
      this.isOutdated = true;
    }
    this.stamp = now;
    this.isAtEnd = false;
  }

  step(): void {
    const { index, lines, skimmer } = this;
    for (let spent = 0; spent < STEP && !this.isAtEnd; spent++) {
      if (lines.skim(skimmer.read)) {
        this.tornLine = undefined;
        continue;
      }
      const { placings } = index;
      const line = lines.next();
      if (!line) this.load();
      else {
        this.tornLine = undefined;
        const isNamed = !this.read(line) && this.damaged.count++ < SKIPPED_LINES_NAMED;
        if (isNamed) this.damaged.lines.push(line.number);
      }
      spent += (line ? COST.parse : COST.load) + (index.placings - placings) * COST.table;
    }
    if (this.isAtEnd) index.doDeferred();
  }

  /** The whole lines of some rows. Throws if they are not where they were. */
  fetch(wanted: readonly number[]): Score[] {
    const { rows } = this.index;
    if (wanted.length === 0) return [];
    return this.withFile((file) =>
      wanted.map((row) => {
        const { offset, length } = rows.placeOf(row);
        const score = parseScore(this.lines.fetch(file, offset, length));
        if (score && rows.describes(row, score)) {
          if (score.date === null) score.order = rows.orderOf(row);
          return score;
        }
        this.isOutdated = true;
        throw new Error("it was changed while it was being read");
      })
    );
  }

  /** The line that counts for an id. */
  find(id: string): Score | undefined {
    const row = this.index.rows.find(id);
    return row === NO_ROW ? undefined : this.fetch([row])[0];
  }

  private withFile<T>(use: (file: Source) => T): T {
    if (typeof this.file !== "string") return use(sourceOf(this.file));
    return withPlainFile(
      this.file,
      "read",
      (file) => use((into, offset) => readSync(file, into, 0, into.length, offset)),
    );
  }

  private load(): void {
    if (this.withFile((file) => this.lines.load(file))) return;
    // Reading this line again later does no harm, since an id counts once.
    const rest = this.lines.rest();
    this.tornLine = this.read(rest) ? undefined : rest.number;
    this.isAtEnd = true;
  }

  /** Says whether the line is sound. */
  private read({ text, offset, length }: Line): boolean {
    const score = parseScore(text);
    if (score) {
      const entry = this.index.entryOf(score);
      this.index.add(entry, offset, length);
      this.skimmer.learn(offset, entry);
    }
    return score !== undefined || text === "";
  }
}

/** A finished reading of a score file that is in memory. */
export function readingOf(bytes: Uint8Array): Reading {
  const reading = new Reading(bytes);
  reading.look({ ino: 0, size: bytes.length, mtimeMs: 0, ctimeMs: 0 });
  while (!reading.isDone) reading.step();
  return reading;
}
