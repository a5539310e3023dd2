// Scores for people: table by table, or as one history.
import type { Work } from "../engine/work.ts";
import { GAMES } from "../games/list.ts";
import { padded, printable, shorten, textWidth } from "../graphics/text.ts";
import { BUILT_IN } from "../store/level-files.ts";
import { UNDATED } from "../store/scoreboard/entry.ts";
import type { Listing } from "../store/scoreboard/listing.ts";
import type { Reading } from "../store/scoreboard/reading.ts";
import type { Player } from "../store/scoreboard/rows.ts";
import { localDay, NAME_LENGTH, startOfDay, type TableId } from "../store/scores.ts";
import { tableTitle } from "../store/tables.ts";

const GUEST_NOTE = "* A guest on a server, who may have typed any name.";
const WIDTH = {
  page: 80,
  nameAndScore: 13,
  rank: 7,
  name: 6,
  score: 11,
  day: 10,
  id: 12,
  longestName: 28,
};
const QUARTER_HOUR = 15 * 60_000;

export function gameTitle(id: string): string {
  return GAMES.find(({ about }) => about.id === id)?.about.title ?? printable(id);
}

/** Without "built-in" where it goes without saying. */
export function briefTitle(title: string): string {
  return title.startsWith(`${BUILT_IN}, `) ? title.slice(BUILT_IN.length + 2) : title;
}

/** The `tableTitle` of each among the rest. */
export function* titlesOf(tables: readonly TableId[]): Work<string[]> {
  // One or two of a name are enough to tell whether it has several versions.
  const byName = new Map<string, TableId[]>();
  const namesakes: TableId[][] = [];
  for (const table of tables) {
    const key = `${table.game}\n${table.level}`;
    const known = byName.get(key) ?? [table];
    if (known[0]?.set !== table.set) known[1] = table;
    byName.set(key, known);
    if (namesakes.push(known) % 1000 === 0) yield 1;
  }
  const titles: string[] = [];
  for (const [at, table] of tables.entries()) {
    if (titles.push(tableTitle(table, namesakes[at] ?? [])) % 250 === 0) yield 1;
  }
  return titles;
}

function playerLabel({ name, team = [name], guest }: Player): string {
  const names = shorten(printable(team.join("+")), WIDTH.longestName);
  return guest ? `${padded(names, NAME_LENGTH)}*` : names;
}

/** The cells of a row. It remembers them, since a million rows have few names and days. */
class Cells {
  hasShownGuest = false;
  private readonly labels: { text: string; width: number; isGuest: boolean }[] = [];
  /** No time zone's midnight falls within a quarter of an hour. */
  private readonly days = new Map<number, string>();
  private today = { text: "", from: 0, to: 0 };

  constructor(private readonly reading: Reading) {}

  nameWidth(row: number): number {
    return this.label(row).width;
  }

  name(row: number, room: number): string {
    const { text, width, isGuest } = this.label(row);
    this.hasShownGuest ||= isGuest;
    return text + spaces(room - width);
  }

  score(row: number, room: number): string {
    return rightAligned(`${this.reading.index.rows.pointsOf(row)}`, room);
  }

  day(row: number): string {
    const time = this.reading.index.rows.timeOf(row);
    const quarter = Math.floor(time / QUARTER_HOUR);
    let day = this.days.get(quarter);
    if (day === undefined) this.days.set(quarter, day = this.newDay(time));
    return day;
  }

  id(row: number): string {
    return this.reading.index.rows.idOf(row) ?? printable(this.reading.fetch([row])[0]?.id ?? "");
  }

  private newDay(time: number): string {
    if (time === UNDATED) return padded("-", WIDTH.day);
    if (!(time >= this.today.from && time < this.today.to)) {
      const text = localDay(time);
      this.today = { text, from: startOfDay(text), to: startOfDay(text, 1) };
    }
    return this.today.text;
  }

  private label(row: number): Cells["labels"][number] {
    const { rows } = this.reading.index;
    const number = rows.playerOf(row);
    const known = this.labels[number];
    if (known) return known;
    const player = rows.players[number] ?? { name: "" };
    const text = playerLabel(player);
    return this.labels[number] = { text, width: textWidth(text), isGuest: !!player.guest };
  }
}

const SPACES = Array.from({ length: WIDTH.longestName + 2 }, (_, count) => " ".repeat(count));

function spaces(count: number): string {
  return count > 0 ? SPACES[count] ?? "" : "";
}

function rightAligned(text: string, room: number): string {
  return spaces(room - text.length) + text;
}

/** `titles` go with the listing's parts. */
export function* tableLines(
  reading: Reading,
  { parts, rows }: Listing,
  titles: readonly string[],
  ranks: Uint32Array,
): Generator<string> {
  const cells = new Cells(reading);
  for (const [place, { table, start, end }] of parts.entries()) {
    const room = rows.subarray(start, end)
      .reduce((most, row) => Math.max(most, cells.nameWidth(row)), WIDTH.name);
    if (place > 0) yield "";
    yield shorten(`${gameTitle(table.game)}: ${titles[place]}`, WIDTH.page);
    yield `   Rank  ${padded("Name", room)}      Score  Date        ID`;
    for (let at = start; at < end; at++) {
      const row = rows[at] ?? 0;
      yield `${rightAligned(`${ranks[row]}`, WIDTH.rank)}  ${cells.name(row, room)}${
        cells.score(row, WIDTH.score)
      }  ${cells.day(row)}  ${cells.id(row)}`;
    }
  }
  if (cells.hasShownGuest) yield* ["", GUEST_NOTE];
}

/** One line a score, in the order of `rows`. A team takes room from its score. */
export function* historyLines(
  reading: Reading,
  { parts }: Listing,
  titles: readonly string[],
  rows: Int32Array,
): Generator<string> {
  const cells = new Cells(reading);
  const { index } = reading;
  const places = new Int32Array(index.byNumber.length);
  parts.forEach(({ table }, place) => places[table.number] = place);
  const endings = new Array<string | undefined>(parts.length).fill(undefined);
  yield "Date        Name     Score  ID            Table";
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? 0;
    const place = places[index.rows.tableOf(row)] ?? 0;
    const ending = endings[place] ??= `  ${gameTitle(parts[place]?.table.game ?? "")}: ${
      briefTitle(titles[place] ?? "")
    }`;
    const id = cells.id(row);
    yield `${cells.day(row)}  ${cells.name(row, 0)} ${
      cells.score(row, WIDTH.nameAndScore - cells.nameWidth(row))
    }  ${id}${spaces(WIDTH.id - id.length)}${ending}`;
  }
  if (cells.hasShownGuest) yield* ["", GUEST_NOTE];
}
