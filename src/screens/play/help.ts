// How to play a game: the page that is shown before a run, and as help during one.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { About, Game } from "../../engine/game.ts";
import type { RunSetup } from "../../engine/setup.ts";
import { BOLD, Color, type Look } from "../../graphics/color.ts";
import { type Frame, write } from "../../graphics/frame.ts";
import type { Rect } from "../../graphics/geometry.ts";
import { drawSprite } from "../../graphics/sprite.ts";
import { plural } from "../../graphics/text.ts";
import { type Bindings, buttonOf } from "../../terminal/keys/bindings.ts";
import { commandHints, type Hint, hintSpans } from "../../ui/hints.ts";
import { type Line, span, spansOf } from "../../ui/line.ts";
import type { ScreenSpec } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { gameHints, howToMove } from "./key-hints.ts";

const INSIDE = { width: 76, height: 20 };
const GUIDE_TOP = 6;
const SPRITE_WIDTH = 12;

/** A set of keys is named only while the player's bindings leave all of it. */
export function otherKeys(bindings: Bindings): Line {
  const sets = Object.entries({ WASD: "wasd", hjkl: "hjkl", keypad: "2468" })
    .filter(([, keys]) => [...keys].every((key) => buttonOf(key, bindings) === buttonOf(key, {})))
    .map(([name]) => name);
  const moves: Hint[] = sets.length > 0 ? [[sets.join("/"), "also move"]] : [];
  const commands = commandHints(bindings).filter(([key]) => key !== "?");
  return hintSpans([...moves, ...commands, ["Ctrl-L", "redraw"]], 3);
}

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

/** What a page is about: a game, as it is played in a mode. */
export type Subject = { game: Game; setup?: Pick<RunSetup, "mode" | "twist"> };

/** "3 minutes", or "200 turns". */
export function rushLength({ about, rush: { budget } }: Game): string {
  if (about.isTurnBased) return plural(budget, "turn");
  return plural(Math.round(budget / TICKS_PER_SECOND / 60), "minute");
}

/** The twist's name and what it does. None outside a daily. */
export function twistLines({ game, setup }: Subject): Line[] {
  const twist = game.rush.twists.find(({ id }) => id === setup?.twist);
  return twist ? [[span(twist.name, Color.yellow | BOLD)], [span(twist.note, Color.yellow)]] : [];
}

function instructionLines(subject: Subject): readonly Line[] {
  if (!subject.setup?.mode) return subject.game.about.instructions;
  const twist = twistLines(subject).flatMap((line) => [...spansOf(line), span("  ")]);
  return [...subject.game.rush.instructions, "", twist];
}

/** For a screen's spec: `lines`, the game's figures, and three lines at the foot. */
export function guidePage(
  about: About,
  title: string,
  lines: readonly Line[],
  foot: (look: Look) => Line[],
): ScreenSpec {
  let area: Rect;
  return {
    layout(panel): void {
      panel.dialog(title.toUpperCase(), about.color, INSIDE);
      lines.forEach((line, row) => panel.text(row, line, 1));
      foot(panel.look).forEach((line, row) => line && panel.centred(INSIDE.height - 3 + row, line));
      area = panel.area;
    },
    draw: (frame, look) => drawGuide(frame, area, about, look),
  };
}

/** Two lines on the keys of one who has the keyboard to themselves. */
export function keyLines(cabinet: Cabinet, { about, steerTo }: Game, look: Look): Line[] {
  const { settings, terminal: { abilities } } = cabinet;
  const hasReleases = abilities.releases ?? abilities.keyboardProtocol;
  const mouse: Hint[] = steerTo && settings.mouse === "on" ? [["Click", "mouse"]] : [];
  const actions = [...gameHints(about, settings, hasReleases, look), ...mouse];
  const lesson = howToMove(about, settings, hasReleases);
  return [lesson && [span(lesson, Color.yellow)], hintSpans(actions, 2)];
}

/** For a screen's spec. `lastLine` stands at the foot of the page. */
export function howToPlay(
  cabinet: Cabinet,
  subject: Subject,
  title: string,
  lastLine: (look: Look) => Line,
): ScreenSpec {
  const foot = (look: Look): Line[] => [...keyLines(cabinet, subject.game, look), lastLine(look)];
  return guidePage(subject.game.about, title, instructionLines(subject), foot);
}

export function openHelp(
  cabinet: Cabinet,
  subject: Subject,
  title = subject.game.about.title,
): void {
  const screen = cabinet.screens.open({
    ...howToPlay(cabinet, subject, title, () => otherKeys(cabinet.settings.keys)),
    hints: () => [["Any key", "back"]],
    key({ action }): boolean {
      if (action === "press") screen.close();
      return true;
    },
  });
}
