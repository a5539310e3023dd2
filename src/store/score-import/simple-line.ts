// A line that is only a name and a score. An imported score's id comes from the two, so a line that
// reads this way must go on doing so, or importing its file again would add it twice.
import { NAME_LENGTH } from "../scores.ts";

export interface Pair {
  name: string;
  points: string;
  isPointsFirst: boolean;
}

const GAP = String.raw`(?:\s*[,;:=|]\s*|\s+[-.]+\s+|\.{2,}\s*|\s+)`;
const POINTS = String.raw`(?<points>\d{1,3}(?:[,.' ]\d{3})+|\d+)`;
const NAME = String.raw`(?<name>\S.*?)`;
const RANK = String.raw`#?\d+[.)]\s+(?=\S+.*\d)`;
const NAME_FIRST = new RegExp(String.raw`^(?:${RANK})?${NAME}${GAP}${POINTS}[\s,;]*$`, "su");
const POINTS_FIRST = new RegExp(`^${POINTS}${GAP}${NAME}$`, "su");
/** A spreadsheet's ways to write a quotation mark, and a cell that is text. */
const ESCAPED = /^\s*(?:"[^"]+""[^"]*"|="[^"]+")[,;\t]/;

export function simplePair(line: string): Pair | undefined {
  if (ESCAPED.test(line)) return undefined;
  const text = line.replaceAll('"', "").normalize().trim();
  const nameFirst = NAME_FIRST.exec(text);
  const { name, points } = (nameFirst ?? POINTS_FIRST.exec(text))?.groups ?? {};
  if (name === undefined || points === undefined) return undefined;
  const isName = [...name].length <= NAME_LENGTH && !/[,;\t]/.test(name);
  return isName ? { name, points, isPointsFirst: !nameFirst } : undefined;
}
