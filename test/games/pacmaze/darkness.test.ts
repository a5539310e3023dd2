import { expect, test } from "vitest";
import { LEFT, RIGHT } from "../../../src/engine/buttons.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { picture } from "../../support/scenes.ts";
import { at, corridor, press, scene, until, wait } from "./support.ts";

const PLAIN = { unicode: false, color: false, effects: true };
const rowsOf = (state) => picture(pacmaze, state, undefined, PLAIN).filter((row) => row.trim());
const laneOf = (state) => rowsOf(state).find((row) => row.includes("@"));
const pelletsShown = (state) => rowsOf(state).join("").split(".").length - 1;

test("only the pellets and walls near the player are lit", () => {
  const state = scene(corridor(`P${".".repeat(36)}`), "light: 4");
  expect(pelletsShown(state)).toBe(4);
  expect(rowsOf(state)[0].trim()).toMatch(/^\+={11} ?(- )+\+$/);
});

test("the light keeps ahead of the player", () => {
  const state = scene(corridor(`P${".".repeat(200)}`), "light: 4");
  for (let look = 0; look < 12; look++) {
    press(state, RIGHT, 7);
    expect(pelletsShown(state)).toBeGreaterThanOrEqual(2);
    expect(pelletsShown(state)).toBeLessThanOrEqual(5);
  }
});

test("a ghost is a glint until it comes into the light, and a power pellet glows", () => {
  const state = scene(corridor(`P${".".repeat(32)}o H`), "light: 4");
  expect(laneOf(state)).toMatch(/\(O\) +M M/);
  until(state, () => at(state, state.ghosts[0])[0] === 5);
  expect(laneOf(state)).toContain("<MM");
});

test("the last thirty pellets glow", () => {
  const counts = [31, 30].map((count) =>
    pelletsShown(scene(corridor(`P${".".repeat(count)}      `), "light: 4"))
  );
  expect(counts).toEqual([4, 30]);
});

test("power lights the whole maze while it lasts", () => {
  const state = scene(corridor(`oP${".".repeat(35)}`), "light: 4");
  press(state, LEFT, 10);
  expect(pelletsShown(state)).toBe(35);
  wait(state, state.frightLeft);
  expect(pelletsShown(state)).toBeLessThan(5);
});

test("the mind does not know on which side the unlit pellets are, but remembers lit ones", () => {
  const [pellets, gap, none] = [".".repeat(31), " ".repeat(8), " ".repeat(31)];
  const halls = [`${pellets}${gap}P${gap}${none}`, `${none}${gap}P${gap}${pellets}`];
  const keyFor = (mind, state) => mind.keysToHold({ state, ahead: 1, unseen: [], canPress: true });
  const [guesses, memories] = [false, true].map((hasSeen) =>
    halls.map((hall) => {
      const mind = pacmaze.mind();
      if (hasSeen) keyFor(mind, scene(corridor(hall)));
      return keyFor(mind, { ...scene(corridor(hall), "light: 4"), tick: 100 });
    })
  );
  expect(guesses[0]).toBe(guesses[1]);
  expect(memories).toEqual([LEFT, RIGHT]);
});
