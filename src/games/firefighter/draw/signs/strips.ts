// Text that seldom changes, kept as cells so that a frame only has to copy it.
import type { Look } from "../../../../graphics/color.ts";
import {
  createFrame,
  type Frame,
  type Span,
  spansWidth,
  writeSpans,
} from "../../../../graphics/frame.ts";
import type { Point } from "../../../../graphics/geometry.ts";

export interface Strip extends Point {
  row: Frame;
}

/** On black, since the art behind it may be any colour. */
export function rowOf(spans: readonly Span[]): Frame {
  const row = createFrame({ width: spansWidth(spans), height: 1 });
  writeSpans(row, 0, 0, spans);
  return row;
}

/** `lit` of `cells` are lit. */
export function barText({ unicode }: Look, lit: number, cells: number): string {
  return (unicode ? "■" : "#").repeat(lit).padEnd(cells, unicode ? "·" : ".");
}
