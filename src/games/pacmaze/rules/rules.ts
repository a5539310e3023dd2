// One tick of play, and the pauses between.
import { type Buttons, NONE } from "../../../engine/buttons.ts";
import type { Figure, GameEvent, Status } from "../../../engine/game.ts";
import { enterPhase } from "../../../engine/phases.ts";
import { Color } from "../../../graphics/color.ts";
import {
  type Eater,
  type Ghost,
  hasFallen,
  isSteered,
  playerSpeed,
  runnerOf,
  seatOf,
  type State,
  type SteeredGhost,
} from "../state.ts";
import { eat, touch } from "./eating.ts";
import { flipGates } from "./gates.ts";
import { ghostSpeed, moveGhost, reverseGhosts } from "./ghosts.ts";
import { releaseGhosts } from "./house.ts";
import { SWITCH } from "./legend.ts";
import { tendLight } from "./light.ts";
import { recover, startNextLife, startTurn } from "./lives.ts";
import { type Maze, mazeOf } from "./maze.ts";
import { pixelsDue } from "./motion.ts";
import { checkTrapped, keepInView, moveRunner, readButtons, steer } from "./player.ts";
import { goHungry } from "./refills.ts";
import { showAt, tell, type Tick } from "./scoring.ts";
import { shareOutEaters } from "./targets.ts";
import { payForPressure, steeredSpeed, takeShape } from "./versus.ts";

/** A friend may shut a gate on an eater who stands still, or eat all that it could reach. */
const TRAP_CHECK_TICKS = 30;
const WHIMPER_TICKS = 20;

function runEater(tick: Tick, eater: Eater): void {
  const { state, maze } = tick;
  recover(state, maze, eater);
  if (eater.downAt !== null) return;
  goHungry(state, eater);
  if (state.rules.isNonstop && !eater.moving && state.clock % TRAP_CHECK_TICKS === eater.seat) {
    checkTrapped(state, maze, eater);
  }
  steer(state, maze, eater);
  // Ghosts that share the tile are eaten one after the other.
  for (const ghost of state.ghosts) touch(tick, eater, ghost);
  if (eater.stall > 0) {
    eater.stall--;
    return;
  }
  let due = pixelsDue(eater, playerSpeed(state));
  while (due-- > 0 && state.phase === "playing" && eater.downAt === null) {
    steer(state, maze, eater);
    if (!moveRunner(state, maze, eater)) continue;
    if (maze.landings[eater.tile] !== eater.tile) {
      showAt(tick, eater, { kind: "burst", color: Color.magenta });
    }
    if (maze.glyphs[eater.tile] === SWITCH) tell(tick, eater, { kind: "hit" });
    eat(tick, eater);
    checkTrapped(state, maze, eater);
    for (const ghost of state.ghosts) touch(tick, eater, ghost);
  }
}

/** Looking for a touch after every pixel is what keeps two actors from swapping tiles unharmed. */
function runGhost(tick: Tick, ghost: Ghost): void {
  const { state, maze } = tick;
  const phase = state.phase;
  let due = pixelsDue(ghost, ghostSpeed(state, maze, ghost));
  while (due-- > 0 && state.phase === phase && moveGhost(state, maze, ghost)) {
    for (const eater of state.eaters) touch(tick, eater, ghost);
  }
}

function runSteeredGhost(tick: Tick, ghost: SteeredGhost): void {
  const { state, maze } = tick;
  takeShape(state, maze, ghost);
  steer(state, maze, ghost);
  let due = pixelsDue(ghost, steeredSpeed(state, maze, ghost));
  while (due-- > 0 && state.phase === "playing") {
    steer(state, maze, ghost);
    if (moveRunner(state, maze, ghost)) touch(tick, state.eaters[0], ghost);
  }
  keepInView(maze, ghost);
}

function endFright(state: State): void {
  state.chain = 1;
  for (const ghost of state.ghosts) ghost.frightened = false;
}

/** Frightened ghosts are heard for as long as it lasts, and differently once they flash. */
function whimper({ state: { frightLeft, rules }, events }: Tick): void {
  if (frightLeft === 0 || frightLeft % WHIMPER_TICKS !== 0) return;
  events.push({ kind: "threat", what: frightLeft > rules.flashingTicks ? "fright" : "recovery" });
}

