// A person's thinking: where will I be when a key lands, and where may the ghosts have got to?
import { type Buttons, NONE } from "../../engine/buttons.ts";
import type { Glimpse, Mind } from "../../engine/mind.ts";
import { bestWay } from "./lookout.ts";
import { type Maze, mazeOf } from "./rules/maze.ts";
import { pixelsDue } from "./rules/motion.ts";
import { buttonFor, movePlayer, steer, wayOf } from "./rules/player.ts";
import { NO_PELLET, playerSpeed, POWER, type State } from "./state.ts";

/** A turn is tapped this many ticks before the player enters its tile. */
const EARLY_TICKS = 2;
/** Standing still, or while play does, there is a new look this often. */
const IDLE_TICKS = 8;

/** A copy to imagine with. That a ghost is about to turn round does not show, so it is left out. */
function imagine(state: State): State {
  const { player, pellets, ghosts } = state;
  return {
    ...state,
    player: { ...player, behind: player.behind.map((print) => ({ ...print })) },
    pellets: pellets.slice(),
    ghosts: ghosts.map((ghost) => ({ ...ghost, reversing: false })),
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
function think(glimpse: Glimpse<State>): { key: Buttons; rest: number } {
  const { state, ahead, unseen } = glimpse;
  const maze = mazeOf(state.level);
  const isPaused = state.phase === "ready" || state.phase === "gulp";
  if (isPaused ? unseen.length > 0 : state.phase !== "playing") {
    return { key: NONE, rest: IDLE_TICKS };
  }
  const image = imagine(state);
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
  return {
    keysToHold(glimpse: Glimpse<State>): Buttons {
      if (glimpse.state.tick < nextLook || !glimpse.canPress) return NONE;
      const { key, rest } = think(glimpse);
      nextLook = glimpse.state.tick + rest;
      return key;
    },
  };
}
