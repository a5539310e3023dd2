import fc from "fast-check";
import { expect, test } from "vitest";
import { FIRE, LEFT, NONE, RIGHT } from "../../../src/engine/buttons.ts";
import { invaders } from "../../../src/games/invaders/game.ts";
import { ASCII, picture, UNICODE } from "../../support/scenes.ts";
import { addBomb, calm, CLASSIC, hold, shootFrom, waitFor, wave } from "./support.ts";

test.each([[ASCII, "["], [UNICODE, "▀"]])("a tap shows at once as one column", (look, edge) => {
  const state = calm("A");
  const column = () => picture(invaders, state, undefined, look)[21].indexOf(edge);
  for (const [button, shift] of [[RIGHT, 1], [RIGHT, 1], [LEFT, -1]]) {
    const before = column();
    hold(state, button);
    expect(column()).toBe(before + shift);
    hold(state, NONE, 5);
    expect(column()).toBe(before + shift);
  }
});

test("a held key moves 0.268 widths a second, and a reversal steps at once", () => {
  const state = calm("A");
  state.cannons[0].x = 10.5;
  hold(state, RIGHT, 120);
  expect(state.cannons[0].x - 10.5).toBe(Math.ceil(2 * 0.268 * 80));
  hold(state, LEFT);
  expect(state.cannons[0].x - 10.5).toBe(42);
  hold(state, LEFT, 300);
  expect(state.cannons[0].x).toBe(2.5);
});

test("no way of pressing outruns holding", () => {
  const button = fc.constantFrom(RIGHT, RIGHT, RIGHT, NONE, LEFT, LEFT | RIGHT);
  const presses = fc.array(button, { maxLength: 90, size: "max" });
  const property = fc.property(presses, (buttons) => {
    const [masher, holder] = [calm("A"), calm("A")];
    for (const pressed of buttons) hold(masher, pressed);
    hold(holder, RIGHT, buttons.length);
    expect(masher.cannons[0].x).toBeLessThanOrEqual(holder.cannons[0].x);
  });
  fc.assert(property, { seed: 1 });
});

test("one shot flies at a time, at 0.938 heights a second, and a miss costs 16 ticks", () => {
  const state = calm("A");
  state.cannons[0].x = 5.5;
  const flight = Math.ceil(20 / (0.938 * 22 / 60));
  hold(state, FIRE, flight - 1);
  expect(state.cannons[0].shots).toHaveLength(1);
  hold(state, FIRE, 16);
  expect([state.cannons[0].shots, state.cannons[0].shotsFired]).toEqual([[], 1]);
  hold(state, FIRE);
  expect(state.cannons[0].shotsFired).toBe(2);
});

test.each([[8, 2], [14, 1]])("a press %i ticks early leaves %i shots fired", (early, fired) => {
  const state = calm("A");
  shootFrom(state, 5.5);
  waitFor(state, () => state.tick === state.cannons[0].readyAt - early);
  hold(state, FIRE);
  hold(state, NONE, 30);
  expect(state.cannons[0].shotsFired).toBe(fired);
});

test("auto-repeat fires just as a held key does", () => {
  const [held, repeated] = [wave(CLASSIC), wave(CLASSIC)];
  for (let tick = 0; tick < 500; tick++) {
    hold(held, FIRE);
    hold(repeated, tick % 3 ? NONE : FIRE);
    expect(repeated.cannons[0].shots).toEqual(held.cannons[0].shots);
  }
  expect(held.cannons[0].shotsFired).toBeGreaterThan(5);
});

test("a slow press at close range fires once", () => {
  const state = calm("shields: 4\nA");
  hold(state, FIRE, 7);
  hold(state, NONE, 60);
  expect(state.cannons[0].shotsFired).toBe(1);
});

test.each([[0, 2], [2, 2], [-2, 2], [3, 3]])(
  "a bomb %i columns off leaves %i lives",
  (off, lives) => {
    const state = calm("A");
    addBomb(state, state.cannons[0].x + off, 19);
    waitFor(state, () => state.bombs.length === 0);
    expect(state.cannons[0].lives).toBe(lives);
  },
);

test("a death stops the march, and the next cannon is safe for two seconds", () => {
  const state = calm(CLASSIC, ["march"]);
  const bombCannon = () => {
    addBomb(state, state.cannons[0].x, 20.2);
    return hold(state, NONE).map(({ kind }) => kind);
  };
  expect(bombCannon()).toEqual(["death"]);
  const formation = structuredClone(state.aliens);
  waitFor(state, () => state.phase === "playing");
  expect(state.aliens).toEqual(formation);
  state.guns.readyAt = 1e9;
  hold(state, NONE, 118);
  expect(bombCannon()).toEqual(["blocked"]);
  expect(bombCannon()).toEqual(["death"]);
});

test("the third death loses the game", () => {
  const state = wave(CLASSIC);
  const deaths = hold(state, NONE, 6000).filter(({ kind }) => kind === "death");
  expect(deaths).toHaveLength(3);
  expect(invaders.status(state)).toMatchObject({ seats: [{ lives: 0 }], outcome: "lost" });
});

test("1500 points give one extra life in a whole run", () => {
  const state = calm("AAA");
  state.cannons[0].score = 1490;
  expect(shootFrom(state, state.aliens[0].x)).toEqual(["kill", "extra-life"]);
  const next = calm("AAA", [], { previous: state, stage: 2 });
  expect(shootFrom(next, next.aliens[0].x)).toEqual(["kill"]);
  expect(invaders.status(next)).toMatchObject({ seats: [{ score: 1510, lives: 4 }] });
});
