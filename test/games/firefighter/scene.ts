import { FIRE, NONE } from "../../../src/engine/buttons.ts";
import { firefighter as game } from "../../../src/games/firefighter/game.ts";
import { ASCII, hold, holdUntil, picture, startScene } from "../../support/scenes.ts";

export { game };

/** Twenty columns, so that column n has its middle at 4n + 2. The fire is at 42.5. */
export const ONE_FIRE = "__________2_________";

/** A stage without lightning, unless `settings` asks for it. */
export function scene(land = ONE_FIRE, settings = {}, setup = {}) {
  const header = Object.entries({ outbreaks: "no", ...settings }).map((pair) => pair.join(": "));
  return startScene(game, [...header, "---", land].join("\n"), setup);
}

export const wait = (state, ticks) => hold(game, state, NONE, ticks);
export const waitUntil = (state, done) => holdUntil(game, state, NONE, done, 20_000);

/** Drops a load from column `x` as soon as there is one, and waits for it to land. */
export function dropAt(state, x, button = FIRE) {
  waitUntil(state, () => state.tick >= Math.max(...Object.values(state.planes[0].readyAt)));
  state.planes[0].x = x;
  hold(game, state, button);
  waitUntil(state, () => state.loads.length === 0);
}

export const gaugeText = (state) => game.gauges(state, ASCII, 0).map(({ text }) => text).join("");

/** The field without colour, where only shapes can tell things apart. */
export function plainText(state, size) {
  return picture(game, state, size, { ...ASCII, color: false }).join("\n");
}

export const causeOf = (state) => game.status(state).cause;

/** The same state, with these values in the first seat's plane. */
export function withPlane(state, values) {
  Object.assign(state.planes[0], values);
  return state;
}
