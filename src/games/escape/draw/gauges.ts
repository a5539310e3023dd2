import { BOLD, Color } from "../../../graphics/color.ts";
import type { Span } from "../../../graphics/frame.ts";
import { parText } from "../rules/rules.ts";
import type { State } from "../state.ts";

export function gauges(state: State): Span[] {
  const { turn } = state.position;
  return [
    { text: "TURNS ", ink: Color.gray },
    { text: `${turn}`, ink: (turn > state.par ? Color.orange : Color.white) | BOLD },
    { text: "  PAR ", ink: Color.gray },
    { text: parText(state), ink: Color.lime | BOLD },
  ];
}
