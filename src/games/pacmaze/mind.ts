// A person's thinking: where will I be when a key lands, and where may the ghosts have got to?
import { type Buttons, NONE } from "../../engine/buttons.ts";
import type { Glimpse, Mind } from "../../engine/mind.ts";
import { bestWay } from "./lookout.ts";
import { flipGates } from "./rules/gates.ts";
import { isLit, showsAllPellets, showsPellet } from "./rules/light.ts";
import { type Maze, mazeOf } from "./rules/maze.ts";
import { pixelsDue } from "./rules/motion.ts";
import { buttonFor, movePlayer, steer, wayOf } from "./rules/player.ts";
import { isReached } from "./rules/tiles.ts";
import { NO_PELLET, PELLET, playerSpeed, POWER, type State } from "./state.ts";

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

/**
 * A copy to imagine with. That a ghost is about to turn round does not show, so it is left out.
 * Nor does more than its tile in the dark, and the way that its glint is going.
 */
function imagine(state: State, maze: Maze, pellets: readonly number[]): State {
  const { player, ghosts } = state;
  return {
    ...state,
    player: { ...player, behind: player.behind.map((print) => ({ ...print })) },
    pellets: pellets.slice(),
    ghosts: ghosts.map((ghost) => ({
      ...ghost,
      reversing: false,
      ...!isLit(state, maze, ghost.tile) && { dx: 0, dy: 0 },
    })),
  };
}

function swallow(image: State): void {
  const { player, pellets, rules, tuning } = image;
  const pellet = pellets[player.tile];
  if (pellet === NO_PELLET) return;
  pellets[player.tile] = NO_PELLET;
  image.pelletsLeft--;
  player.stall += pellet === POWER ? tuning.powerStallTicks : tuning.pelletStallTicks;
  if (pellet !== POWER) return;
  image.frightLeft = rules.frightTicks;
  for (const ghost of image.ghosts) ghost.frightened = rules.frightTicks > 0;
}

/** One tick of the player's own motion. The ghosts stay where they were seen. */
function carryOn(image: State, maze: Maze): void {
  const { player } = image;
  image.tick++;
  image.clock++;
  if (image.frightLeft > 0) image.frightLeft--;
  // Gates blink for a steady second before they flip.
  if (image.clock === image.flipAt) flipGates(image, maze);
  steer(image, maze);
  if (player.stall > 0) {
    player.stall--;
    return;
  }
  for (let due = pixelsDue(player, playerSpeed(image)); due > 0; due--) {
    steer(image, maze);
    if (movePlayer(image, maze)) swallow(image);
  }
}

function carryForward(image: State, maze: Maze, { unseen }: Glimpse<State>, ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) {
    for (const { button, isDown, after } of unseen) {
      if (isDown && Math.max(0, after) === tick) image.player.command = wayOf(button);
    }
    carryOn(image, maze);
  }
}

function ticksToNextTile(image: State, maze: Maze): number {
  const { player } = image;
  for (let ticks = 1;; ticks++) {
    carryOn(image, maze);
    if (player.enteredAt === image.clock) return ticks;
    if (!player.moving) return IDLE_TICKS;
  }
}

/** The key to tap, if any, and how many ticks until there is more to decide. */
function think(
  glimpse: Glimpse<State>,
  pellets: readonly number[],
): { key: Buttons; rest: number } {
  const { state, ahead, unseen } = glimpse;
  const maze = mazeOf(state.level);
  const isPaused = state.phase === "ready" || state.phase === "gulp";
  if (isPaused ? unseen.length > 0 : state.phase !== "playing") {
    return { key: NONE, rest: IDLE_TICKS };
  }
  const image = imagine(state, maze, pellets);
  const { player } = image;
  const blindTicks = isPaused ? 0 : ahead + EARLY_TICKS;
  carryForward(image, maze, glimpse, blindTicks);
  const way = bestWay(image, blindTicks);
  if (way === undefined) return { key: NONE, rest: IDLE_TICKS };
  const isSettled = way === (player.command ?? (player.moving ? player.heading : null));
  player.command = way;
  return {
    key: isSettled ? NONE : buttonFor(way),
    rest: isPaused ? IDLE_TICKS : ticksToNextTile(image, maze),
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
