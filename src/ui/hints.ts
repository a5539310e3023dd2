// Keys as a player reads them, and hints at what they do.
import type { About } from "../engine/game.ts";
import { Color, type Look } from "../graphics/color.ts";
import type { Span } from "../graphics/frame.ts";
import { capitalised, printable } from "../graphics/text.ts";
import {
  type Action,
  ACTION_NAMES,
  ACTIONS,
  type Bindings,
  boundKey,
  buttonOf,
} from "../terminal/keys/bindings.ts";

/** A key and what it does, for the bottom row. */
export type Hint = readonly [keys: string, does: string];

export const CHOOSE = "choose";
const KEY_NAME = /^(.|ctrl-.|left|right|up|down|enter|escape|space|tab|backspace|delete)$/u;
const ARROWS: Record<string, string> = { left: "←", right: "→", up: "↑", down: "↓" };

export function keyLabel(name: string, look: Look): string {
  const arrow = look.unicode && Object.hasOwn(ARROWS, name) ? ARROWS[name] : undefined;
  return arrow ?? printable(name.length > 1 ? capitalised(name) : name);
}

/** The name of the key that a label in a hint stands for, if it is a key at all. */
export function keyOfLabel(label: string): string | undefined {
  const arrow = Object.keys(ARROWS).find((name) => ARROWS[name] === label);
  const name = arrow ?? (label === "Esc" ? "escape" : label.toLowerCase());
  return KEY_NAME.test(name) ? name : undefined;
}

export function keyLabels(names: readonly string[], look: Look): string {
  const areArrows = names.every((name) => Object.hasOwn(ARROWS, name));
  if (areArrows && names.length === 4 && !look.unicode) return "Arrows";
  return names.map((name) => keyLabel(name, look)).join(areArrows && look.unicode ? "" : "/");
}

/** The hints of a screen with a list: Up and Down, and then `others`. */
export function listHints(...others: Hint[]): (look: Look) => Hint[] {
  return (look) => [[keyLabels(["up", "down"], look), CHOOSE], ...others];
}

/** The keys that do `action` for this player, with their own first. */
export function keysFor(action: Action, bindings: Bindings): string[] {
  const { button, keys } = ACTIONS[action];
  const names = new Set([boundKey(action, bindings) ?? "", ...keys]);
  return [...names].filter((name) => name && buttonOf(name, bindings) === button);
}

/** A game's actions, each with the keys that this player uses for it. */
export function actionHints({ actions }: About, bindings: Bindings, look: Look): Hint[] {
  return actions.map(({ buttons, does }) => {
    const names = ACTION_NAMES.filter((action) => ACTIONS[action].button & buttons)
      .flatMap((action) => keysFor(action, bindings).slice(0, 1));
    return [keyLabels(names, look) || "(no key)", does];
  });
}

/** How to pause, get help and quit in play. The pause menu stands in for a key that is taken. */
export function commandHints(bindings: Bindings): Hint[] {
  const isFree = (name: string): boolean => !buttonOf(name, bindings);
  const help: Hint[] = isFree("?") ? [["?", "help"]] : [];
  if (!isFree("q")) return [["Esc", "pause/quit"], ...help];
  return [[isFree("p") ? "p" : "Esc", "pause"], ...help, ["q", "quit"]];
}

export function hintSpans(hints: readonly Hint[], gap: number): Span[] {
  return hints.flatMap(([keys, does], index) => [
    { text: " ".repeat(index ? gap : 0) + keys, ink: Color.white },
    { text: ` ${does}`, ink: Color.gray },
  ]);
}
