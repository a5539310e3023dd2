// Who eats what, and what it scores.
import { enterPhase } from "../../../engine/phases.ts";
import { randomInt } from "../../../engine/rng.ts";
import { Color } from "../../../graphics/color.ts";
import { seatColor } from "../../../graphics/seats.ts";
import {
  type Eater,
  type Ghost,
  isExposed,
  isSolid,
  isSteered,
  NO_PELLET,
  POWER,
  seatOf,
  type State,
} from "../state.ts";
import { reverseGhosts } from "./ghosts.ts";
import { countPellet } from "./house.ts";
import { GHOST_COLORS } from "./legend.ts";
import { catchEater } from "./lives.ts";
import type { Maze } from "./maze.ts";
import { countPelletRun, pelletWorth, refill } from "./refills.ts";
import { addScore, credit, showAt, tell, type Tick } from "./scoring.ts";
import { scaledPellets } from "./targets.ts";
import { secondsLeft } from "./versus.ts";

function reward(
  tick: Tick,
  eater: Eater,
  points: number,
  color: Color,
  text = String(points),
): void {
  showAt(tick, eater, { kind: "burst", color, text });
  eater.meals++;
  addScore(tick, eater, points);
}

export function frightenGhosts(state: State, ticks: number, seat: number | null): void {
  state.poweredBy = seat;
  reverseGhosts(state);
  if (state.frightLeft === 0) state.streak = 0;
  state.ghostsEaten = 0;
  state.frightLeft = state.frightSpan = ticks;
  for (const ghost of state.ghosts) ghost.frightened = ticks > 0 && isSolid(ghost);
}

/** A power pellet eaten before the last has worn off adds to the chain, which multiplies points. */
function eatPower(tick: Tick, eater: Eater): void {
  const { state } = tick;
  const { rules, tuning, tally } = state;
  const isLink = state.frightLeft > 0 && rules.longestChain > 1;
  if (isLink) state.chain = Math.min(state.chain + 1, rules.longestChain);
  tally.chain = Math.max(tally.chain, state.chain);
  const points = tuning.powerPoints * state.chain;
  tell(tick, eater, { kind: "pickup", what: "power" });
  reward(tick, eater, points, Color.white, isLink ? `CHAIN x${state.chain}` : undefined);
  frightenGhosts(state, Math.max(rules.frightTicks, state.frightLeft), eater.seat);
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

function eatFruit(tick: Tick, eater: Eater): void {
  const { state } = tick;
  const { tuning, rules } = state;
  state.fruit = null;
  state.tally.fruit++;
  tell(tick, eater, { kind: "pickup" });
  reward(tick, eater, (tuning.fruitPoints[rules.fruitKind] ?? 0) * state.chain, Color.lime);
  if (tuning.fruitFrightens) frightenGhosts(state, rules.frightTicks, eater.seat);
}

function clearMaze(tick: Tick, eater: Eater): void {
  const { state } = tick;
  if (state.versus) addScore(tick, eater, secondsLeft(state) * state.tuning.versus.secondPoints);
  enterPhase(state, state.rules.pauses.cheering > 0 ? "cheering" : "cleared");
}

export function eat(tick: Tick, eater: Eater): void {
  const { state, maze } = tick;
  const { tuning } = state;
  if (state.fruit?.tile === eater.tile) eatFruit(tick, eater);
  const pellet = state.pellets[eater.tile];
  if (pellet === NO_PELLET) return;
  state.pellets[eater.tile] = NO_PELLET;
  state.pelletsLeft--;
  eater.stall += pellet === POWER ? tuning.powerStallTicks : tuning.pelletStallTicks;
  if (pellet === POWER) eatPower(tick, eater);
  else {
    tell(tick, eater, { kind: "pellet", nth: eater.meals++ });
    addScore(tick, eater, pelletWorth(state, seatOf(state, eater)) * state.chain);
  }
  countPelletRun(tick, eater);
  countPellet(state, maze);
  if (!state.refills) growFruit(tick);
  else if (refill(tick, eater)) showFruit(state, maze, tuning.fruitTicks.most);
  if (state.pelletsLeft === 0) clearMaze(tick, eater);
}

function eatGhost(tick: Tick, eater: Eater, ghost: Ghost): void {
  const { state } = tick;
  const { ghostPoints, coop, versus } = state.tuning;
  const rung = Math.min(state.ghostsEaten++, ghostPoints.length - 1);
  const points = (ghostPoints[rung] ?? 0) * state.chain;
  ghost.mode = isSteered(ghost) ? "forming" : "eyes";
  ghost.frightened = false;
  ghost.heldUntil = state.clock + (isSteered(ghost) ? versus.formingTicks : 1);
  state.tally.ghosts++;
  state.tally.streak = Math.max(state.tally.streak, ++state.streak);
  tell(tick, eater, { kind: "kill", nth: rung });
  const color = state.seats.length > 1 ? seatColor(eater.seat) : GHOST_COLORS[ghost.personality];
  reward(tick, eater, points, color);
  const friend = state.eaters.find(({ seat }) => seat === state.poweredBy && seat !== eater.seat);
  if (friend?.downAt === null) {
    credit(tick, friend, "ASSIST", Math.round(points * coop.assistShare));
  }
  if (state.rules.pauses.gulp > 0) enterPhase(state, "gulp");
}

export function touch(tick: Tick, eater: Eater, ghost: Ghost): void {
  const { state } = tick;
  if (ghost.tile !== eater.tile || !isSolid(ghost) || state.phase !== "playing") return;
  if (ghost.frightened) {
    if (eater.downAt === null) eatGhost(tick, eater, ghost);
  } else if (isExposed(state, eater)) catchEater(tick, eater, ghost);
}
