// A level file as the editor holds it: the grid as cells, and every other line as it was written.
import { Buffer } from "node:buffer";
import { GAMES } from "../../games/list.ts";
import { clamp, type Size } from "../../graphics/geometry.ts";
import { decodeLines } from "../../levels/decode.ts";
import { holdsLevels, joinLevels, splitLevels } from "../../levels/forms/joined.ts";
import { type HeaderEntry, readLayout } from "../../levels/layout.ts";
import { isEntry } from "../../levels/line-kinds.ts";
import { isError } from "../../levels/problems.ts";

/** Rows of one width, in the file's own glyphs. Edits share the rows that they leave alone. */
export type Cells = readonly (readonly string[])[];

export interface Draft {
  /** The lines above the grid. */
  head: readonly string[];
  cells: Cells;
  /** The lines under the grid. The last is empty if the file ends with a line end. */
  tail: readonly string[];
  /** The grid's lines as they were read, so that an untouched one keeps its trailing spaces. */
  written: readonly string[];
  /** How many lines had to be moved out of the grid to read it. */
  lifted: number;
  indent: string;
  lineEnd: string;
  hasByteOrderMark: boolean;
  /** The lines of the file's other levels, where it holds several. */
  before: readonly (readonly string[])[];
  after: readonly (readonly string[])[];
}

const RULE = "---";
const BYTE_ORDER_MARK = "\ufeff";

const isRule = (line: string): boolean => /^\s*-{3,}\s*$/.test(line);
const isFilled = (line: string): boolean => line.trim() !== "";

export function gridSize(cells: Cells): Size {
  return { width: cells[0]?.length ?? 0, height: cells.length };
}

/** Moves comments and settings that have strayed into the grid, or under it, up to the header. */
function liftStrays(lines: readonly string[]): { lines: readonly string[]; lifted: number } {
  const { rows, gridAt, entries, problems } = readLayout(lines);
  const strays = new Set(
    problems.filter(isError).map(({ line }) => line).filter((line) => line >= gridAt.line),
  );
  if (rows.length === 0 || strays.size === 0) return { lines, lifted: 0 };
  const kept = lines.filter((_, index) => !strays.has(index + 1));
  const moved = lines.filter((_, index) => strays.has(index + 1));
  const at = entries.at(-1)?.keyAt.line ?? gridAt.line - 1;
  return { lines: kept.slice(0, at).concat(moved, kept.slice(at)), lifted: moved.length };
}

/** The level at `index` of the file, or its last. */
export function readDraft(bytes: Uint8Array, index = 0): Draft {
  const whole = decodeLines(bytes);
  const levels = splitLevels(whole, GAMES).map((piece) => piece.lines);
  const own = clamp(index, 0, levels.length - 1);
  const { lines, lifted } = liftStrays(levels[own] ?? whole);
  const { rows, gridAt } = readLayout(lines);
  const top = rows.length ? gridAt.line - 1 : lines.findLastIndex(isFilled) + 1;
  const glyphs = rows.map((row) => [...row]);
  const width = glyphs.reduce((most, row) => Math.max(most, row.length), 0);
  // Without its zeros, UTF-16 has the same line ends as any other text.
  const raw = Buffer.from(bytes).toString("latin1").replaceAll("\0", "");
  return {
    head: lines.slice(0, top),
    cells: glyphs.map((row) => Array.from({ length: width }, (_, x) => row[x] ?? " ")),
    tail: lines.slice(top + rows.length),
    written: lines.slice(top, top + rows.length),
    lifted,
    indent: rows.length ? lines[top]?.slice(0, gridAt.column - 1) ?? "" : "",
    lineEnd: /\r\n|\n|\r/.exec(raw)?.[0] ?? "\n",
    hasByteOrderMark: /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/.test(raw),
    before: levels.slice(0, own),
    after: levels.slice(own + 1),
  };
}

/** The lines of the level, and the index among them of the grid's first row. */
export function linesOf(draft: Draft): { lines: string[]; top: number } {
  const { head, cells, tail, written, indent } = draft;
  const grid = cells.map((row, y) => {
    const text = row.join("").trimEnd();
    const old = written[y];
    return old?.slice(indent.length).trimEnd() === text ? old : (indent + text).trimEnd();
  });
  const lines = [...head, ...grid, ...tail];
  const first = grid.findIndex(isFilled);
  const isGridFound = first < 0 || readLayout(lines).gridAt.line === head.length + first + 1;
  if (isGridFound) return { lines, top: head.length };
  // The top row has come to read as a part of the header, which a rule between them prevents.
  return { lines: lines.toSpliced(head.length, 0, RULE), top: head.length + 1 };
}

const levelsOf = (
  draft: Draft,
): (readonly string[])[] => [...draft.before, linesOf(draft).lines, ...draft.after];

/** Whether the level would run into another of its file, as it does without its `game` line. */
export function harmsOthers(draft: Draft): boolean {
  const levels = levelsOf(draft);
  return levels.length > 1 && !holdsLevels(joinLevels(levels, GAMES), levels, GAMES);
}

/** "level 2 of 5", or "" for the only one of its file. */
export function placeInFile({ before, after }: Draft): string {
  const count = before.length + 1 + after.length;
  return count > 1 ? `level ${before.length + 1} of ${count}` : "";
}

export function bytesOf(draft: Draft): Uint8Array {
  const mark = draft.hasByteOrderMark ? BYTE_ORDER_MARK : "";
  return new TextEncoder().encode(mark + joinLevels(levelsOf(draft), GAMES).join(draft.lineEnd));
}

export function entriesOf({ head }: Draft): HeaderEntry[] {
  return readLayout([...head, RULE, "#"]).entries;
}

export function withCells(draft: Draft, cells: Cells): Draft {
  return cells === draft.cells ? draft : { ...draft, cells };
}

/** Rewrites a line of the header, counted from 1. An empty `text` removes it. */
export function withHeadLine(draft: Draft, line: number, text: string): Draft {
  if (draft.head[line - 1] === text) return draft;
  return { ...draft, head: draft.head.toSpliced(line - 1, 1, ...(text ? [text] : [])) };
}

/** Sets `key`, keeping the spelling of its line. An empty `value` removes the line. */
export function withSetting(draft: Draft, key: string, value: string): Draft {
  const entries = entriesOf(draft);
  const entry = entries.find((each) => each.key === key);
  if (entry) {
    const { line, column } = entry.valueAt;
    const start = draft.head[line - 1]?.slice(0, column - 1) ?? "";
    return withHeadLine(draft, line, value && start + value);
  }
  if (!value) return draft;
  const rule = draft.head.findIndex(isRule);
  const index = entries.at(-1)?.keyAt.line ?? (rule < 0 ? draft.head.length : rule);
  return { ...draft, head: draft.head.toSpliced(index, 0, `${key}: ${value}`) };
}

/** Adds a line under the last setting or script line. */
export function withNewLine(draft: Draft, text: string): Draft {
  const rule = draft.head.findIndex(isRule);
  const index = draft.head.findLastIndex(isEntry) + 1 || (rule < 0 ? draft.head.length : rule);
  return text ? { ...draft, head: draft.head.toSpliced(index, 0, text) } : draft;
}

/** Gives a grid to a level that has none. */
export function withFirstGrid(draft: Draft, cells: Cells): Draft {
  const head = draft.head.some(isRule) ? draft.head : [...draft.head, RULE];
  return { ...draft, head, cells };
}
