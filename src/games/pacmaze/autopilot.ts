// Looks round once a tile, and presses at once.
import { type Buttons, NONE } from "../../engine/buttons.ts";
import { wayFor } from "./pursuit.ts";
import { mazeOf } from "./rules/maze.ts";
import { TILE_PIXELS } from "./rules/motion.ts";
import { buttonFor } from "./rules/player.ts";
import { isDown, type Runner, runnerOf, type State } from "./state.ts";

/** Keys come no closer together than this many ticks, unless tiles fly by faster. */
const PRESS_TICKS = 6;

function isTimeToLook({ phase, clock, rules, level }: State, runner: Runner): boolean {
  if (phase !== "playing") return false;
  // A turn may be waiting for a gate that has shut.
  if (!runner.moving) return clock % PRESS_TICKS === 0;
  if (runner.command !== null) return false;
  // Coming out of a teleport is no surprise to the one who went in.
  if (runner.enteredAt === clock && mazeOf(level).landings[runner.tile] !== runner.tile) {
    return true;
  }
  const tileTicks = Math.floor(TILE_PIXELS / (rules.speeds.playerPowered * rules.playerPace));
  return clock ===
    Math.max(runner.enteredAt, runner.turnedAt + Math.min(PRESS_TICKS, tileTicks) - 1);
}

export function autopilot(state: State, seat: number): Buttons {
  const runner = runnerOf(state, seat);
  if (isDown(runner) || !isTimeToLook(state, runner)) return NONE;
  const way = wayFor(state, runner);
  const { heading, moving } = runner;
  return way === undefined || (way === heading && moving) ? NONE : buttonFor(way);
}
