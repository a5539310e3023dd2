// Finds a score table by any words of its game and its title.
import type { Work } from "../../engine/work.ts";
import { BOLD, Color, type Look } from "../../graphics/color.ts";
import { type Column, columnSpans } from "../../graphics/columns.ts";
import { spansWidth } from "../../graphics/frame.ts";
import { clamp } from "../../graphics/geometry.ts";
import { plural, textWidth } from "../../graphics/text.ts";
import type { TableSummary } from "../../store/scoreboard/score-index.ts";
import { listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List, LIST_MARGIN } from "../../ui/list.ts";
import { Page } from "../../ui/page.ts";
import type { Screen } from "../../ui/screen.ts";
import { TextField } from "../../ui/text-field.ts";
import { waitFor } from "../../ui/waiting.ts";
import type { Cabinet } from "../cabinet.ts";
import { freshness, gameOf, kindOf, titleOf } from "./table-shelves.ts";

interface Entry {
  table: TableSummary;
  title: string;
  /** All that it can be found by, in lower case. */
  words: string;
  freshness: number;
}

const WIDTH = 74;
const ROWS = 14;
const COLUMNS: Column[] = [
  { width: 13, least: 12 },
  { width: 47, least: 26 },
  { width: 11, isFigure: true, drop: 1 },
];
const LONGEST_QUERY = 50;
const TABLES_A_YIELD = 100;

/** The freshest first. */
function* entriesOf(tables: readonly TableSummary[]): Work<Entry[]> {
  const entries: Entry[] = [];
  for (const table of tables) {
    const title = titleOf(table, []);
    const words = [table.game, gameOf(table)?.about.title, kindOf(table), title].join(" ")
      .toLowerCase();
    entries.push({ table, title, words, freshness: freshness(table) });
    if (entries.length % TABLES_A_YIELD === 0) yield entries.length / tables.length;
  }
  return entries.sort((a, b) => b.freshness - a.freshness);
}

function entryLine({ table, title }: Entry, _look: Look, width: number): Line {
  const about = gameOf(table)?.about;
  const count = span(plural(table.count, "score"), Color.gray);
  return columnSpans(COLUMNS, [span(about?.title ?? "Other", about?.color), title, count], width);
}

/** The end of a long query, or without one, what may be typed. */
function queryLine(query: string, _after: string, width: number): Line {
  const shown = [...query];
  while (textWidth(`Find: ${shown.join("")}_`) > width) shown.shift();
  const line = [span(`Find: ${shown.join("")}`, Color.white | BOLD), span("_", Color.yellow)];
  const advice = ["  a game, mode, day, difficulty or level set", "  a game, mode, day or set"]
    .find(({ length }) => !query && spansWidth(line) + length <= width);
  return [...line, span(advice ?? "", Color.gray)];
}

function openEntries(
  cabinet: Cabinet,
  entries: readonly Entry[],
  onClose: (table?: TableSummary) => void,
): void {
  let query = "";
  let found = entries;

  function search(text: string): string {
    const kept = text.slice(0, LONGEST_QUERY);
    if (kept === query) return kept;
    query = kept;
    const wanted = query.toLowerCase().split(/[\s,]+/);
    found = entries.filter(({ words }) => wanted.every((word) => words.includes(word)));
    list.setItems(found, 0);
    return kept;
  }

  const move = (by: number) => (): void =>
    list.setItems(found, clamp(list.index + by, 0, Math.max(0, found.length - 1)));
  const screen: Screen<TableSummary> = cabinet.screens.open({
    layout(panel): void {
      const foot = `${found.length} of ${plural(entries.length, "table")}`;
      new Page(panel, WIDTH).gap().widget(field, 1, 1, LIST_MARGIN).gap().widget(list, ROWS, 1)
        .gap()
        .text([[span(foot, Color.gray)]]).show("FIND A TABLE", Color.gold);
    },
    hints: listHints(["Enter", "show"], ["Esc", "back"]),
    keys: {
      up: move(-1),
      down: move(1),
      pageup: move(-ROWS),
      pagedown: move(ROWS),
    },
  }, onClose);
  const list: List<Entry> = new List(screen, found, {
    line: entryLine,
    pick: ({ table }) => screen.close(table),
  });
  const field = new TextField(screen, {
    text: "",
    allow: search,
    line: queryLine,
    submit: () => screen.close(list.selected?.table),
    cancel: () => screen.close(),
  });
}

export function openTableFinder(
  cabinet: Cabinet,
  tables: readonly TableSummary[],
  onClose: (table?: TableSummary) => void,
): void {
  waitFor<Entry[]>(cabinet.screens, {
    doing: "Listing the tables",
    start: (done) => cabinet.context.background.slice(entriesOf(tables), done),
    ready: (take) => openEntries(cabinet, take(), onClose),
  });
}
