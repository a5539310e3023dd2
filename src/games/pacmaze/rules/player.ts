// Steering: the player has a heading, and a command that waits for the first opening.
import { type Buttons, lagOf, NONE } from "../../../engine/buttons.ts";
import { BUTTON, DIRECTIONS, pressedDirection } from "../../../engine/grid.ts";
import { NO_PELLET, type Player, type State } from "../state.ts";
import { flipGates, playerExits, playerSpot } from "./gates.ts";
import { goBackForTurn, leaveFootprint, noteCloseness } from "./late-turns.ts";
import { SWITCH } from "./legend.ts";
import type { Maze } from "./maze.ts";
import { actorAt, advance, pastMiddle } from "./motion.ts";
import {
  beside,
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
    lag: 0,
    behind: [],
    cornered: false,
    moving: false,
    stall: 0,
    trapped: false,
    enteredAt: 0,
    turnedAt: 0,
  };
}

export function wayOf(buttons: Buttons): Way | null {
  const direction = buttons ? pressedDirection(buttons) : undefined;
  return direction ? DIRECTIONS.indexOf(direction) : null;
}

export function buttonFor(way: Way): Buttons {
  return BUTTON[DIRECTIONS[way] ?? "up"];
}

/** Only a new press counts, so a key that is still held never undoes a turn or adds one. */
export function readButtons({ player, tuning }: State, buttons: Buttons): void {
  const way = wayOf(buttons & ~player.held);
  if (way !== null) {
    player.command = way;
    player.lag = Math.min(lagOf(buttons), tuning.mostLagTicks);
  }
  player.held = buttons;
}

/** Carries out the command if there is an opening for it. */
export function steer(state: State, maze: Maze): void {
  const { player } = state;
  const { command } = player;
  if (command === null) return;
  const exits = playerExits(state, maze);
  const isBackToMiddle = command === opposite(player.heading) && pastMiddle(player) > 0 &&
    !isAgainstArrow(maze, player.tile, command);
  const canGo = isOpen(exits, player.tile, command) || isBackToMiddle;
  if (!canGo && !goBackForTurn(state, maze, exits, command)) return;
  if (command !== player.heading) {
    player.behind = [];
    player.cornered = command !== opposite(player.heading) && player.moving;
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
  const exits = playerExits(state, maze);
  if (pastMiddle(player) >= 0 && !isOpen(exits, from, player.heading)) player.moving = false;
  if (!player.moving) return false;
  noteCloseness(state);
  if (!advance(maze, player)) return false;
  const teleported = player.tile !== beside(maze, from, player.heading);
  const isOneWay = !isOpen(exits, player.tile, opposite(player.heading));
  if (teleported || (state.tuning.carefulLateTurns && (isOneWay || player.cornered))) {
    player.behind = [];
  } else leaveFootprint(state, from);
  if (maze.glyphs[player.tile] === SWITCH) flipGates(state, maze);
  player.cornered = false;
  player.enteredAt = state.clock;
  if (teleported) {
    const [only, other] = openWays(exits, player.tile);
    if (only !== undefined && other === undefined) player.heading = only;
  }
  return true;
}

/** Notes whether one-way tiles or gates have cut the player off from every pellet that is left. */
export function checkTrapped(state: State, maze: Maze): void {
  // A script can flip the gates anywhere, so a maze that has any is never above suspicion.
  if (maze.trap === undefined && maze.gates.length === 0) return;
  let found = false;
  flood(maze.circuit, maze.circuit.exits, [playerSpot(state, maze)], {
    until: (spot) => found = state.pellets[spot % maze.glyphs.length] !== NO_PELLET,
  });
  state.player.trapped = !found;
}
