// How both bots steer a ghost: round the other side from its fellows, and away while it cannot hunt.
import { bestWay } from "./lookout.ts";
import { type Maze, mazeOf } from "./rules/maze.ts";
import {
  cheapest,
  type Distances,
  type Exits,
  flood,
  isReached,
  nextTile,
  openWays,
  opposite,
  tilesApart,
  type Way,
} from "./rules/tiles.ts";
import { type Eater, isDangerous, isGhost, type State, type SteeredGhost } from "./state.ts";

/** How many tiles round the eater are searched. From beyond them it is the crow's way. */
const SEARCH_AREA = 3000;
const FAR = 1e6;

function stepsTo(maze: Maze, exits: Exits, tile: number): Distances {
  return flood(maze, exits, [tile], { inward: true, until: (_, seen) => seen > SEARCH_AREA });
}

/** Undefined if it is walled in. */
function pursuitWay(state: State, ghost: SteeredGhost): Way | undefined {
  const maze = mazeOf(state.level);
  const [{ tile: goal }] = state.eaters;
  const ways = openWays(maze.ghostExits, ghost.tile);
  if (ways.length === 0) return undefined;
  const direct = stepsTo(maze, maze.ghostExits, goal);
  const along = (map: Distances, way: Way): number => {
    const next = nextTile(maze, ghost.tile, way);
    const steps = isReached(map, next) ? map[next] ?? 0 : FAR + tilesApart(maze, next, goal);
    // Of two ways that are as good, it keeps to the one that it is on.
    return steps + (way === opposite(ghost.heading) ? 0.5 : 0) * (isDangerous(ghost) ? 1 : -1);
  };
  if (!isDangerous(ghost)) return cheapest(ways, (way) => -along(direct, way));
  const exits = maze.ghostExits.slice();
  for (const other of state.ghosts) {
    const isAhead = (direct[other.tile] ?? 0) < (direct[ghost.tile] ?? 0);
    if (isAhead && isDangerous(other)) exits[other.tile] = 0;
  }
  const flank = stepsTo(maze, exits, goal);
  return cheapest(ways, (way) => along(isReached(flank, ghost.tile) ? flank : direct, way));
}

/** For a figure of either kind, when the others were seen `blindTicks` ago. */
export function wayFor(
  state: State,
  runner: Eater | SteeredGhost,
  blindTicks = 0,
): Way | undefined {
  return isGhost(runner) ? pursuitWay(state, runner) : bestWay(state, runner, blindTicks);
}
