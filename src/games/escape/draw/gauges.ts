import { Color } from "../../../graphics/color.ts";
import { labelled, type Span } from "../../../graphics/frame.ts";
import { keysHeld } from "../rules/locks.ts";
import { parText } from "../rules/score.ts";
import type { State } from "../state.ts";

export function gauges(played: State): Span[] {
  const state = played.review ?? played;
  const { turn } = state.position;
  const color = turn > state.par ? Color.orange : Color.white;
  const keys = keysHeld(state.room, state.position.used);
  return [
    ...labelled("TURNS", turn, color),
    ...labelled("  PAR", parText(state), Color.lime),
    ...keys > 0 ? labelled("  KEYS", keys, Color.gold) : [],
  ];
}
