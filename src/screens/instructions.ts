// How to play a game: before a run, and as help during one.
import type { About, Game } from "../engine/game.ts";
import { BOLD, Color, type Look } from "../graphics/color.ts";
import { type Frame, write } from "../graphics/frame.ts";
import type { Rect } from "../graphics/geometry.ts";
import { drawSprite } from "../graphics/sprite.ts";
import { shorten } from "../graphics/text.ts";
import { newAttempt } from "../store/attempt.ts";
import type { LevelSet } from "../store/level-files.ts";
import { actionHints, hintSpans, keyLabels } from "./hints.ts";
import { moveOf, picker, stepAcross } from "./navigation.ts";
import { playView } from "./play.ts";
import type { Cabinet, View } from "./view.ts";
import { type Line, span } from "./widgets.ts";

const INSIDE = { width: 76, height: 20 };
const GUIDE_TOP = 6;
const SPRITE_WIDTH = 12;

function drawGuide(frame: Frame, area: Rect, about: About, look: Look): void {
  const guide = about.guide(look);
  const rows = Math.ceil(guide.length / 2);
  const top = area.y + GUIDE_TOP + (rows < 4 ? 1 : 0);
  guide.forEach(({ sprite, name, note }, index) => {
    const x = area.x + Math.floor(index / rows) * (area.width >> 1);
    const y = top + (index % rows) * 3;
    drawSprite(frame, sprite, x + ((SPRITE_WIDTH - sprite.width) >> 1), y);
    write(frame, x + SPRITE_WIDTH + 2, y, name, Color.white | BOLD);
    write(frame, x + SPRITE_WIDTH + 2, y + 1, note, Color.gray);
  });
}

function page(
  cabinet: Cabinet,
  { about }: Game,
  title: string,
  lastLine: (look: Look) => Line,
): Pick<View, "layout" | "draw"> {
  let area: Rect;
  return {
    layout(ui): void {
      const panel = ui.dialog(title.toUpperCase(), about.color, INSIDE);
      about.instructions.forEach((line, row) => panel.text(row, line, 1));
      panel.centred(
        INSIDE.height - 2,
        hintSpans(actionHints(about, cabinet.settings.keys, ui.look), 3),
      );
      panel.centred(INSIDE.height - 1, lastLine(ui.look));
      area = panel.area;
    },
    draw: (frame, look) => drawGuide(frame, area, about, look),
  };
}

export function helpView(cabinet: Cabinet, game: Game, title = game.about.title): View {
  const others = [["WASD/hjkl", "also move"], ["p", "pause"], ["q", "quit"], [
    "Ctrl-L",
    "redraw",
  ]] as const;
  return {
    ...page(cabinet, game, title, () => hintSpans(others, 3)),
    hints: () => [["Any key", "back"]],
    key: ({ action }) => action === "press" && cabinet.pop(),
  };
}

/** Shows the instructions, lets the player pick the first level, and starts the run. */
export function instructionsView(cabinet: Cabinet, set: LevelSet): View {
  const { stageWord } = set.game.about;
  const indexes = set.levels.map((_, index) => index);
  const { difficulty } = cabinet.settings;
  let first = 0;
  const start = (look: Look): Line => {
    const level = `${stageWord} ${first + 1}: ${shorten(set.levels[first]?.name ?? "", 30)}`;
    const choice = indexes.length > 1 ? picker(level, look.unicode) : level;
    return [
      span("Enter", Color.yellow | BOLD),
      span(" starts "),
      span(choice, Color.yellow),
      span(` on ${difficulty}`),
    ];
  };
  return {
    ...page(cabinet, set.game, set.game.about.title, start),
    hints: (
      look,
    ) => [["Enter", "play"], [keyLabels(["left", "right"], look), "first level"], ["q", "back"]],
    key(key): void {
      const move = moveOf(key, cabinet);
      first = stepAcross(indexes, first, move);
      if (move === "accept") {
        cabinet.replace(playView(cabinet, newAttempt(set, { first, difficulty })));
      }
      if (move === "back") cabinet.pop();
    },
  };
}
