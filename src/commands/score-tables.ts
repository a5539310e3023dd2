// Scores for people: table by table, or as one history.
import type { Work } from "../engine/work.ts";
import { GAMES } from "../games/list.ts";
import { padded, printable, shorten } from "../graphics/text.ts";
import { BUILT_IN } from "../store/levels/level-files.ts";
import type { Listing } from "../store/scoreboard/listing.ts";
import type { Reading } from "../store/scoreboard/reading.ts";
import type { TableId } from "../store/scores.ts";
import { tableTitle } from "../store/tables.ts";
import { folded } from "./narrow.ts";
import { bytesOf, Page } from "./score-page.ts";

const GUEST_NOTE = "* A guest on a server, who may have typed any name.";
const WIDTH = { page: 80, rank: 7, name: 6, score: 11, nameAndScore: 13, id: 12, gap: 2 };
const NARROW = { rank: 4, name: 4, score: 8, gap: 1 };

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

/** `titles` go with the listing's parts. Many scores come in one text. */
export function* tableLines(
  reading: Reading,
  { parts, rows }: Listing,
  titles: readonly string[],
  ranks: Uint32Array,
  narrow?: number,
): Generator<string> {
  const page = new Page(reading);
  const { rank, name, score, gap } = narrow ? NARROW : WIDTH;
  for (const [place, { table, start, end }] of parts.entries()) {
    const room = rows.subarray(start, end)
      .reduce((most, row) => Math.max(most, page.nameWidth(row)), name);
    if (place > 0) yield "";
    yield* folded([shorten(`${gameTitle(table.game)}: ${titles[place]}`, WIDTH.page)], narrow);
    const nameAndScore = padded("Name", room) + "Score".padStart(score);
    yield ["Rank".padStart(rank), nameAndScore, "Date      ", "ID"].join(" ".repeat(gap));
    for (let at = start; at < end; at++) {
      const row = rows[at] ?? 0;
      page.number(ranks[row] ?? 0, rank);
      page.spaces(gap);
      page.spaces(room - page.name(row));
      page.number(reading.index.rows.pointsOf(row), score);
      page.spaces(gap);
      page.day(row);
      page.spaces(gap);
      page.id(row);
      page.endLine();
      if (page.isFull || at === end - 1) yield page.take();
    }
  }
  if (page.hasShownGuest) yield* folded(["", GUEST_NOTE], narrow);
}

/**
 * One line a score, in the order of `rows`. A team takes room from its score. In a narrow terminal
 * the table's name goes on a second line.
 */
export function* historyLines(
  reading: Reading,
  { parts }: Listing,
  titles: readonly string[],
  rows: Int32Array,
  narrow?: number,
): Generator<string> {
  const page = new Page(reading);
  const { index } = reading;
  const places = new Int32Array(index.byNumber.length);
  parts.forEach(({ table }, place) => places[table.number] = place);
  const endings = index.byNumber.map((): Uint8Array | undefined => undefined);
  const endingAt = (place = 0): Uint8Array => {
    const table = `  ${gameTitle(parts[place]?.table.game ?? "")}: ${
      briefTitle(titles[place] ?? "")
    }`;
    return bytesOf(narrow ? ["", ...folded([table], narrow)].join("\n") : table);
  };
  yield `Date        Name     Score  ID${narrow ? "" : "            Table"}`;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? 0;
    const table = index.rows.tableOf(row);
    page.day(row);
    page.spaces(WIDTH.gap);
    const room = WIDTH.nameAndScore - page.name(row);
    page.spaces(1);
    page.number(index.rows.pointsOf(row), room);
    page.spaces(WIDTH.gap);
    page.spaces(WIDTH.id - page.id(row));
    page.text(endings[table] ??= endingAt(places[table]));
    page.endLine();
    if (page.isFull || at === rows.length - 1) yield page.take();
  }
  if (page.hasShownGuest) yield* folded(["", GUEST_NOTE], narrow);
}
