// A row of text on the bars' dark paper. It is painted again only when its text changes.
import { cached, createCache } from "../../graphics/cache.ts";
import { Color } from "../../graphics/color.ts";
import {
  blankFrame,
  fill,
  type Frame,
  type Span,
  spansWidth,
  writeSpans,
} from "../../graphics/frame.ts";
import type { Rect } from "../../graphics/geometry.ts";
import { type Layer, stillLayer } from "./layer.ts";

/** What stands at the left, in the middle and at the right. */
export type BarParts = readonly [readonly Span[], readonly Span[], readonly Span[]];

/** The columns that are left for the middle, with a space on each side of it. */
export function roomBetween(left: readonly Span[], right: readonly Span[], width: number): number {
  return width - 4 - spansWidth(left) - spansWidth(right);
}

/** Drops spans from the end until they fit, and then a label that has lost its value. */
export function fitted(spans: readonly Span[], width: number): readonly Span[] {
  if (spansWidth(spans) <= width) return spans;
  const kept = spans.slice(0, -1);
  while (kept.length > 0 && (spansWidth(kept) > width || /[A-Z] $/.test(kept.at(-1)?.text ?? ""))) {
    kept.pop();
  }
  return kept;
}

function paint(row: Frame, [left, middle, right]: BarParts): Frame {
  fill(row, { x: 0, y: 0, width: row.width, height: 1 }, " ", Color.gray, Color.night);
  if (left.length + right.length === 0) {
    writeSpans(row, Math.max(0, row.width - spansWidth(middle)) >> 1, 0, middle);
    return row;
  }
  const from = writeSpans(row, 1, 0, left);
  const to = row.width - 1 - spansWidth(right);
  const shown = fitted(middle, roomBetween(left, right, row.width));
  writeSpans(row, (from + to - spansWidth(shown)) >> 1, 0, shown);
  writeSpans(row, to, 0, right);
  return row;
}

export class Bar {
  private readonly row = createCache<Frame>();

  /** The middle gives way to the sides. */
  layer({ x, y, width }: Omit<Rect, "height">, parts: BarParts): Layer {
    const inputs: unknown[] = [width];
    for (const part of parts) {
      inputs.push(part.length);
      for (const { text, ink } of part) inputs.push(text, ink);
    }
    const build = (old?: Frame): Frame => paint(blankFrame(old, { width, height: 1 }), parts);
    return stillLayer(cached(this.row, inputs, build), x, y);
  }
}
