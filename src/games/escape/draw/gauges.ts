import { Color } from "../../../graphics/color.ts";
import { reading, type Span } from "../../../graphics/frame.ts";
import { parText } from "../rules/rules.ts";
import type { State } from "../state.ts";

export function gauges(state: State): Span[] {
  const { turn } = state.position;
  const color = turn > state.par ? Color.orange : Color.white;
  return [...reading("TURNS", turn, color), ...reading("  PAR", parText(state), Color.lime)];
}
