import { pointOf } from "../../../src/engine/grid.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { mazeOf } from "../../../src/games/pacmaze/rules/maze.ts";
import { hold, holdUntil, startScene } from "../../support/scenes.ts";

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
