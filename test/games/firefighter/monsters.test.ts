import { describe, expect, test } from "vitest";
import { LEFT, RIGHT } from "../../../src/engine/buttons.ts";
import { hold } from "../../support/scenes.ts";
import { dropAt, game, scene, wait, waitUntil } from "./scene.ts";

const FOREST = "1___TTTTTTTTTTTTT___";
const isMidField = ({ x }) => x > 25 && x < 55;

describe("the dragon", () => {
  const withDragon = (dragon = "yes") => scene(FOREST, { dragon, growth: 0.25 });
  const untilBreath = (state) => waitUntil(state, () => state.dragon.strikesAt !== null);

  test("starts a fire where it breathes", () => {
    const state = withDragon();
    untilBreath(state);
    const { goal } = state.dragon;
    expect(waitUntil(state, () => state.fires.length === 2)).toBe(80);
    expect(state.fires[1].x).toBe(goal);
  });

  test("dodges water, but not twice running", () => {
    const state = withDragon();
    state.dragon.restsUntil = 9999;
    waitUntil(state, () => isMidField(state.dragon));
    dropAt(state, state.dragon.x);
    expect(state.dragon.health).toBe(5);
    dropAt(state, state.dragon.x);
    expect(state.dragon.health).toBe(4);
  });

  test("cannot dodge while it breathes", () => {
    const state = withDragon();
    untilBreath(state);
    dropAt(state, state.dragon.x);
    expect([state.dragon.health, state.planes[0].score]).toEqual([4, 50]);
  });

  test("is driven off by its last hit, before its breath lands", () => {
    const state = withDragon("0.2");
    untilBreath(state);
    dropAt(state, state.dragon.x);
    waitUntil(state, () => state.dragon === null);
    expect([state.planes[0].score, state.fires.length]).toEqual([500, 1]);
  });
});

describe("the kaiju", () => {
  const withKaiju = (seed = 1) => scene(FOREST, { kaiju: "yes", growth: 0.25 }, { seed });

  /** Keeps the plane `away` columns from the middle of the next burst, until that is over. */
  function meetFireball(state, away) {
    waitUntil(state, () => state.fireballs.length);
    const { x } = state.fireballs[0];
    waitUntil(state, () => {
      state.planes[0].x = x + (x < 40 ? away : -away);
      return state.fireballs.length === 0;
    });
  }

  test("costs a plane inside a burst, and none outside", () => {
    const state = withKaiju();
    meetFireball(state, 5);
    expect(game.status(state).seats[0].lives).toBe(3);
    meetFireball(state, 4);
    expect(game.status(state)).toMatchObject({ seats: [{ lives: 2 }], outcome: "playing" });
  });

  test("the fires wait for the next plane, which is safe at first", () => {
    const state = withKaiju();
    meetFireball(state, 0);
    const { size } = state.fires[0];
    waitUntil(state, () => state.phase === "flying");
    expect(state.fires[0].size).toBe(size);
    state.fireballs.push({ from: { x: 0, y: 0 }, x: state.planes[0].x, thrownAt: state.tick - 80 });
    wait(state, 20);
    expect(game.status(state).seats[0].lives).toBe(2);
  });

  test("ends the game with the third plane", () => {
    const state = withKaiju();
    while (state.planes[0].lives > 0) meetFireball(state, 0);
    wait(state, 100);
    expect(game.status(state)).toMatchObject({ seats: [{ lives: 0 }], outcome: "lost" });
  });

  test("every fireball can be escaped by one tap, half a second after it is thrown", () => {
    for (let seed = 1; seed <= 20; seed++) {
      const state = withKaiju(seed);
      wait(state, seed * 50);
      waitUntil(state, () => state.fireballs[0]?.thrownAt === state.tick);
      wait(state, 30);
      const survives = [LEFT, RIGHT].some((tap) => {
        const future = structuredClone(state);
        hold(game, future, tap);
        wait(future, 70);
        return future.planes[0].lives === state.planes[0].lives;
      });
      expect(survives, `seed ${seed}`).toBe(true);
    }
  });

  test("is driven off by seven hits", () => {
    const state = withKaiju();
    state.planes[0].safeUntil = 9999;
    waitUntil(state, () => isMidField(state.kaiju));
    for (let hit = 0; hit < 7; hit++) dropAt(state, state.kaiju.x);
    waitUntil(state, () => state.kaiju === null);
    expect(state.planes[0].score).toBe(6 * 50 + 1000);
  });
});
