import { expect, test } from "vitest";
import { checkScene } from "../../support/scenes.ts";
import { causeOf, dropAt, game, plainText, scene, wait, waitUntil } from "./scene.ts";

/** The vents are at 14 and 66. */
const CRATERS = "___V___TTTTTTT__V___";
const fight = (settings = {}, land = CRATERS) =>
  scene(land, { growth: 0.25, titan: 0.25, ...settings });
const untilStance = (state, stance) => waitUntil(state, () => state.titan.stance === stance);

/** Wins a phase with a plane that nothing can hit. */
function winPhase(state) {
  state.planes[0].safeUntil = 99_999;
  untilStance(state, "open");
  while (state.titan.health) dropAt(state, state.titan.x);
}

test("a vent is enough for a level, and the titan counts as a fire", () => {
  const state = fight();
  wait(state, 300);
  expect(game.status(state)).toMatchObject({ left: 1, isEnding: false });
  expect(state.par).toBe(30 + 4 * 6);
  expect(checkScene(game, "titan: 2\n---\nT2T").problems)
    .toMatchObject([{ severity: "warning", message: expect.stringContaining("no vent") }]);
});

test("it announces an attack, makes it, and then lies open", () => {
  const state = fight();
  untilStance(state, "shut");
  expect(plainText(state)).toContain("SHUT: WAIT");
  untilStance(state, "aiming");
  expect([plainText(state), state.sparks]).toEqual([expect.stringContaining("SPARKS COMING"), []]);
  expect(untilStance(state, "open")).toBe(90);
  expect(state.sparks).toHaveLength(3);
  wait(state, 60);
  expect(plainText(state)).toContain("SOAK IT 4");
});

test("water hurts it while it is open, and hardens it while it is shut", () => {
  const state = fight();
  untilStance(state, "open");
  dropAt(state, 14);
  expect(plainText(state)).toContain("TITAN [####|####|##..]");
  untilStance(state, "shut");
  dropAt(state, 14);
  dropAt(state, 14);
  expect([state.titan.health, state.planes[0].streak]).toEqual([2, 0]);
});

test.each([[9, "###."], [1, "#..."]])(
  "with %i of 10 hits left its bar shows %s",
  (health, part) => {
    const state = fight({ titan: 1.25 });
    state.titan.health = health;
    expect(plainText(state)).toContain(`|${part}]`);
  },
);

test("a script's count includes it, and a fourth vent is pointed out", () => {
  const problemsOf = (source) => checkScene(game, source).problems.map(({ message }) => message);
  expect(problemsOf("at 2 left: rain\n---\nT1T_T1T_V")).toEqual([]);
  expect(problemsOf("at 4 left: rain\n---\nT1T_T1T_V"))
    .toEqual([expect.stringContaining("starts with 3")]);
  expect(problemsOf("---\nV_V_V_V")).toEqual([expect.stringContaining("first 3 of these 4")]);
});

test("hits on it pay nothing in a drought, since it can be hardened for ever", () => {
  const state = { ...fight(), par: 0 };
  untilStance(state, "open");
  dropAt(state, 14);
  expect([state.titan.health, state.planes[0].score]).toEqual([1, 0]);
});

test("its sparks do nothing to wet trees", () => {
  const state = fight();
  state.wetUntil.fill(9999);
  untilStance(state, "open");
  expect([plainText(state), state.sparks]).toEqual([expect.stringContaining("TOO WET"), []]);
});

test("it does not shield a fire or a spark at its feet while it is shut", () => {
  const state = fight({}, "___V2_______________");
  untilStance(state, "shut");
  dropAt(state, 18);
  expect(state.fires[0].size).toBeLessThan(4.5);
  state.sparks = [{ from: { x: 0, y: 0 }, x: 9.5, thrownAt: state.tick }];
  dropAt(state, 9);
  expect(state.sparks).toEqual([]);
});

test("each phase has its own vent and attack, and the last takes every fire with it", () => {
  const state = fight({}, "___V___TT2TTTT__V___");
  winPhase(state);
  untilStance(state, "aiming");
  expect([state.titan.x, plainText(state)]).toEqual([
    66,
    expect.stringContaining("FIREBALL COMING"),
  ]);
  winPhase(state);
  untilStance(state, "aiming");
  expect([state.titan.x, plainText(state)]).toEqual([14, expect.stringContaining("ERUPTION")]);
  expect(state.fires).not.toEqual([]);
  winPhase(state);
  expect(game.status(state)).toMatchObject({ left: 0, isEnding: true });
  expect(state.planes[0].score).toBe(6 * 50 + 3000);
});

test.each([[8, "shot down by a fireball"], [11, undefined]])(
  "an eruption finds a plane %i columns from the titan: %s",
  (away, cause) => {
    const state = fight({ lives: 1 });
    state.titan.phase = 2;
    untilStance(state, "open");
    waitUntil(state, () => {
      state.planes[0].x = 14 + away;
      return state.fireballs.length === 0;
    });
    expect(causeOf(state)).toBe(cause);
  },
);
