// Switches and gates in play. Every switch flips every gate.
import type { State } from "../state.ts";
import type { Maze } from "./maze.ts";
import type { Exits } from "./tiles.ts";

export function playerExits({ player, position }: State, maze: Maze): Exits {
  return player.trapped ? maze.looseExits : maze.gated[position].exits;
}

export function ghostExits({ position }: State, maze: Maze): Exits {
  return maze.gated[position].ghostExits;
}

/** Where the player is in the maze's circuit. */
export function playerSpot({ player, position }: State, maze: Maze): number {
  return player.tile + position * maze.glyphs.length;
}

export function flipGates(state: State, maze: Maze): void {
  if (maze.gates.length === 0) return;
  state.position = state.position === 0 ? 1 : 0;
  // A late turn must not go back through a gate that has shut, or undo the step onto a switch.
  state.player.behind = [];
}
