// Rows of a table, in whatever width there is.
import { Color } from "./color.ts";
import type { Span } from "./frame.ts";
import { shorten, textWidth } from "./text.ts";

export interface Column {
  /** With the gap to its neighbour. */
  width: number;
  /** What it may shrink to. */
  least?: number;
  /** Where shrinking is not enough, 1 is left out first, then 2. A column without this stays. */
  drop?: number;
  /** Stands at the right, and is never cut. */
  isFigure?: boolean;
}

/** Text after a figure starts this far into its column. */
const AFTER_FIGURE = 2;

function total(widths: readonly number[]): number {
  return widths.reduce((sum, width) => sum + width, 0);
}

/** A column that is left out gets 0. */
function widthsIn(columns: readonly Column[], room: number): number[] {
  const widths = columns.map(({ width, least = width }) => least);
  const spare = columns.filter(({ drop }) => drop).sort((a, b) => (a.drop ?? 0) - (b.drop ?? 0));
  for (const column of spare) if (total(widths) > room) widths[columns.indexOf(column)] = 0;
  let free = Math.max(0, room - total(widths));
  return columns.map(({ width }, index) => {
    const least = widths[index] ?? 0;
    const extra = least && Math.min(free, width - least);
    free -= extra;
    return least + extra;
  });
}

/** Whether no column has to be left out. */
export function fitsWhole(columns: readonly Column[], room: number): boolean {
  return widthsIn(columns, room).every(Boolean);
}

/** One row, with a cell for each of `columns`. Rows that are given the same `room` line up. */
export function columnSpans(
  columns: readonly Column[],
  cells: readonly (Span | string)[],
  room = Infinity,
): Span[] {
  const widths = widthsIn(columns, room);
  const last = widths.findLastIndex(Boolean);
  const spans: Span[] = [];
  let [left, used, inset] = [0, 0, 0];
  cells.forEach((cell, index) => {
    const [width, isFigure] = [widths[index], columns[index]?.isFigure];
    if (!width) return;
    const { text, ink } = typeof cell === "string" ? { text: cell, ink: Color.silver } : cell;
    const shown = isFigure ? text : shorten(text, width - inset - (index < last ? 1 : 0));
    const start = isFigure ? left + width - textWidth(shown) : left + inset;
    const gap = Math.max(start - used, used ? 1 : 0);
    if (shown) spans.push({ text: " ".repeat(gap) + shown, ink });
    if (shown) used += gap + textWidth(shown);
    left += width;
    inset = isFigure ? AFTER_FIGURE : 0;
  });
  return spans;
}

/** The row of headings. */
export function headingSpans(
  columns: readonly Column[],
  headings: readonly string[],
  room?: number,
): Span[] {
  return columnSpans(columns, headings.map((text) => ({ text, ink: Color.gray })), room);
}
