// How a way of playing together is put to the players.
import type { About, Game, Together } from "../../engine/game.ts";
import { GRACE_SECONDS } from "../../engine/race.ts";
import { BOLD, Color, type Look } from "../../graphics/color.ts";
import type { Span } from "../../graphics/frame.ts";
import { seatColor, seatDigit } from "../../graphics/seats.ts";
import { capitalised, padded, printable, shorten } from "../../graphics/text.ts";
import type { Room } from "../../rooms/room.ts";
import { ACTION_NAMES, ACTIONS } from "../../terminal/keys/bindings.ts";
import { keyOf, type SharedBindings, type Side, SIDES } from "../../terminal/keys/shared-keys.ts";
import { type Hint, keyLabels } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { hintLines } from "../play/key-hints.ts";

export const KIND_NAMES: Record<Together, string> = {
  coop: "co-op",
  race: "race",
  versus: "versus",
};

export function aimOf(together: Together, isRush: boolean): string {
  if (together === "coop") return "One field, one team. Whoever falls is back with the next stage.";
  if (together === "versus") {
    return "One eats and the others are ghosts, in turns. Most points win.";
  }
  return `The same game, each on their own field. ${
    isRush ? "Most points win" : "First through wins"
  }.`;
}

function raceRules({ about }: Game, isRush: boolean): string[] {
  if (isRush) return ["Who is out or done watches the others, and keeps their score."];
  return [
    `Lose a ${about.stageWord.toLowerCase()}, and you start it again. Points do not decide.`,
    `Once somebody is through, the others have ${GRACE_SECONDS} seconds to finish.`,
  ];
}

/** At most 5 lines of 74 columns. */
export function rulesOf(game: Game, together: Together, isRush: boolean): string[] {
  const { about, rush } = game;
  const general = together === "race" ? raceRules(game, isRush) : [];
  const own = isRush ? rush.instructions : about.togetherRules?.[together] ?? [];
  return [aimOf(together, isRush), ...general, ...own];
}

export function togetherOf({ plan: { set }, choices }: Room): Together {
  return choices.together ?? set.game.about.together[0];
}

/** Such as "Invaders co-op" or "Escape rush race". */
export function roomTitle(room: Room): string {
  const { plan: { set }, choices: { mode } } = room;
  return [set.game.about.title, mode, KIND_NAMES[togetherOf(room)]].filter(Boolean).join(" ");
}

/** Such as "Wave 2: Pincer, on normal". */
export function levelTitle({ plan: { set }, choices: { first, difficulty, mode } }: Room): string {
  if (mode && set.isBuiltIn) return `Fresh stages, on ${difficulty}`;
  const level = shorten(printable(set.levels[first]?.name ?? ""), 36);
  return `${capitalised(set.game.about.stageWord.toLowerCase())} ${
    first + 1
  }: ${level}, on ${difficulty}`;
}

/** A seat's digit and name, 9 columns wide. */
export function seatLabel(seat: number, name: string): Span[] {
  return [
    span(`${seatDigit(seat)} `, seatColor(seat) | BOLD),
    span(padded(shorten(printable(name), 6), 7), Color.white),
  ];
}

/** What one of two people at a keyboard presses. */
export function sideHints(about: About, side: Side, keys: SharedBindings, look: Look): Hint[] {
  const labels = (names: string[]): string =>
    names.every((name) => name.length === 1) ? names.join("") : keyLabels(names, look);
  const hints = about.actions.map(({ buttons, does }): Hint => {
    const actions = ACTION_NAMES.filter((action) => ACTIONS[action].button & buttons);
    // Of an action that has Fire among its buttons, Fire is enough to know.
    const shown = actions.includes("fire") ? ["fire" as const] : actions;
    const names = shown.map((action) => keyOf(side, action, keys));
    return [names.join("") === "adws" ? "wasd" : labels(names), does];
  });
  const autofire: Hint = [labels([keyOf(side, "autofire", keys)]), "auto"];
  return about.controls === "cannon" ? [...hints, autofire] : hints;
}

/** A line for each of the two, or more if it is wider than `width`. `own` has their seats. */
export function sideLines(
  about: About,
  own: readonly number[],
  keys: SharedBindings,
  look: Look,
  width: number,
): Line[] {
  return SIDES.flatMap((side) => {
    const seat = own[side] ?? 0;
    const label = `Player ${seatDigit(seat)}:  `;
    return hintLines(sideHints(about, side, keys, look), width - label.length).map((line, row) => [
      span(row === 0 ? label : " ".repeat(label.length), seatColor(seat)),
      ...line,
    ]);
  });
}
