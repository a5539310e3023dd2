// The games as rushes, each with its best score.
import type { Game } from "../../engine/game.ts";
import { GAMES } from "../../games/list.ts";
import { Color, type Look } from "../../graphics/color.ts";
import { type Column, columnSpans } from "../../graphics/columns.ts";
import { builtInSet } from "../../store/levels/level-files.ts";
import { builtInTable } from "../../store/tables.ts";
import { listHints } from "../../ui/hints.ts";
import { type Line, reflowed, span } from "../../ui/line.ts";
import { List, LIST_MARGIN } from "../../ui/list.ts";
import { Page } from "../../ui/page.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { rushLength } from "../play/help.ts";
import { openRushInstructions } from "./instructions.ts";

const WIDTH = 64;
const COLUMNS: Column[] = [
  { width: 18, least: 13 },
  { width: 16, least: 10 },
  { width: 26, least: 14, isFigure: true },
];

export function openRushes(cabinet: Cabinet): void {
  const { context: { board }, settings: { difficulty } } = cabinet;

  function rushLine(game: Game, _look: Look, width: number): Line {
    const [best] = board.scoresIn({ ...builtInTable(game, difficulty), mode: "rush" });
    return columnSpans(COLUMNS, [
      span(game.about.title, game.about.color),
      span(rushLength(game), Color.gray),
      span(best ? `best ${best.score}` : "-", Color.gray),
    ], width);
  }

  const screen: Screen = cabinet.screens.open({
    layout(panel): void {
      const page = new Page(panel, WIDTH);
      const textOf = (game?: Game): readonly string[] =>
        reflowed(game?.rush.instructions ?? [], page.width - LIST_MARGIN);
      page.gap().widget(list, GAMES.length).gap()
        .text(textOf(list.selected), { left: LIST_MARGIN, others: GAMES.map(textOf) }).gap()
        .show(`RUSH on ${difficulty}`, Color.yellow);
    },
    hints: listHints(["Enter", "select"], ["q", "back"]),
  });
  const list: List<Game> = new List(screen, GAMES, {
    line: rushLine,
    pick: (game) =>
      openRushInstructions(cabinet, builtInSet(game), (exit) => exit && screen.close()),
  });
}
