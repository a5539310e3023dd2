// One tick of play, and the pauses between.
import { type Buttons, NONE } from "../../../engine/buttons.ts";
import type { Figure, GameEvent, Status } from "../../../engine/game.ts";
import { pointOf } from "../../../engine/grid.ts";
import { enterPhase } from "../../../engine/phases.ts";
import { createRng, randomInt } from "../../../engine/rng.ts";
import { Color } from "../../../graphics/color.ts";
import { clamp, type Point } from "../../../graphics/geometry.ts";
import {
  type Ghost,
  NO_PELLET,
  PELLET,
  playerSpeed,
  POWER,
  type Setup,
  stageRules,
  type State,
} from "../state.ts";
import { eat, showAtPlayer, type Tick, touchGhost } from "./eating.ts";
import { flipGates } from "./gates.ts";
import { ghostSpeed, moveGhost, placeGhosts, reverseGhosts } from "./ghosts.ts";
import { releaseGhosts } from "./house.ts";
import { PELLETS, POWER_PELLET, SWITCH } from "./legend.ts";
import { tendLight } from "./light.ts";
import { type Maze, mazeOf } from "./maze.ts";
import { pixelsDue, placeOf } from "./motion.ts";
import { checkTrapped, movePlayer, newPlayer, readButtons, steer } from "./player.ts";

/** How many tiles the player moves before the view follows, so that dodging does not shake it. */
const SCROLL_SLACK: Point = { x: 7, y: 3 };

export function start(setup: Setup): State {
  const { level, tuning, rng, previous } = setup;
  const maze = mazeOf(level);
  const frightSeed = randomInt(rng, 0, 0x7fffffff);
  const state: State = {
    level,
    tuning,
    rules: stageRules(setup),
    rng,
    frightRng: createRng(frightSeed),
    frightSeed,
    tick: 0,
    clock: 0,
    phase: "playing",
    phaseStart: 0,
    score: previous?.score ?? 0,
    lives: previous?.lives ?? level.lives ?? tuning.lives,
    pellets: [...maze.glyphs].map((glyph) =>
      glyph === POWER_PELLET ? POWER : PELLETS.includes(glyph) ? PELLET : NO_PELLET
    ),
    pelletsLeft: maze.pelletCount,
    player: newPlayer(maze),
    ghosts: [],
    house: {
      counts: new Array(level.ghosts).fill(0),
      sharedCount: null,
      idleTicks: 0,
      busyUntil: 0,
      calm: false,
    },
    wave: 0,
    waveAge: 0,
    frightLeft: 0,
    frightSpan: 0,
    ghostsEaten: 0,
    streak: 0,
    chain: 1,
    position: 0,
    flipAt: null,
    light: {
      wanted: level.light,
      radius: level.light,
      steadyUntil: 0,
      ...pointOf(maze, maze.start),
    },
    guests: [],
    tally: { ghosts: 0, streak: 0, chain: 1, fruit: 0, ...previous?.tally },
    caughtBy: null,
    fruit: null,
    fruitsShown: 0,
    fruitsEarned: 0,
    effects: [],
    focus: pointOf(maze, maze.start),
  };
  placeGhosts(state, maze);
  return state;
}

function startNextLife({ state, maze }: Tick): void {
  state.player = newPlayer(maze);
  state.house = { ...state.house, sharedCount: 0, idleTicks: 0, busyUntil: 0, calm: true };
  state.wave = state.waveAge = state.frightLeft = 0;
  state.chain = 1;
  // The maze was proved from its start, with the gates as they were then.
  state.position = 0;
  state.flipAt = null;
  state.frightRng = createRng(state.frightSeed);
  state.fruit = null;
  state.focus = pointOf(maze, maze.start);
  placeGhosts(state, maze);
  enterPhase(state, "ready");
}

function runPlayer(tick: Tick): void {
  const { state, maze } = tick;
  const { player } = state;
  steer(state, maze);
  // Ghosts that share the tile are eaten one after the other.
  for (const ghost of state.ghosts) touchGhost(tick, ghost);
  if (player.stall > 0) {
    player.stall--;
    return;
  }
  const speed = playerSpeed(state);
  for (let due = pixelsDue(player, speed); due > 0 && state.phase === "playing"; due--) {
    steer(state, maze);
    if (!movePlayer(state, maze)) continue;
    if (maze.landings[player.tile] !== player.tile) {
      showAtPlayer(tick, { kind: "burst", color: Color.magenta });
    }
    if (maze.glyphs[player.tile] === SWITCH) tick.events.push({ kind: "hit" });
    eat(tick);
    checkTrapped(state, maze);
    for (const ghost of state.ghosts) touchGhost(tick, ghost);
  }
}

/** Looking for a touch after every pixel is what keeps two actors from swapping tiles unharmed. */
function runGhost(tick: Tick, ghost: Ghost): void {
  const { state, maze } = tick;
  const phase = state.phase;
  let due = pixelsDue(ghost, ghostSpeed(state, maze, ghost));
  while (due-- > 0 && state.phase === phase && moveGhost(state, maze, ghost)) {
    touchGhost(tick, ghost);
  }
}

function endFright(state: State): void {
  state.chain = 1;
  for (const ghost of state.ghosts) ghost.frightened = false;
}

function runTimers(state: State, maze: Maze): void {
  state.clock++;
  if (state.clock === state.flipAt) {
    state.flipAt = null;
    flipGates(state, maze);
    checkTrapped(state, maze);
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

function followPlayer({ focus, player }: State, maze: Maze): void {
  const { x, y } = placeOf(maze, player);
  focus.x = clamp(focus.x, x - SCROLL_SLACK.x, x + SCROLL_SLACK.x);
  focus.y = clamp(focus.y, y - SCROLL_SLACK.y, y + SCROLL_SLACK.y);
}

function play(tick: Tick): void {
  const { state, maze } = tick;
  runTimers(state, maze);
  releaseGhosts(state, maze);
  runPlayer(tick);
  followPlayer(state, maze);
  for (const ghost of state.ghosts) if (state.phase === "playing") runGhost(tick, ghost);
}

function endPause(tick: Tick): void {
  const { state } = tick;
  if (state.phase === "cheering") enterPhase(state, "cleared");
  else if (state.phase === "caught") enterPhase(state, "dying");
  else if (state.phase !== "dying") enterPhase(state, "playing");
  else if (--state.lives > 0) startNextLife(tick);
  else enterPhase(state, "lost");
}

export function step(state: State, [buttons = NONE]: readonly Buttons[]): GameEvent[] {
  const { phase } = state;
  if (phase === "cleared" || phase === "lost") return [];
  const tick: Tick = { state, maze: mazeOf(state.level), events: [] };
  state.tick++;
  readButtons(state, buttons);
  if (phase === "playing") play(tick);
  else if (state.tick - state.phaseStart >= state.tuning.pauses[phase]) endPause(tick);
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

export function status(state: State): Status {
  const { score, lives, phase, clock, caughtBy } = state;
  const isOut = phase === "lost" || (lives === 1 && (phase === "caught" || phase === "dying"));
  return {
    seats: [{ score, lives }],
    outcome: phase === "cleared" || phase === "lost" ? phase : "playing",
    isEnding: phase === "cheering",
    cause: isOut ? `caught by the ${caughtBy === "shy" ? "shy ghost" : caughtBy}` : undefined,
    clock,
    limit: state.rules.limit,
    left: state.pelletsLeft,
    waiting: false,
  };
}
