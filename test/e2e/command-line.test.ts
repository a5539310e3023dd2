import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arcade, execute, LAUNCHER, ROOT, scratchFolder, writeIn } from "../support/command.ts";
import { arcadeHere } from "../support/in-process.ts";
import { LEVELS, listedScores } from "../support/levels.ts";
import { openArcade } from "../support/pty.ts";

async function sim(...args) {
  const result = await arcadeHere(["sim", ...args, "--json"]);
  expect(result).toMatchObject({ status: 0, stderr: "" });
  return JSON.parse(result.stdout);
}

test("the launcher works through relative and absolute links, from any folder", async () => {
  const home = scratchFolder();
  writeIn(home, "A Folder/keep", "");
  symlinkSync(LAUNCHER, join(home, "first"));
  symlinkSync("../first", join(home, "A Folder/arcade"));
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect((await execute("./A Folder/arcade", ["--version"], { home })).stdout).toBe(`${version}\n`);
  expect((await execute("./A Folder/arcade", ["sim", "pacmaze", "--ticks", "1"], { home })).status)
    .toBe(0);
});

test.each([
  [["play", "invaders"], "--allow-write=HOME/.arcade --allow-run"],
  [["scores"], ""],
  [["scores", "import", "x"], "--allow-write=HOME/.arcade"],
  [["sim", "invaders"], "--allow-write"],
  [["play", "serve"], "--allow-write=HOME/.arcade --allow-run"],
])("%j runs without the network, and with %j", async (args, expected) => {
  const home = scratchFolder();
  const { stderr } = await execute("sh", ["-x", LAUNCHER, ...args, "--help"], { home });
  const granted = stderr.match(/^\+ exec .*/m)[0].match(/--allow-(?!read|env|sys)[^\s']+/g) ?? [];
  expect(granted.join(" ").replace(home, "HOME")).toBe(expected);
});

test.each([
  [["scroes"], 'Did you mean "arcade scores"?'],
  [["invaders"], 'Did you mean "arcade play invaders"?'],
  [["play"], "missing required argument"],
  [["play", "invadrs"], "Did you mean invaders?"],
  [["play", "invaders", "--level", "99"], "First Contact"],
  [["play", "invaders", "--difficulty", "brutal"], "easy, normal, hard"],
  [["play", "invaders", "--plain"], "only Escape"],
  [["sim", "invaders", "--seed", "1.5"], "whole number"],
  [["scores", "--top", "0"], "whole number"],
  [["scores", "--json", "--csv"], "cannot be used with"],
  [["play", ""], "an argument is empty"],
  [["levels", "convert", "escape", ""], "an argument is empty"],
  [["sim", "escape", "--record", ""], "--record is empty"],
  [["sim", "escape", "--seed", "4294967295", "--runs", "2"], "lower --seed"],
  [["scores", "--x\x1b[2J"], "unknown option '--x?[2J'"],
  [["scores", "tetris"], "The games are"],
])("the wrong call %j exits 2 with advice", async (args, advice) => {
  const { status, stdout, stderr } = await arcadeHere(args);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(advice)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a real start ends a wrong call in the same way", async () => {
  for (const args of [["scroes"], ["scores", "--top", "0"]]) {
    expect(await arcade(args)).toEqual(await arcadeHere(args));
  }
});

test("a bad level gets its place and cause before the screen is taken over", async () => {
  const home = scratchFolder();
  writeIn(home, "bad.txt", LEVELS.shaft.replace("#.#", "#?#"));
  const terminal = openArcade(["play", "bad.txt"], { home });
  expect(await terminal.exited()).toBe(1);
  expect(terminal.output()).toMatch(
    /^bad\.txt:5:2: error: unknown glyph "\?".*\r\n {2}#\?#\r\n {3}\^\r\n$/,
  );
});

test.each([["empty", "no level files"], ["missing/", "no such file or folder"]])(
  "the level folder %s is named in its error",
  async (folder, cause) => {
    const home = scratchFolder();
    writeIn(home, "empty/notes.md", "");
    expect(await arcade(["play", folder], { home }))
      .toMatchObject({
        status: 1,
        stderr: expect.stringMatching(new RegExp(`^${folder}.*${cause}`)),
      });
  },
);

test("sim repeats itself, counts seeds up, and stops where it is told", async () => {
  const runs = await sim("invaders", "--seed", "7", "--runs", "2", "--ticks", "900");
  expect(runs).toMatchObject(
    [7, 8].map((seed) => ({ game: "invaders", seed, ticks: 900, outcome: "playing" })),
  );
  expect(await sim("invaders", "--seed", "8", "--ticks", "900")).toEqual([runs[1]]);
  const [first, second] = await sim("invaders", "--runs", "2", "--stages", "1");
  expect(first.ticks).not.toBe(second.ticks);
  expect(await sim("escape", "--stages", "2")).toMatchObject([{
    outcome: "won",
    stagesCleared: 2,
  }]);
  expect(await sim("firefighter", "--player", "idle")).toMatchObject([{
    outcome: "lost",
    score: 0,
  }]);
});

test("line mode works through a pipe, and saves the score of a finished game only", async () => {
  const home = scratchFolder();
  const play = (input) =>
    arcade(["play", writeIn(home, "door.txt", LEVELS.door), "--plain"], { home, input });
  expect(await play("w\n")).toMatchObject({ status: 0, stderr: "" });
  expect(await listedScores(home)).toEqual([]);
  const { stdout } = await play("jump\n  D \r\n");
  expect(stdout).toMatch(/not a move[^]*YOU WIN/);
  expect(stdout).toMatch(/^[\n -~]*$/);
  expect(await listedScores(home)).toMatchObject([{ game: "escape", level: "One Step" }]);
});
