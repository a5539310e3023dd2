// A dark maze: what the eaters' lanterns show, and what shows without them.
import { type Eater, hasFallen, POWER, type State } from "../state.ts";
import type { Maze } from "./maze.ts";
import { stepOf } from "./tiles.ts";

/** Half the width of the pool of light, `rows` from its middle. Negative beyond it. */
export function reachAt(radius: number, rows: number): number {
  return Math.abs(rows) > radius ? -1 : Math.floor(Math.sqrt(radius * (radius + 1) - rows * rows));
}

export function isLit(state: State, maze: Maze, tile: number): boolean {
  const { radius } = state.light;
  if (radius === null) return true;
  for (const eater of state.eaters) {
    const { x, y } = eater.lantern;
    const reach = reachAt(radius, Math.floor(tile / maze.width) - y);
    if (Math.abs(tile % maze.width - x) <= reach && !hasFallen(state, eater)) return true;
  }
  return false;
}

/** Whether every pellet that is left shows, so that the last need no search. */
export function showsAllPellets({ light, pelletsLeft, tuning, refills }: State): boolean {
  const { glowingPellets } = refills ? tuning.rush : tuning;
  return light.radius === null || pelletsLeft <= glowingPellets;
}

/** Whether the player can tell what lies on a tile. */
export function showsPellet(state: State, maze: Maze, tile: number): boolean {
  return showsAllPellets(state) || state.pellets[tile] === POWER || isLit(state, maze, tile);
}

/** A lantern moves in strides, as each one redraws its whole rim. */
function carryLantern(maze: Maze, { tile, heading, lantern }: Eater): void {
  const x = tile % maze.width;
  const y = Math.floor(tile / maze.width);
  if (Math.abs(x - lantern.x) <= 1 && Math.abs(y - lantern.y) <= 1) return;
  const ahead = stepOf(heading);
  lantern.x = x + ahead.x;
  lantern.y = y + ahead.y;
}

/** Power lights the whole maze, and in a rush so do new pellets. */
export function tendLight(state: State, maze: Maze): void {
  const { light, tuning, tick, refills } = state;
  const isRevealed = refills !== null && state.clock < refills.laidAt + tuning.rush.revealTicks;
  const isBright = state.frightLeft > 0 || state.phase === "cheering" || isRevealed;
  const wanted = isBright ? null : light.wanted;
  if (wanted !== light.radius && tick >= light.steadyUntil) {
    light.radius = wanted;
    light.steadyUntil = tick + tuning.steadyLightTicks;
  }
  for (const eater of state.eaters) carryLantern(maze, eater);
}
