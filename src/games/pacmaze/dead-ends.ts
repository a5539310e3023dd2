// Corridors that lead nowhere, which anyone can see are a poor place to run to.
import { derived } from "../../engine/derived.ts";
import type { Maze } from "./rules/maze.ts";
import {
  beside,
  closeWay,
  type Exits,
  isOpen,
  nextTile,
  opposite,
  type Way,
  WAYS,
} from "./rules/tiles.ts";

/** Trims tiles with one exit until none is left. Gives each trimmed tile's one way out. */
const waysOutOf = derived((maze: Maze): Exits => {
  const exits = maze.looseExits.slice();
  const waysOut = new Uint8Array(exits.length);
  const queue = [...exits.keys()];
  for (const tile of queue) {
    const way = WAYS.find((each) => exits[tile] === 1 << each);
    if (way === undefined || nextTile(maze, tile, way) !== beside(maze, tile, way)) continue;
    const next = beside(maze, tile, way);
    waysOut[tile] = 1 << way;
    exits[tile] = 0;
    closeWay(exits, next, opposite(way));
    queue.push(next);
  }
  return waysOut;
});

/** Whether coming into `tile` by `way` leads deeper into a dead end. */
export function leadsNowhere(maze: Maze, tile: number, way: Way): boolean {
  return isOpen(waysOutOf(maze), tile, opposite(way));
}
