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
/** Word processors turn three hyphens into a dash. */
const RULE = /^\s*(-{3,}|={3,}|-?[–—][-–—]*)\s*$/;

const isBlank = (line: string): boolean => line.trim() === "";
const isComment = (line: string): boolean => line.trimStart().startsWith("//");
const isContent = (line: string): boolean => !isBlank(line) && !isComment(line);
const isWords = (line: string): boolean => isContent(line) && !RULE.test(line);

/** A row of a maze can look like one too, as `Po:..` and `WW=WW` do, but it spells no word. */
function isEntry(line: string): boolean {
  const key = ENTRY.exec(line)?.[2];
  return key !== undefined && /[^ovPGFHATS_ -]/.test(key) &&
    new Set(key.replaceAll(" ", "")).size >= Math.min(3, key.length);
}

/** Whether a line reads as words. Grids have few kinds of letter, and those in capitals. */
function isProse(line: string): boolean {
  return !/#.*#|%.*%/.test(line) &&
    (new Set(line.match(/\p{Ll}/gu)).size >= 3 || /\p{Lu}[^\P{Ll}ov]{2}/u.test(line));
}

/** The first line gets the benefit of more doubt, since nothing says yet that a grid is due. */
function isTitle(line: string, next: string): boolean {
  const hasWord = /[^\P{L}ABCEFGHMOPSTXov]/u.test(line) && /\p{L}{2}/u.test(line);
  return isEntry(next) || isProse(line) || (hasWord && !/#.*#|%.*%/.test(line));
}

/** How many lines the header takes. A rule under its settings ends it, unless more follow. */
function headerLength(lines: readonly string[]): number {
  const words = [...lines.keys()].filter((index) => isWords(lines[index] ?? ""));
  const line = (nth: number): string => lines[words[nth] ?? -1] ?? "";
  const isUnderRule = (nth: number): boolean =>
    lines.slice(words[nth - 1], words[nth]).some((each) => RULE.test(each));
  const firstEntry = lines.findIndex(isEntry);
  const divider = lines.slice(0, words.at(-1))
    .findIndex((each, index) => firstEntry >= 0 && index > firstEntry && RULE.test(each));
  const end = words.findIndex((index, nth) => {
    if (isEntry(line(nth)) || index < divider) return false;
    if (nth === 0) return !isTitle(line(0), line(1));
    if (isUnderRule(nth) && !isEntry(line(nth + 1))) return true;
    return !isProse(line(nth));
  });
  if (end < 0) return lines.length;
  // A second rule in a row is a row of doors.
  const from = end === 0 ? 0 : (words[end - 1] ?? 0) + 1;
  const rule = lines.slice(from, words[end]).findIndex((each) => RULE.test(each));
  return from + rule + 1;
}

function readEntry(text: string, line: number): HeaderEntry {
  const [, indent = "", key = "", between = "", value = ""] = ENTRY.exec(text) ?? [];
  return {
    key: key.toLowerCase().replace(/[ _-]+/g, "-"),
    value: value.trim(),
    keyAt: { line, column: indent.length + 1 },
    valueAt: { line, column: indent.length + key.length + between.length + 1 },
  };
}

function startOf(text: string, line: number): Place {
  return { line, column: text.search(/\S/) + 1 };
}

function readTop(lines: readonly string[]): Pick<Layout, "title" | "entries" | "problems"> {
  const top: ReturnType<typeof readTop> = { entries: [], problems: [] };
  lines.forEach((text, index) => {
    if (!isWords(text)) return;
    if (isEntry(text)) top.entries.push(readEntry(text, index + 1));
    else if (top.entries.length === 0 && top.title === undefined) {
      top.title = text.trim().replace(/^#+\s+/, "");
    } else {
      const message = 'this is not a setting: write "key: value", start a comment with //, ' +
        "or put --- above the grid";
      top.problems.push(errorAt(startOf(text, index + 1), message));
    }
  });
  return top;
}

/** The white space that every row starts with. Tabs and spaces do not stand in for each other. */
function sharedIndent(rows: readonly string[]): number {
  let indent: string | undefined;
  for (const row of rows.filter((each) => each !== "")) {
    indent ??= row.slice(0, row.search(/\S/));
    let length = 0;
    while (length < indent.length && row[length] === indent[length]) length++;
    indent = indent.slice(0, length);
  }
  return indent?.length ?? 0;
}

export function readLayout(lines: readonly string[]): Layout {
  const length = headerLength(lines);
  const top = readTop(lines.slice(0, length));
  const body = lines.slice(length).map((line) => line.trimEnd());
  const end = body.findLastIndex((line) => isWords(line) && !isEntry(line)) + 1;
  const start = Math.max(0, body.findIndex(isContent));
  const rows = body.map((line, index) => {
    const isStray = isEntry(line) || (isComment(line) && index > start && index < end);
    if (!isStray) return line;
    const message = `a ${isComment(line) ? "comment" : "setting"} goes above the grid: move it up`;
    top.problems.push(errorAt(startOf(line, length + index + 1), message));
    return "";
  }).slice(start, end);
  const indent = sharedIndent(rows);
  return {
    ...top,
    rows: rows.map((row) => row.slice(indent)),
    gridAt: { line: Math.min(lines.length, length + start + 1), column: indent + 1 },
  };
}
