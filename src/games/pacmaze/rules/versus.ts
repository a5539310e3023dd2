// The ghosts that players steer, and what they score.
import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import { type Ghost, isDangerous, isSteered, type State, type SteeredGhost } from "../state.ts";
import { newGhost } from "./ghosts.ts";
import type { Maze } from "./maze.ts";
import { newRunner } from "./player.ts";
import { addScore, credit, type Tick } from "./scoring.ts";
import { tilesApart } from "./tiles.ts";

/** Each player moves on one post with each turn, so that everyone has every post once. */
export function placeSteeredGhosts(state: State, maze: Maze): void {
  const { versus, seats, clock, tuning } = state;
  versus?.posts.forEach((tile, index) => {
    const isNear = (maze.fromStart[tile] ?? 0) < tuning.headStartTiles;
    const ghost: SteeredGhost = {
      // Any but a hunter, which would speed up.
      ...newGhost(tile, "ambusher", clock + (isNear ? tuning.headStartTicks : 0)),
      ...newRunner(maze, (versus.turn + 1 + index) % seats.length, tile),
      mode: isNear ? "forming" : "roaming",
    };
    state.ghosts.push(ghost);
  });
}

/** What the usual speed of a hunting ghost is multiplied by, for one that a player steers. */
export function steeredPace({ tuning, seats }: State): number {
  return tuning.versus.ghostPaces[seats.length - 2] ?? 1;
}

/** In pixels a tick. */
export function steeredSpeed(state: State, maze: Maze, ghost: SteeredGhost): number {
  const { speeds, ghostPace } = state.rules;
  if (ghost.mode === "forming") return speeds.ghost * ghostPace;
  if (maze.slowTiles.has(ghost.tile)) return speeds.slowed * ghostPace;
  return (ghost.frightened ? speeds.frightened : speeds.ghost * steeredPace(state)) * ghostPace;
}

/** An eaten ghost stays in its player's hands, and comes back to life away from the eater. */
export function takeShape(state: State, maze: Maze, ghost: SteeredGhost): void {
  if (ghost.mode !== "forming" || state.clock < ghost.heldUntil) return;
  const { formingTiles } = state.tuning.versus;
  // A maze may be too small for the usual distance.
  const room = Math.min(formingTiles, Math.ceil(maze.groundSize / 8));
  if (tilesApart(maze, ghost.tile, state.eaters[0].tile) >= room) ghost.mode = "roaming";
}

function huntersWithin({ state, maze }: Tick, tiles: number): SteeredGhost[] {
  return state.ghosts.filter(isSteered).filter((ghost) =>
    isDangerous(ghost) && tilesApart(maze, ghost.tile, state.eaters[0].tile) <= tiles
  );
}

export function payForPressure(tick: Tick): void {
  const { tiles, ticks, points } = tick.state.tuning.versus.pressure;
  if (tick.state.clock % ticks !== 0) return;
  for (const ghost of huntersWithin(tick, tiles)) addScore(tick, ghost, points);
}

export function payForCatch(tick: Tick, catcher: Ghost): void {
  const { catchPoints, help } = tick.state.tuning.versus;
  for (const ghost of huntersWithin(tick, help.tiles)) {
    if (ghost !== catcher) credit(tick, ghost, "HELP", help.points);
  }
  if (isSteered(catcher)) credit(tick, catcher, "CATCH", catchPoints);
}

export function secondsLeft({ versus, clock }: State): number {
  return versus ? Math.ceil((versus.endsAt - clock) / TICKS_PER_SECOND) : 0;
}
