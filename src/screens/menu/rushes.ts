// The games as rushes, each with its best score.
import type { Game } from "../../engine/game.ts";
import { GAMES } from "../../games/list.ts";
import { Color } from "../../graphics/color.ts";
import { builtInSet } from "../../store/levels/level-files.ts";
import { builtInTable } from "../../store/tables.ts";
import { listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { rushLength } from "../play/help.ts";
import { openRushInstructions } from "./instructions.ts";

export function openRushes(cabinet: Cabinet): void {
  const { context: { board }, settings: { difficulty } } = cabinet;

  function rushLine(game: Game): Line {
    const [best] = board.scoresIn({ ...builtInTable(game, difficulty), mode: "rush" });
    return [
      span(game.about.title.padEnd(18), game.about.color),
      span(rushLength(game).padEnd(16), Color.gray),
      span((best ? `best ${best.score}` : "-").padStart(26), Color.gray),
    ];
  }

  const screen: Screen = cabinet.screens.open({
    layout(panel): void {
      panel.dialog(`RUSH on ${difficulty}`, Color.yellow, { width: 64, height: GAMES.length + 6 });
      panel.place(list, 1, GAMES.length);
      const lines = list.selected?.rush.instructions ?? [];
      lines.forEach((line, row) => panel.text(GAMES.length + 2 + row, line, 2));
    },
    hints: listHints(["Enter", "select"], ["q", "back"]),
  });
  const list: List<Game> = new List(screen, GAMES, {
    line: rushLine,
    pick: (game) =>
      openRushInstructions(cabinet, builtInSet(game), (exit) => exit && screen.close()),
  });
}
