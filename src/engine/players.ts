import { type Buttons, DOWN, FIRE, LEFT, NONE, RIGHT, SPECIAL, UP } from "./buttons.ts";
import { createRng, pick, random, randomInt } from "./rng.ts";
import type { Run } from "./run.ts";

/** Chooses the buttons for a run's next tick. */
export type Player = (run: Run) => Buttons;

export const PLAYER_KINDS = ["auto", "idle", "random"] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export function autopilot(run: Run): Buttons {
  return run.ready > 0 ? NONE : run.game.autopilot(run.state);
}

/** Holds a direction for up to half a second at a time, and taps fire about three times a second. */
function randomPlayer(seed: number): Player {
  const rng = createRng(~seed);
  let direction = NONE;
  let ticksLeft = 0;
  return () => {
    if (ticksLeft-- === 0) {
      direction = pick(rng, [NONE, LEFT, RIGHT, UP, DOWN]);
      ticksLeft = randomInt(rng, 3, 30);
    }
    const roll = random(rng);
    return direction | (roll < 0.05 ? FIRE : NONE) | (roll > 0.995 ? SPECIAL : NONE);
  };
}

export function createPlayer(kind: PlayerKind, seed: number): Player {
  if (kind === "auto") return autopilot;
  return kind === "random" ? randomPlayer(seed) : () => NONE;
}
