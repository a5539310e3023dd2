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
import { printable } from "../graphics/text.ts";
import { ACTION_NAMES, ACTIONS, type Bindings, buttonOf } from "../terminal/bindings.ts";

/** A key and what it does, for the bottom row. */
export type Hint = readonly [keys: string, does: string];

const ARROWS: Record<string, string> = { left: "←", right: "→", up: "↑", down: "↓" };

export function keyLabel(name: string, look: Look): string {
  const arrow = look.unicode && Object.hasOwn(ARROWS, name) ? ARROWS[name] : undefined;
  return arrow ?? printable(name.length > 1 ? name.charAt(0).toUpperCase() + name.slice(1) : name);
}

export function keyLabels(names: readonly string[], look: Look): string {
  const areArrows = names.every((name) => Object.hasOwn(ARROWS, name));
  if (areArrows && names.length === 4 && !look.unicode) return "Arrows";
  return names.map((name) => keyLabel(name, look)).join(areArrows && look.unicode ? "" : "/");
}

/** The hints of a screen with a list: Up and Down, and then `others`. */
export function listHints(...others: Hint[]): (look: Look) => Hint[] {
  return (look) => [[keyLabels(["up", "down"], look), "choose"], ...others];
}

/** A game's actions, each with the keys that this player uses for it. */
export function actionHints({ actions }: About, bindings: Bindings, look: Look): Hint[] {
  return actions.map(({ buttons, does }) => {
    const names = ACTION_NAMES.filter((action) => ACTIONS[action].button & buttons).flatMap(
      (action) => {
        const { button, keys } = ACTIONS[action];
        const works = (name?: string): boolean => !!name && buttonOf(name, bindings) === button;
        return [bindings[action], ...keys].find(works) ?? [];
      },
    );
    return [keyLabels(names, look), does];
  });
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

/** Hints that do not fit are dropped from the end. */
function fittedSpans(hints: readonly Hint[], width: number): Span[] {
  const spans = [3, 2].map((gap) => hintSpans(hints, gap)).find((each) =>
    spansWidth(each) <= width
  );
  return spans ?? fittedSpans(hints.slice(0, -1), width);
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
