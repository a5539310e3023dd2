// What each ghost is after, and which way it takes to get there.
import { derived } from "../../../engine/derived.ts";
import { pointOf } from "../../../engine/grid.ts";
import { randomInt } from "../../../engine/rng.ts";
import type { Point } from "../../../graphics/geometry.ts";
import { type Eater, type Ghost, isExposed, type State } from "../state.ts";
import { ghostExits, spotOf } from "./gates.ts";
import { NO_UPWARD_TURN } from "./legend.ts";
import { type Maze, tileAhead } from "./maze.ts";
import {
  cheapest,
  type Distances,
  flood,
  isReached,
  nextTile,
  NORTH,
  opposite,
  tilesApart,
  type Way,
  waysIn,
} from "./tiles.ts";

/** A count of pellets from the tuning table, for this maze. */
export function scaledPellets(state: State, maze: Maze, count: number): number {
  return Math.ceil(count * maze.pelletCount / state.tuning.referencePellets);
}

/** How many times the hunter has sped up as the pellets run out: 0, 1 or 2. */
export function rageOf(state: State, maze: Maze, ghost: Ghost): number {
  if (ghost.personality !== "hunter" || state.house.calm) return 0;
  const { ragePellets } = state.rules;
  if (state.pelletsLeft > scaledPellets(state, maze, ragePellets)) return 0;
  return state.pelletsLeft > scaledPellets(state, maze, ragePellets / 2) ? 1 : 2;
}

function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

function cornerOf({ width, height }: Maze, { personality }: Ghost): Point {
  if (personality === "hunter") return { x: width - 3, y: -3 };
  if (personality === "ambusher") return { x: 2, y: -3 };
  return { x: personality === "trickster" ? width - 1 : 0, y: height };
}

function quarryOf({ eaters }: State, ghost: Ghost): Eater {
  return eaters[ghost.quarry] ?? eaters[0];
}

/** Each ghost takes the nearest eater that has not had its share of them. */
export function shareOutEaters(state: State, maze: Maze): void {
  const hunted = state.eaters.filter((eater) => isExposed(state, eater));
  let free: Eater[] = [];
  for (const ghost of state.ghosts) {
    if (ghost.mode === "waiting" || hunted.length === 0) continue;
    if (free.length === 0) free = hunted;
    const nearest = cheapest(free, ({ tile }) => tilesApart(maze, tile, ghost.tile));
    ghost.quarry = state.eaters.indexOf(nearest);
    free = free.filter((eater) => eater !== nearest);
  }
}

/** Ahead of an eater. Facing up also shifts it left, a quirk that players can exploit. */
function leadOn({ tile, heading }: Eater, maze: Maze, tiles: number): Point {
  const { x, y } = tileAhead(maze, tile, heading, tiles);
  return { x: heading === NORTH ? x - tiles : x, y };
}

export function isChasing(state: State, maze: Maze, ghost: Ghost): boolean {
  const quarry = quarryOf(state, ghost);
  if (!isExposed(state, quarry)) return false;
  if (state.wave % 2 === 0) return rageOf(state, maze, ghost) > 0;
  if (ghost.personality !== "shy") return true;
  const { shyDistance } = state.tuning;
  const apart = squaredDistance(pointOf(maze, ghost.tile), pointOf(maze, quarry.tile));
  return apart >= shyDistance * shyDistance;
}

export function targetOf(state: State, maze: Maze, ghost: Ghost): Point {
  if (!isChasing(state, maze, ghost)) return cornerOf(maze, ghost);
  const quarry = quarryOf(state, ghost);
  if (ghost.personality === "ambusher") return leadOn(quarry, maze, state.tuning.ambushLead);
  if (ghost.personality !== "trickster") return pointOf(maze, quarry.tile);
  const pivot = leadOn(quarry, maze, state.tuning.trickLead);
  const partner = state.ghosts.find(({ personality }) => personality === "hunter") ?? ghost;
  const from = pointOf(maze, partner.tile);
  return { x: 2 * pivot.x - from.x, y: 2 * pivot.y - from.y };
}

/** A trail, with all that it depends on besides the maze. */
interface Trail {
  spot: number;
  area: number;
  steps: Distances;
}

/** The last that each seat laid in a maze. */
const lastTrailsIn = derived((_: Maze): Trail[] => []);

/** Steps to an eater from the tiles nearby. */
function trailOf(state: State, maze: Maze, eater: Eater): Distances {
  const [spot, area] = [spotOf(state, maze, eater), state.tuning.trailArea];
  const trails = lastTrailsIn(maze);
  const last = trails[eater.seat];
  if (last?.spot === spot && last.area === area) return last.steps;
  const steps = flood(maze, ghostExits(state, maze), [eater.tile], {
    inward: true,
    until: (_, visited) => visited > area,
  });
  trails[eater.seat] = { spot, area, steps };
  return steps;
}

/** A random way, turned clockwise until it is one of `ways`. */
function randomWay(state: State, ways: readonly Way[]): Way {
  const first = randomInt(state.frightRng, 0, 3);
  return cheapest(ways, (way) => (first - way + 4) % 4);
}

function followTrail(
  state: State,
  maze: Maze,
  ghost: Ghost,
  tile: number,
  ways: readonly Way[],
): Way {
  const trail = trailOf(state, maze, quarryOf(state, ghost));
  const near = ways.filter((way) => isReached(trail, nextTile(maze, tile, way)));
  if (near.length === 0) return randomWay(state, ways);
  return cheapest(near, (way) => trail[nextTile(maze, tile, way)] ?? 0);
}

/** In a versus, so that those who eat later learn no route from watching the first. */
function hasWhim({ versus, frightRng, tuning }: State): boolean {
  return versus !== null && randomInt(frightRng, 1, tuning.versus.whimOneIn) === 1;
}

/** The way out of `tile` for a ghost that comes in by `heading`. It turns back only if it must. */
export function chooseWay(state: State, maze: Maze, ghost: Ghost, tile: number, heading: Way): Way {
  const ways = waysIn((ghostExits(state, maze)[tile] ?? 0) & ~(1 << opposite(heading)));
  if (ways.length < 2) return ways[0] ?? opposite(heading);
  if (ghost.frightened || hasWhim(state)) return randomWay(state, ways);
  const barsUp = heading !== NORTH && NO_UPWARD_TURN.includes(maze.glyphs.charAt(tile));
  const allowed = barsUp ? ways.filter((way) => way !== NORTH) : ways;
  if (ghost.trailing > 0 && isChasing(state, maze, ghost)) {
    return followTrail(state, maze, ghost, tile, allowed);
  }
  const target = targetOf(state, maze, ghost);
  return cheapest(
    allowed,
    (way) => squaredDistance(pointOf(maze, nextTile(maze, tile, way)), target),
  );
}
