import { Color, type Look } from "../../../graphics/color.ts";
import { labelled, type Span } from "../../../graphics/frame.ts";
import { FRIGHTENED_COLOR } from "../rules/legend.ts";
import type { State } from "../state.ts";

const GAUGE_CELLS = 8;

export function gauges({ pelletsLeft, frightLeft, frightSpan, chain }: State, look: Look): Span[] {
  const left = labelled("LEFT", pelletsLeft, Color.tan);
  if (frightLeft === 0) return left;
  const full = Math.ceil(GAUGE_CELLS * frightLeft / frightSpan);
  return [
    ...chain > 1
      ? labelled("CHAIN", `x${chain} `, Color.yellow)
      : [{ text: "POWER ", ink: Color.gray }],
    { text: (look.unicode ? "■" : "#").repeat(full), ink: FRIGHTENED_COLOR },
    { text: `${(look.unicode ? "·" : ".").repeat(GAUGE_CELLS - full)}  `, ink: Color.slate },
    ...left,
  ];
}
