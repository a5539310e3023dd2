import { GAMES } from "../../games/list.ts";
import { BOLD, Color } from "../../graphics/color.ts";
import { shorten } from "../../graphics/text.ts";
import { causeOf } from "../../store/files.ts";
import { type CheckedReplay, findReplay } from "../../store/replays.ts";
import type { TableSummary } from "../../store/scoreboard/score-index.ts";
import type { Score } from "../../store/scores.ts";
import {
  builtInTable,
  isSameTable,
  placeAmong,
  TABLE_LENGTH,
  tableTitle,
} from "../../store/tables.ts";
import { type Hint, keyLabels } from "../../ui/hints.ts";
import { span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import { cycled, picker, sideways } from "../../ui/navigation.ts";
import { waitFor } from "../../ui/waiting.ts";
import type { Cabinet } from "../cabinet.ts";
import { openReplay } from "../play/replay.ts";
import { scoreLine } from "../play/score-line.ts";

/** Every table that has scores, and each game's own at the chosen difficulty even if it has none. */
function tablesOnShow({ context, settings }: Cabinet): TableSummary[] {
  const tables = context.board.tables();
  for (const game of GAMES) {
    const own = { ...builtInTable(game, settings.difficulty), count: 0, latest: 0 };
    const place = placeAmong(tables, own);
    const there = tables[place];
    if (!there || !isSameTable(there, own)) tables.splice(place, 0, own);
  }
  return tables;
}

/** Opens at the table with the newest score, which is the one most likely to be wanted. */
function openTables(cabinet: Cabinet): void {
  const tables = tablesOnShow(cabinet);
  const newest = ({ latest, count }: TableSummary): number => latest || Math.min(count, 1);
  let table: TableSummary | undefined = tables.reduce((a, b) => newest(b) > newest(a) ? b : a);
  const scores = (): Score[] => table ? cabinet.context.board.scoresIn(table) : [];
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

  const screen = cabinet.screens.open({
    layout(panel): void {
      if (!table) return;
      const about = GAMES.find(({ about }) => about.id === table?.game)?.about;
      const title = picker(shorten(about?.title ?? table.game, 40), panel.look.unicode);
      const place = `table ${tables.indexOf(table) + 1} of ${tables.length}`;
      const foot = scores().length ? place : `No scores yet (${place})`;
      panel.dialog("HIGH SCORES", Color.gold, { width: 56, height: TABLE_LENGTH + 7 });
      panel.centred(1, [span(title, (about?.color ?? Color.white) | BOLD)]);
      panel.centred(2, shorten(tableTitle(table, tables), 56));
      panel.place(list, 4, TABLE_LENGTH, 9);
      panel.centred(TABLE_LENGTH + 5, [span(foot, Color.gray)]);
    },
    hints(look): Hint[] {
      const replay: Hint[] = selectedReplay() ? [["Enter", "watch the replay"]] : [];
      const [across, down] = [keyLabels(["left", "right"], look), keyLabels(["up", "down"], look)];
      return [[across, "table"], [down, "score"], ...replay, ["q", "back"]];
    },
    keys: sideways((step) => {
      table = cycled(tables, table, step);
      list.setItems(ranks, 0);
    }),
  });
  const list: List<number> = new List(screen, ranks, {
    line: (rank) => scoreLine(rank, scores()[rank]),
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
