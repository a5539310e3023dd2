// Looks round once a tile, and presses at once.
import { type Buttons, NONE } from "../../engine/buttons.ts";
import { bestWay } from "./lookout.ts";
import { mazeOf } from "./rules/maze.ts";
import { TILE_PIXELS } from "./rules/motion.ts";
import { buttonFor } from "./rules/player.ts";
import type { State } from "./state.ts";

/** Keys come no closer together than this many ticks, unless tiles fly by faster. */
const PRESS_TICKS = 6;

function isTimeToLook({ phase, clock, player, rules, level }: State): boolean {
  if (phase !== "playing") return false;
  // A turn may be waiting for a gate that has shut.
  if (!player.moving) return clock % PRESS_TICKS === 0;
  if (player.command !== null) return false;
  // Coming out of a teleport is no surprise to the one who went in.
  if (player.enteredAt === clock && mazeOf(level).landings[player.tile] !== player.tile) {
    return true;
  }
  const tileTicks = Math.floor(TILE_PIXELS / (rules.speeds.playerPowered * rules.playerPace));
  return clock ===
    Math.max(player.enteredAt, player.turnedAt + Math.min(PRESS_TICKS, tileTicks) - 1);
}

export function autopilot(state: State): Buttons {
  if (!isTimeToLook(state)) return NONE;
  const way = bestWay(state);
  const { heading, moving } = state.player;
  return way === undefined || (way === heading && moving) ? NONE : buttonFor(way);
}
