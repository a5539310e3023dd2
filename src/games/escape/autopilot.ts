// Plays like a thoughtful person, not like the solver: it looks only a few turns ahead, so a
// monster can still lead it astray, and it thinks further the longer a room holds it.
import { type Buttons, FIRE, NONE, SPECIAL } from "../../engine/buttons.ts";
import { BUTTON, type Direction, DIRECTIONS } from "../../engine/grid.ts";
import { canStepBack } from "./rules/moves.ts";
import { status } from "./rules/rules.ts";
import { solve, unhindered } from "./rules/solver.ts";
import { takeTurn } from "./rules/turn.ts";
import type { State } from "./state.ts";

/** Turns that it sees ahead on entering a room. */
const FORESIGHT = 4;
/** It sees one turn further for each this many that it has taken. */
const TURNS_TO_LEARN = 2;
/** And this many further for each step that it has had to take back. */
const LESSON = 3;
/** And this many for each new start. */
const HARD_LESSON = 8;
/** It gives up a room rather than take back more steps than this. */
const PATIENCE = 20;
/** The solver's work for one move. */
const BUDGET = 60_000;
/** Naps multiply the positions that there are to think about. */
const NAP_BUDGET = 120_000;

/** With no way out in sight, it makes a last stand: toward the exit as if it were alone. */
function lastStand({ room, position }: State): Direction | undefined {
  const [move] = solve(room, unhindered(room, position), BUDGET).moves;
  return [...move ? [move] : [], ...DIRECTIONS].find((way) => takeTurn(room, position, way));
}

export function autopilot(state: State): Buttons {
  if (!status(state).waiting) return NONE;
  const { room, position, stepsBack } = state;
  if (state.isStuck) return canStepBack(state) && stepsBack < PATIENCE ? SPECIAL : FIRE;
  const depth = FORESIGHT + LESSON * stepsBack + HARD_LESSON * state.newStarts +
    Math.floor(position.turn / TURNS_TO_LEARN);
  const { verdict, moves } = solve(room, position, room.napEvery ? NAP_BUDGET : BUDGET, depth);
  if (verdict === "impossible" && canStepBack(state) && stepsBack < PATIENCE) return SPECIAL;
  const move = moves[0] ?? lastStand(state);
  return move ? BUTTON[move] : NONE;
}
