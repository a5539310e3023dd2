import fc from "fast-check";
import { expect, test } from "vitest";
import { FIRE } from "../../../src/engine/buttons.ts";
import { createRng } from "../../../src/engine/rng.ts";
import { checkScene, hold, picture, UNICODE } from "../../support/scenes.ts";
import { game, scene } from "./scene.ts";

const problemsOf = (source) => checkScene(game, source).problems;

test("a single row is stretched over the field", () => {
  const { fires, level } = scene("1_H_~~#3");
  expect(fires).toMatchObject([{ x: 5.5, size: 2.5 }, { x: 75.5, size: 7 }]);
  expect(level.plots.filter(({ kind }) => kind === "house")).toMatchObject([{ x: 25.5 }]);
  expect(level.cover.slice(39, 61)).toBe(`_${"~".repeat(20)}#`);
});

test("more rows make hills", () => {
  const [valley, summit] = scene("    2\n   T#\n2TT##").fires;
  expect(valley.y - summit.y).toBeCloseTo(3);
});

test("a fire above a house burns that house", () => {
  expect(scene("  2\n__H__").level.plots).toEqual([{ kind: "house", x: 40.5, fire: 2 }]);
});

test.each([
  ["yes", 1],
  ["no", 0],
  ["1,5", 1.5],
])("settings take %s", (value, amount) => {
  const settings = { wind: value, dragon: value, kaiju: value, "power-ups": value };
  const expected = { wind: amount, dragon: amount, kaiju: amount, supplies: { rate: amount } };
  expect(scene("T2T", settings).level).toMatchObject(expected);
});

test.each([
  ["name: Empty", "error", /no land/],
  ["---\nTTHTT", "error", /no fire/],
  ["power-ups: lots\n---\nT2T", "error", /retardant, booster, yes, no or a number/],
  [`growth: 4\n---\n_${"3".repeat(17)}_`, "error", /no plane can/],
  [`growth: 4\n---\n1T1T1T1`, "warning", /faster than water/],
  [`---\n22${"T".repeat(100)}`, "warning", /merge, leaving 1 of 2/],
  ["---\nT2T\n# #", "warning", /hangs in the air/],
])("%j is reported", (source, severity, message) => {
  expect(problemsOf(source)).toMatchObject([{ severity, message: expect.stringMatching(message) }]);
});

test("everything buried is reported at its place", () => {
  expect(problemsOf("---\n2TT#\n#H#1")).toMatchObject([
    { severity: "warning", line: 4, column: 2 },
    { severity: "error", line: 4, column: 4 },
  ]);
});

test("any grid is either refused with a reason or plays", () => {
  const glyph = fc.constantFrom(..."   __TTTTH~~###123V");
  const grids = fc.integer({ min: 0, max: 120 }).chain((width) =>
    fc.array(fc.string({ unit: glyph, minLength: width, maxLength: width }), { maxLength: 2 })
  );
  const settings = {
    ...{ wind: "4", dragon: "yes", kaiju: "yes", outbreaks: "4", "power-ups": "4" },
    ...{ spread: "4", firebreaks: "4", tank: "1", forest: "1%", streaks: "yes" },
  };
  let played = 0;
  const playsOrIsRefused = fc.property(grids, (rows) => {
    const { level, flaws } = game.readLevel({ name: "any", settings, rows });
    expect(flaws.some(({ severity }) => severity === "error")).toBe(level === undefined);
    if (!level) return;
    played++;
    const setup = {
      seats: 1 + played % 4,
      stage: 1,
      lap: 0,
      difficulty: "hard",
      tuning: game.revisions.at(-1).tuning,
    };
    const state = game.start({ ...setup, level, rng: createRng(1) });
    hold(game, state, FIRE, 600);
    expect(picture(game, state, undefined, UNICODE)).toHaveLength(22);
    expect(JSON.parse(JSON.stringify(state))).toEqual(state);
  });
  fc.assert(playsOrIsRefused, { seed: 1, numRuns: 120 });
  expect(played).toBeGreaterThan(10);
});

test("generated levels and the starter have no flaws", () => {
  const size = fc.record({ width: fc.nat(300), height: fc.nat(300) });
  const isSound = fc.property(fc.nat(), fc.option(size, { nil: undefined }), (seed, wanted) => {
    expect(game.readLevel(game.generate(seed, wanted)).flaws).toEqual([]);
  });
  fc.assert(isSound, { seed: 1, numRuns: 300 });
  expect(game.readLevel(game.about.starter).flaws).toEqual([]);
});

test("lives count only for a run that starts on the level", () => {
  const first = scene("T2T", { lives: 5 });
  expect([first.planes[0].lives, scene("T2T", { lives: 1 }, { previous: first }).planes[0].lives])
    .toEqual([5, 5]);
});
