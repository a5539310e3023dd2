import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { invaders } from "../../../src/games/invaders/game.ts";
import { checkScene, picture } from "../../support/scenes.ts";
import { block, CLASSIC, wave } from "./support.ts";

const messages = (source) => checkScene(invaders, source).problems.map(({ message }) => message);

test("the first wave is 5 by 11, and no two waves have one formation", () => {
  const folder = new URL("../../../levels/invaders/", import.meta.url);
  const grids = readdirSync(folder).sort().map((file) =>
    readFileSync(new URL(file, folder), "utf8").split("---\n")[1].trim()
  );
  expect(grids[0]).toBe(CLASSIC);
  expect(new Set(grids).size).toBe(grids.length);
});

test.each([
  ["...", /no aliens/],
  [block(51, 10), /510 aliens.*limit is 500/],
  [block(69, 1), /69 columns.*limit is 68/],
  [block(1, 16), /16 rows.*limit is 15/],
  ["HHH\nG.G", /no core.*add an O/],
  ["HOH\nHHH", /no shot can reach this core/],
  ["GGH\nOOH", /no shot can reach this gun.*H or O/],
  [block(24, 1, "O"), /boss is 24 columns.*limit is 23/],
  [block(1, 11, "O"), /boss is 11 rows.*limit is 10/],
  ["HOH.A", /rows below the boss/],
  [`${block(1, 10, "O")}\n${block(1, 5)}`, /boss and its aliens may have 14 rows/],
  ["FFA", /bonus round has only flyers/],
  ["at 1s: reinforce AOA\nA", /row of up to 11 aliens/],
  ["shields: 9\nA", /from 0 to 8/],
])("refusal %# names its cause", (source, message) => {
  expect(messages(source)).toEqual([expect.stringMatching(message)]);
  expect(checkScene(invaders, source).text).toBeUndefined();
});

test("every limit is reported at once, at the first alien past it", () => {
  const { problems } = checkScene(invaders, block(250, 250));
  expect(problems.map(({ line, column }) => [line, column])).toEqual([[2, 69], [4, 1], [17, 1]]);
});

test("a hidden core is reported where it is, and one open column is enough", () => {
  expect(checkScene(invaders, "---\n.HOO\n.HHH").problems).toMatchObject([{ line: 3, column: 3 }]);
  expect(messages("---\n.HOO\n.HHP")).toEqual([]);
});

test("a formation that lands too soon plays, with a warning", () => {
  const { problems, text } = checkScene(invaders, `speed: 4\n${block(68, 7)}`);
  expect(problems).toMatchObject([{ severity: "warning", line: 2 }]);
  expect(text).toBeDefined();
});

test("empty margins do not count", () => {
  const margin = `${block(200, 30, ".")}\n`;
  const padded = wave(`${margin}${".".repeat(100)}A.B\n${margin}`);
  expect(padded.aliens).toEqual(wave("A B").aliens);
});

test.each([[25, 10], [50, 10], [68, 7], [33, 15]])("%i by %i aliens all show", (width, height) => {
  const field = picture(invaders, wave(block(width, height))).slice(0, 17).join("");
  expect(field.match(/M/g)).toHaveLength(width * height);
});

test("generated waves of any size have no flaws", () => {
  const side = fc.integer({ min: 0, max: 300 });
  const size = fc.option(fc.record({ width: side, height: side }), { nil: undefined });
  const property = fc.property(fc.integer(), size, (seed, wanted) => {
    expect(invaders.readLevel(invaders.generate(seed, wanted)).flaws).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("any small formation plays to an end, and its state survives JSON", () => {
  const row = fc.stringMatching(/^[ABC][ABC.]{0,24}$/, { size: "max" });
  const property = fc.property(fc.array(row, { minLength: 1, maxLength: 9 }), (rows) => {
    const state = wave(`speed: 4\n---\n${rows.join("\n")}`);
    while (invaders.status(state).outcome === "playing" && state.tick < 30_000) {
      invaders.step(state, [invaders.autopilot(state, 0)]);
    }
    expect(invaders.status(state).outcome).not.toBe("playing");
    expect(JSON.parse(JSON.stringify(state))).toEqual(state);
  });
  fc.assert(property, { seed: 1, numRuns: 8 });
});

test.each([
  ["at 4 left: say Now\n---\nGOG\nAAA", /starts with 3/],
  ["at 2s: reinforce\n---\nFF", /no aliens come in a bonus round/],
  ["at 0 left: reinforce\n---\nGOG", /ends with its boss/],
  [`${"at 2s: reinforce\n".repeat(13)}---\nAA`, /only 12 rows/],
])("a script line that cannot do what it says gets a warning, case %#", (source, warning) => {
  expect(checkScene(invaders, source).problems).toMatchObject([
    { severity: "warning", message: expect.stringMatching(warning) },
  ]);
});

test("a wave from before a setting was taken plays, whatever it has under that key", () => {
  const keys = invaders.about.settings.map(({ key }) => key);
  const strict = keys.filter((key) => !checkScene(invaders, `${key}: lots\n---\nAAA`).text);
  expect(strict).toEqual(["shields", "speed", "fire-rate", "charge-rate", "saucer"]);
  expect(messages("weapons: lance bow\n---\nA")).toEqual([
    expect.stringContaining("any of rapid, spread, lance"),
  ]);
  expect(wave("bombs: 20\n---\nAAA").level).toEqual(wave("AAA").level);
});
