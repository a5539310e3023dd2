import { describe, expect, test } from "vitest";
import { DOWN, FIRE, LEFT, RIGHT, SPECIAL } from "../../../src/engine/buttons.ts";
import { hold, holdUntil } from "../../support/scenes.ts";
import { dropAt, game, ONE_FIRE, scene, wait, waitUntil, withPlane } from "./scene.ts";

describe("the plane", () => {
  test("flies 13 columns a second with no key down", () => {
    const state = scene();
    const from = state.planes[0].x;
    wait(state, 60);
    expect(state.planes[0].x - from).toBeCloseTo(13);
  });

  test("turns on the tick of a press, and keeps the new heading", () => {
    const state = scene();
    wait(state, 120);
    const from = state.planes[0].x;
    hold(game, state, LEFT);
    expect(state.planes[0].x).toBeLessThan(from);
    wait(state, 59);
    expect(state.planes[0].x).toBeCloseTo(from - 13);
  });

  test("turns by itself at an edge, even against a held key", () => {
    const state = scene();
    holdUntil(game, state, RIGHT, () => state.planes[0].heading === -1);
    expect(state.planes[0].x).toBeCloseTo(77, 0);
    hold(game, state, RIGHT, 10);
    expect(state.planes[0].heading).toBe(-1);
  });

  test.each([FIRE, DOWN])("drops once every 45 ticks while button %i is held", (button) => {
    const state = scene();
    hold(game, state, button, 135);
    expect(state.planes[0].dropped).toBe(3);
  });

  test.each([[40, 2], [20, 1]])("after a tap %i ticks into the reload has dropped %i", (at, n) => {
    const state = scene();
    hold(game, state, FIRE);
    wait(state, at);
    hold(game, state, FIRE);
    wait(state, 60);
    expect(state.planes[0].dropped).toBe(n);
  });
});

describe("water", () => {
  test("falls straight at a constant speed", () => {
    const state = scene();
    hold(game, state, FIRE);
    const { x, y } = state.loads[0];
    for (const rows of [4.25, 8.5]) {
      wait(state, 15);
      expect(state.loads[0]).toMatchObject({ x, y: expect.closeTo(y + rows) });
    }
  });

  test("takes one from a fire that it hits, for 10 points", () => {
    const state = scene();
    dropAt(state, 42);
    expect(state.fires[0].size).toBeCloseTo(4 + state.tick / 600);
    expect(state.planes[0].score).toBe(10);
  });

  test("does nothing beside a fire", () => {
    const state = scene();
    dropAt(state, 48);
    expect(state.fires[0].size).toBeGreaterThan(5);
    expect(state.planes[0].score).toBe(0);
  });

  test("hits only the nearer of two fires", () => {
    const state = scene("__________22________");
    dropAt(state, 45.5);
    expect(state.fires.map(({ size }) => Math.floor(size))).toEqual([5, 4]);
  });

  test("is carried by the wind, which swings both ways", () => {
    const state = scene(ONE_FIRE, { wind: "yes", growth: 0.25 });
    for (const side of [1, -1]) {
      waitUntil(state, () => state.wind.speed === state.wind.goal && state.wind.speed * side >= 3);
      hold(game, state, FIRE);
      const from = state.loads[0].x;
      wait(state, 30);
      expect(state.loads[0].x - from).toBeCloseTo(state.wind.speed / 2);
    }
  });
});

