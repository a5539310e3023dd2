import { BOLD, Color, INVERSE } from "../../graphics/color.ts";
import { spansWidth } from "../../graphics/frame.ts";
import { shorten } from "../../graphics/text.ts";
import { causeOf } from "../../store/files.ts";
import { type CheckedReplay, findReplay } from "../../store/replays.ts";
import type { TableSummary } from "../../store/scoreboard/score-index.ts";
import type { Score } from "../../store/scores.ts";
import { TABLE_LENGTH } from "../../store/tables.ts";
import { hintSpans, keyLabels } from "../../ui/hints.ts";
import { type Line, type Piece, span } from "../../ui/line.ts";
import { List, LIST_MARGIN } from "../../ui/list.ts";
import { cycled, picker, sideways } from "../../ui/navigation.ts";
import { Page } from "../../ui/page.ts";
import { waitFor } from "../../ui/waiting.ts";
import type { Cabinet } from "../cabinet.ts";
import { openReplay } from "../play/replay.ts";
import { scoreLine } from "../play/score-line.ts";
import { openTableFinder } from "./table-finder.ts";
import {
  gameOf,
  type Kind,
  kindOf,
  KINDS,
  likeliestTable,
  shelvesOf,
  tablesOnShow,
  titleOf,
} from "./table-shelves.ts";

const WIDTH = 70;
/** Enough for a team of four with a guest. */
const NAME_WIDTH = 23;
/** What a score's line takes besides the name. */
const FIGURES_WIDTH = 25;
const TABLE_WIDTH = LIST_MARGIN + NAME_WIDTH + FIGURES_WIDTH + 2;

/** The items side by side, with the chosen one marked. Where they do not fit, those near it. */
function tabs<Item>(
  items: readonly Item[],
  chosen: Item,
  width: number,
  tab: (item: Item) => [label: string, color: Color],
  choose: (item: Item) => void,
): Line {
  const spans = items.map((item) => {
    const [label, color] = tab(item);
    if (item === chosen) return span(`[${label}]`, color | BOLD | INVERSE);
    return { ...span(` ${label} `, color), click: () => choose(item) };
  });
  /** Stands for the hidden items on one side, and leads to the nearest. */
  const more = (item?: Item): Piece[] =>
    item === undefined ? [] : [{ ...span("..", Color.gray), click: () => choose(item) }];
  const at = items.indexOf(chosen);
  for (let [first, end] = [0, spans.length];; at - first >= end - at ? first++ : end--) {
    const line = [...more(items[first - 1]), ...spans.slice(first, end), ...more(items[end])];
    if (spansWidth(line) <= width || end - first === 1) return line;
  }
}

function openTables(cabinet: Cabinet): void {
  const tables = tablesOnShow(cabinet);
  const games = [...new Set(tables.map(gameOf))];
  let table = likeliestTable(tables, cabinet.lastTable);
  /** The tables of this game, by kind. */
  let shelves = shelvesOf(tables, table);
  const shelf = (): TableSummary[] => shelves.get(kindOf(table)) ?? [];
  const kinds = (): Kind[] => KINDS.filter((each) => shelves.has(each));
  const scores = (): Score[] => cabinet.context.board.scoresIn(table);
  const ranks = Array.from({ length: TABLE_LENGTH }, (_, rank) => rank);

  function selectedReplay(): string | undefined {
    const score = scores()[list.index];
    return score && findReplay(cabinet.context.home, score.id);
  }

  function watchReplay(): void {
    const path = selectedReplay();
    if (!path) return;
    waitFor<CheckedReplay>(cabinet.screens, {
      doing: "Checking the replay",
      start: (done) => cabinet.context.background.run("replays", "loadReplay", [path], done),
      ready(take): void {
        try {
          openReplay(cabinet, take());
        } catch (error) {
          cabinet.notify(causeOf(error));
        }
      },
    });
  }

  function show(wanted: TableSummary): void {
    if (gameOf(wanted) !== gameOf(table)) shelves = shelvesOf(tables, wanted);
    table = wanted;
    list.setItems(ranks, 0);
  }

  /** It keeps to the kind of table, where that game has one. */
  function showGame(game: (typeof games)[number]): void {
    const own = tables.filter((each) => gameOf(each) === game);
    const alike = own.filter((each) => kindOf(each) === kindOf(table));
    show(likeliestTable(alike.length > 0 ? alike : own));
  }

  function showKind(kind: Kind): void {
    show(likeliestTable(shelves.get(kind) ?? tables));
  }

  const screen = cabinet.screens.open({
    layout(panel): void {
      const page = new Page(panel, WIDTH);
      const { width } = page;
      const gameTabs = tabs(games, gameOf(table), width, (game) => [
        game?.about.title ?? "Other",
        game?.about.color ?? Color.white,
      ], showGame);
      const kindTabs = tabs(
        kinds(),
        kindOf(table),
        width,
        (kind) => [kind, Color.silver],
        showKind,
      );
      const title = shorten(titleOf(table, shelf()), width < WIDTH ? 2 * width - 16 : width - 4);
      const heading = shelf().length > 1 ? picker(title, panel.look.unicode) : title;
      const place = `table ${shelf().indexOf(table) + 1} of ${shelf().length}`;
      const foot = scores().length ? place : `No scores yet (${place})`;
      const replay = selectedReplay() ? hintSpans([["Enter:", "watch the replay"]], 0) : "";
      page.gap().text([gameTabs, kindTabs]).gap()
        .text([[span(heading, Color.white | BOLD)]]).gap()
        .widget(list, TABLE_LENGTH, TABLE_LENGTH, Math.max(0, width - TABLE_WIDTH) >> 1).gap()
        .text([[span(foot, Color.gray)], replay]).show("HIGH SCORES", Color.gold);
    },
    hints: (look) => [
      ["Tab", "game"],
      ["m", "mode"],
      ["/", "find"],
      [keyLabels(["left", "right"], look), "table"],
      [keyLabels(["up", "down"], look), "score"],
      ["q", "back"],
    ],
    keys: {
      ...sideways((step) => show(cycled(shelf(), table, step))),
      tab: () => showGame(cycled(games, gameOf(table), 1)),
      m: () => showKind(cycled(kinds(), kindOf(table), 1)),
      "/": () => openTableFinder(cabinet, tables, (found) => found && show(found)),
    },
  });
  const list: List<number> = new List(screen, ranks, {
    line: (rank, _look, width) =>
      scoreLine(rank, scores()[rank], false, Math.min(NAME_WIDTH, width - FIGURES_WIDTH)),
    canSelect: (rank) => rank < scores().length,
    pick: watchReplay,
  });
}

export function openHighScores(cabinet: Cabinet): void {
  const { background, board } = cabinet.context;
  waitFor<void>(cabinet.screens, {
    doing: "Reading the scores",
    start: (done) => background.slice(board.catchUp(), done),
    ready: () => openTables(cabinet),
  });
}
