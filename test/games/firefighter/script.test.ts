import { expect, test } from "vitest";
import { autopilot } from "../../../src/engine/bots.ts";
import { startRun, stepRun } from "../../../src/engine/run.ts";
import { checkScene } from "../../support/scenes.ts";
import { game, gaugeText, plainText } from "./scene.ts";

const WOOD = "TTTTTTTTTT1TTTTTTTTT";
const sourceOf = (lines, land = WOOD) => ["outbreaks: no", ...lines, "---", land].join("\n");

function scripted(lines, land) {
  const levels = [checkScene(game, sourceOf(lines, land)).text];
  const setup = { levels, first: 0, difficulty: "normal", seed: 1, rules: 2, seats: 1 };
  return startRun(game, setup);
}

/** Plays on until the stage's clock shows `seconds`, and returns the state. */
function at(run, seconds, bot = () => 0) {
  while (run.outcome === "playing" && run.state.tick < seconds * 60) stepRun(run, [bot(run, 0)]);
  return run.state;
}

test("fire strikes where and as hard as it says, and adds to par", () => {
  const state = at(scripted(["at 1s: fire large left 90%"]), 1);
  expect(state.fires.slice(1)).toMatchObject([{ x: 12.5, size: 7 }, { x: 72.5, size: 7 }]);
  expect(state.par).toBe(scripted([]).state.par + 2 * 14);
});

test("fire takes its size after its places too", () => {
  const state = at(scripted(["at 1s: fire centre large"], "1TTTTTTTTTTTTTTTTTTT"), 1);
  expect(state.fires[1].size).toBe(7);
  expect(Math.abs(state.fires[1].x - 40)).toBeLessThan(2);
});

test("a line for when no fire is left comes before the stage is won", () => {
  const run = scripted(["at 0 left: fire right"]);
  const places = new Set();
  at(run, 60, (each) => {
    for (const { x } of run.state.fires) places.add(x);
    return autopilot(each, 0);
  });
  expect([[...places], run.outcome]).toEqual([[42.5, 66.5], "won"]);
});

test("wind blows on a calm level for fifteen seconds", () => {
  const run = scripted(["at 1s: wind left 1.5"]);
  expect(gaugeText(at(run, 10))).toContain("WIND <<<");
  expect(gaugeText(at(run, 21))).toContain("WIND -");
});

test("rain stops growth and wets the trees, but cannot cancel a scripted fire", () => {
  const run = scripted(["at 1s: rain 5s", "at 2s: fire left"]);
  const { size } = at(run, 1).fires[0];
  expect(at(run, 5).fires).toMatchObject([{ size }, { size: 2.5 }]);
  expect(plainText(run.state)).toContain("o|o");
  expect(at(run, 7).fires[0].size).toBeGreaterThan(size);
});

test("monsters and power-ups come when called, one of each at a time", () => {
  const run = scripted([
    "at 3s: dragon 2",
    "at 3s: dragon",
    "at 3s: kaiju",
    "at 3s: power-up booster",
  ]);
  expect(at(run, 2)).toMatchObject({ dragon: null, kaiju: null, powerUp: null });
  expect(at(run, 3))
    .toMatchObject({ dragon: { health: 10 }, kaiju: { health: 7 }, powerUp: { kind: "booster" } });
});

test.each([
  "fire huge",
  "fire small large",
  "fire 101%",
  "fire 1% 2% 3% 4% 5% 6% 7%",
  "wind up",
  "wind left 9",
  "rain 21s",
  "dragon 0",
])(
  "%s is refused",
  (action) => {
    expect(checkScene(game, sourceOf([`at 1s: ${action}`])).problems)
      .toMatchObject([{ severity: "error", message: expect.stringContaining("must be") }]);
  },
);

test.each([
  [["rain 20s"], WOOD],
  [[
    "fire large 0% 20% 40% 60% 80% 100%",
    "dragon 4",
    "kaiju 4",
    "wind right 4",
    "power-up",
    "rain",
  ], WOOD],
  [["dragon", "fire", "wind calm"], "___V___"],
])("200 lines of %j leave a stage that ends", (actions, land) => {
  const lines = Array.from(
    { length: 200 },
    (_, line) => `at ${line * 3}s: ${actions[line % actions.length]}`,
  );
  const run = scripted(lines, land);
  const state = at(run, 1000);
  expect(run.outcome).toBe("lost");
  expect(state.par).toBeLessThan(320);
  expect(state.fires.length).toBeLessThan(14);
  expect(JSON.parse(JSON.stringify(state))).toEqual(state);
});
