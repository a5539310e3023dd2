// A turn that is pressed just after its opening still counts, and for longer on a slow link.
import { type Footprint, isDangerous, isSolid, playerSpeed, type State } from "../state.ts";
import type { Maze } from "./maze.ts";
import { pastMiddle, stepBack, TILE_PIXELS } from "./motion.ts";
import { beside, type Exits, isOpen, opposite, type Way, WAYS } from "./tiles.ts";

/** From the middle of the tile at this index of `behind`. */
function pixelsPast({ player }: State, index: number): number {
  return (index + 1) * TILE_PIXELS + pastMiddle(player);
}

function isClose(state: State, index: number): boolean {
  return pixelsPast(state, index) <= state.tuning.lateTurnPixels;
}

/** Whether a turn still counts at a tile that is no longer close, over a link with this lag. */
function isInGrace(state: State, { closeAt }: Footprint, lag: number): boolean {
  const { lateTurnPixels, lateTurnTicks } = state.tuning;
  const grace = lag + Math.max(0, Math.floor(lateTurnTicks - lateTurnPixels / playerSpeed(state)));
  return grace > 0 && state.tick - closeAt <= grace;
}

/** Comes before each pixel that the player moves. */
export function noteCloseness(state: State): void {
  const [last] = state.player.behind;
  if (last && isClose(state, 0)) last.closeAt = state.tick;
}

export function leaveFootprint(state: State, tile: number): void {
  const { player, tuning, tick, score } = state;
  const fresh = player.behind.filter((print) => isInGrace(state, print, tuning.mostLagTicks));
  player.behind = [{ tile, closeAt: tick, score }, ...fresh];
}

function opensAheadWithin(
  { player }: State,
  maze: Maze,
  exits: Exits,
  way: Way,
  pixels: number,
): boolean {
  let { tile } = player;
  for (let gap = TILE_PIXELS - pastMiddle(player); gap <= pixels; gap += TILE_PIXELS) {
    if (!isOpen(exits, tile, player.heading)) return false;
    tile = beside(maze, tile, player.heading);
    if (isOpen(exits, tile, way)) return true;
  }
  return false;
}

/** Whether going back would mean landing on a ghost, jumping one, or landing right before one. */
function isHaunted(state: State, maze: Maze, junction: number, index: number): boolean {
  const wayBack = state.player.behind.slice(0, index + 1).map(({ tile }) => tile);
  const doorsteps = isClose(state, index) ? [] : WAYS.map((way) => beside(maze, junction, way));
  const blocks = state.tuning.carefulLateTurns ? isSolid : isDangerous;
  return state.ghosts.some((ghost) =>
    (blocks(ghost) && wayBack.includes(ghost.tile)) ||
    (isDangerous(ghost) && doorsteps.includes(ghost.tile))
  );
}

/** Whatever was eaten past the junction costs as long as fetching it and walking back would. */
function ticksOwed(state: State, index: number): number {
  const lastMeal = state.player.behind.findIndex(({ score }) => score < state.score);
  if (lastMeal < 0 || lastMeal > index || !state.tuning.carefulLateTurns) return 0;
  const thereAndBack = 2 * ((index - lastMeal) * TILE_PIXELS + 1);
  const walked = pixelsPast(state, index) - TILE_PIXELS / 2;
  // Turning back takes a second key, and so a tick more.
  return 1 + Math.max(0, Math.ceil((thereAndBack - walked) / playerSpeed(state)));
}

/** Puts the player back at the junction that `way` was meant for. False if there is none. */
export function goBackForTurn(state: State, maze: Maze, exits: Exits, way: Way): boolean {
  const { player } = state;
  if (way === player.heading || way === opposite(player.heading)) return false;
  const index = player.behind.findIndex(({ tile }) => isOpen(exits, tile, way));
  const junction = player.behind[index];
  if (!junction || !(isClose(state, index) || isInGrace(state, junction, player.lag))) return false;
  if (opensAheadWithin(state, maze, exits, way, pixelsPast(state, index))) return false;
  if (isHaunted(state, maze, junction.tile, index)) return false;
  player.stall += ticksOwed(state, index);
  stepBack(player, junction.tile);
  return true;
}
