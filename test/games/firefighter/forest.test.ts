import { describe, expect, test } from "vitest";
import { checkScene } from "../../support/scenes.ts";
import { causeOf, dropAt, game, plainText, scene, wait, waitUntil } from "./scene.ts";

/** The fire is at 42.5, and the trees in line for its sparks at 33.5 and 51.5. */
const WOOD = "TTTTTTTTTT2TTTTTTTTT";
const SPREADING = { spread: "yes", firebreaks: "yes", growth: 0.25 };
const untilSpark = (state) => waitUntil(state, () => state.sparks.length);

/** The side of each spark, all of which are taken away at once. */
function sparksWithin(state, seconds) {
  const sides = [];
  for (let tick = 0; tick < seconds * 60; tick++) {
    wait(state, 1);
    sides.push(...state.sparks.splice(0).map(({ x }) => x < 42 ? "left" : "right"));
  }
  return sides;
}

describe("spreading fire", () => {
  test("is off until the level asks for it", () => {
    expect(sparksWithin(scene(WOOD, { growth: 0.25 }), 30)).toEqual([]);
  });

  test("warns on the tree that is about to catch, and then catches there", () => {
    const state = scene(WOOD, SPREADING);
    untilSpark(state);
    const { x } = state.sparks[0];
    wait(state, 60);
    expect(plainText(state)).toContain("SPARK 4");
    expect(plainText(state).split("\n").map((row) => row.indexOf("-*-") + 1.5)).toContain(x);
    expect(waitUntil(state, () => state.fires.length === 2)).toBe(210);
    expect(state.fires[1]).toMatchObject({ x, size: 1.2 });
  });

  test.each([[3, "right"], [-3, "left"]])(
    "in a wind of %i runs faster to the %s",
    (speed, side) => {
      const state = scene(WOOD, { ...SPREADING, wind: "yes" });
      state.wind = { speed, goal: speed, shiftsAt: 9999 };
      const sides = sparksWithin(state, 40);
      const downwind = sides.filter((each) => each === side).length;
      expect(downwind).toBeGreaterThanOrEqual(5);
      expect(sides.length - downwind).toBeLessThanOrEqual(1);
    },
  );

  test("does not cross a lake, or start from a small fire", () => {
    expect(new Set(sparksWithin(scene("TTTTTTT~~~2TTTTTTTTT", SPREADING), 30))).toEqual(
      new Set(["right"]),
    );
    const state = scene(WOOD, SPREADING);
    state.fires[0].size = 1;
    expect(sparksWithin(state, 30)).toEqual([]);
  });

  test("a spark keeps the stage open until a load douses it", () => {
    const state = scene(WOOD, SPREADING);
    untilSpark(state);
    state.fires = [];
    wait(state, 1);
    expect(game.status(state)).toMatchObject({ left: 1, isEnding: false });
    dropAt(state, state.sparks[0].x);
    expect([state.planes[0].score, game.status(state).isEnding]).toEqual([25, true]);
  });
});

describe("a firebreak", () => {
  test("stops the fire on its side, shows drops, and dries after 20 seconds", () => {
    const state = scene(WOOD, SPREADING);
    expect(plainText(state)).not.toContain("o|o");
    dropAt(state, 52);
    expect(plainText(state)).toMatch(/FIREBREAK[^]*o\|o/);
    expect(new Set(sparksWithin(state, 19))).toEqual(new Set(["left"]));
    expect(sparksWithin(state, 15)).toContain("right");
    expect(plainText(state)).not.toContain("o|o");
  });

  test("counts as a hit only where it is in a fire's way", () => {
    const state = scene(WOOD, SPREADING);
    dropAt(state, 52);
    dropAt(state, 10);
    expect([state.planes[0].dropped, state.planes[0].onTarget, state.planes[0].score]).toEqual([
      2,
      1,
      0,
    ]);
  });

  test("keeps lightning off", () => {
    const state = scene("__2_______T_________", { firebreaks: 4, outbreaks: 4, growth: 0.25 });
    dropAt(state, 42);
    wait(state, 1500);
    expect(state.fires).toHaveLength(1);
  });

  test("is off until the level asks for it", () => {
    const state = scene(WOOD, { ...SPREADING, firebreaks: "no" });
    dropAt(state, 52);
    expect(sparksWithin(state, 15)).toContain("right");
  });
});

describe("the forest", () => {
  const COPSE = "_________T3T________";
  const shown = (state) => Number(/FOREST (\d+)%/.exec(plainText(state))?.[1]);

  test("is lost when it falls past the line that its bar shows", () => {
    const state = scene(COPSE, { forest: "60%", growth: 0.25 });
    expect(plainText(state)).toContain("FOREST 100% ######|60|####");
    waitUntil(state, () => state.phase !== "flying");
    expect([shown(state), causeOf(state)]).toEqual([59, "lost too much forest"]);
    expect(plainText(state)).toContain("TOO MUCH FOREST HAS BURNT");
  });

  test("burns faster around a larger fire", () => {
    const [small, large] = ["1", "3"].map((fire) => {
      const state = scene(`__________${fire}_________`, { forest: "0%", growth: 0.25 });
      wait(state, 600);
      return shown(state);
    });
    expect(100 - large).toBeGreaterThan(2 * (100 - small));
  });

  test("pays for each percent that is saved", () => {
    const state = scene("TTTTTTTTTT1TTTTTTTTT", { forest: "yes" });
    wait(state, 600);
    while (state.fires.length) dropAt(state, 42);
    waitUntil(state, () => game.status(state).outcome === "cleared");
    const [, percent, points] = /FOREST SAVED +(\d+)% +\+(\d+)/.exec(plainText(state));
    expect(Number(percent)).toBeLessThan(100);
    expect(Number(points)).toEqual(20 * percent);
  });

  test("is neither shown nor lost until the level asks for it", () => {
    const state = scene(COPSE, { growth: 0.25 });
    wait(state, 1500);
    expect([shown(state), state.phase]).toEqual([NaN, "flying"]);
  });

  test.each([["yes", 50], ["no", null], ["40 %", 40], ["0", 0]])("takes %s", (forest, line) => {
    expect(scene(WOOD, { forest }).level.forest).toBe(line);
  });

  test("cannot be asked for whole", () => {
    expect(checkScene(game, `forest: 100%\n---\n${WOOD}`).problems)
      .toMatchObject([{ severity: "warning", message: expect.stringContaining("0% to 95%") }]);
  });

  test("may be named in a level from before it was counted, like the other later settings", () => {
    const notes = ["forest", "spread", "firebreaks", "tank", "streaks", "titan"];
    const { level } = scene(WOOD, Object.fromEntries(notes.map((key) => [key, "Old Oaks"])));
    expect(level).toEqual(scene(WOOD).level);
  });
});
