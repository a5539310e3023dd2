// How to play a game: the page that is shown before a run, and as help during one.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { About, Game } from "../../engine/game.ts";
import type { RunSetup } from "../../engine/setup.ts";
import { BOLD, Color, type Look } from "../../graphics/color.ts";
import { plural } from "../../graphics/text.ts";
import { type Bindings, buttonOf } from "../../terminal/keys/bindings.ts";
import { commandHints, type Hint } from "../../ui/hints.ts";
import { type Line, span, spansOf } from "../../ui/line.ts";
import type { Screen, ScreenSpec } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { type Guide, GuidePage } from "./guide-page.ts";
import { aboutOn, gameHints, hintLines } from "./key-hints.ts";
import { howToMove } from "./lesson.ts";

/** A set of keys is named only while the player's bindings leave all of it. */
export function otherKeys(bindings: Bindings, width: number): Line[] {
  const sets = Object.entries({ WASD: "wasd", hjkl: "hjkl", keypad: "2468" })
    .filter(([, keys]) => [...keys].every((key) => buttonOf(key, bindings) === buttonOf(key, {})))
    .map(([name]) => name);
  const moves: Hint[] = sets.length > 0 ? [[sets.join("/"), "also move"]] : [];
  const commands = commandHints(bindings).filter(([key]) => key !== "?");
  const hints: Hint[] = [...moves, ...commands, ["Ctrl-L", "redraw"]];
  return hintLines(hints, width);
}

/** What a page is about: a game, as it is played in a mode. A run may allow fewer `actions`. */
type Subject = {
  game: Game;
  setup?: Pick<RunSetup, "mode" | "twist">;
  actions?: About["actions"];
};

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

/** The keys of one who has the keyboard to themselves. */
export function keyLines(
  { settings, terminal: { abilities } }: Cabinet,
  { game, actions = aboutOn(game.about, settings.difficulty).actions }: Subject,
  look: Look,
  width: number,
): Line[] {
  const about = { ...game.about, actions };
  const hasReleases = abilities.releases ?? abilities.keyboardProtocol;
  const mouse: Hint[] = game.steerTo && settings.mouse === "on" ? [["Click", "mouse"]] : [];
  const hints = [...gameHints(about, settings, hasReleases, look), ...mouse];
  const lesson = howToMove(about, settings, hasReleases);
  return [lesson && [span(lesson, Color.yellow)], ...hintLines(hints, width)];
}

function pageOn(cabinet: Cabinet, subject: Subject, title: string, last: Guide["foot"]): GuidePage {
  return new GuidePage({
    about: subject.game.about,
    title,
    lines: instructionLines(subject),
    foot: (look, width) => [...keyLines(cabinet, subject, look, width), ...last(look, width)],
  }, cabinet.settings.keys);
}

/** For a screen's spec. `lastLine` stands at the foot of the page. */
export function howToPlay(
  cabinet: Cabinet,
  subject: Subject,
  title: string,
  lastLine: (look: Look) => Line,
): ScreenSpec {
  return pageOn(cabinet, subject, title, (look) => [lastLine(look)]).spec;
}

/** Any key that does not scroll closes it, and `onClose` is told which. `hints` name such keys. */
export function openGuidePage(
  { screens }: Cabinet,
  page: GuidePage,
  hints: readonly Hint[] = [],
  onClose?: (key?: string) => void,
): void {
  const screen: Screen<string> = screens.open({
    ...page.spec,
    hints: () => [...hints, [hints.length || page.canScroll ? "Any other key" : "Any key", "back"]],
    key(key): boolean {
      if (!page.takes(key) && key.action === "press") screen.close(key.name);
      return true;
    },
  }, onClose);
}

export function openHelp(
  cabinet: Cabinet,
  subject: Subject,
  title = subject.game.about.title,
): void {
  const last: Guide["foot"] = (_look, width) => otherKeys(cabinet.settings.keys, width);
  openGuidePage(cabinet, pageOn(cabinet, subject, title, last));
}
