import { join } from "node:path";
import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { arcade, scratchFolder, writeIn } from "../support/command.ts";
import { arcadeHere } from "../support/in-process.ts";
import { LEVELS } from "../support/levels.ts";
import { loadAttempt, saveAttempt } from "../support/replays.ts";

const SHORT = "game: pacmaze\nname: Short\n---\n#####\n#P..#\n#####\n";
const HALL = "game: escape\n---\n#####\n#P..E\n#####\n";

function campaign() {
  const folder = scratchFolder();
  writeIn(folder, "1.txt", SHORT);
  writeIn(folder, "2.txt", LEVELS.doomed);
  return folder;
}

const simulated = async (...args) =>
  JSON.parse((await arcadeHere(["sim", ...args, "--json"])).stdout);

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
    expect(await arcadeHere(["sim", "invaders", ...args])).toMatchObject({ status: 2, stdout: "" });
  },
);

test("a race names each seat's score and the winner, and so does its cast", async () => {
  const folder = scratchFolder();
  const [level, file] = [writeIn(folder, "hall.txt", HALL), join(folder, "race.replay")];
  const race = ["--players", "2", "--together", "race", "--record", file];
  const { stdout } = await arcade(["sim", level, ...race]);
  const [, winner] = /seat (\d) wins, score 2000 \(1000 \+ 1000\)/.exec(stdout);
  saveAttempt(file, { ...loadAttempt(file), names: ["ANN", "BOB"] });
  const cast = await arcade(["replay", file, "--verify", "--cast", "-"]);
  expect(cast.stderr).toMatch(new RegExp(`^verified: escape.*, seat ${winner} wins at `));
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const frames = cast.stdout.trim().split("\n").slice(1, -1).map((line) => JSON.parse(line)[2]);
  await new Promise((resolve) => emulator.write(frames.join(""), resolve));
  const row = (y) => emulator.buffer.active.getLine(y).translateToString(true);
  expect(row(1)).toMatch(/1 ANN .*2 BOB /);
  expect(row(23)).toContain(`PLAYER ${winner} ${["ANN", "BOB"][winner - 1]} WINS`);
});

test("--verify holds a daily to the levels of its day", async () => {
  const file = join(scratchFolder(), "daily.replay");
  await arcadeHere(["sim", "escape", "--date", "2027-01-01", "--stages", "1", "--record", file]);
  const { stdout, stderr } = await arcadeHere(["replay", file, "--verify"]);
  expect([stdout, stderr]).toEqual([
    expect.stringMatching(/those of the daily of 2027-01-01\n$/),
    "",
  ]);
  const attempt = loadAttempt(file);
  attempt.recording.run.setup.levels.at(-1).settings.monsters = "0";
  saveAttempt(file, attempt);
  const forged = await arcadeHere(["replay", file, "--verify"]);
  expect([forged.status, forged.stdout]).toEqual([1, ""]);
  expect(forged.stderr).toContain("its levels are not those of the daily of 2027-01-01");
});