describe("fires", () => {
  test.each([
    [{}, {}, 1],
    [{ growth: 2 }, {}, 2],
    [{}, { difficulty: "easy" }, 0.65],
    [{}, { difficulty: "hard" }, 1.3],
    [{}, { lap: 1 }, 1.2],
  ])("with %o and %o grow by %f in ten seconds", (settings, setup, gain) => {
    const state = scene(ONE_FIRE, settings, setup);
    wait(state, 600);
    expect(state.fires[0].size).toBeCloseTo(5 + gain);
  });

  test("warn once, then lose the game at full size", () => {
    const state = scene();
    expect(wait(state, 2990)).toEqual([{ kind: "alert" }]);
    expect(wait(state, 20)).toEqual([{ kind: "death" }]);
    expect(game.status(state).outcome).toBe("playing");
    wait(state, 170);
    expect(game.status(state).outcome).toBe("lost");
  });

  test("break out only on land that burns", () => {
    const state = scene("1___~~~###__T___H___", { outbreaks: 4, growth: 0.25 });
    wait(state, 3000);
    expect(state.fires.map(({ x }) => Math.floor(x / 4)).sort((a, b) => a - b)).toEqual([
      0,
      12,
      16,
    ]);
  });

  test("break out more often on hard than on easy", () => {
    const [easy, hard] = ["easy", "hard"].map((difficulty) => {
      const state = scene("1TTTTTTTTTTTTTTTTTTT", { outbreaks: 1, growth: 0.25 }, { difficulty });
      wait(state, 4000);
      return state.fires.length;
    });
    expect(hard).toBeGreaterThan(easy);
  });
});

describe("the end of a stage", () => {
  function clear(state) {
    while (state.fires.length) dropAt(state, state.fires[0].x);
    const [earned, seconds] = [state.planes[0].score, Math.floor(state.tick / 60)];
    waitUntil(state, () => game.status(state).outcome === "cleared");
    return { earned, seconds, bonus: state.planes[0].score - earned };
  }

  test("pays for hits, the fire, speed, accuracy and houses", () => {
    const state = scene("_H________1_______H_");
    dropAt(state, 60);
    const { earned, seconds, bonus } = clear(state);
    expect(earned).toBe(2 * 10 + 100);
    expect(bonus).toBe((40 - seconds) * 50 + 75 * 10 + 2 * 250);
  });

  test("does not pay for a house that stood 25 seconds beside a fire", () => {
    const state = scene("_H________2H________");
    wait(state, 1500);
    clear(state);
    expect(state.tally.at(-1)).toEqual({ name: "HOUSES SAVED", detail: "1 of 2", points: 250 });
  });

  test("carries score, planes and retardant on", () => {
    const previous = withPlane(scene(), { score: 1234, lives: 2, charges: 3 });
    const state = scene(ONE_FIRE, {}, { previous });
    expect(game.status(state)).toMatchObject({ seats: [{ score: 1234, lives: 2 }] });
    expect(state.planes[0].charges).toBe(3);
  });
});

describe("power-ups", () => {
  function collected(kind, land = ONE_FIRE) {
    const state = scene(land, { "power-ups": kind });
    waitUntil(state, () => state.powerUp);
    holdUntil(game, state, state.planes[0].heading === 1 ? LEFT : RIGHT, () => !state.powerUp);
    return state;
  }

  test("appear behind the plane, and vanish unless it turns for them", () => {
    const state = scene(ONE_FIRE, { "power-ups": 2, growth: 0.25 });
    for (let seen = 0; seen < 8; seen++) {
      waitUntil(state, () => state.powerUp);
      expect((state.planes[0].x - state.powerUp.x) * state.planes[0].heading)
        .toBeGreaterThanOrEqual(13.9);
      expect(waitUntil(state, () => !state.powerUp)).toBe(300);
    }
    expect(state.planes[0].score).toBe(0);
  });

  test("retardant comes in two charges, and one puts out a large fire", () => {
    const state = collected("retardant", "_1________3_________");
    expect([state.planes[0].charges, state.planes[0].score]).toEqual([2, 50]);
    dropAt(state, 42, SPECIAL);
    expect([state.planes[0].charges, state.fires.length, state.planes[0].score]).toEqual([
      1,
      1,
      150,
    ]);
  });

  test("there is nothing to drop without a charge", () => {
    const state = scene();
    hold(game, state, SPECIAL);
    expect(state.loads).toEqual([]);
  });

  test("the booster speeds up flying and reloading for ten seconds", () => {
    const state = collected("booster");
    const speed = () => {
      Object.assign(state.planes[0], { x: 10, heading: 1 });
      hold(game, state, FIRE, 60);
      return state.planes[0].x - 10;
    };
    expect(speed()).toBeCloseTo(19.5);
    expect(state.planes[0].readyAt.water - state.tick).toBe(1);
    wait(state, 540);
    expect(speed()).toBeCloseTo(13);
  });
});
