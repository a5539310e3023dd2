// Reports are laid out for 80 columns, and so they are for a pipe. A narrower terminal gets less.
import { textWidth, wrapped } from "../graphics/text.ts";

const PAGE_WIDTH = 80;
/** Below this no layout helps, and the terminal wraps what is too long. */
const NARROWEST = 40;

/** The `narrow` that reports take: a terminal's columns if a page does not fit them. */
export function narrowWidth(columns?: number): number | undefined {
  return columns && columns < PAGE_WIDTH ? Math.max(columns, NARROWEST) : undefined;
}

/** A line that is too long goes on under itself, a little further in. */
export function folded(lines: readonly string[], narrow?: number): string[] {
  return lines.flatMap((line) => {
    if (narrow === undefined || textWidth(line) <= narrow) return [line];
    const indent = " ".repeat(line.length - line.trimStart().length);
    return wrapped(line.trimStart(), narrow - indent.length - 2)
      .map((part, row) => indent + (row ? "  " : "") + part.trim());
  });
}
