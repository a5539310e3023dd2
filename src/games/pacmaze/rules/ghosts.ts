// A ghost's round: out of the house, through the maze, and home again as eyes.
import { type Ghost, isSolid, type State } from "../state.ts";
import { ghostExits } from "./gates.ts";
import { CHOSEN_GHOSTS, PERSONALITIES, type Personality } from "./legend.ts";
import type { Maze } from "./maze.ts";
import { actorAt, advance, pastMiddle } from "./motion.ts";
import { chooseWay, isChasing, rageOf } from "./targets.ts";
import {
  EAST,
  flood,
  isOpen,
  isReached,
  nextTile,
  openWays,
  opposite,
  SOUTH,
  type Way,
  wayDown,
  WEST,
} from "./tiles.ts";

/** A mark that names no personality gets the one that there are fewest of. */
function choosePersonalities(
  maze: Maze,
  count: number,
): { tile: number; personality: Personality }[] {
  const starts = Array.from(
    { length: count },
    (_, index) => maze.ghostStarts[index % maze.ghostStarts.length] ?? maze.start,
  );
  const chosen = starts.map((tile) =>
    PERSONALITIES[CHOSEN_GHOSTS.indexOf(maze.glyphs.charAt(tile))]
  );
  const countOf = (personality: Personality): number =>
    chosen.filter((other) => other === personality).length;
  return starts.map((tile, index) => {
    const rarest = PERSONALITIES.reduce((a, b) => countOf(b) < countOf(a) ? b : a);
    return { tile, personality: chosen[index] ??= rarest };
  });
}

export function newGhost(tile: number, personality: Personality, heldUntil: number): Ghost {
  return {
    ...actorAt(tile, SOUTH),
    personality,
    mode: "waiting",
    frightened: false,
    turn: SOUTH,
    nextTurn: SOUTH,
    reversing: false,
    heldUntil,
    landmark: { tile, passes: 0, age: 0 },
    trailing: 0,
    quarry: 0,
  };
}

/** One that a script calls. It comes to life as an eaten ghost does, so it never lands on anyone. */
export function addGhost(state: State, maze: Maze, personality: Personality): Ghost {
  const home = maze.homes[state.ghosts.length % maze.homes.length] ?? maze.start;
  const ghost = newGhost(home, personality, state.clock);
  comeHome(state, maze, ghost);
  state.ghosts.push(ghost);
  return ghost;
}

/** Puts each of the game's own ghosts on its start. */
export function placeGhosts(state: State, maze: Maze): void {
  const { headStartTiles, headStartTicks, setOffTicks } = state.tuning;
  const toPlayer = flood(maze, maze.houseExits, state.eaters.map(({ tile }) => tile), {
    inward: true,
    until: (_, __, steps) => steps >= headStartTiles,
  });
  state.ghosts = choosePersonalities(maze, state.rules.ghosts).map(
    ({ tile, personality }, index) => {
      const headStart = isReached(toPlayer, tile) ? headStartTicks : 0;
      const queue = Math.floor(index / maze.ghostStarts.length) * setOffTicks;
      return newGhost(tile, personality, state.clock + headStart + queue);
    },
  );
  for (const ghost of state.ghosts) {
    if (isReached(maze.fromStart, ghost.tile)) startRoaming(state, maze, ghost);
  }
  for (const personality of state.guests) addGhost(state, maze, personality);
}

function planTurns(state: State, maze: Maze, ghost: Ghost, turn: Way): void {
  ghost.turn = turn;
  ghost.nextTurn = chooseWay(state, maze, ghost, nextTile(maze, ghost.tile, turn), turn);
}

function startRoaming(state: State, maze: Maze, ghost: Ghost): void {
  const side = ghost.reversing ? EAST : WEST;
  ghost.mode = "roaming";
  ghost.reversing = false;
  ghost.heading = isOpen(ghostExits(state, maze), ghost.tile, side)
    ? side
    : chooseWay(state, maze, ghost, ghost.tile, ghost.heading);
  planTurns(state, maze, ghost, ghost.heading);
}

export function reverseGhosts(state: State): void {
  for (const ghost of state.ghosts) if (isSolid(ghost)) ghost.reversing = true;
}

