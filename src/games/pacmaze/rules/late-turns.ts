// A turn that is pressed just after its opening still counts, and for longer on a slow link.
import {
  type Footprint,
  isDangerous,
  isGhost,
  isSolid,
  playerSpeed,
  type Runner,
  type State,
} from "../state.ts";
import type { Maze } from "./maze.ts";
import { pastMiddle, stepBack, TILE_PIXELS } from "./motion.ts";
import { beside, type Exits, isOpen, opposite, type Way, WAYS } from "./tiles.ts";

/** From the middle of the tile at this index of `behind`. */
function pixelsPast(runner: Runner, index: number): number {
  return (index + 1) * TILE_PIXELS + pastMiddle(runner);
}

function isClose(state: State, runner: Runner, index: number): boolean {
  return pixelsPast(runner, index) <= state.tuning.lateTurnPixels;
}

/** Whether a turn still counts at a tile that is no longer close, over a link with this lag. */
function isInGrace(state: State, { closeAt }: Footprint, lag: number): boolean {
  const { lateTurnPixels, lateTurnTicks } = state.tuning;
  const grace = lag + Math.max(0, Math.floor(lateTurnTicks - lateTurnPixels / playerSpeed(state)));
  return grace > 0 && state.tick - closeAt <= grace;
}

/** Comes before each pixel that the runner moves. */
export function noteCloseness(state: State, runner: Runner): void {
  const last = runner.behind[0];
  if (last && isClose(state, runner, 0)) last.closeAt = state.tick;
}

export function leaveFootprint(state: State, runner: Runner, tile: number): void {
  const { tuning, tick } = state;
  const fresh = runner.behind.filter((print) => isInGrace(state, print, tuning.mostLagTicks));
  runner.behind = [{ tile, closeAt: tick, meals: runner.meals }, ...fresh];
}

function opensAheadWithin(
  runner: Runner,
  maze: Maze,
  exits: Exits,
  way: Way,
  pixels: number,
): boolean {
  let { tile } = runner;
  for (let gap = TILE_PIXELS - pastMiddle(runner); gap <= pixels; gap += TILE_PIXELS) {
    if (!isOpen(exits, tile, runner.heading)) return false;
    tile = beside(maze, tile, runner.heading);
    if (isOpen(exits, tile, way)) return true;
  }
  return false;
}

/** Whether going back would mean landing on a foe, jumping one, or landing right before one. */
function isHaunted(
  state: State,
  maze: Maze,
  runner: Runner,
  junction: number,
  index: number,
): boolean {
  const wayBack = runner.behind.slice(0, index + 1).map(({ tile }) => tile);
  const doorsteps = isClose(state, runner, index)
    ? []
    : WAYS.map((way) => beside(maze, junction, way));
  if (isGhost(runner)) {
    return state.eaters.some(({ tile }) => wayBack.includes(tile) || doorsteps.includes(tile));
  }
  const blocks = state.tuning.carefulLateTurns ? isSolid : isDangerous;
  return state.ghosts.some((ghost) =>
    (blocks(ghost) && wayBack.includes(ghost.tile)) ||
    (isDangerous(ghost) && doorsteps.includes(ghost.tile))
  );
}

/** Whatever was eaten past the junction costs as long as fetching it and walking back would. */
function ticksOwed(state: State, runner: Runner, index: number): number {
  const lastMeal = runner.behind.findIndex(({ meals }) => meals < runner.meals);
  if (lastMeal < 0 || lastMeal > index || !state.tuning.carefulLateTurns) return 0;
  const thereAndBack = 2 * ((index - lastMeal) * TILE_PIXELS + 1);
  const walked = pixelsPast(runner, index) - TILE_PIXELS / 2;
  // Turning back takes a second key, and so a tick more.
  return 1 + Math.max(0, Math.ceil((thereAndBack - walked) / playerSpeed(state)));
}

/** Puts the runner back at the junction that `way` was meant for. False if there is none. */
export function goBackForTurn(
  state: State,
  maze: Maze,
  runner: Runner,
  exits: Exits,
  way: Way,
): boolean {
  if (way === runner.heading || way === opposite(runner.heading)) return false;
  const index = runner.behind.findIndex(({ tile }) => isOpen(exits, tile, way));
  const junction = runner.behind[index];
  if (!junction || !(isClose(state, runner, index) || isInGrace(state, junction, runner.lag))) {
    return false;
  }
  if (opensAheadWithin(runner, maze, exits, way, pixelsPast(runner, index))) return false;
  if (isHaunted(state, maze, runner, junction.tile, index)) return false;
  runner.stall += ticksOwed(state, runner, index);
  stepBack(runner, junction.tile);
  return true;
}
