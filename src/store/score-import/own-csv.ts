// Reads back `scores --csv`, also after a spreadsheet has saved it.
import { GAMES } from "../../games/list.ts";
import { findGame } from "../../levels/native.ts";
import type { Score } from "../scores.ts";
import { cellsOf, FILLER, type Layout, layoutsOf, linesOfRow, LONGEST_ROW } from "./columns.ts";
import { contentIds } from "./content-ids.ts";
import { keyIn, looksLikeNumber, teamIn, unguardedText } from "./csv-cells.ts";
import { type DateOrder, orderShownBy, orderShownByDaily, readingsOf } from "./dates.ts";
import { checkedScore, noScores, type OwnScores, quoted } from "./own-json.ts";
import { pointsReader } from "./points.ts";

/** A row's cells that are not empty, by the title of their column. */
type Cells = Partial<Record<string, string>>;

/** What the whole file says about how to read any one cell. */
interface Habits {
  readCount(text: string): number | string;
  order?: DateOrder;
}

/** A cell that cannot be read. Its message names the cause. */
class CellError extends Error {}

const FIRST_COLUMNS = "id rank game name score level difficulty date".split(" ");
const COUNTS = ["score", "rules", "seed", "players", "bots", "ticks", "edit", "order"];
const WORDS = ["difficulty", "mode", "together", "medals"];
const NOTHING = /^(null|none|nan|n\/?a|#n\/a|-)$/i;
/** Where such a word is no more than it says. */
const FREE_TEXT = ["id", "name", "level", "team", "medals"];
const YES = /^(true|yes|y|1|wahr|vrai|verdadero|vero|waar|verdadeiro)$/i;
const NO = /^(false|no|n|0|falsch|faux|falso|onwaar)$/i;
/** The lengths of the IDs that any release has made. */
const ID_LENGTHS = [10, 12, 16];
const HEADING_WITHIN = 100;

/** Also with one of its first columns deleted, so that the fault can be named. */
function isOwn({ titles }: Layout): boolean {
  const count = (wanted: string[]): number => wanted.filter((each) => titles.includes(each)).length;
  return count(["id", "game", "difficulty"]) === 3 ||
    count(FIRST_COLUMNS) >= FIRST_COLUMNS.length - 1;
}

function ownHeading(line: string): Layout | undefined {
  const mayBeOne = line.length <= LONGEST_ROW && /rank|difficulty/i.test(line);
  return mayBeOne ? layoutsOf(line).find(isOwn) : undefined;
}

export function isSheet(lines: readonly string[]): boolean {
  return lines.slice(0, HEADING_WITHIN).some(ownHeading);
}

function headingFault({ titles }: Layout): string | undefined {
  const twice = titles.find((title, at) => title && titles.indexOf(title) < at);
  if (twice) return `two columns are called ${quoted(twice)}`;
  // Only the first release had no rules, and then it had none of these either.
  const isLater = ["seed", "mode", "players"].some((title) => titles.includes(title));
  const missing = ["game", "name", "score", "level", "difficulty", ...isLater ? ["rules"] : []]
    .find((title) => !titles.includes(title));
  return missing && `the heading has no "${missing}" column`;
}

/** Each row under a heading, or why it cannot be read. Titles and notes go to `skipped`. */
function* rowsOf(
  lines: readonly string[],
  skipped: OwnScores["skipped"],
): Generator<[line: number, cells: Cells | string]> {
  let heading: Layout | undefined;
  for (let at = 0; at < lines.length; at++) {
    const [line, text] = [at + 1, lines[at] ?? ""];
    if (FILLER.test(text)) continue;
    const found = ownHeading(text);
    const fault = found && headingFault(heading = found);
    if (fault) return yield [line, fault];
    if (found) continue;
    if (!heading) {
      skipped.push({ line, reason: "it is above the heading" });
      continue;
    }
    const { titles, separator } = heading;
    const whole = linesOfRow(lines, at, heading);
    at += whole.length - 1;
    const texts = cellsOf(whole.join(" "), separator);
    const cells: Cells = {};
    texts?.forEach((text, column) => {
      const title = titles[column];
      if (!title || !text || (NOTHING.test(text) && !FREE_TEXT.includes(title))) return;
      cells[title] = unguardedText(text);
    });
    const isNote = !cells.difficulty && !cells.level && !findGame(GAMES, cells.game ?? "") &&
      !/^[\da-f]{10}/.test(cells.id ?? "");
    // Some programs leave out the empty cells at the end of a row, and "edit" is never empty.
    const least = Math.max(titles.indexOf("difficulty"), titles.indexOf("edit")) + 1;
    if (!texts) yield [line, "a quote is never closed"];
    else if (isNote) skipped.push({ line, reason: "it is no score" });
    else if (texts.length < least || texts.slice(titles.length).some(Boolean)) {
      yield [line, `it has ${texts.length} cells, but the heading has ${titles.length}`];
    } else yield [line, cells];
  }
}

function habitsOf(rows: readonly Cells[], order: DateOrder | undefined): Habits {
  const shown = new Set<DateOrder | undefined>();
  for (const { date = "", day } of order ? [] : rows) {
    const [dates, days] = [readingsOf(date), day ? readingsOf(day) : {}];
    shown.add(orderShownBy(dates)).add(orderShownBy(days) ?? orderShownByDaily(days, dates));
  }
  shown.delete(undefined);
  // Rules of "1.000" are never a thousand, so they show that the point is a decimal one.
  const counts = rows.flatMap(({ score = "", rules = "" }) => [score, rules.replace(/^\d\b/, "0")]);
  return {
    readCount: pointsReader(counts),
    order: order ?? (shown.size === 1 ? [...shown][0] : undefined),
  };
}

function countIn(title: string, text: string, { readCount }: Habits): number {
  const count = readCount(text);
  if (typeof count === "number") return count;
  throw new CellError(count.replace("the score", `its ${title} ${quoted(text)}`));
}

function momentIn(title: string, text: string, { order }: Habits): string {
  const readings = readingsOf(text);
  const { dmy, mdy } = readings;
  if (!order && dmy && mdy && dmy !== mdy) {
    throw new CellError(
      `its ${title} ${quoted(text)} may be ${dmy.slice(0, 10)} or ${mdy.slice(0, 10)}: ` +
        "add --dates dmy or --dates mdy",
    );
  }
  const moment = order ? readings[order] : dmy ?? mdy;
  if (moment) return moment;
  const how = dmy ?? mdy ? ` in the order ${order}` : "";
  throw new CellError(`its ${title} ${quoted(text)} is no date${how}: write it as YYYY-MM-DD`);
}

function fingerprintIn(text: string): string {
  if (text.startsWith("#")) return text.slice(1);
  if (!looksLikeNumber(text) || /^[\de]{16}$/.test(text)) return text;
  throw new CellError(`its set ${quoted(text)} was turned into a number: export the scores again`);
}

function fieldsOf(cells: Cells, habits: Habits): Record<string, unknown> {
  const { game, date, day, set, team, guest, key } = cells;
  const fields: Record<string, unknown> = { ...cells, ...keyIn(key), removed: undefined };
  for (const title of COUNTS) fields[title] = cells[title] && countIn(title, cells[title], habits);
  for (const title of WORDS) fields[title] = cells[title]?.toLowerCase();
  fields.game = game && (findGame(GAMES, game)?.about.id ?? game);
  fields.date = date && momentIn("date", date, habits);
  fields.day = day && momentIn("day", day, habits).slice(0, 10);
  fields.set = set && fingerprintIn(set);
  fields.team = team && teamIn(team);
  fields.guest = guest && (YES.test(guest) || (NO.test(guest) ? false : guest));
  return fields;
}

/** An ID of digits without its separators, and with its zeros in front. Nothing if digits are lost. */
function mendedId(text: string, { readCount }: Habits): string | undefined {
  const count = /e/i.test(text) ? undefined : readCount(text);
  if (typeof count !== "number") return undefined;
  const digits = `${count}`;
  return digits.padStart(ID_LENGTHS.find((length) => length >= digits.length) ?? 0, "0");
}

function isIntact(id: string): boolean {
  if (/^(inf(inity)?|#+|#num!)$/i.test(id)) return false;
  // A spreadsheet keeps 15 digits, and makes the next a zero.
  return !looksLikeNumber(id) || /^\d{1,6}$/.test(id) ||
    (/^[\de]+$/.test(id) && ID_LENGTHS.includes(id.length) && !/^\d{15}0$/.test(id));
}

/** `order` settles dates such as 03/04/2026, which otherwise the file's other dates have to. */
export function readSheet(lines: readonly string[], order?: DateOrder): OwnScores {
  const found = noScores();
  const rows = [...rowsOf(lines, found.skipped)];
  const sound = rows.map(([, cells]) => cells).filter((cells) => typeof cells !== "string");
  const habits = habitsOf(sound, order);
  const idOf = contentIds();
  const madeId = ({ game, name, score, level, difficulty, date }: Score): string =>
    idOf([game, name, score, level, difficulty, date]);

  function take(line: number, cells: Cells): void {
    const score = checkedScore({ id: "none", ...fieldsOf(cells, habits) });
    if (typeof score === "string") throw new CellError(score);
    const { id, key } = cells;
    if (keyIn(key) || (id && isIntact(id))) return void found.scores.push(score);
    const mended = id ? mendedId(id, habits) : madeId(score);
    const reason = `its ID ${quoted(id ?? "")} has lost digits in a spreadsheet: ` +
      "export the scores again, or empty the cell to give the score a new ID";
    found.doubtful.push(
      mended ? { score: { ...score, id: mended } } : { score, fault: { line, reason } },
    );
  }

  for (const [line, cells] of rows) {
    try {
      if (typeof cells === "string") throw new CellError(cells);
      take(line, cells);
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      found.faults.push({ line, reason: error.message });
    }
  }
  return found;
}
