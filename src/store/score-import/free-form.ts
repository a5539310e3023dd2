// Lines with no heading to go by: a name and a score in either order, with anything between them.
import { NAME_LENGTH } from "../scores.ts";
import { type Cells, plainLine, unquoted } from "./columns.ts";
import { isWholeNumber, NUMBER } from "./points.ts";
import { type Pair, simplePair } from "./simple-line.ts";

const LONGEST_LINE = 200;
const GAP = String.raw`(?: ?(?:[,;:=|\t] ?)+| [-.–—]+ |\.{2,} ?| )`;
const NAME = String.raw`(?<name>\S.*?)`;
const NAME_FIRST = new RegExp(`^${NAME}${GAP}(?<points>${NUMBER})$`, "su");
const POINTS_FIRST = new RegExp(`^(?<points>${NUMBER})${GAP}${NAME}$`, "su");
const RANK = new RegExp(String.raw`^#?(?<rank>\d+)(?:(?<dot>[.)]\s)|[.)]?${GAP})(?<rest>.+)`, "su");
const DATE =
  /[,;|\s]+(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](\d\d){1,2})([T ][\d:.]+ ?(Z|[AP]M)?)?$/;

const NO_ENTRY = 'it is not of the form "ABC, 1200"';
const MORE_COLUMNS =
  'it may have more than two columns: add a heading row that says which are "name" and "score"';

/** Without quotes, padding, empty cells at either end and a date. */
function bare(line: string): string {
  return unquoted(line).replace(/ +/g, " ").replace(/^[\s,;]*(\| )?|[\s,;]+$| \|$/g, "")
    .replace(DATE, "");
}

function pairIn(text: string): Pair | undefined {
  const nameFirst = NAME_FIRST.exec(text);
  const { name, points } = (nameFirst ?? POINTS_FIRST.exec(text))?.groups ?? {};
  if (name === undefined || points === undefined) return undefined;
  return { name, points, isPointsFirst: !nameFirst };
}

/** A number in front is a rank if it has a full stop, or is no more than the lines so far. */
function rankedPair(text: string, index: number): Pair | undefined {
  const { rank, dot, rest = "" } = RANK.exec(text)?.groups ?? {};
  const ranked = dot || Number(rank) <= index + 1 ? pairIn(rest) : undefined;
  // In "1,200,300" the first may as well be the name.
  return ranked && (dot || /\D/.test(ranked.name)) ? ranked : undefined;
}

/** In "1 A, 100" the 1 is a part of the name, unless another line can only begin with a rank. */
function pairsIn(lines: readonly string[]): (Pair | undefined)[] {
  const readings = lines.map((line, index) => {
    if (line.length > LONGEST_LINE) return {};
    const text = bare(plainLine(line));
    const isDotted = RANK.exec(text)?.groups?.dot !== undefined;
    return { text, isDotted, simple: simplePair(line), ranked: rankedPair(text, index) };
  });
  const hasRanks = readings.some(({ simple, ranked, isDotted }) =>
    !simple && !isDotted && ranked && [...ranked.name].length <= NAME_LENGTH
  );
  return readings.map(({ text = "", simple, ranked, isDotted }) =>
    (hasRanks && !isDotted ? ranked ?? simple : simple ?? ranked) ?? pairIn(text)
  );
}

/** In capitals, it takes scores that are written in another way to tell. */
function isTitle([first = "", next = ""]: readonly string[]): boolean {
  return /^\s*top +\d{1,3}[\s,;]*$/i.test(first) && (first.includes("Top") || /[,;\t]/.test(next));
}

/** All of a file's lines at once, since the clear ones show how the others are meant. */
export function readFreeForm(lines: readonly string[]): Cells[] {
  const pairs = pairsIn(lines);
  const clear = pairs.filter((pair) =>
    pair && /^[^,;\t]{1,3}$/u.test(pair.name) && /\D/.test(pair.name)
  );
  const isPointsFirst = clear.length > 0 && clear.every((pair) => pair?.isPointsFirst);
  // Beside "ABC,1200,35", the comma of "DEF,120,350" does not group thousands.
  const columnMarks = [",", " "].filter((mark) =>
    pairs.some((pair) => pair?.points.includes(mark) && !isWholeNumber(pair.points))
  );
  return pairs.map((pair, index) => {
    if (!pair) return NO_ENTRY;
    const { name, points } = pair;
    const line = plainLine(lines[index] ?? "");
    if (index === 0 && isTitle(lines)) {
      return `it may be a title: if it is a score, write "${name}, ${points}"`;
    }
    const isRemark = [...name].length > NAME_LENGTH || /^\s*\S+ +\d+\s*$/.test(line);
    if (/^\s*(#+|\/\/) /.test(line) && /^[#/]/.test(name) && isRemark) return "it is a comment";
    const isSplit = columnMarks.some((mark) =>
      points.includes(mark) && !line.includes(`"${points}"`) &&
      !(mark === "," && /[;\t]/.test(line))
    );
    if (isSplit || (/[,;\t]/.test(name) && !line.includes(`"${name}"`))) return MORE_COLUMNS;
    const isMisfit = name.length > NAME_LENGTH || (/^0\d/.test(points) && !name.startsWith("0"));
    const isSwapped = isPointsFirst && !pair.isPointsFirst && isWholeNumber(name) && isMisfit;
    return isSwapped ? { name: points, points: name } : { name, points };
  });
}
