import { describe, expect, test } from "vitest";
import { FIRE, LEFT } from "../../../src/engine/buttons.ts";
import { checkScene, hold } from "../../support/scenes.ts";
import {
  dropAt,
  game,
  gaugeText,
  ONE_FIRE,
  plainText,
  scene,
  wait,
  waitUntil,
  withPlane,
} from "./scene.ts";

/** The fire is at 10.5, and the lake runs from 60 to 68. */
const SHORE = "__3____________~~___";

function emptied() {
  const state = scene(SHORE, { tank: 3, growth: 0.25 });
  for (let load = 0; load < 3; load++) dropAt(state, 30);
  return state;
}

describe("the tank", () => {
  test("holds a few loads, each of which counts double", () => {
    const state = scene(SHORE, { tank: 3, growth: 0.25 });
    expect(gaugeText(state)).toBe("TANK [###]");
    dropAt(state, 10);
    expect(gaugeText(state)).toBe("TANK [##.]");
    expect(state.fires[0].size).toBeCloseTo(5, 1);
  });

  test("when empty drops nothing, and points to the lake", () => {
    const state = emptied();
    dropAt(state, 10);
    expect([state.planes[0].dropped, gaugeText(state)]).toEqual([3, "TANK [...]"]);
    expect(plainText(state)).toMatch(/^.{58,61}v SCOOP v/m);
  });

  test("is scooped full with no key, by a dive to the water and back", () => {
    const state = emptied();
    const planeRow = () => plainText(state).split("\n").findIndex((row) => row.includes("==="));
    waitUntil(state, () => state.planes[0].water === 3);
    expect(state.planes[0].x).toBeCloseTo(64.5, 0);
    expect(planeRow()).toBeGreaterThan(17);
    wait(state, 30);
    expect(planeRow()).toBe(2);
  });

  test("is filled even if the plane turns back at the shore, and spills nothing on the way", () => {
    const state = emptied();
    waitUntil(state, () => state.planes[0].x >= 60);
    hold(game, state, LEFT | FIRE, 29);
    expect(plainText(state).split("\n").findLast((row) => row.includes("_===_")).indexOf("_===_"))
      .toBeGreaterThan(59);
    expect([state.planes[0].water, state.planes[0].dropped]).toEqual([3, 3]);
  });

  test("keeps the plane up when it is full", () => {
    const state = scene(SHORE, { tank: 3 });
    waitUntil(state, () => state.planes[0].x >= 64);
    expect(plainText(state).split("\n")[2]).toContain("===");
  });

  test("takes the plane under a fireball's burst", () => {
    const state = emptied();
    waitUntil(state, () => state.planes[0].x >= 62);
    state.fireballs.push({ from: { x: 0, y: 12 }, x: 64, thrownAt: state.tick - 80 });
    wait(state, 20);
    expect(state.planes[0].lives).toBe(3);
  });

  test("needs water", () => {
    expect(checkScene(game, "tank: yes\n---\nT2T").problems)
      .toMatchObject([{
        severity: "warning",
        line: 2,
        message: expect.stringContaining("no water"),
      }]);
    expect(scene("T2T", { tank: "yes" }).level.tank).toBe(0);
  });

  test("cannot be filled beyond where the plane turns", () => {
    const shore = `~${"_".repeat(19)}2${"_".repeat(19)}`;
    expect(checkScene(game, `tank: 1\n---\n${shore}`).problems)
      .toMatchObject([{ message: expect.stringContaining("so near the edge") }]);
    const state = scene(shore.replace(/_{4}$/, "~~~~"), { tank: 1 });
    dropAt(state, 20);
    expect(plainText(state).match(/SCOOP/g)).toHaveLength(1);
  });

  test("leaves room for every other gauge", () => {
    const state = withPlane(scene(SHORE, { tank: 8, wind: 4 }), { charges: 6, boostUntil: 600 });
    state.wind.speed = 24;
    expect(gaugeText(state)).toBe("[########] WIND >>> RET 6 >>10");
  });

  test("when empty sends the autopilot to the lake, after it has spent its retardant", () => {
    const state = withPlane(emptied(), { charges: 1 });
    state.fires.push({ ...state.fires[0], x: 30.5 });
    for (let tick = 0; tick < 900 && state.planes[0].water === 0; tick++) {
      game.step(state, [game.autopilot(state, 0)]);
    }
    expect([state.fires.length, state.planes[0].water]).toEqual([1, 3]);
  });
});

describe("a streak", () => {
  /** The points for each of `loads` on a fire that never goes out. */
  function hit(state, loads) {
    return Array.from({ length: loads }, () => {
      const { score } = state.planes[0];
      state.fires[0].size = 5;
      dropAt(state, 42);
      return state.planes[0].score - score;
    });
  }

  test("multiplies points up to four times, and earns retardant", () => {
    const state = scene(ONE_FIRE, { streaks: "yes" });
    expect(hit(state, 18).filter((_, load) => load % 4 === 0)).toEqual([10, 20, 30, 40, 40]);
    expect(state.planes[0].charges).toBe(2);
    expect(plainText(state)).toContain("STREAK 18 x4");
  });

  test("ends with a miss", () => {
    const state = scene(ONE_FIRE, { streaks: "yes" });
    hit(state, 5);
    dropAt(state, 10);
    expect(hit(state, 1)).toEqual([10]);
  });

  test("pays nothing in a drought, and nothing extra until the level asks for it", () => {
    const [dry, plain] = [scene(ONE_FIRE, { streaks: "yes" }), scene()];
    dry.tick = dry.par * 60;
    expect([hit(dry, 9).at(-1), hit(plain, 9).at(-1), plain.planes[0].charges]).toEqual([0, 10, 0]);
  });

  test("is among the figures of the whole run", () => {
    const previous = scene();
    expect(game.figures(previous).map(({ value }) => value)).toEqual(["-", "0", "100%"]);
    hit(previous, 3);
    previous.scorch.fill(9999);
    const state = scene("TTTTTTTTT_2_TTTTTTTT", {}, { previous });
    dropAt(state, 10);
    hold(game, state, FIRE);
    expect(game.figures(state)).toEqual([
      { label: "Accuracy", value: "75%" },
      { label: "Best streak", value: "3" },
      { label: "Forest saved", value: "50%" },
    ]);
  });
});
