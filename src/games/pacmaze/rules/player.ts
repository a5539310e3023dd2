// Steering: the player has a heading, and a command that waits for the first opening.
import { type Buttons, NONE } from "../../../engine/buttons.ts";
import { DIRECTIONS, pressedDirection } from "../../../engine/grid.ts";
import { isDangerous, NO_PELLET, type Player, type State } from "../state.ts";
import type { Maze } from "./maze.ts";
import { actorAt, advance, pastMiddle, stepBack, TILE_PIXELS } from "./motion.ts";
import {
  beside,
  type Exits,
  flood,
  isAgainstArrow,
  isOpen,
  openWays,
  opposite,
  type Way,
  WEST,
} from "./tiles.ts";

export function newPlayer(maze: Maze): Player {
  return {
    ...actorAt(maze.start, WEST),
    command: null,
    held: NONE,
    passed: null,
    moving: false,
    stall: 0,
    trapped: false,
    enteredAt: 0,
    turnedAt: 0,
  };
}

export function playerExits(maze: Maze, player: Player): Exits {
  return player.trapped ? maze.looseExits : maze.exits;
}

/** Only a new press counts, so a key that is still held never undoes a turn or adds one. */
export function readButtons(player: Player, buttons: Buttons): void {
  const pressed = buttons & ~player.held;
  const direction = pressed ? pressedDirection(pressed) : undefined;
  if (direction) player.command = DIRECTIONS.indexOf(direction);
  player.held = buttons;
}

/** Whether the command was meant for the junction just passed, and it is safe to go back. */
function isLateTurn(state: State, exits: Exits, way: Way, junction: number): boolean {
  const { player } = state;
  return way !== opposite(player.heading) && way !== player.heading &&
    TILE_PIXELS + pastMiddle(player) <= state.tuning.lateTurnPixels &&
    isOpen(exits, junction, way) &&
    !state.ghosts.some((ghost) => ghost.tile === junction && isDangerous(ghost));
}

/** Carries out the command if there is an opening for it. */
export function steer(state: State, maze: Maze): void {
  const { player } = state;
  const { command, passed } = player;
  if (command === null) return;
  const exits = playerExits(maze, player);
  const isBackToMiddle = command === opposite(player.heading) && pastMiddle(player) > 0 &&
    !isAgainstArrow(maze, player.tile, command);
  if (!isOpen(exits, player.tile, command) && !isBackToMiddle) {
    if (passed === null || !isLateTurn(state, exits, command, passed)) return;
    stepBack(player, passed);
  }
  if (command !== player.heading) {
    player.passed = null;
    player.turnedAt = state.clock;
  }
  player.heading = command;
  player.command = null;
  player.moving = true;
}

/** Moves one pixel, unless a wall is in the way. True in a new tile. */
export function movePlayer(state: State, maze: Maze): boolean {
  const { player } = state;
  const from = player.tile;
  const exits = playerExits(maze, player);
  if (pastMiddle(player) >= 0 && !isOpen(exits, from, player.heading)) player.moving = false;
  if (!player.moving || !advance(maze, player)) return false;
  const teleported = player.tile !== beside(maze, from, player.heading);
  player.passed = teleported ? null : from;
  player.enteredAt = state.clock;
  if (teleported) {
    const [only, other] = openWays(exits, player.tile);
    if (only !== undefined && other === undefined) player.heading = only;
  }
  return true;
}

/** Notes whether one-way tiles have cut the player off from every pellet that is left. */
export function checkTrapped(state: State, maze: Maze): void {
  if (maze.trap === undefined) return;
  let found = false;
  flood(maze, maze.exits, [state.player.tile], {
    until: (tile) => found = state.pellets[tile] !== NO_PELLET,
  });
  state.player.trapped = !found;
}
