// What several planes change: there are fires for all of them, and it pays to meet over one.
import type { GameEvent } from "../../../engine/game.ts";
import { random } from "../../../engine/rng.ts";
import { type Fire, LONG_AGO, newFire, type Plane, type State } from "../state.ts";
import { ignite, plotToStrike } from "./fires.ts";

/** The first of `planes` after seat `last`, so that each has its turn. */
export function nextInTurn(planes: readonly Plane[], last: number): Plane | undefined {
  return planes.find(({ seat }) => seat > last) ?? planes[0];
}

/** Fires of these sizes were lit, so each further plane has as many to come. */
export function addToReserve(state: State, sizes: readonly number[]): void {
  for (const size of sizes.slice(0, state.tuning.reserve)) {
    for (let seat = 1; seat < state.seats; seat++) state.reserve.push(size);
  }
}

/** Takes up to `count` fires from the reserve, and has each lit in its own stretch of the field. */
function drawOnReserve(
  state: State,
  count: number,
  light: (x: number, size?: number) => void,
): void {
  state.reserve.splice(0, count).forEach((size, index, { length }) => {
    const plot = plotToStrike(state, 100 * (index + random(state.rng)) / length);
    if (plot) light(plot.x, state.tuning.fire.starts[size - 1]);
  });
}

/** A stage starts with one more fire for each further plane. */
export function addCrewFires(state: State): void {
  const { level, fires, seats } = state;
  addToReserve(state, level.plots.flatMap(({ fire }) => fire || []).sort((a, b) => a - b));
  drawOnReserve(state, seats - 1, (x, size = 0) => {
    fires.push(newFire(level, { x, size, born: LONG_AGO, cause: "level" }));
  });
}

/** Once there are more planes than fires, lightning lights one for each. */
export function sendWave(state: State, events: GameEvent[]): void {
  if (state.reserve.length === 0 || state.fires.length >= state.seats) return;
  drawOnReserve(state, state.seats, (x, size) => ignite(state, x, "lightning", events, size));
}

/** Notes a hit on a fire, and returns the partner with whose hit it makes a double drop. */
export function partnerOver(state: State, fire: Fire, { seat }: Plane): Plane | undefined {
  const { soaked } = fire;
  const isDouble = soaked && soaked.seat !== seat &&
    state.tick - soaked.at <= state.tuning.doubleDrop;
  if (isDouble) delete fire.soaked;
  else fire.soaked = { seat, at: state.tick };
  return isDouble ? state.planes[soaked.seat] : undefined;
}
