// A rush: clearing one half of the maze refills the other, and pellets rise in worth.
import { derived } from "../../../engine/derived.ts";
import { Color } from "../../../graphics/color.ts";
import { type Eater, NO_PELLET, pelletFor, type Seat, seatOf, type State } from "../state.ts";
import { PELLETS, POWER_PELLET } from "./legend.ts";
import type { Maze } from "./maze.ts";
import { showAt, type Tick } from "./scoring.ts";
import { tilesWith } from "./tiles.ts";

/** The left and the right half of the pellets, so that a lopsided maze has two as well. */
const halvesOf = derived((maze: Maze): [number[], number[]] => {
  const tiles = tilesWith(maze, PELLETS + POWER_PELLET)
    .sort((a, b) => a % maze.width - b % maze.width);
  const middle = Math.ceil(tiles.length / 2);
  return [tiles.slice(0, middle), tiles.slice(middle)];
});

export function pelletWorth({ refills, tuning }: State, { pelletRun }: Seat): number {
  if (!refills) return tuning.pelletPoints;
  const { pellets, points, most } = tuning.rush.rise;
  return Math.min(most, tuning.pelletPoints + Math.floor(pelletRun / pellets) * points);
}

export function countPelletRun(tick: Tick, eater: Eater): void {
  const { state } = tick;
  const seat = seatOf(state, eater);
  const before = pelletWorth(state, seat);
  seat.pelletRun++;
  eater.fedAt = state.clock;
  const worth = pelletWorth(state, seat);
  // Only round numbers are called out, since a label hides part of the maze.
  if (worth > before && worth % (2 * state.tuning.pelletPoints) === 0) {
    showAt(tick, eater, { kind: "label", color: Color.tan, text: `${worth} EACH` });
  }
}

export function goHungry(state: State, eater: Eater): void {
  const { hungerTicks } = state.tuning.rush;
  if (hungerTicks > 0 && state.clock - eater.fedAt > hungerTicks) {
    seatOf(state, eater).pelletRun = 0;
  }
}

/** Comes after each pellet. True if that was the last of its half, and the other was filled up. */
export function refill(tick: Tick, eater: Eater): boolean {
  const { state, maze } = tick;
  const { refills } = state;
  if (!refills?.left) return false;
  const [left, right] = halvesOf(maze);
  const [own, other] = left.includes(eater.tile) ? [left, right] : [right, left];
  if (own.some((tile) => state.pellets[tile] !== NO_PELLET)) return false;
  // A new list, since renderers know a list by its count.
  state.pellets = state.pellets.slice();
  for (const tile of other) state.pellets[tile] = pelletFor(maze.glyphs.charAt(tile));
  state.pelletsLeft = other.length;
  refills.left--;
  refills.laidAt = state.clock;
  const word = refills.left > 0 ? "REFILL" : "LAST REFILL";
  showAt(tick, eater, {
    kind: "label",
    color: Color.white,
    text: other === left ? `<< ${word}` : `${word} >>`,
  });
  tick.events.push({ kind: "alert" });
  return true;
}
