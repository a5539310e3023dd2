import { printable, textWidth } from "../graphics/text.ts";

/** A place in a file. Both count from 1, and columns count characters. */
export interface Place {
  line: number;
  column: number;
}

export interface Problem extends Place {
  severity: "error" | "warning";
  message: string;
  /** Lines that mend it. The message says where they go. */
  paste?: string[];
}

export const TOP_OF_FILE: Place = { line: 1, column: 1 };

export function errorAt({ line, column }: Place, message: string): Problem {
  return { severity: "error", line, column, message };
}

export function warningAt({ line, column }: Place, message: string): Problem {
  return { severity: "warning", line, column, message };
}

export function isError(problem: Pick<Problem, "severity">): boolean {
  return problem.severity === "error";
}

const EXCERPT_WIDTH = 76;

/** `FILE:LINE:COLUMN: error: ...`, then the line, then a caret under the place. */
export function describeProblem(file: string, lines: readonly string[], problem: Problem): string {
  const { line, column, severity, message } = problem;
  const heading = printable(`${file}:${line}:${column}: ${severity}: ${message}`);
  const glyphs = [...printable((lines[line - 1] ?? "").replaceAll("\t", " "))];
  if (problem.paste) return [heading, ...problem.paste.map(printable)].join("\n  ");
  if (glyphs.length === 0) return heading;
  const start = column > EXCERPT_WIDTH ? column - EXCERPT_WIDTH / 2 : 0;
  const excerpt = glyphs.slice(start, start + EXCERPT_WIDTH).join("");
  const before = glyphs.slice(start, column - 1).join("").padEnd(column - 1 - start);
  return `${heading}\n  ${excerpt.trimEnd()}\n  ${" ".repeat(textWidth(before))}^`;
}
