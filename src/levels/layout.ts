// Finds the header and the grid in a level file, without yet knowing which game it is for.
import { countNotes, givesSize, isNumberLine, rowsWithTeleports } from "./forms/number-lines.ts";
import { inOurGlyphs } from "./forms/own-glyphs.ts";
import { MAX_GRID_SIDE } from "./limits.ts";
import {
  ENTRY,
  isComment,
  isContent,
  isCue,
  isEntry,
  isProse,
  isSetting,
  isTitle,
  isWords,
  keyOf,
  RULE,
} from "./line-kinds.ts";
import { errorAt, type Place, type Problem, warningAt } from "./problems.ts";

export interface HeaderEntry {
  /** In lower case, with hyphens between its words. */
  key: string;
  value: string;
  keyAt: Place;
  valueAt: Place;
}

export interface WholeLine {
  text: string;
  at: Place;
}

export interface Layout {
  title?: WholeLine;
  entries: HeaderEntry[];
  /** The lines of the script. */
  cues: WholeLine[];
  /** Without their shared indent and without trailing spaces. */
  rows: string[];
  /** Where the grid's top left cell is, or would be. */
  gridAt: Place;
  problems: Problem[];
  /** The lines of numbers that were left out of the grid. */
  skipped?: string[];
}

export function hasHeader({ entries, cues }: Layout): boolean {
  return entries.length + cues.length > 0;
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
    key: keyOf(text) ?? "",
    value: value.trim(),
    keyAt: { line, column: indent.length + 1 },
    valueAt: { line, column: indent.length + key.length + between.length + 1 },
  };
}

function startOf(text: string, line: number): Place {
  return { line, column: text.search(/\S/) + 1 };
}

function strayMessage(text: string, above: string): string {
  const key = keyOf(above);
  if ((key === "intro" || key === "ending") && !text.includes(":")) {
    return `this is not a setting: if the ${key} goes on here, put it all on one line`;
  }
  const [, time] = /^\s*(?:[a-z]+\s+|@\s*)?(\d[\w .,:]{0,20}?)\s*:\s+[a-z]/i.exec(text) ?? [];
  return time
    ? `this is not a setting: a script line starts with "at", as in "at ${time}: ..."`
    : 'this is not a setting: write "key: value", start a comment with //, ' +
      "or put --- above the grid";
}

function readTop(
  lines: readonly string[],
): Pick<Layout, "title" | "entries" | "cues" | "problems"> {
  const top: ReturnType<typeof readTop> = { entries: [], cues: [], problems: [] };
  lines.forEach((text, index) => {
    if (!isWords(text)) return;
    if (isSetting(text)) top.entries.push(readEntry(text, index + 1));
    else if (top.entries.length === 0 && top.title === undefined) {
      top.title = { text: text.trim().replace(/^#+\s+/, ""), at: startOf(text, index + 1) };
    } else if (isCue(text)) top.cues.push({ text: text.trim(), at: startOf(text, index + 1) });
    else {
      const message = strayMessage(text, lines[index - 1] ?? "");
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

/** The indexes of the lines above and under the grid that give a size, a count or a ruler. */
function notesIn(lines: readonly string[]): Set<number> {
  const gameAt = lines.findIndex((line) => /^\s*game\s*[:=]/i.test(line));
  const firstEntry = lines.findIndex(isEntry);
  // Beside a `game` line, "size: 7x7" is a setting, and a line on top is a title.
  const isCandidate = (line: string, y: number): boolean =>
    isNumberLine(line) && !isComment(line) && (gameAt < 0 || (y > firstEntry && !isEntry(line)));
  const numbers = [...lines.keys()].filter((y) => isCandidate(lines[y] ?? "", y));
  if (numbers.length === 0 || numbers.length > MAX_GRID_SIDE) return new Set();
  const rest = blanked(lines, new Set(numbers));
  const { rows, gridAt } = split(rest, rest);
  if (rows.length === 0) return new Set();
  const top = gridAt.line - 1;
  const grid = lines.slice(top, top + rows.length).map((row) =>
    row.trimEnd().slice(gridAt.column - 1)
  );
  const notesAt = (end: number[], inward: readonly string[]): number[] =>
    end.slice(0, countNotes(end.map((y) => lines[y] ?? ""), inward));
  const header = rest.slice(0, top).findLastIndex((line) => isContent(line));
  const over = numbers.filter((y) => y > header && y < top);
  const above = notesAt(over, grid);
  const whole = [...over.slice(above.length).map((y) => lines[y] ?? ""), ...grid];
  const under = notesAt(numbers.filter((y) => y >= top + rows.length).reverse(), whole.reverse());
  return new Set([...numbers.filter((y) => y < header), ...above, ...under]);
}

function blanked(lines: readonly string[], indexes: ReadonlySet<number>): string[] {
  return lines.map((line, index) => indexes.has(index) ? "" : line);
}

/** `shapes` are the lines as they are judged, and `lines` as they are kept. */
function split(lines: readonly string[], shapes: readonly string[]): Layout {
  const length = headerLength(shapes);
  const top = readTop(lines.slice(0, length));
  const body = shapes.slice(length).map((line) => line.trimEnd());
  const end = body.findLastIndex((line) => isWords(line) && !isEntry(line)) + 1;
  const start = Math.max(0, body.findIndex(isContent));
  const rows = body.map((line, index) => {
    const isStray = isEntry(line) || (isComment(line) && index > start && index < end);
    if (!isStray) return lines[length + index]?.trimEnd() ?? "";
    const kind = isComment(line) ? "comment" : isCue(line) ? "script line" : "setting";
    const message = `a ${kind} goes above the grid: move it up`;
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

/** Whether `notes` are rows after all, since the player can reach their teleports. */
function areTeleports(shapes: readonly string[], notes: readonly number[]): boolean {
  const { rows, gridAt } = split(shapes, shapes);
  const reached = rowsWithTeleports(rows);
  return notes.every((y) =>
    reached.has(y + 1 - gridAt.line) && /^[-1-9 ,:#]+$/.test(shapes[y] ?? "")
  );
}

/** With `keepsNumbers`, a line that looks like a size or a ruler is named, but not skipped. */
export function readLayout(lines: readonly string[], keepsNumbers = false): Layout {
  const shapes = inOurGlyphs(lines);
  const notes = [...notesIn(shapes)];
  const areRows = notes.length > 0 && areTeleports(shapes, notes);
  const skipped = new Set(keepsNumbers || areRows ? [] : notes);
  const layout = split(blanked(lines, skipped), blanked(shapes, skipped));
  const width = layout.rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const warnings = notes.flatMap((y) => {
    const line = lines[y] ?? "";
    if (areRows && !givesSize([line], width, layout.rows.length - 1)) return [];
    const message = skipped.has(y)
      ? "this line of numbers is no row of the grid, and is skipped: remove it, or start it with //"
      : "this line of numbers is read as a part of the level: if it is none, start it with //";
    return [warningAt(startOf(line, y + 1), message)];
  });
  return {
    ...layout,
    problems: [...layout.problems, ...warnings],
    skipped: [...skipped].map((y) => lines[y] ?? ""),
  };
}
