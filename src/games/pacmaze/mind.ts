// A person's thinking: where will I be when a key lands, and where may the ghosts have got to?
import { type Buttons, NONE } from "../../engine/buttons.ts";
import type { Glimpse, Mind } from "../../engine/mind.ts";
import { wayFor } from "./pursuit.ts";
import { flipGates } from "./rules/gates.ts";
import { isLit, showsAllPellets, showsPellet } from "./rules/light.ts";
import { type Maze, mazeOf } from "./rules/maze.ts";
import { pixelsDue } from "./rules/motion.ts";
import { buttonFor, moveRunner, steer, wayOf } from "./rules/player.ts";
import { isReached } from "./rules/tiles.ts";
import { steeredSpeed } from "./rules/versus.ts";
import {
  isDown,
  isGhost,
  isSteered,
  NO_PELLET,
  PELLET,
  playerSpeed,
  POWER,
  type Runner,
  runnerOf,
  type State,
} from "./state.ts";

/** A turn is tapped this many ticks before the player enters its tile. */
const EARLY_TICKS = 2;
/** Standing still, or while play does, there is a new look this often. */
const IDLE_TICKS = 8;

/** What lies where, as far as the player knows. A corridor that was never lit may hold pellets. */
function recall(state: State, maze: Maze, memory: number[] | undefined): number[] {
  if (showsAllPellets(state)) return state.pellets.slice();
  return state.pellets.map((pellet, tile) => {
    if (showsPellet(state, maze, tile)) return pellet;
    const guess = memory?.[tile] ?? (isReached(maze.fromStart, tile) ? PELLET : NO_PELLET);
    // A power pellet would glow.
    return guess === POWER ? NO_PELLET : guess;
  });
}

function copyOf<Kind extends Runner>(runner: Kind): Kind {
  return { ...runner, behind: runner.behind.map((print) => ({ ...print })) };
}

/**
 * A copy to imagine with. That a ghost is about to turn round does not show, so it is left out.
 * Nor does more than its tile in the dark, and the way that its glint is going.
 */
function imagine(state: State, maze: Maze, pellets: readonly number[]): State {
  const { eaters: [first, ...others], ghosts } = state;
  return {
    ...state,
    eaters: [copyOf(first), ...others.map(copyOf)],
    pellets: pellets.slice(),
    ghosts: ghosts.map((ghost) => ({
      ...isSteered(ghost) ? copyOf(ghost) : ghost,
      reversing: false,
      ...!isSteered(ghost) && !isLit(state, maze, ghost.tile) && { dx: 0, dy: 0 },
    })),
  };
}

function swallow(image: State, runner: Runner): void {
  const { pellets, rules, tuning } = image;
  const pellet = pellets[runner.tile];
  if (pellet === NO_PELLET) return;
  pellets[runner.tile] = NO_PELLET;
  image.pelletsLeft--;
  runner.stall += pellet === POWER ? tuning.powerStallTicks : tuning.pelletStallTicks;
  if (pellet !== POWER) return;
  image.frightLeft = rules.frightTicks;
  for (const ghost of image.ghosts) ghost.frightened = rules.frightTicks > 0;
}

/** One tick of the player's own motion. The ghosts stay where they were seen. */
function carryOn(image: State, maze: Maze, runner: Runner): void {
  image.tick++;
  image.clock++;
  if (image.frightLeft > 0) image.frightLeft--;
  // Gates blink for a steady second before they flip.
  if (image.clock === image.flipAt) flipGates(image, maze);
  steer(image, maze, runner);
  if (runner.stall > 0) {
    runner.stall--;
    return;
  }
  const speed = isGhost(runner) ? steeredSpeed(image, maze, runner) : playerSpeed(image);
  for (let due = pixelsDue(runner, speed); due > 0; due--) {
    steer(image, maze, runner);
    if (moveRunner(image, maze, runner) && !isGhost(runner)) swallow(image, runner);
  }
}

function carryForward(
  image: State,
  maze: Maze,
  { unseen, seat }: Glimpse<State>,
  ticks: number,
): void {
  const runner = runnerOf(image, seat);
  for (let tick = 0; tick < ticks; tick++) {
    for (const { button, isDown, after } of unseen) {
      if (isDown && Math.max(0, after) === tick) runner.command = wayOf(button);
    }
    carryOn(image, maze, runner);
  }
}

function ticksToNextTile(image: State, maze: Maze, runner: Runner): number {
  for (let ticks = 1;; ticks++) {
    carryOn(image, maze, runner);
    if (runner.enteredAt === image.clock) return ticks;
    if (!runner.moving) return IDLE_TICKS;
  }
}

/** The key to tap, if any, and how many ticks until there is more to decide. */
function think(
  glimpse: Glimpse<State>,
  pellets: readonly number[],
): { key: Buttons; rest: number } {
  const { state, seat, ahead, unseen } = glimpse;
  const maze = mazeOf(state.level);
  const isPaused = state.phase === "ready" || state.phase === "gulp" ||
    isDown(runnerOf(state, seat));
  if (isPaused ? unseen.length > 0 : state.phase !== "playing") {
    return { key: NONE, rest: IDLE_TICKS };
  }
  const image = imagine(state, maze, pellets);
  const runner = runnerOf(image, seat);
  const blindTicks = isPaused ? 0 : ahead + EARLY_TICKS;
  carryForward(image, maze, glimpse, blindTicks);
  const way = wayFor(image, runner, blindTicks);
  if (way === undefined) return { key: NONE, rest: IDLE_TICKS };
  const isSettled = way === (runner.command ?? (runner.moving ? runner.heading : null));
  runner.command = way;
  return {
    key: isSettled ? NONE : buttonFor(way),
    rest: isPaused ? IDLE_TICKS : ticksToNextTile(image, maze, runner),
  };
}

export function mind(): Mind<State> {
  let nextLook = 0;
  let pellets: number[] | undefined;
  return {
    keysToHold(glimpse: Glimpse<State>): Buttons {
      if (glimpse.state.tick < nextLook || !glimpse.canPress) return NONE;
      pellets = recall(glimpse.state, mazeOf(glimpse.state.level), pellets);
      const { key, rest } = think(glimpse, pellets);
      nextLook = glimpse.state.tick + rest;
      return key;
    },
  };
}
