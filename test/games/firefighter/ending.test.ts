import { describe, expect, test } from "vitest";
import { FIRE, NONE } from "../../../src/engine/buttons.ts";
import { TUNING_1 } from "../../../src/games/firefighter/tuning.ts";
import { hold, holdUntil, picture } from "../../support/scenes.ts";
import { dropAt, game, ONE_FIRE, scene, wait, waitUntil, withPlane } from "./scene.ts";

const isOver = (state) => game.status(state).outcome !== "playing";

/** A stage in which `seconds` of drought have gone by. */
function dry(seconds, settings = {}, setup = {}) {
  const state = scene(ONE_FIRE, settings, setup);
  state.tick = (state.par + seconds) * 60;
  return state;
}

describe("the drought", () => {
  test.each([[-2, 0.1], [0, 0.11], [15, 0.14], [60, 0.35]])(
    "%i seconds after par, a fire grows by %f a second",
    (seconds, gain) => {
      const state = dry(seconds);
      wait(state, 60);
      expect(state.fires[0].size).toBeCloseTo(5 + gain, 3);
    },
  );

  test("is announced with its strength, and parches the grass", () => {
    const [before, during] = [-1, 15].map((seconds) => picture(game, dry(seconds)).join("\n"));
    expect(before).toContain('"""');
    expect(before).not.toContain("DROUGHT");
    expect(during).toContain("DROUGHT: fires grow x1.4");
    expect(during).not.toContain('"');
  });

  test("stops the pay for hits, fires and power-ups, but not for the stage", () => {
    const state = dry(0);
    state.powerUp = { kind: "retardant", x: state.planes[0].x, born: state.tick };
    wait(state, 1);
    while (state.fires.length) dropAt(state, 42);
    expect([state.planes[0].charges, state.planes[0].score]).toEqual([2, 0]);
    waitUntil(state, () => isOver(state));
    expect(state.planes[0].score).toBe(1000);
  });

  test("has no monsters to stop paying for: one that is driven off stays away", () => {
    const state = scene(ONE_FIRE, { growth: 0.25, dragon: "yes", kaiju: "yes" });
    state.dragon.health = state.kaiju.health = 0;
    waitUntil(state, () => !state.dragon && !state.kaiju);
    waitUntil(state, () => state.dragon || state.kaiju || isOver(state));
    expect([state.dragon, state.kaiju]).toEqual([null, null]);
  });

  test("never comes under revision 1", () => {
    const state = dry(600, { "time-limit": "90s" }, { tuning: TUNING_1 });
    dropAt(state, 42);
    expect(state.fires[0].size).toBeLessThan(4.2);
    expect([state.planes[0].score, game.status(state).limit]).toEqual([10, 0]);
  });

  test("beats a player who holds fire and never steers", () => {
    const state = scene("TTT2TTTTTT2TTTTTT2TT", { outbreaks: "yes" });
    holdUntil(game, state, FIRE, () => isOver(state), 5 * 3600);
    expect(game.status(state).cause).toBe("let a fire get out of control");
  });

  test("beats a perfect staller on the kindest level, who earns nothing past par", () => {
    const settings = { growth: 0.25, outbreaks: 4, "power-ups": 4 };
    const state = scene("TTTTTTTTTT1TTTTTTTTT", settings, { difficulty: "easy" });
    const [spared] = state.fires;
    let atPar = 0;
    while (!isOver(state) && state.tick < game.status(state).limit) {
      // It is wherever it likes, takes every crate, and never finishes the first fire.
      const fire = state.fires.reduce((a, b) => a.size > b.size ? a : b);
      const drops = !state.powerUp && (fire !== spared || fire.size > state.loads.length + 1.5);
      state.planes[0].x = state.powerUp?.x ?? fire.x;
      hold(game, state, drops ? FIRE : NONE);
      if (state.tick <= state.par * 60) atPar = state.planes[0].score;
    }
    expect(game.status(state)).toMatchObject({ outcome: "lost", seats: [{ score: atPar }] });
    expect(atPar).toBeGreaterThan(500);
    expect(state.tick / 60 - state.par).toBeLessThan(300);
  });
});

describe("the status", () => {
  test("has a limit ten minutes past par, or the level's own", () => {
    expect(game.status(scene()).limit).toBe((50 + 600) * 60);
    expect(game.status(scene(ONE_FIRE, { "time-limit": "1:30" })).limit).toBe(90 * 60);
  });

  test("counts fires, and stops the clock when the last is out", () => {
    const state = scene("__1_______1_________");
    expect(game.status(state)).toMatchObject({ left: 2, isEnding: false, cause: undefined });
    while (state.fires.length) dropAt(state, state.fires[0].x);
    const clock = state.tick;
    wait(state, 60);
    expect(game.status(state)).toMatchObject({ left: 0, isEnding: true, clock, cause: undefined });
  });

  test.each([[2, undefined], [1, "shot down by the kaiju"]])(
    "after a hit with %i planes, gives the cause %s",
    (planes, cause) => {
      const state = withPlane(scene(), { lives: planes });
      state.fireballs.push({ from: { x: 0, y: 12 }, x: state.planes[0].x, thrownAt: -80 });
      wait(state, 1);
      expect([state.phase, game.status(state).cause]).toEqual(["crashed", cause]);
    },
  );
});