/** In pixels a tick. */
export function ghostSpeed(state: State, maze: Maze, ghost: Ghost): number {
  const { tuning, rules: { speeds, ghostPace } } = state;
  if (ghost.mode === "waiting" || state.clock < ghost.heldUntil) return 0;
  if (ghost.mode === "eyes") return tuning.eyesSpeed * ghostPace;
  if (ghost.mode === "leaving") return tuning.houseSpeed * ghostPace;
  if (tuning.ghostsPlayStatues && !state.eaters.some(({ moving }) => moving)) return 0;
  if (maze.slowTiles.has(ghost.tile)) return speeds.slowed * ghostPace;
  if (ghost.frightened) return speeds.frightened * ghostPace;
  return (speeds.ghost + rageOf(state, maze, ghost) * tuning.rageBoost) * ghostPace;
}

/** Heading straight for a target can circle a wall for ever. A ghost that notices takes the trail. */
function noticeCircling(state: State, maze: Maze, ghost: Ghost): void {
  const { circlingPasses, circlingTiles, trailTiles } = state.tuning;
  const { landmark } = ghost;
  if (ghost.trailing > 0) ghost.trailing--;
  if (ghost.frightened || !isChasing(state, maze, ghost)) return;
  if (ghost.tile === landmark.tile) landmark.passes++;
  const isCircling = landmark.passes >= circlingPasses;
  if (isCircling) ghost.trailing = trailTiles;
  if (isCircling || ++landmark.age > circlingTiles) {
    ghost.landmark = { tile: ghost.tile, passes: 0, age: 0 };
  }
}

function enterTile(state: State, maze: Maze, ghost: Ghost): void {
  const back = opposite(ghost.heading);
  const turnsBack = ghost.reversing && isOpen(ghostExits(state, maze), ghost.tile, back);
  ghost.reversing = false;
  noticeCircling(state, maze, ghost);
  planTurns(state, maze, ghost, turnsBack ? back : ghost.nextTurn);
}

function comeHome(state: State, maze: Maze, ghost: Ghost): void {
  const isInTheOpen = isReached(maze.fromStart, ghost.tile);
  ghost.mode = isInTheOpen ? "forming" : "waiting";
  ghost.reversing = false;
  ghost.heldUntil = state.clock + (isInTheOpen ? state.tuning.formingTicks : 0);
}

function isBarred(state: State, maze: Maze, ghost: Ghost, way: Way): boolean {
  return maze.gates.length > 0 && !isOpen(ghostExits(state, maze), ghost.tile, way);
}

/** Sets the heading at the middle of a tile. False if its errand ends here, or gates pen it in. */
function takeTurn(state: State, maze: Maze, ghost: Ghost): boolean {
  if (ghost.mode === "roaming") {
    if (isBarred(state, maze, ghost, ghost.turn)) {
      const [only, other] = openWays(ghostExits(state, maze), ghost.tile);
      if (only === undefined) return false;
      const way = other === undefined
        ? only
        : chooseWay(state, maze, ghost, ghost.tile, ghost.heading);
      planTurns(state, maze, ghost, way);
    }
    ghost.heading = ghost.turn;
    return true;
  }
  const isEyes = ghost.mode === "eyes";
  const way = wayDown(maze, maze.houseExits, isEyes ? maze.homeward : maze.outward, ghost.tile);
  if (way !== undefined) ghost.heading = way;
  else if (isEyes) comeHome(state, maze, ghost);
  else startRoaming(state, maze, ghost);
  return way !== undefined;
}

/** Moves one pixel. False if the ghost has arrived, and goes no further this tick. */
export function moveGhost(state: State, maze: Maze, ghost: Ghost): boolean {
  if (ghost.dx === 0 && ghost.dy === 0 && !takeTurn(state, maze, ghost)) return false;
  const bumps = ghost.mode === "roaming" && pastMiddle(ghost) > 0 &&
    isBarred(state, maze, ghost, ghost.heading);
  if (bumps) ghost.heading = opposite(ghost.heading);
  if (advance(maze, ghost) && ghost.mode === "roaming") enterTile(state, maze, ghost);
  return true;
}
