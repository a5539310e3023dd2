import { expect, test } from "vitest";
import { DOWN, LEFT, NONE, RIGHT } from "../../../src/engine/buttons.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { at, corridor, press, scene, until } from "./support.ts";

const CORNER = ["##########", "#P       #", "######.###", "##########"];

function glimpseOf(state, more = {}) {
  return { state, seat: 0, ahead: 21, unseen: [], canPress: true, hasReleases: false, ...more };
}

const keyFor = (state, more) => pacmaze.mind().keysToHold(glimpseOf(state, more));

test("a turn is tapped while the screen shows the player three tiles short of it", () => {
  const state = scene(CORNER);
  const mind = pacmaze.mind();
  press(state, RIGHT);
  until(state, () => mind.keysToHold(glimpseOf(state)) === DOWN);
  expect(at(state)).toEqual([3, 1]);
});

test("a key that is on its way is not pressed again", () => {
  const state = scene(CORNER);
  expect(keyFor(state)).toBe(RIGHT);
  expect(keyFor(state, { unseen: [{ button: RIGHT, isDown: true, after: 10 }] })).toBe(NONE);
});

test("a ghost is given the time for which it has not been seen", () => {
  const state = scene([
    "#########################",
    "#      P.               #",
    "# ####### ############# #",
    "# ####### ############# #",
    "# ####### ############# #",
    "#.                     H#",
    "#########################",
  ]);
  state.clock = 60;
  expect([1, 100].map((ahead) => keyFor(state, { ahead }))).toEqual([RIGHT, LEFT]);
});

test("thinking leaves the state as it was", () => {
  const state = scene(corridor("P.o......G"));
  press(state, RIGHT, 6);
  const before = JSON.stringify(state);
  keyFor(state);
  expect(JSON.stringify(state)).toBe(before);
});
