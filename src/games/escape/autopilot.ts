// Plays like a thoughtful person, not like the solver: it looks only a few turns ahead, so a
// monster can still lead it astray, and it thinks further the longer a room holds it.
import { type Buttons, NONE } from "../../engine/buttons.ts";
import { BUTTON, type Direction, DIRECTIONS } from "../../engine/grid.ts";
import { status } from "./rules/rules.ts";
import { solve } from "./rules/solver.ts";
import { takeTurn } from "./rules/turn.ts";
import type { State } from "./state.ts";

/** Turns that it sees ahead on entering a room. */
const FORESIGHT = 6;
/** A par above this tells it that the room needs more thought. */
const PLAIN_PAR = 12;
/** It sees one turn further for each this many that it has taken, or that par is above plain. */
const TURNS_TO_LEARN = 2;
/** The solver's work for one move. */
const BUDGET = 120_000;

/** With no way out in sight, it makes a last stand: toward the exit as if it were alone. */
function lastStand({ room, position }: State): Direction | undefined {
  const [move] = solve(room, { ...position, monsters: [] }, BUDGET).moves;
  return move ?? DIRECTIONS.find((way) => takeTurn(room, position, way));
}

export function autopilot(state: State): Buttons {
  if (!status(state).waiting) return NONE;
  const { room, position } = state;
  const depth = FORESIGHT +
    Math.floor((Math.max(0, state.par - PLAIN_PAR) + position.turn) / TURNS_TO_LEARN);
  const move = solve(room, position, BUDGET, depth).moves[0] ?? lastStand(state);
  return move ? BUTTON[move] : NONE;
}
