// Finds the header and the grid in a level file, without yet knowing which game it is for.
import { errorAt, type Place, type Problem } from "./problems.ts";

export interface HeaderEntry {
  /** In lower case, with hyphens between its words. */
  key: string;
  value: string;
  keyAt: Place;
  valueAt: Place;
}

export interface Layout {
  title?: string;
  entries: HeaderEntry[];
  /** Without their shared indent and without trailing spaces. */
  rows: string[];
  /** Where the grid's top left cell is, or would be. */
  gridAt: Place;
  problems: Problem[];
}

const ENTRY = /^(\s*)([a-z][a-z_ -]{0,30}[a-z])(\s*[:=]\s*)(.*)$/is;
const SEPARATOR = /^\s*-{3,}\s*$/;

const isBlank = (line: string): boolean => line.trim() === "";
const isComment = (line: string): boolean => line.trimStart().startsWith("//");
const isContent = (line: string): boolean => !isBlank(line) && !isComment(line);

/** Whether a line reads as words. Grids have few kinds of letter, and those in capitals. */
function isProse(line: string): boolean {
  const letters = new Set(line.match(/\p{L}/gu));
  const lowerCase = new Set(line.match(/\p{Ll}/gu));
  return !/#.*#/.test(line) &&
    (lowerCase.size >= 3 || letters.size >= 5 || /\p{Lu}\p{Ll}{2}/u.test(line));
}

/** How many lines the header takes, its separator included. */
function headerLength(lines: readonly string[]): number {
  const first = lines.findIndex(isContent);
  const separator = lines.findIndex((line, index) => index > first && SEPARATOR.test(line));
  const entriesFollow = (index: number): boolean =>
    ENTRY.test(lines.slice(index + 1).find(isContent) ?? "");
  const isRuleUnderGrid = !lines.slice(separator + 1).some(isContent) &&
    !ENTRY.test(lines.slice(0, separator).findLast(isContent) ?? "");
  if (separator >= 0 && !entriesFollow(separator) && !isRuleUnderGrid) return separator + 1;
  const grid = lines.findIndex((line, index) => {
    if (!isContent(line) || ENTRY.test(line) || SEPARATOR.test(line)) return false;
    const isUnderTitle = index <= first + 1;
    return !(isUnderTitle && entriesFollow(index)) && !isProse(line);
  });
  return grid < 0 ? lines.length : grid;
}

function readEntry(text: string, line: number): HeaderEntry | undefined {
  const [, indent = "", key, between = "", value = ""] = ENTRY.exec(text) ?? [];
  if (key === undefined) return undefined;
  return {
    key: key.toLowerCase().replace(/[ _-]+/g, "-"),
    value: value.trim(),
    keyAt: { line, column: indent.length + 1 },
    valueAt: { line, column: indent.length + key.length + between.length + 1 },
  };
}

function sharedIndent(rows: readonly string[]): number {
  return rows.reduce(
    (least, row) => row === "" ? least : Math.min(least, row.length - row.trimStart().length),
    rows.length ? Infinity : 0,
  );
}

export function readLayout(lines: readonly string[]): Layout {
  const length = headerLength(lines);
  const body = lines.slice(length).map((line) => line.trimEnd());
  const top = Math.max(0, body.findIndex(isContent));
  const rows = body.slice(top, body.findLastIndex(isContent) + 1);
  if (SEPARATOR.test(rows.at(-1) ?? "")) rows.pop();
  while (rows.at(-1) === "") rows.pop();
  const indent = sharedIndent(rows);
  const layout: Layout = {
    entries: [],
    rows: rows.map((row) => row.slice(indent)),
    gridAt: { line: Math.min(lines.length, length + top + 1), column: indent + 1 },
    problems: [],
  };
  lines.slice(0, length).forEach((text, index) => {
    const isRule = /^\s*[-=]{3,}\s*$/.test(text);
    if (!isContent(text) || isRule) return;
    const entry = readEntry(text, index + 1);
    if (entry) layout.entries.push(entry);
    else if (layout.entries.length === 0 && layout.title === undefined) {
      layout.title = text.trim().replace(/^#+\s+/, "");
    } else {
      const place = { line: index + 1, column: text.search(/\S/) + 1 };
      const message = 'this is not a setting: write "key: value", or start a comment with //';
      layout.problems.push(errorAt(place, message));
    }
  });
  return layout;
}
