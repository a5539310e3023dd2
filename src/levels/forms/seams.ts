// Where one level ends and the next begins, between two `game` lines of a joined file.
import { isContent, isEntry, isProse, keyOf, RULE } from "../line-kinds.ts";

/** Both count from 0. `x` is past 0 where a file without a final newline has run into the next. */
export interface Seam {
  y: number;
  x: number;
  /** The settings that follow could as well belong to the level before. */
  isGuessed?: boolean;
}

/** The level that the first of the two `game` lines is in. */
export interface Upper {
  /** Its game's, and those of its legend. */
  glyphs: ReadonlySet<string>;
  /** Only those of its legend. */
  own: ReadonlySet<string>;
  /** The keys that it has set so far. */
  keys: ReadonlySet<string>;
  /** Whether its game has levels without a grid. */
  needsNoGrid(): boolean;
}

/** A byte-order mark starts a file, and DOS ends one with Ctrl-Z. */
export const FILE_MARKS = /[\ufeff\x1a]/g;
const FILE_START = /\/\/|(name|author|hint|legend|campaign|intro|format)\s*[:=]|at \d.*:/i;
/** In a value, such a word may be the end of a longer one, and `://` a part of an address. */
const FILE_START_IN_VALUE = /(?<=[^\s:/])\/\/|(?<=[^\s\p{L}])(name|author|campaign)\s*[:=]/iu;
/** No row is longer. */
const LONGEST = 2000;

export function isDrawn(text: string, { glyphs }: Pick<Upper, "glyphs">): boolean {
  return text.trim() !== "" && [...text.trim()].every((glyph) => glyphs.has(glyph));
}

function isRow(line: string, upper: Upper): boolean {
  if (RULE.test(line)) return upper.own.has(line.trim().charAt(0));
  return isDrawn(line, upper) || (isContent(line) && !isEntry(line));
}

/** A row with a slip in it is still mostly glyphs, and must stay a row to be reported. */
function isTitleUnder(line: string, above: string, upper: Upper): boolean {
  const text = line.trim().replace(/^#+ (?=\p{L})/u, "");
  if (isDrawn(text, upper) || /#.*#|%.*%/.test(text)) return false;
  const marks = [...text.replace(/[\s,;"']/g, "")];
  const known = marks.filter((mark) => upper.glyphs.has(mark)).length;
  const isWords = isProse(text) || /^\p{Lu}\p{Ll}{2}[\p{L}\d !?']*$/u.test(text);
  return known < marks.length && (isWords || !isContent(above) || known * 2 <= marks.length);
}

/** Where a comment or a setting starts that has run into a row, or 0. */
function headerInRow(line: string, upper: Upper): number {
  const start = line.slice(0, LONGEST).search(FILE_START);
  return start > 0 && isDrawn(line.slice(0, start), upper) ? start : 0;
}

/** Where a title starts that has run into a row, or 0. Its first letters may be glyphs too. */
function titleInRow(line: string, above: string, upper: Upper): number {
  const end = line.slice(0, LONGEST).split("").findIndex((each) => !upper.glyphs.has(each));
  const width = above.trimEnd().length;
  const word = line.slice(0, end + 1).search(/\p{Lu}\p{Ll}+$/u);
  const isTitle = (x: number): boolean =>
    x > 0 && x <= end && line[x - 1] !== " " && /^(#+ )?\p{L}/u.test(line.slice(x)) &&
    isTitleUnder(line.slice(x), above, upper);
  if (isDrawn(above, upper) && word <= width && isTitle(width)) return width;
  return [word, end].find((x) => x >= 3 && isTitle(x) && isProse(line.slice(x))) ?? 0;
}

/** Where a comment or a setting starts that has run into a setting, or 0. */
function headerInSetting(line: string): number {
  return isEntry(line) ? Math.max(0, line.search(FILE_START_IN_VALUE)) : 0;
}

/** Under the last row, or above a title that follows it. */
function seamAtRow(lines: readonly string[], y: number, upper: Upper): Seam {
  const [line = "", above = "game"] = [lines[y], lines[y - 1]];
  const x = headerInRow(line, upper) || titleInRow(line, above, upper);
  if (x > 0) return { y, x };
  if (!isTitleUnder(line, above, upper)) return { y: y + 1, x: 0 };
  const last = lines.slice(0, y).findLastIndex(isContent);
  const comment = headerInRow(lines[last] ?? "", upper) || headerInSetting(lines[last] ?? "");
  return comment > 0 ? { y: last, x: comment } : { y, x: 0 };
}

/**
 * Settings stand above a `game` line as well as under it. A key that comes again tells the two
 * levels apart, and so does a rule or a blank line. `later` are the keys under the second line.
 */
function seamAmongSettings(
  lines: readonly string[],
  upper: Upper,
  later: ReadonlySet<string>,
): Seam {
  const keys = lines.map(keyOf);
  const seen = new Set(upper.keys);
  const again = keys.findIndex((key) =>
    key && key !== "legend" && seen.size === seen.add(key).size
  );
  const last = again < 0 ? lines.length : again;
  const first = keys.slice(0, last).findLastIndex((key) => key && later.has(key)) + 1;
  const gap = lines.slice(0, last).findLastIndex((line) =>
    again < 0 ? line.trim() === "" : !isContent(line)
  );
  if (gap < first || !lines.slice(gap, last).some(isEntry)) return { y: last, x: 0 };
  return { y: gap, x: 0, isGuessed: true };
}

/**
 * `lines` are those between the two `game` lines. There is no seam where one header only says its
 * game twice.
 */
export function findSeam(
  lines: readonly string[],
  upper: Upper,
  later: ReadonlySet<string>,
): Seam | undefined {
  const marked = lines.findLastIndex((line) => line.search(FILE_MARKS) >= 0);
  if (marked >= 0) return { y: marked, x: lines[marked]?.search(FILE_MARKS) ?? 0 };
  const row = lines.findLastIndex((line) => isRow(line, upper) || headerInRow(line, upper) > 0);
  if (row >= 0) return seamAtRow(lines, row, upper);
  const rule = lines.findLastIndex((line) => RULE.test(line));
  if (rule >= 0) return { y: rule + 1, x: 0 };
  if (!upper.needsNoGrid()) return undefined;
  const y = lines.findLastIndex(headerInSetting);
  return y < 0 ? seamAmongSettings(lines, upper, later) : { y, x: headerInSetting(lines[y] ?? "") };
}
