import { expect, test } from "vitest";
import { autopilot } from "../../../src/engine/bots.ts";
import { LEFT, RIGHT } from "../../../src/engine/buttons.ts";
import { startRun, stepRun } from "../../../src/engine/run.ts";
import { builtInSet } from "../../../src/store/levels/level-files.ts";
import { game } from "./scene.ts";
import { wiggler } from "./wiggler.ts";

const { levels } = builtInSet(game);
const NUMBERS = levels.map((_, index) => index + 1);
const SEEDS = [1, 2, 3, 4, 5];

function clears(number, seed, bot, difficulty = "normal") {
  const run = startRun(game, { levels, first: number - 1, difficulty, seed, rules: 2, seats: 1 });
  while (run.outcome === "playing" && run.stagesCleared === 0) stepRun(run, [bot(run, 0)]);
  return run.stagesCleared > 0;
}

test.each(NUMBERS)("the autopilot clears level %i on easy, at a person's pace", (number) => {
  const turns = [];
  const noted = (run) => {
    const buttons = autopilot(run, 0);
    if (buttons & (LEFT | RIGHT)) turns.push(run.tick);
    return buttons;
  };
  expect(clears(number, 1, noted, "easy")).toBe(true);
  const gaps = turns.slice(1).map((tick, index) => tick - turns[index]);
  expect(gaps.length).toBeGreaterThan(0);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(15);
});

test("wiggling over the nearest fire clears level 1, and with trips to the lake level 5", () => {
  expect(SEEDS.filter((seed) => !clears(1, seed, wiggler(false)))).toEqual([]);
  expect(clears(5, 1, wiggler(true))).toBe(true);
});

test.each(NUMBERS.slice(-5))("it fails level %i, with those trips or without", (number) => {
  for (const fetches of [false, true]) {
    expect(SEEDS.filter((seed) => clears(number, seed, wiggler(fetches)))).toEqual([]);
  }
});
