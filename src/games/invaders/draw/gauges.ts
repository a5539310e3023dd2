import { BOLD, Color } from "../../../graphics/color.ts";
import { reading, type Span } from "../../../graphics/frame.ts";
import { dropsToLanding } from "../rules/march.ts";
import type { State } from "../state.ts";

/** The formation is about to land when it has this few drops to go. */
const ALARM_DROPS = 2;

export function gauges(state: State): Span[] {
  const aliens = reading("ALIENS", state.aliens.length, Color.white);
  if (dropsToLanding(state) > ALARM_DROPS) return aliens;
  return [...aliens, { text: "  LANDING!", ink: Color.red | BOLD }];
}
