// Steering: a runner has a heading, and a command that waits for the first opening.
import { type Buttons, lagOf, NONE } from "../../../engine/buttons.ts";
import { BUTTON, DIRECTIONS, pointOf, pressedDirection } from "../../../engine/grid.ts";
import { clamp, type Point } from "../../../graphics/geometry.ts";
import { type Eater, isGhost, NO_PELLET, type Runner, type State } from "../state.ts";
import { flipGates, runnerExits, spotOf } from "./gates.ts";
import { goBackForTurn, leaveFootprint, noteCloseness } from "./late-turns.ts";
import { SWITCH } from "./legend.ts";
import type { Maze } from "./maze.ts";
import { actorAt, advance, pastMiddle, placeOf } from "./motion.ts";
import {
  beside,
  flood,
  isAgainstArrow,
  isOpen,
  isReached,
  openWays,
  opposite,
  type Way,
  WEST,
} from "./tiles.ts";

/** How many tiles a runner moves before the view follows, so that dodging does not shake it. */
const SCROLL_SLACK: Point = { x: 7, y: 3 };
const CLOSE_SLACK = 1;

export function newRunner(maze: Maze, seat: number, tile: number): Runner {
  return {
    ...actorAt(tile, WEST),
    seat,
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
    meals: 0,
    focus: pointOf(maze, tile),
    closeRow: pointOf(maze, tile).y,
  };
}

export function newEater(maze: Maze, seat: number, tile = maze.start): Eater {
  const lantern = pointOf(maze, tile);
  return { ...newRunner(maze, seat, tile), lantern, downAt: null, safeUntil: 0, upAt: 0, fedAt: 0 };
}

export function keepInView(maze: Maze, runner: Runner): void {
  const { focus } = runner;
  const { x, y } = placeOf(maze, runner);
  focus.x = clamp(focus.x, x - SCROLL_SLACK.x, x + SCROLL_SLACK.x);
  focus.y = clamp(focus.y, y - SCROLL_SLACK.y, y + SCROLL_SLACK.y);
  runner.closeRow = clamp(runner.closeRow, y - CLOSE_SLACK, y + CLOSE_SLACK);
}

export function wayOf(buttons: Buttons): Way | null {
  const direction = buttons ? pressedDirection(buttons) : undefined;
  return direction ? DIRECTIONS.indexOf(direction) : null;
}

export function buttonFor(way: Way): Buttons {
  return BUTTON[DIRECTIONS[way] ?? "up"];
}

/** Only a new press counts, so a key that is still held never undoes a turn or adds one. */
export function readButtons({ tuning }: State, runner: Runner, buttons: Buttons): void {
  const way = wayOf(buttons & ~runner.held);
  if (way !== null) {
    runner.command = way;
    runner.lag = Math.min(lagOf(buttons), tuning.mostLagTicks);
  }
  runner.held = buttons;
}

export function canTurnBack({ tuning }: State, runner: Runner): boolean {
  return tuning.canTurnBack || !runner.moving;
}

/** Carries out the command if there is an opening for it. */
export function steer(state: State, maze: Maze, runner: Runner): void {
  const { command } = runner;
  if (command === null) return;
  if (command === opposite(runner.heading) && !canTurnBack(state, runner)) {
    runner.command = null;
    return;
  }
  const exits = runnerExits(state, maze, runner);
  const isBackToMiddle = command === opposite(runner.heading) && pastMiddle(runner) > 0 &&
    !isAgainstArrow(maze, runner.tile, command);
  const canGo = isOpen(exits, runner.tile, command) || isBackToMiddle;
  if (!canGo && !goBackForTurn(state, maze, runner, exits, command)) return;
  if (command !== runner.heading) {
    runner.behind = [];
    runner.cornered = command !== opposite(runner.heading) && runner.moving;
    runner.turnedAt = state.clock;
  }
  runner.heading = command;
  runner.command = null;
  runner.moving = true;
}

/** Moves one pixel, unless a wall is in the way. True in a new tile. */
export function moveRunner(state: State, maze: Maze, runner: Runner): boolean {
  const from = runner.tile;
  const exits = runnerExits(state, maze, runner);
  if (pastMiddle(runner) >= 0 && !isOpen(exits, from, runner.heading)) runner.moving = false;
  if (!runner.moving) return false;
  noteCloseness(state, runner);
  if (!advance(maze, runner)) return false;
  const teleported = runner.tile !== beside(maze, from, runner.heading);
  const isOneWay = !isOpen(exits, runner.tile, opposite(runner.heading));
  if (teleported || (state.tuning.carefulLateTurns && (isOneWay || runner.cornered))) {
    runner.behind = [];
  } else leaveFootprint(state, runner, from);
  if (maze.glyphs[runner.tile] === SWITCH && !isGhost(runner)) flipGates(state, maze);
  runner.cornered = false;
  runner.enteredAt = state.clock;
  if (teleported) {
    const [only, other] = openWays(exits, runner.tile);
    if (only !== undefined && other === undefined) runner.heading = only;
  }
  return true;
}

/** Notes whether one-way tiles or gates have cut an eater off from every pellet that is left. */
export function checkTrapped(state: State, maze: Maze, eater: Eater): void {
  // A script can flip the gates anywhere, so a maze that has any is never above suspicion.
  if (maze.trap === undefined && maze.gates.length === 0) return;
  const from = spotOf(state, maze, eater);
  // Every pellet can be reached from the start, so a way back there spares the search.
  if (isReached(maze.toStart, from)) {
    eater.trapped = state.pelletsLeft === 0;
    return;
  }
  let found = false;
  flood(maze.circuit, maze.circuit.exits, [from], {
    until: (spot) => found = state.pellets[spot % maze.glyphs.length] !== NO_PELLET,
  });
  eater.trapped = !found;
}
