// A stage's first state.
import { createRng } from "../../engine/rng.ts";
import { placeGhosts } from "./rules/ghosts.ts";
import { tendLight } from "./rules/light.ts";
import { getUp, newFrightSeed, startTurn } from "./rules/lives.ts";
import { type Maze, mazeOf } from "./rules/maze.ts";
import { newEater } from "./rules/player.ts";
import { postsAround, startsAround, startsNear } from "./rules/starts.ts";
import { stageRules } from "./stage-rules.ts";
import { type Eater, freshBoard, NO_PELLET, type Seat, type Setup, type State } from "./state.ts";

function seatsFor({ level, tuning, previous, seats, isRush }: Setup): Seat[] {
  const lives = level.lives ?? (isRush ? tuning.rush.lives : tuning.lives);
  return Array.from({ length: seats }, (_, index) => {
    const before = previous?.seats[index] ?? { score: 0, lives, pelletRun: 0 };
    // Whoever has fallen is back.
    return { ...before, lives: Math.max(1, before.lives) };
  });
}

/** No banner parts the mazes of a rush, so the eaters stay where their players are looking. */
function eatersFor({ previous, seats, tuning, isRush }: Setup, maze: Maze): State["eaters"] {
  const last = isRush && previous && mazeOf(previous.level);
  const staying = last && last.width === maze.width && last.height === maze.height &&
    previous.eaters;
  const [first, ...others] = staying
    ? startsNear(maze, staying.map(({ tile }) => tile))
    : startsAround(maze, seats, tuning.coop.startGap);
  return [
    newEater(maze, 0, first),
    ...others.map((tile, index) => newEater(maze, index + 1, tile)),
  ];
}

/** A pellet under an eater's feet would be left behind unseen. */
function clearUnderfoot(state: State, { tile }: Eater): void {
  if (state.pellets[tile] === NO_PELLET || state.pelletsLeft === 1) return;
  state.pellets[tile] = NO_PELLET;
  state.pelletsLeft--;
}

export function start(setup: Setup): State {
  const { level, tuning, rng, previous, seats, isVersus, isRush } = setup;
  const maze = mazeOf(level);
  const rules = stageRules(setup);
  const frightSeed = newFrightSeed(rng);
  const state: State = {
    level,
    tuning,
    rules,
    rng,
    frightRng: createRng(frightSeed),
    frightSeed,
    tick: 0,
    clock: 0,
    phase: "playing",
    phaseStart: 0,
    seats: seatsFor(setup),
    versus: null,
    refills: isRush && !isVersus
      ? { left: tuning.rush.refills + Math.floor(seats / 2), laidAt: 0 }
      : null,
    ...freshBoard(level, rules),
    eaters: eatersFor(setup, maze),
    ghosts: [],
    wave: 0,
    waveAge: 0,
    frightLeft: 0,
    frightSpan: 0,
    poweredBy: null,
    ghostsEaten: 0,
    streak: 0,
    chain: 1,
    position: 0,
    flipAt: null,
    guests: [],
    tally: { ghosts: 0, streak: 0, chain: 1, fruit: 0, ...previous?.tally },
    caughtBy: null,
    fruit: null,
    effects: [],
  };
  if (isVersus && seats > 1) {
    startTurn(state, maze, 0, postsAround(maze, rng, seats - 1, tuning.versus.postSteps));
    return state;
  }
  for (const eater of rules.isNonstop ? state.eaters : []) {
    getUp(state, eater);
    clearUnderfoot(state, eater);
  }
  placeGhosts(state, maze);
  tendLight(state, maze);
  return state;
}
