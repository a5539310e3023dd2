// Who eats what, and what it scores.
import type { GameEvent } from "../../../engine/game.ts";
import { enterPhase } from "../../../engine/phases.ts";
import { randomInt } from "../../../engine/rng.ts";
import { Color } from "../../../graphics/color.ts";
import { addEffect, type Effect } from "../../../graphics/effects.ts";
import { type Ghost, isSolid, NO_PELLET, POWER, type State } from "../state.ts";
import { reverseGhosts } from "./ghosts.ts";
import { countPellet } from "./house.ts";
import { GHOST_COLORS } from "./legend.ts";
import type { Maze } from "./maze.ts";
import { placeOf } from "./motion.ts";
import { scaledPellets } from "./targets.ts";

/** One tick's work. */
export interface Tick {
  state: State;
  maze: Maze;
  events: GameEvent[];
}

export function showAtPlayer(
  { state, maze }: Tick,
  effect: Pick<Effect, "kind" | "color" | "text">,
): void {
  addEffect(state.effects, state.tick, { ...placeOf(maze, state.player), ...effect });
}

function addScore(tick: Tick, points: number): void {
  const { state } = tick;
  const { extraLifeScore } = state.tuning;
  if (state.score < extraLifeScore && state.score + points >= extraLifeScore) {
    state.lives++;
    const { x, y } = placeOf(tick.maze, state.player);
    addEffect(state.effects, state.tick, {
      x,
      y: y - 1,
      kind: "label",
      color: Color.lime,
      text: "EXTRA LIFE",
    });
    tick.events.push({ kind: "extra-life" });
  }
  state.score += points;
}

function reward(
  tick: Tick,
  kind: GameEvent["kind"],
  points: number,
  color: Color,
  text = String(points),
): void {
  showAtPlayer(tick, { kind: "burst", color, text });
  tick.events.push({ kind });
  addScore(tick, points);
}

export function frightenGhosts(state: State, ticks: number): void {
  reverseGhosts(state);
  if (state.frightLeft === 0) state.streak = 0;
  state.ghostsEaten = 0;
  state.frightLeft = state.frightSpan = ticks;
  for (const ghost of state.ghosts) ghost.frightened = ticks > 0 && isSolid(ghost);
}

/** A power pellet eaten before the last has worn off adds to the chain, which multiplies points. */
function eatPower(tick: Tick): void {
  const { state } = tick;
  const { rules, tuning, tally } = state;
  const isLink = state.frightLeft > 0 && rules.longestChain > 1;
  if (isLink) state.chain = Math.min(state.chain + 1, rules.longestChain);
  tally.chain = Math.max(tally.chain, state.chain);
  const points = tuning.powerPoints * state.chain;
  reward(tick, "pickup", points, Color.white, isLink ? `CHAIN x${state.chain}` : undefined);
  frightenGhosts(state, Math.max(rules.frightTicks, state.frightLeft));
}

/** The spots take turns. */
export function showFruit(state: State, maze: Maze, ticks: number): void {
  const tile = maze.fruitSpots[state.fruitsShown++ % maze.fruitSpots.length] ?? maze.start;
  state.fruit = { tile, until: state.clock + ticks };
}

function growFruit({ state, maze }: Tick): void {
  const { fruitPellets, fruitTicks } = state.tuning;
  const due = fruitPellets[state.fruitsEarned];
  if (due === undefined) return;
  if (maze.pelletCount - state.pelletsLeft < scaledPellets(state, maze, due)) return;
  state.fruitsEarned++;
  showFruit(state, maze, randomInt(state.rng, fruitTicks.least, fruitTicks.most));
}

export function eat(tick: Tick): void {
  const { state, maze } = tick;
  const { player, tuning } = state;
  if (state.fruit?.tile === player.tile) {
    state.fruit = null;
    state.tally.fruit++;
    const points = tuning.fruitPoints[state.rules.fruitKind] ?? 0;
    reward(tick, "pickup", points * state.chain, Color.lime);
  }
  const pellet = state.pellets[player.tile];
  if (pellet === NO_PELLET) return;
  state.pellets[player.tile] = NO_PELLET;
  state.pelletsLeft--;
  player.stall += pellet === POWER ? tuning.powerStallTicks : tuning.pelletStallTicks;
  if (pellet === POWER) eatPower(tick);
  else addScore(tick, tuning.pelletPoints * state.chain);
  countPellet(state, maze);
  growFruit(tick);
  if (state.pelletsLeft === 0) enterPhase(state, "cheering");
}

export function touchGhost(tick: Tick, ghost: Ghost): void {
  const { state } = tick;
  if (ghost.tile !== state.player.tile || !isSolid(ghost) || state.phase !== "playing") return;
  if (!ghost.frightened) {
    showAtPlayer(tick, { kind: "burst", color: Color.yellow });
    tick.events.push({ kind: "death" });
    state.caughtBy = ghost.personality;
    return enterPhase(state, "caught");
  }
  const { ghostPoints } = state.tuning;
  const points = ghostPoints[Math.min(state.ghostsEaten++, ghostPoints.length - 1)] ?? 0;
  ghost.mode = "eyes";
  ghost.frightened = false;
  ghost.heldUntil = state.clock + 1;
  state.tally.ghosts++;
  state.tally.streak = Math.max(state.tally.streak, ++state.streak);
  reward(tick, "kill", points * state.chain, GHOST_COLORS[ghost.personality]);
  enterPhase(state, "gulp");
}
