import type { Difficulty } from "../../engine/game.ts";
import { BOLD, Color, type Look } from "../../graphics/color.ts";
import type { Span } from "../../graphics/frame.ts";
import { wrap } from "../../graphics/geometry.ts";
import { shorten } from "../../graphics/text.ts";
import type { LevelSet } from "../../store/levels/level-files.ts";
import { readLevelBests } from "../../store/progress/level-bests.ts";
import { keyLabels } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { picker, sideways } from "../../ui/navigation.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { howToPlay, openHelp, rushLength } from "../play/help.ts";
import { type OnExit, startPlay } from "../play/play.ts";
import { openSetup, RUSH } from "../together/setup.ts";
import { medalSpan, openLevelChooser } from "./level-chooser.ts";

function startLine(what: string, difficulty: Difficulty): Span[] {
  return [
    span("Enter", Color.yellow | BOLD),
    span(" starts "),
    span(what, Color.yellow),
    span(` on ${difficulty}`),
  ];
}

/** Shows the instructions, lets the player pick the first level, and starts the run. */
export function openInstructions(cabinet: Cabinet, set: LevelSet, onExit?: OnExit): void {
  const { game, levels } = set;
  const { difficulty } = cabinet.settings;
  const { pointsOn } = readLevelBests(cabinet.context.playerFolder, game, difficulty);
  let first = 0;

  function lastLine(look: Look): Line {
    const level = levels[first];
    if (!level) return "";
    const title = `${game.about.stageWord} ${first + 1}: ${shorten(level.name, 30)}`;
    const choice = levels.length > 1 ? picker(title, look.unicode) : title;
    const medal = medalSpan(level, pointsOn(level), look);
    return [...startLine(choice, difficulty), ...medal.text ? [span("  "), medal] : []];
  }

  function start(from = first): void {
    startPlay(cabinet, set, { first: from, difficulty }, { makeWay: () => screen.close() }, onExit);
  }

  const chooseLevel = (): void =>
    openLevelChooser(cabinet, set, first, (chosen) => chosen !== undefined && start(chosen));
  const screen: Screen<"menu"> = cabinet.screens.open({
    ...howToPlay(cabinet, { game }, game.about.title, lastLine),
    hints: (look) => [
      ["Enter", "play"],
      ["m", "levels"],
      ["t", "together"],
      ["r", "rush"],
      [keyLabels(["left", "right"], look), "first level"],
      ["q", "back"],
    ],
    keys: {
      ...sideways((step) => first = wrap(first + step, levels.length)),
      accept: start,
      m: chooseLevel,
      // In a small window these scroll the page first.
      down: chooseLevel,
      up: chooseLevel,
      r(): void {
        screen.close();
        openRushInstructions(cabinet, set, onExit);
      },
      t: () => openSetup(cabinet, { set, first }, (exit) => exit && screen.close(exit)),
    },
  }, (exit) => exit && onExit?.(exit));
}

export function openRushInstructions(cabinet: Cabinet, set: LevelSet, onExit?: OnExit): void {
  const { game } = set;
  const choices = { first: 0, difficulty: cabinet.settings.difficulty, mode: "rush" } as const;
  const lastLine = (): Line => startLine(`a rush of ${rushLength(game)}`, choices.difficulty);
  const screen: Screen<"menu"> = cabinet.screens.open({
    ...howToPlay(cabinet, { game, setup: choices }, `${game.about.title} rush`, lastLine),
    hints: () => [["Enter", "play"], ["t", "together"], ["?", "the game's rules"], ["q", "back"]],
    keys: {
      "?": () => openHelp(cabinet, { game }),
      t: () => openSetup(cabinet, { set, first: RUSH }, (exit) => exit && screen.close(exit)),
      accept: () => startPlay(cabinet, set, choices, { makeWay: () => screen.close() }, onExit),
    },
  }, (exit) => exit && onExit?.(exit));
}
