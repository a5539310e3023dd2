import { expect, test } from "vitest";
import { RIGHT } from "../../../src/engine/buttons.ts";
import { startRun, stepRun } from "../../../src/engine/run.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { checkScene, picture } from "../../support/scenes.ts";
import { corridor, cue, scene, source, TWO_RINGS, until, wait } from "./support.ts";

const problemsOf = (line) => checkScene(pacmaze, source(corridor("Po.."), line)).problems;

test("a scripted fruit is one more than the two that pellets bring", () => {
  const state = scene(corridor(`P F${".".repeat(20)}`));
  cue(state, "fruit");
  until(state, () => state.fruit === null, RIGHT);
  expect(state).toMatchObject({ seats: [{ score: 100 }], tally: { fruit: 1 } });
  until(state, () => state.pelletsLeft === 0);
  expect(state.fruitsShown).toBe(3);
});

test("frighten lasts as long as it says, and never cuts a longer power short", () => {
  const state = scene(TWO_RINGS);
  cue(state, "frighten 10");
  cue(state, "frighten");
  expect(state).toMatchObject({ frightLeft: 600, chain: 1, ghosts: [{ frightened: true }] });
});

test("gates blink for a second before they flip, and asking twice flips them once", () => {
  const state = scene(corridor(`P${".".repeat(34)}! )`));
  cue(state, "gates");
  cue(state, "gates");
  const rows = new Set();
  const ticks = until(state, () => {
    rows.add(picture(pacmaze, state).join("").match(/\[.\]|X/)[0]);
    return state.position === 1;
  });
  wait(state, 200);
  expect([ticks, state.position, [...rows].sort()]).toEqual([60, 1, ["X", "[ ]", "[!]"]]);
});

test("the lights do as they are told, but never flash", () => {
  const state = scene(corridor("P."));
  const reaches = ["lights off", "lights 3", "lights on", "lights"].map((line) => {
    cue(state, line);
    wait(state, 30);
    return state.light.radius;
  });
  expect(reaches).toEqual([6, 3, null, 6]);
  let changes = 0;
  for (let tick = 0; tick < 120; tick++) {
    const { radius } = state.light;
    cue(state, "lights");
    wait(state, 1);
    changes += Number(state.light.radius !== radius);
  }
  expect(changes).toBe(4);
});

test("at most four ghosts join, harmless at first, and they outlast a lost life", () => {
  const state = scene(corridor("P      H."));
  for (let line = 0; line < 200; line++) cue(state, "ghost shy");
  const guests = () =>
    state.ghosts.slice(1).map(({ personality, mode }) => `${personality} ${mode}`);
  expect(guests()).toEqual(Array(4).fill("shy forming"));
  until(state, () => state.phase === "ready");
  expect(guests()).toEqual(Array(4).fill("shy forming"));
});

test("a maze with 200 lines can still be won", () => {
  const actions = ["gates", "lights", "fruit", "frighten 2", "gates"];
  const script = Array.from({ length: 200 }, (_, line) => `at ${line / 10}s: ${actions[line % 5]}`);
  const levels = [checkScene(pacmaze, source(corridor("..)..P.!.(.."), script.join("\n"))).text];
  const run = startRun(pacmaze, {
    levels,
    first: 0,
    difficulty: "normal",
    seed: 1,
    rules: 2,
    seats: 1,
  });
  while (run.outcome === "playing") stepRun(run, [pacmaze.autopilot(run.state, 0)]);
  expect(run.outcome).toBe("won");
});

test.each([
  ["at 3 left: fruit", undefined],
  ["at 4 left: fruit", /starts with 3/],
  ["at 1s: fruit 3", /without a value/],
  ["at 1s: lights dim", /on, off or a whole number/],
  ["at 1s: ghost pink", /hunter/],
  ["at 1s: frighten 99", /1 to 20/],
  ["at 1s: gates", /no gate to flip/],
])("checking %j", (line, message) => {
  expect(problemsOf(line)).toMatchObject(
    message ? [{ message: expect.stringMatching(message) }] : [],
  );
});
