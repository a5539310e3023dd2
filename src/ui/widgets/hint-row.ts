// A row of hints: as many as fit, each of which presses its key when it is clicked.
import { Color } from "../../graphics/color.ts";
import {
  blankFrame,
  fill,
  type Frame,
  paste,
  type Span,
  spansWidth,
  writeSpans,
} from "../../graphics/frame.ts";
import type { Point } from "../../graphics/geometry.ts";
import { textWidth } from "../../graphics/text.ts";
import { CHOOSE, type Hint, hintSpans, keyOfLabel } from "../hints.ts";

const ANY_KEY = /^Any /;
/** The labels in "←→/Enter" or "Tab [ ]". A slash alone is one too. */
const LABELS = /^\/$|[←→↑↓]|[^←→↑↓/ ]+/g;

/** The way out comes first, then help, then Enter. That the arrows move through a list goes unsaid. */
function need([keys, does]: Hint): number {
  if (does === CHOOSE) return -1;
  if (["q", "Esc", "Ctrl-Q"].includes(keys) || ANY_KEY.test(keys)) return 3;
  return keys === "?" ? 2 : keys.endsWith("Enter") ? 1 : 0;
}

/** The whole hints that fit, in their order. Of two that are needed alike, the earlier stays. */
export function fittedHints(hints: readonly Hint[], width: number): Hint[] {
  const kept: Hint[] = [];
  for (const hint of hints.toSorted((a, b) => need(b) - need(a))) {
    if (spansWidth(hintSpans([...kept, hint], 2)) <= width) kept.push(hint);
  }
  return hints.filter((hint) => kept.includes(hint));
}

/** The key whose label is at `column` of a hint. Its words stand for the last one. */
function keyInHint([keys]: Hint, column: number): string | undefined {
  if (ANY_KEY.test(keys)) return "enter";
  const labels = [...keys.matchAll(LABELS)];
  const label = labels.findLast(({ index }) => index <= column) ?? labels[0];
  return label && keyOfLabel(label[0]);
}

/** Returns the column at which the spans start. */
export function drawBottomRow(frame: Frame, spans: readonly Span[]): number {
  const [x, y] = [Math.max(0, (frame.width - spansWidth(spans)) >> 1), frame.height - 1];
  fill(frame, { x: 0, y, width: frame.width, height: 1 }, " ", Color.gray, Color.night);
  writeSpans(frame, x, y, spans);
  return x;
}

/** A screen that draws 60 times a second hands over the same list each time, and so reuses its row. */
export class HintRow {
  private hints: readonly Hint[] = [];
  private row: Frame | undefined;
  private shown = { hints: this.hints, left: 0, gap: 0 };
  /** Absent while it is not in view. */
  private y: number | undefined;

  draw(frame: Frame, hints: readonly Hint[], y = frame.height - 1): void {
    if (hints !== this.hints || this.row?.width !== frame.width) {
      const fitted = fittedHints(hints, frame.width);
      const gap = spansWidth(hintSpans(fitted, 3)) <= frame.width ? 3 : 2;
      this.hints = hints;
      this.row = blankFrame(this.row, { width: frame.width, height: 1 });
      this.shown = { hints: fitted, gap, left: drawBottomRow(this.row, hintSpans(fitted, gap)) };
    }
    paste(frame, this.row, 0, this.y = y);
  }

  hide(): void {
    this.y = undefined;
  }

  /** The name of the key that a click presses. Where any key will do, so will any place. */
  keyAt({ x, y }: Point): string | undefined {
    if (this.y === undefined) return undefined;
    const { hints, left, gap } = this.shown;
    let column = x - left;
    for (const hint of y === this.y ? hints : []) {
      const width = textWidth(hint.join(" "));
      if (column >= -1 && column <= width) return keyInHint(hint, column);
      column -= width + gap;
    }
    return hints.some(([keys]) => ANY_KEY.test(keys)) ? "enter" : undefined;
  }
}
