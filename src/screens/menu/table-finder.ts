// Finds a score table by any words of its game and its title.
import type { Work } from "../../engine/work.ts";
import { BOLD, Color } from "../../graphics/color.ts";
import { clamp } from "../../graphics/geometry.ts";
import { padded, plural, shorten } from "../../graphics/text.ts";
import type { TableSummary } from "../../store/scoreboard/score-index.ts";
import { listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List, LIST_MARGIN } from "../../ui/list.ts";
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
const TITLE_WIDTH = 47;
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

function entryLine({ table, title }: Entry): Line {
  const about = gameOf(table)?.about;
  return [
    span((about?.title ?? "Other").padEnd(13), about?.color),
    span(padded(shorten(title, TITLE_WIDTH), TITLE_WIDTH)),
    span(plural(table.count, "score").padStart(11), Color.gray),
  ];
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
      panel.dialog("FIND A TABLE", Color.gold, { width: WIDTH, height: ROWS + 5 });
      panel.place(field, 1, 1, LIST_MARGIN);
      panel.place(list, 3, ROWS);
      const foot = `${found.length} of ${plural(entries.length, "table")}`;
      panel.centred(ROWS + 4, [span(foot, Color.gray)]);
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
    line: (text) => [
      span(`Find: ${text}`, Color.white | BOLD),
      span("_", Color.yellow),
      span(text ? "" : "  a game, mode, day, difficulty or level set", Color.gray),
    ],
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
