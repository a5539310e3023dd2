import { expect, test } from "vitest";
import { RIGHT } from "../../../src/engine/buttons.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { ASCII } from "../../support/scenes.ts";
import { corridor, press, scene, until } from "./support.ts";

const gaugesOf = (state) => pacmaze.gauges(state, ASCII).map(({ text }) => text).join("");

function eaten(inside, settings = "chain: yes", setup = {}) {
  const state = scene(corridor(`P${inside} .`), settings, setup);
  until(state, () => state.pelletsLeft === 1, RIGHT);
  return state;
}

test("power pellets that overlap multiply all points, and the status bar says so", () => {
  const state = eaten("o.o.o.");
  expect(state.seats[0].score).toBe(60 + 120 + 180);
  expect(gaugesOf(state)).toMatch(/^CHAIN x3 #+/);
});

test("there is no chain unless the level asks, or under revision 1", () => {
  expect(eaten("o.o.", "").seats[0].score).toBe(120);
  expect(eaten("o.o.", "chain: yes", { tuning: pacmaze.revisions[0].tuning }).seats[0].score).toBe(
    120,
  );
});

test("a chain stops growing at five", () => {
  expect(eaten("ooooooo").seats[0].score).toBe(50 * (1 + 2 + 3 + 4 + 5 + 5 + 5));
});

test("a chain ends with the power", () => {
  expect(eaten(`oo${" ".repeat(20)}.o`, "chain: yes\nfrightened: 1").seats[0].score).toBe(
    150 + 10 + 50,
  );
});

test("a ghost is multiplied, and the figures carry over to the next maze", () => {
  const state = scene(corridor("Poo        H   ."), "chain: yes");
  until(state, () => state.phase === "gulp", RIGHT);
  expect(state.seats[0].score).toBe(150 + 400);
  const next = scene(corridor("Po      H   ."), "", { previous: state });
  press(next, RIGHT);
  until(next, () => next.phase === "gulp");
  expect(pacmaze.figures(next).map(({ label, value }) => `${label} ${value}`))
    .toEqual(["Ghosts eaten 2", "Best chain x2", "Fruit eaten 0"]);
});
