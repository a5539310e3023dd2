import { pointOf } from "../../../src/engine/grid.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { mazeOf } from "../../../src/games/pacmaze/rules/maze.ts";
import { ASCII, hold, holdUntil, startScene } from "../../support/scenes.ts";

export const source = (rows, settings = "") => `${settings}\n---\n${rows.join("\n")}`;
export const scene = (rows, settings = "", setup = {}) =>
  startScene(pacmaze, source(rows, settings), setup);
export const press = (state, buttons, ticks = 1) => hold(pacmaze, state, buttons, ticks);
export const wait = (state, ticks) => press(state, 0, ticks);
export const until = (state, done, buttons = 0) => holdUntil(pacmaze, state, buttons, done, 20_000);

/** [x, y] of an actor's tile. */
export function at(state, actor = state.eaters[0]) {
  const { x, y } = pointOf(mazeOf(state.level), actor.tile);
  return [x, y];
}

/** Pixels from the left edge. */
export const pixelX = (state, actor = state.eaters[0]) => at(state, actor)[0] * 8 + actor.dx;

/** A walled corridor. */
export const corridor = (
  inside,
) => ["#".repeat(inside.length + 2), `#${inside}#`, "#".repeat(inside.length + 2)];

export const TWO_RINGS = [
  "###########",
  "#o...P...o#",
  "#.###-###.#",
  " ...#G#... ",
  "#.#######.#",
  "#.........#",
  "###########",
];

/** Does what a script line such as "lights off" says, at once. */
export function cue(state, line) {
  const [action, argument = ""] = line.split(" ");
  return pacmaze.act(state, { on: "clock", at: 0, action, argument });
}

/** Holds one mask for each seat, and returns the events. */
export const pressAll = (state, masks, ticks = 1) =>
  Array.from({ length: ticks }, () => pacmaze.step(state, masks)).flat();

export function untilAll(state, done, masks = []) {
  for (let ticks = 0; ticks < 20_000; ticks++) {
    if (done()) return ticks;
    pacmaze.step(state, masks);
  }
  throw new Error("it never happened");
}

/** Lets the autopilot play every seat. */
export function autoplay(state, done = () => pacmaze.status(state).outcome !== "playing") {
  for (let ticks = 0; ticks < 20_000 && !done(); ticks++) {
    pacmaze.step(state, state.seats.map((_, seat) => pacmaze.autopilot(state, seat)));
  }
  return state;
}

/** Puts an actor in the middle of the tile at [x, y]. */
export function moveTo(state, actor, [x, y]) {
  Object.assign(actor, { tile: y * state.level.rows[0].length + x, dx: 0, dy: 0 });
}

export const scores = (state) => state.seats.map(({ score }) => score);
export const gaugeText = (state, seat = 0) =>
  pacmaze.gauges(state, ASCII, seat).map(({ text }) => text).join("").trim();
