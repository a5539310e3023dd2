// Keys as a player reads them, and the row of hints at the bottom of the window.
import type { About } from "../engine/game.ts";
import { Color, type Look } from "../graphics/color.ts";
import {
  blankFrame,
  fill,
  type Frame,
  paste,
  type Span,
  spansWidth,
  writeSpans,
} from "../graphics/frame.ts";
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

const CHOOSE = "choose";
const ARROWS: Record<string, string> = { left: "←", right: "→", up: "↑", down: "↓" };

export function keyLabel(name: string, look: Look): string {
  const arrow = look.unicode && Object.hasOwn(ARROWS, name) ? ARROWS[name] : undefined;
  return arrow ?? printable(name.length > 1 ? capitalised(name) : name);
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

export function drawBottomRow(frame: Frame, spans: readonly Span[]): void {
  const y = frame.height - 1;
  fill(frame, { x: 0, y, width: frame.width, height: 1 }, " ", Color.gray, Color.night);
  writeSpans(frame, Math.max(0, (frame.width - spansWidth(spans)) >> 1), y, spans);
}

/** The way out comes first, then help, then Enter. That the arrows move through a list goes unsaid. */
function need([keys, does]: Hint): number {
  if (does === CHOOSE) return -1;
  return /^(q|Esc|Ctrl-Q|Any .*)$/.test(keys) ? 3 : keys === "?" ? 2 : /Enter$/.test(keys) ? 1 : 0;
}

/** The whole hints that fit, in their order. Of two that are needed alike, the earlier stays. */
export function fittedHints(hints: readonly Hint[], width: number): Hint[] {
  const kept: Hint[] = [];
  for (const hint of hints.toSorted((a, b) => need(b) - need(a))) {
    if (spansWidth(hintSpans([...kept, hint], 2)) <= width) kept.push(hint);
  }
  return hints.filter((hint) => kept.includes(hint));
}

function fittedSpans(hints: readonly Hint[], width: number): Span[] {
  const kept = fittedHints(hints, width);
  return hintSpans(kept, spansWidth(hintSpans(kept, 3)) <= width ? 3 : 2);
}

/** A screen that draws 60 times a second hands over the same list each time, and so reuses its row. */
export class HintRow {
  private hints: readonly Hint[] = [];
  private row: Frame | undefined;

  draw(frame: Frame, hints: readonly Hint[]): void {
    if (hints !== this.hints || this.row?.width !== frame.width) {
      this.hints = hints;
      this.row = blankFrame(this.row, { width: frame.width, height: 1 });
      drawBottomRow(this.row, fittedSpans(hints, frame.width));
    }
    paste(frame, this.row, 0, frame.height - 1);
  }
}
