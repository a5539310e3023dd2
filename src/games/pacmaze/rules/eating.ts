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

function reward(tick: Tick, kind: GameEvent["kind"], points: number, color: Color): void {
  showAtPlayer(tick, { kind: "burst", color, text: String(points) });
  tick.events.push({ kind });
  addScore(tick, points);
}

function frightenGhosts(state: State): void {
  reverseGhosts(state);
  state.ghostsEaten = 0;
  state.frightLeft = state.rules.frightTicks;
  for (const ghost of state.ghosts) ghost.frightened = state.frightLeft > 0 && isSolid(ghost);
}

function growFruit({ state, maze }: Tick): void {
  const { fruitPellets, fruitTicks } = state.tuning;
  const due = fruitPellets[state.fruitsShown];
  if (due === undefined) return;
  if (maze.pelletCount - state.pelletsLeft < scaledPellets(state, maze, due)) return;
  state.fruit = {
    tile: maze.fruitSpots[state.fruitsShown++ % maze.fruitSpots.length] ?? maze.start,
    until: state.clock + randomInt(state.rng, fruitTicks.least, fruitTicks.most),
  };
}

export function eat(tick: Tick): void {
  const { state, maze } = tick;
  const { player, tuning } = state;
  if (state.fruit?.tile === player.tile) {
    state.fruit = null;
    reward(tick, "pickup", tuning.fruitPoints[state.rules.fruitKind] ?? 0, Color.lime);
  }
  const pellet = state.pellets[player.tile];
  if (pellet === NO_PELLET) return;
  state.pellets[player.tile] = NO_PELLET;
  state.pelletsLeft--;
  player.stall += pellet === POWER ? tuning.powerStallTicks : tuning.pelletStallTicks;
  if (pellet === POWER) {
    reward(tick, "pickup", tuning.powerPoints, Color.white);
    frightenGhosts(state);
  } else addScore(tick, tuning.pelletPoints);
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
  reward(tick, "kill", points, GHOST_COLORS[ghost.personality]);
  enterPhase(state, "gulp");
}
