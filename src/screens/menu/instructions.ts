import { BOLD, Color, type Look } from "../../graphics/color.ts";
import { wrap } from "../../graphics/geometry.ts";
import { shorten } from "../../graphics/text.ts";
import type { LevelSet } from "../../store/level-files.ts";
import { keyLabels } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { picker, sideways } from "../../ui/navigation.ts";
import type { Cabinet } from "../cabinet.ts";
import { howToPlay } from "../play/help.ts";
import { type OnExit, startPlay } from "../play/play.ts";

/** Shows the instructions, lets the player pick the first level, and starts the run. */
export function openInstructions(cabinet: Cabinet, set: LevelSet, onExit?: OnExit): void {
  const { stageWord } = set.game.about;
  const { difficulty } = cabinet.settings;
  let first = 0;
  const start = (look: Look): Line => {
    const level = `${stageWord} ${first + 1}: ${shorten(set.levels[first]?.name ?? "", 30)}`;
    const choice = set.levels.length > 1 ? picker(level, look.unicode) : level;
    return [
      span("Enter", Color.yellow | BOLD),
      span(" starts "),
      span(choice, Color.yellow),
      span(` on ${difficulty}`),
    ];
  };
  const screen = cabinet.screens.open({
    ...howToPlay(cabinet, set.game, set.game.about.title, start),
    hints: (look) => [
      ["Enter", "play"],
      [keyLabels(["left", "right"], look), "first level"],
      ["q", "back"],
    ],
    keys: {
      ...sideways((step) => first = wrap(first + step, set.levels.length)),
      accept(): void {
        startPlay(cabinet, set, { first, difficulty }, { makeWay: () => screen.close() }, onExit);
      },
    },
  });
}
