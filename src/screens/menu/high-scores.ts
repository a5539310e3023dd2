import { BOLD, Color, INVERSE } from "../../graphics/color.ts";
import { shorten } from "../../graphics/text.ts";
import { causeOf } from "../../store/files.ts";
import { type CheckedReplay, findReplay } from "../../store/replays.ts";
import type { TableSummary } from "../../store/scoreboard/score-index.ts";
import type { Score } from "../../store/scores.ts";
import { TABLE_LENGTH } from "../../store/tables.ts";
import { hintSpans, keyLabels } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import { cycled, picker, sideways } from "../../ui/navigation.ts";
import { waitFor } from "../../ui/waiting.ts";
import type { Cabinet } from "../cabinet.ts";
import { openReplay } from "../play/replay.ts";
import { scoreLine } from "../play/score-line.ts";
import { openTableFinder } from "./table-finder.ts";
import {
  gameOf,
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

/** The items side by side, with the chosen one marked. */
function tabs<Item>(
  items: readonly Item[],
  chosen: Item,
  tab: (item: Item) => [label: string, color: Color],
  choose: (item: Item) => void,
): Line {
  return items.map((item) => {
    const [label, color] = tab(item);
    if (item === chosen) return span(`[${label}]`, color | BOLD | INVERSE);
    return { ...span(` ${label} `, color), click: () => choose(item) };
  });
}

function openTables(cabinet: Cabinet): void {
  const tables = tablesOnShow(cabinet);
  const games = [...new Set(tables.map(gameOf))];
  let table = likeliestTable(tables, cabinet.lastTable);
  /** The tables of this game, by kind. */
  let shelves = shelvesOf(tables, table);
  const shelf = (): TableSummary[] => shelves.get(kindOf(table)) ?? [];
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

  function showKind(kind: (typeof KINDS)[number]): void {
    show(likeliestTable(shelves.get(kind) ?? tables));
  }

  const screen = cabinet.screens.open({
    layout(panel): void {
      const title = shorten(titleOf(table, shelf()), WIDTH - 4);
      const place = `table ${shelf().indexOf(table) + 1} of ${shelf().length}`;
      const foot = scores().length ? place : `No scores yet (${place})`;
      panel.dialog("HIGH SCORES", Color.gold, { width: WIDTH, height: TABLE_LENGTH + 9 });
      panel.centred(
        1,
        tabs(
          games,
          gameOf(table),
          (game) => [game?.about.title ?? "Other", game?.about.color ?? Color.white],
          showGame,
        ),
      );
      panel.centred(
        2,
        tabs(
          KINDS.filter((each) => shelves.has(each)),
          kindOf(table),
          (kind) => [kind, Color.silver],
          showKind,
        ),
      );
      panel.centred(4, [
        span(shelf().length > 1 ? picker(title, panel.look.unicode) : title, Color.white | BOLD),
      ]);
      panel.place(list, 6, TABLE_LENGTH, 9);
      panel.centred(TABLE_LENGTH + 7, [span(foot, Color.gray)]);
      if (selectedReplay()) {
        panel.centred(TABLE_LENGTH + 8, hintSpans([["Enter:", "watch the replay"]], 0));
      }
    },
    hints: (look) => [
      ["Tab", "game"],
      ["m", "mode"],
      [keyLabels(["left", "right"], look), "table"],
      ["/", "find"],
      [keyLabels(["up", "down"], look), "score"],
      ["q", "back"],
    ],
    keys: {
      ...sideways((step) => show(cycled(shelf(), table, step))),
      tab: () => showGame(cycled(games, gameOf(table), 1)),
      m: () => showKind(cycled(KINDS.filter((each) => shelves.has(each)), kindOf(table), 1)),
      "/": () => openTableFinder(cabinet, tables, (found) => found && show(found)),
    },
  });
  const list: List<number> = new List(screen, ranks, {
    line: (rank) => scoreLine(rank, scores()[rank], false, NAME_WIDTH),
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
