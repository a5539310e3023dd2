import { expect, test } from "vitest";
import { NONE } from "../../../src/engine/buttons.ts";
import { invaders } from "../../../src/games/invaders/game.ts";
import { block, calm, CLASSIC, hold, shootFrom, waitFor } from "./support.ts";

const meanX = ({ aliens }) => aliens.reduce((sum, { x }) => sum + x, 0) / aliens.length;

function columnsIn(state, ticks) {
  const before = meanX(state);
  hold(state, NONE, ticks);
  return meanX(state) - before;
}

test("the march ripples from the bottom row, one alien at a time", () => {
  const state = calm(CLASSIC, ["march"]);
  hold(state, NONE, 20);
  const moved = state.aliens.filter(({ pose }) => pose === 1).map(({ row }) => row);
  expect(moved).toEqual([...new Array(11).fill(4), 3, 3, 3]);
});

test.each([[11, 5], [5, 2], [2, 2]])("%i by %i aliens go 0.536 / N widths a second", (w, h) => {
  const state = calm(block(w, h), ["march"]);
  expect(columnsIn(state, 120) * w * h / 2 / 80).toBeCloseTo(0.536, 1);
});

test("the last alien is faster going right", () => {
  const state = calm("A", ["march"]);
  expect(columnsIn(state, 20)).toBe(20);
  waitFor(state, () => state.march.heading < 0);
  expect(columnsIn(state, 28)).toBe(-20);
});

test("speed, difficulty and laps change the pace", () => {
  const pace = (header, setup) => columnsIn(calm(header + CLASSIC, ["march"], setup), 120);
  const normal = pace("", {});
  expect(pace("speed: 2\n", {}) / normal).toBeCloseTo(2, 1);
  expect(pace("", { difficulty: "easy" })).toBeLessThan(normal);
  expect(pace("", { difficulty: "hard" })).toBeGreaterThan(normal);
  expect(pace("", { lap: 1 })).toBeGreaterThan(normal);
});

test("a kill halts the march for 16 ticks", () => {
  const state = calm(CLASSIC, ["march"]);
  expect(shootFrom(state, state.aliens[5].x)).toEqual(["kill"]);
  expect(columnsIn(state, 16)).toBe(0);
  expect(columnsIn(state, 2)).toBeGreaterThan(0);
});

test("at a wall the formation drops a row and turns back", () => {
  const state = calm(CLASSIC, ["march"]);
  waitFor(state, () => state.aliens.at(-1).y === 2);
  expect(new Set(state.aliens.map(({ y }) => y))).toEqual(new Set([2, 4, 6, 8, 10]));
  expect(Math.max(...state.aliens.map(({ x }) => x + 2.5))).toBe(77);
});

test.each([[1, 11], [2, 8], [3, 6], [4, 5], [6, 5], [7, 4], [9, 4], [10, 8], [17, 4]])(
  "wave %i lands after %i drops, which ends the game at once",
  (stage, drops) => {
    const state = calm("AAA", ["march"], { stage });
    const top = state.aliens[0].y;
    waitFor(state, () => invaders.status(state).outcome === "lost");
    expect(state.aliens[0].y - top).toBe(drops);
    expect(state.cannons[0].lives).toBe(0);
  },
);

test("aliens with no gaps between them never step onto each other", () => {
  const state = calm(`speed: 4\n${block(60, 8)}`, ["march"]);
  while (state.aliens.at(-1).y < 4) {
    hold(state, NONE, 23);
    expect(new Set(state.aliens.map(({ x, y }) => x + 100 * y)).size).toBe(480);
  }
});

test("two far-flung aliens drop at most once a second", () => {
  const state = calm(`speed: 4\nA${".".repeat(66)}A`, ["march"]);
  expect(waitFor(state, () => state.phase === "landed")).toBeGreaterThanOrEqual(10 * 60);
});

test("aliens rub out the shields they pass over", () => {
  const state = calm("shields: 4\nAAAAAAAAAAA", ["march"], { stage: 9 });
  waitFor(state, () => state.phase === "landed");
  expect(state.shields.every((cells) => cells === 0)).toBe(true);
});
