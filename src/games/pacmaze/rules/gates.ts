// Switches and gates in play. Every switch flips every gate.
import { isGhost, type Runner, type State } from "../state.ts";
import type { Maze } from "./maze.ts";
import type { Exits } from "./tiles.ts";

/** No gate stops a player's ghost, so that nobody can be locked out of the game. */
export function runnerExits({ position }: State, maze: Maze, runner: Runner): Exits {
  if (isGhost(runner)) return maze.ghostExits;
  return runner.trapped ? maze.looseExits : maze.gated[position].exits;
}

export function ghostExits({ position }: State, maze: Maze): Exits {
  return maze.gated[position].ghostExits;
}

/** Where a runner is in the maze's circuit. */
export function spotOf({ position }: State, maze: Maze, { tile }: Runner): number {
  return tile + position * maze.glyphs.length;
}

export function flipGates(state: State, maze: Maze): void {
  if (maze.gates.length === 0) return;
  state.position = state.position === 0 ? 1 : 0;
  // A late turn must not go back through a gate that has shut, or undo the step onto a switch.
  for (const eater of state.eaters) eater.behind = [];
}
