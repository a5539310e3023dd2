// Reads the `ABC, 1200` lines of another game's high-score file.
import { createHash } from "node:crypto";
import { printable } from "../graphics/text.ts";
import {
  appendScores,
  IMPORTED,
  NAME_LENGTH,
  readScores,
  type Score,
  scoreName,
} from "./scores.ts";

export interface ImportedLines {
  entries: Pick<Score, "name" | "score">[];
  skipped: { line: number; reason: string }[];
}

const LONGEST_LINE = 200;
const GAP = String.raw`(?:\s*[,;:=|]\s*|\s+[-.]+\s+|\.{2,}\s*|\s+)`;
/** Digits, which may be grouped in threes. */
const POINTS = String.raw`(?<points>\d{1,3}(?:[,.' ]\d{3})+|\d+)`;
const NAME = String.raw`(?<name>\S.*?)`;
const NAME_FIRST = new RegExp(
  String.raw`^(?:#?\d+[.)]\s+(?=\S+.*\d))?${NAME}${GAP}${POINTS}[\s,;]*$`,
  "su",
);
const POINTS_FIRST = new RegExp(String.raw`^${POINTS}${GAP}${NAME}$`, "su");

/** The entry on a line, or the reason why there is none. */
function readEntry(line: string): ImportedLines["entries"][number] | string {
  const text = line.length > LONGEST_LINE ? "" : line.replaceAll('"', "").normalize().trim();
  const { name, points } = (NAME_FIRST.exec(text) ?? POINTS_FIRST.exec(text))?.groups ?? {};
  if (name === undefined || points === undefined) return 'it is not of the form "ABC, 1200"';
  if (/[,;\t]/.test(name) || printable(name) !== name) return 'it is not of the form "ABC, 1200"';
  if ([...name].length > NAME_LENGTH) return `a name has at most ${NAME_LENGTH} characters`;
  const score = Number(points.replace(/\D/g, ""));
  return Number.isSafeInteger(score) ? { name: scoreName(name), score } : "the score is too large";
}

export function readImport(lines: readonly string[]): ImportedLines {
  const found: ImportedLines = { entries: [], skipped: [] };
  lines.forEach((line, index) => {
    if (line.trim() === "") return;
    const entry = readEntry(line);
    if (typeof entry === "string") found.skipped.push({ line: index + 1, reason: entry });
    else found.entries.push(entry);
  });
  return found;
}

/** Appends the entries that are not there yet, and returns how many those were. */
export function importScores(
  path: string,
  game: string,
  entries: ImportedLines["entries"],
): number {
  const present = new Set<string>();
  readScores(path, {
    score: ({ id, level }) => void (level === IMPORTED && present.add(id)),
  });
  const copies = new Map<string, number>();
  const scores = entries.map(({ name, score }): Score => {
    // The id comes from the content. A line that a file has twice is two scores, with two ids.
    const content = JSON.stringify([game, name, score]);
    const copy = (copies.get(content) ?? 0) + 1;
    copies.set(content, copy);
    const id = createHash("sha256").update(content + copy).digest("hex").slice(0, 16);
    return { id, game, name, score, level: IMPORTED, difficulty: "normal", rules: 1, date: null };
  }).filter(({ id }) => !present.has(id));
  appendScores(path, scores);
  return scores.length;
}