function runTimers(state: State, maze: Maze): void {
  state.clock++;
  if (state.clock === state.flipAt) {
    state.flipAt = null;
    flipGates(state, maze);
    for (const eater of state.eaters) checkTrapped(state, maze, eater);
  }
  if (state.fruit && state.clock >= state.fruit.until) state.fruit = null;
  if (state.frightLeft > 0) {
    if (--state.frightLeft === 0) endFright(state);
  } else if (++state.waveAge === state.rules.waveTicks[state.wave]) {
    state.wave++;
    state.waveAge = 0;
    reverseGhosts(state);
  }
}

function haveAllFallen(state: State): boolean {
  for (const eater of state.eaters) if (!hasFallen(state, eater)) return false;
  return true;
}

function play(tick: Tick): void {
  const { state, maze } = tick;
  const { eaters, versus } = state;
  runTimers(state, maze);
  whimper(tick);
  releaseGhosts(state, maze);
  if (eaters.length > 1 && state.clock % state.tuning.coop.shareOutTicks === 0) {
    shareOutEaters(state, maze);
  }
  for (const eater of eaters) {
    if (state.phase === "playing") runEater(tick, eater);
    keepInView(maze, eater);
  }
  for (const ghost of state.ghosts) {
    if (state.phase !== "playing") return;
    if (isSteered(ghost)) runSteeredGhost(tick, ghost);
    else runGhost(tick, ghost);
  }
  if (state.phase !== "playing") return;
  if (versus) {
    payForPressure(tick);
    if (state.clock >= versus.endsAt) enterPhase(state, "whistle");
  } else if (haveAllFallen(state)) enterPhase(state, "lost");
}

/** In a versus, however a turn ends, the next one follows. */
function endTurn({ state, maze }: Tick, outcome: "cleared" | "lost"): void {
  const { versus, seats } = state;
  if (!versus) return enterPhase(state, outcome);
  if (versus.turn + 1 < seats.length) return startTurn(state, maze, versus.turn + 1, versus.posts);
  for (const seat of seats) seat.lives = 1;
  enterPhase(state, "cleared");
}

function endPause(tick: Tick): void {
  const { state, maze } = tick;
  const { phase, eaters: [eater] } = state;
  if (phase === "cheering" || phase === "whistle") endTurn(tick, "cleared");
  else if (phase === "lineup") enterPhase(state, "ready");
  else if (phase === "caught") enterPhase(state, "dying");
  else if (phase !== "dying") enterPhase(state, "playing");
  else if (--seatOf(state, eater).lives > 0) startNextLife(state, maze);
  else endTurn(tick, "lost");
}

export function step(state: State, buttons: readonly Buttons[]): GameEvent[] {
  const { phase } = state;
  if (phase === "cleared" || phase === "lost") return [];
  const tick: Tick = { state, maze: mazeOf(state.level), events: [] };
  state.tick++;
  for (let seat = 0; seat < state.seats.length; seat++) {
    readButtons(state, runnerOf(state, seat), buttons[seat] ?? NONE);
  }
  if (phase === "playing") play(tick);
  else if (state.tick - state.phaseStart >= state.rules.pauses[phase]) endPause(tick);
  else if (phase === "gulp") {
    for (const ghost of state.ghosts) if (ghost.mode === "eyes") runGhost(tick, ghost);
  }
  tendLight(state, tick.maze);
  return tick.events;
}

export function figures({ tally: { ghosts, streak, chain, fruit } }: State): Figure[] {
  return [
    { label: "Ghosts eaten", value: String(ghosts) },
    chain > 1
      ? { label: "Best chain", value: `x${chain}` }
      : { label: "Best streak", value: String(streak) },
    { label: "Fruit eaten", value: String(fruit) },
  ];
}

/** What took the last life of all, from the moment that it did. */
function causeOf({ seats, versus, phase, caughtBy }: State): string | undefined {
  if (caughtBy === null || versus) return undefined;
  const dyingLives = phase === "caught" || phase === "dying" ? 1 : 0;
  for (const { lives } of seats) if (lives !== dyingLives) return undefined;
  return `caught by the ${caughtBy === "shy" ? "shy ghost" : caughtBy}`;
}

export function status(state: State): Status {
  const { seats, eaters, versus, phase, clock } = state;
  return {
    seats: seats.map(({ score, lives }, seat) =>
      lives > 0 && typeof eaters[seat]?.downAt === "number"
        ? { score, lives, isAway: true }
        : { score, lives }
    ),
    outcome: phase === "cleared" || phase === "lost" ? phase : "playing",
    isEnding: phase === "cheering" && (!versus || versus.turn === seats.length - 1),
    cause: causeOf(state),
    clock,
    limit: state.rules.limit,
    left: state.pelletsLeft,
    waiting: false,
  };
}
