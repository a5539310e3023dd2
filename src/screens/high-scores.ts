import { GAMES } from "../games/list.ts";
import { BOLD, Color } from "../graphics/color.ts";
import { shorten } from "../graphics/text.ts";
import { causeOf } from "../store/files.ts";
import { findReplay, loadAttempt } from "../store/replays.ts";
import {
  builtInTable,
  type Table,
  TABLE_LENGTH,
  tableKey,
  tableOrder,
  tableTitle,
} from "../store/tables.ts";
import { keyLabels } from "./hints.ts";
import { moveOf, picker, stepAcross, stepDown } from "./navigation.ts";
import { replayView } from "./replay.ts";
import { scoreLines } from "./score-lines.ts";
import type { Cabinet, Hint, View } from "./view.ts";
import { span } from "./widgets.ts";

/** Every table that has scores, and each game's own at the chosen difficulty even if it has none. */
function tablesOnShow({ venue, settings }: Cabinet): Table[] {
  const filled = venue.board.tables();
  const keys = new Set(filled.map(tableKey));
  const empty = GAMES.map((game) => ({ ...builtInTable(game, settings.difficulty), scores: [] }));
  return [...filled, ...empty.filter((table) => !keys.has(tableKey(table)))].sort(tableOrder);
}

/** Opens at the table with the newest score, which is the one most likely to be wanted. */
export function highScoresView(cabinet: Cabinet): View {
  const tables = tablesOnShow(cabinet);
  const newest = ({ scores }: Table): number =>
    Math.max(0, ...scores.map(({ date }) => Date.parse(date ?? "") || 1));
  let [table] = tables.toSorted((a, b) => newest(b) - newest(a));
  let selected = 0;
  let replay: string | undefined;

  function watch(path: string): void {
    try {
      cabinet.push(replayView(cabinet, loadAttempt(path).playback));
    } catch (error) {
      cabinet.notify(causeOf(error));
    }
  }

  return {
    layout(ui): void {
      if (!table) return;
      const about = GAMES.find(({ about }) => about.id === table?.game)?.about;
      const score = table.scores[selected];
      replay = score && findReplay(cabinet.venue.home, score.id);
      const panel = ui.dialog("HIGH SCORES", Color.gold, { width: 56, height: TABLE_LENGTH + 7 });
      const title = picker(shorten(about?.title ?? table.game, 40), ui.look.unicode);
      panel.centred(1, [span(title, (about?.color ?? Color.white) | BOLD)]);
      panel.centred(2, shorten(tableTitle(table, tables), 56));
      const list = ui.region({ ...panel.area, x: panel.area.x + 9, width: 38 });
      list.list(4, TABLE_LENGTH, scoreLines(table.scores), score ? selected : -1);
      const place = `table ${tables.indexOf(table) + 1} of ${tables.length}`;
      panel.centred(TABLE_LENGTH + 5, [
        span(score ? place : `No scores yet (${place})`, Color.gray),
      ]);
    },
    hints(look) {
      const watching: Hint[] = replay ? [["Enter", "watch the replay"]] : [];
      const [across, down] = [keyLabels(["left", "right"], look), keyLabels(["up", "down"], look)];
      return [[across, "table"], [down, "score"], ...watching, ["q", "back"]];
    },
    key(key): void {
      const move = moveOf(key, cabinet);
      if (move === "left" || move === "right") selected = 0;
      table = stepAcross(tables, table, move);
      selected = stepDown(selected, move, table?.scores.length ?? 0);
      const id = table?.scores[selected]?.id;
      const path = move === "accept" && id !== undefined && findReplay(cabinet.venue.home, id);
      if (path) watch(path);
      if (move === "back") cabinet.pop();
    },
  };
}
