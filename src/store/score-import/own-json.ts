// Reads back what the arcade writes as JSON: the array of `scores --json`, and tells a score file.
import { dayNumber } from "../../engine/daily.ts";
import { DIFFICULTIES, TOGETHER } from "../../engine/game.ts";
import { MODES, MOST_SEATS } from "../../engine/setup.ts";
import { GAMES } from "../../games/list.ts";
import { oneOf, printable, shorten } from "../../graphics/text.ts";
import { isRecord, quietly } from "../files.ts";
import { COMPETITION, NAME_LENGTH, type Score, scoreFrom, scoreName } from "../scores.ts";

export interface Fault {
  line: number;
  reason: string;
}

/** A score whose ID a spreadsheet may have changed, so that the home may have it under another. */
export interface Doubtful {
  score: Score;
  /** Why it cannot be added, should the home not have it. */
  fault?: Fault;
}

export interface OwnScores {
  scores: Score[];
  doubtful: Doubtful[];
  /** Lines that hold no score, and spoil no other. */
  skipped: Fault[];
  /** With any of these, nothing is imported. */
  faults: Fault[];
}

type Fields = Record<string, unknown>;
type Demand = [wanted: string, isMet: (value: unknown) => boolean];

const isText = (value: unknown): value is string => typeof value === "string" && value !== "";
const isName = (value: unknown): boolean =>
  isText(value) && [...value.normalize()].length <= NAME_LENGTH;
const among = (words: readonly string[]): Demand => [
  oneOf(words),
  (value) => words.some((word) => word === value),
];
const wholeFrom = (least: number, most = Number.MAX_SAFE_INTEGER): Demand => [
  `a whole number ${most <= MOST_SEATS ? `from ${least} to ${most}` : `of ${least} or more`}`,
  (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
];

const NEEDED: Record<string, Demand> = {
  id: ["text", isText],
  game: among(GAMES.map(({ about }) => about.id)),
  name: [`1 to ${NAME_LENGTH} characters`, isName],
  score: wholeFrom(0),
  level: ["text", isText],
  difficulty: among(DIFFICULTIES),
};
const OPTIONAL: Record<string, Demand> = {
  date: [
    "ISO 8601",
    (value) => isText(value) && /^\d{4}-/.test(value) && !isNaN(Date.parse(value)),
  ],
  set: ["text", isText],
  rules: wholeFrom(1),
  seed: wholeFrom(0),
  mode: among([...MODES, COMPETITION]),
  day: ["YYYY-MM-DD", (value) => isText(value) && !Number.isNaN(dayNumber(value))],
  players: wholeFrom(1, MOST_SEATS),
  together: among(TOGETHER),
  bots: wholeFrom(0, MOST_SEATS),
  team: ["a list of names", (value) => Array.isArray(value) && value.every(isText)],
  guest: ["true or false", (value) => typeof value === "boolean"],
  ticks: wholeFrom(0),
  medals: ["letters out of g, s, b and -", (value) => /^[gsb-]*$/.test(`${value}`)],
  edit: wholeFrom(0),
  order: wholeFrom(0),
};
const DEMANDS = Object.entries({ ...NEEDED, ...OPTIONAL });

export function quoted(value: unknown): string {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return `"${shorten(printable(text.slice(0, 100)), 40)}"`;
}

/** The score that an export's fields make, or what is wrong with them. */
export function checkedScore(fields: Fields): Score | string {
  for (const [key, [wanted, isMet]] of DEMANDS) {
    const value = fields[key] ?? undefined;
    if (value === undefined && key in NEEDED) return `it has no ${key}`;
    if (value !== undefined && !isMet(value)) return `its ${key} ${quoted(value)} is not ${wanted}`;
  }
  const score = scoreFrom(fields);
  if (!score) return "it is not a score";
  if (score.mode === "daily" && !score.day) return "it is a daily, and has no day";
  if (score.players && !score.together) return 'it has several players, and no "together"';
  score.name = scoreName(score.name);
  return score;
}

export function noScores(): OwnScores {
  return { scores: [], doubtful: [], skipped: [], faults: [] };
}

/** Whether a file that starts with these lines is a score file, whose first may be damaged. */
export function isScoreFile(head: readonly string[]): boolean {
  return !isJsonArray(head) && head.some((line) => /^\s*\{.*"v"\s*:/.test(line.slice(0, 4096)));
}

function isJsonArray(head: readonly string[]): boolean {
  return /^\s*\[\s*(?:$|\{\s*(?:"|$)|\]\s*$)/.test(head.find((line) => line.trim()) ?? "");
}

/** Also below a remark, since as a list of names and scores it would give nonsense. */
export function isJson(head: readonly string[]): boolean {
  return isJsonArray(head) || /^\s*\{\s*(?:"|$)/.test(head.find((line) => line.trim()) ?? "") ||
    head.some((line) => /"difficulty"\s*:\s*"/.test(line));
}

/** The outermost objects, however they are laid out, and last what is wrong with the rest. */
function* objectsIn(lines: readonly string[]): Generator<{ line: number; text: string } | Fault> {
  let [depth, lists, start, text] = [0, 0, 0, ""];
  for (const [at, line] of lines.entries()) {
    let [from, isInText] = [0, false];
    for (let column = 0; column < line.length; column++) {
      const mark = line[column];
      if (depth > 0 && mark === '"') isInText = !isInText;
      else if (isInText) column += Number(mark === "\\");
      else if (mark === "{") {
        if (depth++ === 0) [start, from, text] = [at + 1, column, ""];
      } else if (depth > 0) {
        if (mark !== "}" || --depth > 0) continue;
        yield { line: start, text: text + line.slice(from, column + 1) };
      } else if (mark === "[" || mark === "]") lists += mark === "[" ? 1 : -1;
      else if (!/[\s,]/.test(mark ?? "")) {
        return yield { line: at + 1, reason: "it is not a score" };
      }
    }
    if (isInText) return yield { line: at + 1, reason: "it is cut short, or lacks a quote" };
    if (depth > 0) text += line.slice(from);
  }
  if (depth > 0 || lists > 0) yield { line: lines.length, reason: "the file is cut short" };
}

export function readJson(lines: readonly string[]): OwnScores {
  const found = noScores();
  for (const each of objectsIn(lines)) {
    const fields = "text" in each ? quietly((): unknown => JSON.parse(each.text)) : undefined;
    const score = isRecord(fields) ? checkedScore(fields) : "it is not JSON";
    if (typeof score !== "string") found.scores.push(score);
    else found.faults.push({ reason: score, ...each });
  }
  return found;
}
