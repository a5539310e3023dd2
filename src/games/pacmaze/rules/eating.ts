// Who eats what, and what it scores.
import type { GameEvent } from "../../../engine/game.ts";
import { randomInt } from "../../../engine/rng.ts";
import { Color } from "../../../graphics/color.ts";
import { addEffect, type Effect } from "../../../graphics/effects.ts";
import { enterPhase, type Ghost, isSolid, NO_PELLET, POWER, type State } from "../state.ts";
import { reverseGhosts } from "./ghosts.ts";
import { countPellet } from "./house.ts";
import { GHOST_COLORS } from "./legend.ts";
import type { Maze } from "./maze.ts";
import { placeOf } from "./motion.ts";
import { scaledPellets } from "./targets.ts";

/** One tick's work. */
export interface Turn {
  state: State;
  maze: Maze;
  events: GameEvent[];
}

export function showAtPlayer(
  { state, maze }: Turn,
  effect: Pick<Effect, "kind" | "color" | "text">,
): void {
  addEffect(state.effects, state.tick, { ...placeOf(maze, state.player), ...effect });
}

function addScore(turn: Turn, points: number): void {
  const { state } = turn;
  const { extraLifeScore } = state.tuning;
  if (state.score < extraLifeScore && state.score + points >= extraLifeScore) {
    state.lives++;
    const { x, y } = placeOf(turn.maze, state.player);
    addEffect(state.effects, state.tick, {
      x,
      y: y - 1,
      kind: "label",
      color: Color.lime,
      text: "EXTRA LIFE",
    });
    turn.events.push({ kind: "extra-life" });
  }
  state.score += points;
}

function reward(turn: Turn, kind: GameEvent["kind"], points: number, color: Color): void {
  showAtPlayer(turn, { kind: "burst", color, text: String(points) });
  turn.events.push({ kind });
  addScore(turn, points);
}

function frightenGhosts(state: State): void {
  reverseGhosts(state);
  state.ghostsEaten = 0;
  state.frightLeft = state.rules.frightTicks;
  for (const ghost of state.ghosts) ghost.frightened = state.frightLeft > 0 && isSolid(ghost);
}

function growFruit({ state, maze }: Turn): void {
  const { fruitPellets, fruitTicks } = state.tuning;
  const due = fruitPellets[state.fruitsShown];
  if (due === undefined) return;
  if (maze.pelletCount - state.pelletsLeft < scaledPellets(state, maze, due)) return;
  state.fruit = {
    tile: maze.fruitSpots[state.fruitsShown++ % maze.fruitSpots.length] ?? maze.start,
    until: state.clock + randomInt(state.rng, fruitTicks.least, fruitTicks.most),
  };
}

export function eat(turn: Turn): void {
  const { state, maze } = turn;
  const { player, tuning } = state;
  if (state.fruit?.tile === player.tile) {
    state.fruit = null;
    reward(turn, "pickup", tuning.fruitPoints[state.rules.fruitKind] ?? 0, Color.lime);
  }
  const pellet = state.pellets[player.tile];
  if (pellet === NO_PELLET) return;
  state.pellets[player.tile] = NO_PELLET;
  state.pelletsLeft--;
  player.stall += pellet === POWER ? tuning.powerStallTicks : tuning.pelletStallTicks;
  if (pellet === POWER) {
    reward(turn, "pickup", tuning.powerPoints, Color.white);
    frightenGhosts(state);
  } else addScore(turn, tuning.pelletPoints);
  countPellet(state, maze);
  growFruit(turn);
  if (state.pelletsLeft === 0) enterPhase(state, "cheering");
}

export function touch(turn: Turn, ghost: Ghost): void {
  const { state } = turn;
  if (ghost.tile !== state.player.tile || !isSolid(ghost) || state.phase !== "playing") return;
  if (!ghost.frightened) {
    showAtPlayer(turn, { kind: "burst", color: Color.yellow });
    turn.events.push({ kind: "death" });
    return enterPhase(state, "caught");
  }
  const { ghostPoints } = state.tuning;
  const points = ghostPoints[Math.min(state.ghostsEaten++, ghostPoints.length - 1)] ?? 0;
  ghost.mode = "eyes";
  ghost.frightened = false;
  ghost.heldUntil = state.clock + 1;
  reward(turn, "kill", points, GHOST_COLORS[ghost.personality]);
  enterPhase(state, "gulp");
}
