import { expect, test } from "vitest";
import { NONE } from "../../../src/engine/buttons.ts";
import { invaders } from "../../../src/games/invaders/game.ts";
import { ASCII, picture, UNICODE } from "../../support/scenes.ts";
import { calm, hold, shootFrom, shown, statusBar, waitFor } from "./support.ts";

const SHIP = ["HHHHHHHHH", "GGHOOOHLL", "GG.PPP.LL"].join("\n");
/** The field's columns under each part of SHIP. */
const UNDER = { gun: 28.5, hull: 33.5, core: 39.5, laser: 50.5 };

const volley = (state, x, shots) => Array.from({ length: shots }, () => shootFrom(state, x)).flat();
const left = (state) => invaders.status(state).left;

function disarmed(source = SHIP) {
  const state = calm(source);
  volley(state, UNDER.gun, 4);
  volley(state, UNDER.laser, 7);
  return state;
}

test("a gun takes four hits, shows each, and leaves a wreck", () => {
  const state = calm(SHIP);
  const looks = [0, 1, 2, 3].map(() => {
    hold(state, NONE, 50);
    const gun = picture(invaders, state)[3].slice(26, 32);
    shootFrom(state, UNDER.gun);
    return gun;
  });
  expect(looks).toEqual(["[####]", "[-###]", "[--##]", "[---#]"]);
  expect([left(state), state.cannons[0].score]).toEqual([2, 3 * 5 + 100]);
  hold(state, NONE, 50);
  expect(shown(state)).not.toContain("TT");
});

test("toughness multiplies the hits", () => {
  expect(volley(calm(`toughness: 0.5\n${SHIP}`), UNDER.gun, 2)).toEqual(["hit", "kill"]);
});

test("the hull stops a shot, a plate breaks, and the core is shielded while there is a gun", () => {
  const state = calm(SHIP);
  expect(volley(state, UNDER.hull, 2)).toEqual([]);
  expect(volley(state, UNDER.core, 20)).toEqual(["hit", "kill"]);
  expect(shown(state)).toContain("|XXXXXXX|");
  expect(statusBar(state)).toBe("BOSS ######");
});

test("with its guns gone the core opens, and the ship burns away with its escort", () => {
  const state = disarmed(`${SHIP}\nA.........A`);
  expect(shown(state)).toContain("(@@@@@@@)");
  expect(statusBar(state)).toBe("BOSS ###...");
  volley(state, UNDER.core, 2 + 9);
  expect([state.phase, state.aliens]).toEqual(["cleared", []]);
  const hull = () => shown(state).match(/[:=]/g).length;
  const whole = hull();
  waitFor(state, () => shown(state).includes("S H I P   D O W N"));
  expect(hull()).toBeLessThan(whole);
  expect(invaders.status(state).outcome).toBe("playing");
  waitFor(state, () => invaders.status(state).outcome === "cleared");
});

test("a gun shows ! before it fires, and shooting it off stops the shot", () => {
  const state = calm("GGOOO", ["bombs"]);
  waitFor(state, () => state.boss.attacks.length > 0);
  expect(picture(invaders, state)[3]).toContain("!");
  expect(waitFor(state, () => state.bombs.length > 0)).toBe(36);
  waitFor(state, () => state.boss.attacks.length > 0);
  state.boss.health[0] = 0;
  state.bombs = [];
  hold(state, NONE, 40);
  expect(state.bombs).toEqual([]);
});

test.each([[0, 2], [3, 2], [4, 3]])("a beam %i columns off leaves %i lives", (aside, lives) => {
  const state = calm("shields: 1\nLLLOO", ["bombs"]);
  state.cannons[0].x = 36.5 - aside;
  waitFor(state, () => state.boss.attacks.length > 0);
  expect(picture(invaders, state)[6].slice(35, 38)).toMatch(/^:.:$/);
  hold(state, NONE, 83);
  expect([state.cannons[0].lives, state.shields[37] > 0]).toEqual([3, true]);
  hold(state, NONE, 2);
  expect(picture(invaders, state)[6].slice(35, 38)).toBe("|||");
  expect([state.cannons[0].lives, state.shields[37]]).toEqual([lives, 0]);
});

test("it holds still for its laser", () => {
  const state = calm("LLLOO", ["bombs", "march"]);
  state.cannons[0].x = 2.5;
  waitFor(state, () => state.boss.attacks.length > 0);
  const { x } = state.boss;
  waitFor(state, () => state.boss.attacks.length === 0);
  expect(state.boss.x).toBe(x);
  waitFor(state, () => state.boss.x !== x);
});

test.each([[0, 2], [6, 3]])("a move of %i from a core's volley leaves %i lives", (way, lives) => {
  const state = calm("OOO", ["bombs"]);
  waitFor(state, () => state.bombs.length === 3);
  state.cannons[0].x += way;
  hold(state, NONE, 170);
  expect(state.cannons[0].lives).toBe(lives);
});

test.each(["O", `${SHIP}\nBB`])("a boss that is left alone lands: %j", (grid) => {
  const state = calm(`speed: 4\n${grid}`, ["march"]);
  waitFor(state, () => state.phase === "landed");
  expect(invaders.status(state).cause).toBe("overrun by the aliens");
});

test.each([[80, 22], [120, 34], [160, 44]])(
  "its states differ in shape at %i x %i",
  (width, height) => {
    for (const look of [ASCII, UNICODE]) {
      const state = calm(SHIP);
      const whole = state.boss.health;
      // The parts are the hull, the gun, more hull, the core, more hull, the laser and the plate.
      const pictures = [{}, { 1: 2 }, { 1: 0 }, { 1: 0, 5: 3 }, { 1: 0, 5: 0 }, {
        1: 0,
        5: 0,
        3: 4,
      }]
        .map((hits) => {
          state.boss.health = Object.assign([...whole], hits);
          return picture(invaders, state, { width, height }, { ...look, color: false }).join();
        });
      expect(new Set(pictures).size).toBe(6);
    }
  },
);
