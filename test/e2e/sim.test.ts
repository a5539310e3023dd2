import { join } from "node:path";
import { expect, test } from "vitest";
import { arcade, scratchFolder, writeIn } from "../support/command.ts";
import { LEVELS } from "../support/levels.ts";

const SHORT = "game: pacmaze\nname: Short\n---\n#####\n#P..#\n#####\n";

function campaign() {
  const folder = scratchFolder();
  writeIn(folder, "1.txt", SHORT);
  writeIn(folder, "2.txt", LEVELS.doomed);
  return folder;
}

const simulated = async (...args) => JSON.parse((await arcade(["sim", ...args, "--json"])).stdout);

test("--by-level plays each level alone, and names the commonest loss", async () => {
  const args = [campaign(), "--by-level", "--player", "person", "--lag", "100", "--runs", "3"];
  const cause = expect.stringContaining("caught");
  expect(await simulated(...args)).toEqual([
    { level: 1, name: "Short", runs: 3, cleared: 3, medianTicks: expect.any(Number), cause: null },
    { level: 2, name: "Doomed", runs: 3, cleared: 0, medianTicks: null, cause },
  ]);
  const { stdout } = await arcade(["sim", ...args, "--level", "doomed"]);
  expect(stdout).toMatch(/^LEVEL +NAME.*\n2 +Doomed +0 of 3 +- +.*caught.*\n$/);
});

test("a person's run over a slow link is recorded with its lag, and verifies", async () => {
  const file = join(scratchFolder(), "run.replay");
  const args = ["pacmaze", "--player", "person", "--ticks", "1500"];
  const [slow] = await simulated(...args, "--lag", "150", "--record", file);
  const [quick] = await simulated(...args);
  expect(slow).toMatchObject({ rules: 2, mode: "campaign", cause: null });
  expect(slow.checksum).not.toBe(quick.checksum);
  expect(await arcade(["replay", file, "--verify"])).toMatchObject({ status: 0 });
});

test.each([["--lag", "1001"], ["--cannon", "glide"], ["--by-level", "--stages", "2"]])(
  "%s %s is a wrong call",
  async (...args) => {
    expect(await arcade(["sim", "invaders", ...args])).toMatchObject({ status: 2, stdout: "" });
  },
);
