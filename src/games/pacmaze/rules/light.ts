// A dark maze: what the player's lantern shows, and what shows without it.
import { pointOf } from "../../../engine/grid.ts";
import { POWER, type State } from "../state.ts";
import type { Maze } from "./maze.ts";
import { stepOf } from "./tiles.ts";

/** Half the width of the pool of light, `rows` from its middle. Negative beyond it. */
export function reachAt(radius: number, rows: number): number {
  return Math.abs(rows) > radius ? -1 : Math.floor(Math.sqrt(radius * (radius + 1) - rows * rows));
}

export function isLit({ light: { radius, x, y } }: State, maze: Maze, tile: number): boolean {
  if (radius === null) return true;
  return Math.abs(tile % maze.width - x) <= reachAt(radius, Math.floor(tile / maze.width) - y);
}

/** Whether every pellet that is left shows, so that the last need no search. */
export function showsAllPellets({ light, pelletsLeft, tuning }: State): boolean {
  return light.radius === null || pelletsLeft <= tuning.glowingPellets;
}

/** Whether the player can tell what lies on a tile. */
export function showsPellet(state: State, maze: Maze, tile: number): boolean {
  return showsAllPellets(state) || state.pellets[tile] === POWER || isLit(state, maze, tile);
}

/** Power lights the whole maze. The lantern moves in strides, as each one redraws its whole rim. */
export function tendLight(state: State, maze: Maze): void {
  const { light, player, tuning, tick } = state;
  const wanted = state.frightLeft > 0 || state.phase === "cheering" ? null : light.wanted;
  if (wanted !== light.radius && tick >= light.steadyUntil) {
    light.radius = wanted;
    light.steadyUntil = tick + tuning.steadyLightTicks;
  }
  const { x, y } = pointOf(maze, player.tile);
  if (Math.abs(x - light.x) <= 1 && Math.abs(y - light.y) <= 1) return;
  const ahead = stepOf(player.heading);
  light.x = x + ahead.x;
  light.y = y + ahead.y;
}
