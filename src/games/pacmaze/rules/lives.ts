// Being caught, and what comes after: getting up, a new life, or the next player's turn.
import { enterPhase } from "../../../engine/phases.ts";
import { createRng, randomInt, type Rng } from "../../../engine/rng.ts";
import { seatColor } from "../../../graphics/seats.ts";
import { type Eater, freshBoard, type Ghost, isDangerous, seatOf, type State } from "../state.ts";
import { placeGhosts } from "./ghosts.ts";
import type { Maze } from "./maze.ts";
import { newEater } from "./player.ts";
import { showAt, tell, type Tick } from "./scoring.ts";
import { shareOutEaters } from "./targets.ts";
import { tilesApart } from "./tiles.ts";
import { payForCatch, placeSteeredGhosts } from "./versus.ts";

export function catchEater(tick: Tick, eater: Eater, ghost: Ghost): void {
  const { state, maze } = tick;
  const seat = seatOf(state, eater);
  showAt(tick, eater, { kind: "burst", color: seatColor(eater.seat) });
  tell(tick, eater, { kind: "death" });
  state.caughtBy = ghost.personality;
  seat.pelletRun = 0;
  if (state.versus) payForCatch(tick, ghost);
  if (!state.rules.isNonstop) return enterPhase(state, "caught");
  seat.lives--;
  Object.assign(eater, { downAt: state.clock, moving: false, command: null, stall: 0, behind: [] });
  shareOutEaters(state, maze);
}

export function getUp({ clock, tuning }: State, eater: Eater): void {
  eater.downAt = null;
  eater.upAt = eater.fedAt = clock;
  eater.safeUntil = clock + tuning.recovery.safeTicks;
}

/** Gets a caught eater up in time, and does not let its safety run out beside a ghost. */
export function recover(state: State, maze: Maze, eater: Eater): void {
  const { clock, tuning: { recovery: { downTicks, safeTicks, clearTiles } } } = state;
  if (eater.downAt !== null) {
    if (clock >= eater.downAt + downTicks && seatOf(state, eater).lives > 0) getUp(state, eater);
  } else if (clock === eater.safeUntil && clock < eater.upAt + 2 * safeTicks) {
    const isNear = (ghost: Ghost): boolean =>
      isDangerous(ghost) && tilesApart(maze, ghost.tile, eater.tile) <= clearTiles;
    if (state.ghosts.some(isNear)) eater.safeUntil++;
  }
}

function goToStarts(state: State, maze: Maze, eater: Eater): void {
  state.eaters = [eater];
  state.wave = state.waveAge = state.frightLeft = 0;
  state.chain = 1;
  // The maze was proved from its start, with the gates as they were then.
  state.position = 0;
  state.flipAt = null;
  state.frightRng = createRng(state.frightSeed);
  state.fruit = null;
  placeGhosts(state, maze);
  placeSteeredGhosts(state, maze);
}

export function startNextLife(state: State, maze: Maze): void {
  const [{ seat, lantern }] = state.eaters;
  state.house = { ...state.house, sharedCount: 0, idleTicks: 0, busyUntil: 0, calm: true };
  goToStarts(state, maze, { ...newEater(maze, seat), lantern });
  enterPhase(state, "ready");
}

export function newFrightSeed(rng: Rng): number {
  return randomInt(rng, 0, 0x7fffffff);
}

/** Every turn of a versus has the whole maze, and the same lives and time. */
export function startTurn(state: State, maze: Maze, turn: number, posts: number[]): void {
  Object.assign(state, freshBoard(state.level, state.rules));
  state.versus = { turn, endsAt: state.clock + state.rules.turnTicks, posts };
  state.frightSeed = newFrightSeed(state.rng);
  // A ghost always comes back, so it has its one life for good.
  state.seats.forEach((seat, index) => seat.lives = index === turn ? state.tuning.versus.lives : 1);
  goToStarts(state, maze, newEater(maze, turn));
  enterPhase(state, "lineup");
}
