import { describe, expect, it } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { writeNative } from "../../src/levels/native.ts";
import { tryLevel, withTrial } from "../../src/levels/trial.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { arcade, scratchFolder, writeIn } from "../support/command.ts";
import { read } from "./support.ts";

const CORRIDOR = "game: pacmaze\n########\n#P..G..#\n########\n";
const trialOf = (level) => tryLevel(level.game, level.text, level);

it.each([
  CORRIDOR,
  `game: firefighter\ngrowth: 4\n3${"_".repeat(38)}3`,
  "game: invaders\nspeed: 4\nfire-rate: 4\nshields: 0\n" +
  `${"A.........".repeat(6)}A......A\n`.repeat(15),
])("warns that the autopilot cannot win %#", (source) => {
  const level = withTrial(read(source));
  expect(level.text).toBeDefined();
  expect(level.problems.at(-1)).toMatchObject({
    severity: "warning",
    message: expect.stringContaining("the autopilot cannot win"),
  });
});

describe.each(GAMES.map((game) => [game.about.id, game]))("%s", (_, game) => {
  it("has a first and a last level, a starter and generated levels that the autopilot wins", () => {
    const generated = [1, 2, 3].map((seed) => game.generate(seed));
    // games/balance.test.ts has it win every level between.
    const { levels } = builtInSet(game);
    for (const text of [levels[0], levels.at(-1), game.about.starter, ...generated]) {
      expect(trialOf(read(writeNative(game.about, text))), text.name).toBe("won");
    }
  });
});

it("leaves a room to the solver, which has proved it", () => {
  const level = read("game: escape\n#####\n#P..E\n#####");
  const status = (state) => ({ ...level.game.status(state), outcome: "lost" });
  expect(withTrial({ ...level, game: { ...level.game, status } }).problems).toEqual([]);
});

it("gives up on the largest maze after few ticks, and then says nothing", () => {
  const rows = [`P${".".repeat(249)}`, ...Array(248).fill(".".repeat(250)), "G".repeat(64)];
  const level = read(`game: pacmaze\n${rows.join("\n")}`);
  let ticks = 0;
  const step = (state, buttons) => (ticks++, level.game.step(state, buttons));
  expect(withTrial({ ...level, game: { ...level.game, step } }).problems).toEqual([]);
  expect(ticks).toBeGreaterThan(0);
  expect(ticks).toBeLessThan(1000);
});

it("is a warning of levels check alone, which still exits 0", async () => {
  const path = writeIn(scratchFolder(), "corridor.txt", CORRIDOR);
  expect(await arcade(["levels", "check", path])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("corridor.txt:2:1: warning: the autopilot cannot win"),
  });
  expect(await arcade(["levels", "show", path])).toMatchObject({ status: 0, stderr: "" });
});
