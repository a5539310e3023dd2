import { expect, test } from "vitest";
import { LEFT } from "../../../src/engine/buttons.ts";
import { flame } from "../../../src/games/firefighter/draw/art/flames.ts";
import { createScene } from "../../../src/games/firefighter/draw/scene.ts";
import { THEMES } from "../../../src/games/firefighter/settings.ts";
import { ASCII, hold, picture, UNICODE } from "../../support/scenes.ts";
import { dropAt, game, gaugeText, ONE_FIRE, scene, wait, waitUntil, withPlane } from "./scene.ts";

const EVERYTHING = { wind: 2, dragon: "yes", kaiju: "yes", "power-ups": 4, outbreaks: 2 };
const text = (state, size, look) => picture(game, state, size, look).join("\n");

test("the plane shows which way it faces", () => {
  const state = scene();
  wait(state, 120);
  expect(text(state)).toContain("|\\___/o\\_");
  hold(game, state, LEFT);
  expect(text(state)).toContain("_/o\\___/|");
});

test("small, medium and large fires are drawn ever taller", () => {
  const heights = ["1", "2", "3"].map((fire) =>
    picture(game, scene(`___${fire}___`)).filter((row) => /\([&%#@]+\)/.test(row)).length
  );
  expect(heights[0]).toBeLessThan(heights[1]);
  expect(heights[1]).toBeLessThan(heights[2]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])("a fire of size %i flickers in both looks", (size) => {
  for (const look of [ASCII, UNICODE]) {
    const held = createScene({ width: 80, height: 22 }, look);
    const poses = [0, 1, 2, 3].map((beat) => flame(held, size, beat).rows.join());
    expect(new Set(poses).size).toBeGreaterThan(1);
  }
});

test.each([true, false])("a fire counts down its last seconds, with effects %s", (effects) => {
  const state = scene();
  const look = { ...ASCII, effects };
  wait(state, 1600);
  expect(text(state, undefined, look)).not.toContain("DANGER");
  wait(state, 830);
  expect(text(state, undefined, look)).toContain("DANGER 10");
});

test("the gauge and the smoke show the wind", () => {
  for (const [speed, arrows] of [[5, "WIND >>"], [-5, "WIND <<"]]) {
    const state = scene(ONE_FIRE, { wind: "yes" });
    state.wind.speed = speed;
    const puffs = picture(game, state).map((row) => row.indexOf("~")).filter((x) => x >= 0);
    expect(gaugeText(state)).toContain(arrows);
    expect(Math.sign(puffs[0] - state.fires[0].x)).toBe(Math.sign(speed));
  }
});

test("all the gauges together fit in 30 columns", () => {
  const state = withPlane(scene(ONE_FIRE, { wind: 4 }), { charges: 6, boostUntil: 600 });
  state.wind.speed = 24;
  expect(gaugeText(state)).toBe("[###] WIND >>> RET 6 BOOST 10");
});

test("a house calls for help, then falls into ruin", () => {
  const state = scene("__________1H________", { growth: 0.25 });
  expect(text(state)).toContain("help!");
  expect(text(state)).toContain("__H|");
  wait(state, 1600);
  expect(text(state)).not.toMatch(/help!|__H\|/i);
});

test("hits show their points, and the stage ends with a tally", () => {
  const state = scene("_H________1_________");
  dropAt(state, 42);
  expect(text(state)).toContain("+10");
  while (state.fires.length) dropAt(state, 42);
  waitUntil(state, () => game.status(state).outcome === "cleared");
  expect(text(state)).toMatch(/SPEED.*\+\d+[^]*ACCURACY +100% +\+1000[^]*HOUSES SAVED +1 of 1/);
});

test("a whole game draws at any size, in 7 bits for ASCII, and leaves the state alone", () => {
  const state = scene("T2T_H_T1TTT##TT~~~~", EVERYTHING, { difficulty: "easy" });
  const sizes = [[1, 1], [48, 22], [80, 22], [120, 34], [160, 46], [330, 90]];
  while (game.status(state).outcome === "playing") {
    wait(state, 157);
    const before = JSON.stringify(state);
    for (const [width, height] of sizes) {
      expect(text(state, { width, height })).toMatch(/^[ -~\n]+$/);
      expect(picture(game, state, { width, height }, UNICODE)).toHaveLength(height);
    }
    expect(JSON.stringify(state)).toBe(before);
  }
});

test("a caption keeps off the plane", () => {
  const state = scene();
  wait(state, 120);
  state.powerUp = { kind: "retardant", x: state.planes[0].x, born: state.tick };
  for (const ticks of [1, 12, 12, 12]) {
    wait(state, ticks);
    expect(text(state)).toContain("|\\___/o\\_");
    expect(text(state)).toContain("\\__===__)");
    expect(text(state)).toContain("RETARDANT +50");
  }
});

test("captions keep off flames and off each other", () => {
  const state = scene("_________2H2________");
  for (const fire of state.fires) fire.size = 9;
  const flames = () => text(state).match(/[%&]/g).length;
  const whole = flames();
  state.effects.push({ kind: "label", x: 38, y: 17, color: 1, text: "A LONG CAPTION", born: 0 });
  expect(flames()).toBe(whole);
  expect(text(state).match(/DANGER 10|A LONG CAPTION/g)).toHaveLength(3);
});

test("in line art the kaiju is named, and never touches a flame", () => {
  const state = scene("TTTTTTTTT3T3TTTTTTTT", { kaiju: "yes" });
  for (let x = 30; x < 56; x += 2) {
    state.kaiju.x = x;
    const shown = text(state, undefined, { ...ASCII, color: false });
    expect(shown).toContain("KAIJU *******");
    expect(shown).not.toMatch(/[%&][#<>|/\\vm=]|[#<>|/\\vm=][%&]/);
  }
});

test("the kaiju hides none of a fire that it stands before", () => {
  const state = scene(ONE_FIRE, { kaiju: "yes" });
  const flames = () => text(state).match(/[%&]/g).length;
  const whole = flames();
  state.kaiju.x = 42;
  expect(flames()).toBe(whole);
});

test.each([ASCII, UNICODE, { ...ASCII, color: false }])(
  "every theme has its own shapes in %j",
  (look) => {
    for (const size of [{ width: 44, height: 16 }, { width: 160, height: 44 }]) {
      const pictures = THEMES.map((theme) => text(scene("TTT2TTT", { theme }), size, look));
      expect(new Set(pictures).size).toBe(THEMES.length);
    }
  },
);
