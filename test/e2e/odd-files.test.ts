import { execFileSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arcade, execute, LAUNCHER, scratchFolder, writeIn } from "../support/command.ts";
import { enterName, LEVELS, listedScores, playLevel } from "../support/levels.ts";

const shell = (script, options) => execute("sh", ["-c", script, LAUNCHER], options);

test.each([
  [["replay", "/dev/stdin", "--verify"], "it is not a replay"],
  [["play", "/dev/missing", "--watch"], "no such file"],
  [["levels", "new", "escape", "/dev/stdout"], "cannot write the level"],
])("%j, a path that Deno guards, gets one plain line", async (args, cause) => {
  const { status, stderr } = await arcade(args);
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(stderr).toMatch(/^(?!.*--allow).*\n$/);
});

test("a long simulation ends as soon as its reader has gone", async () => {
  const result = await shell('"$0" sim escape --runs 1000000 | head -n 1');
  expect(result).toMatchObject({ stdout: expect.stringContaining("seed 1:"), stderr: "" });
});

test.skipIf(!existsSync("/dev/full"))("output to a full disk fails in one line", async () => {
  expect(await shell('"$0" scores --json > /dev/full'))
    .toMatchObject({ status: 1, stderr: "arcade: cannot write the output: the disk is full\n" });
});

test("--force writes through a link, keeps the permissions, and replaces no pipe", async () => {
  const home = scratchFolder();
  const [file, link, pipe] = [writeIn(home, "file", ""), join(home, "link"), join(home, "pipe")];
  chmodSync(file, 0o600);
  symlinkSync(file, link);
  execFileSync("mkfifo", [pipe]);
  await arcade(["levels", "new", "escape", link, "--force"]);
  expect(readFileSync(file, "utf8")).toContain("game: escape");
  expect([lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o600]);
  expect(await arcade(["sim", "escape", "--ticks", "1", "--record", pipe, "--force"]))
    .toMatchObject({ status: 1, stderr: expect.stringContaining("not a plain file") });
});

test("a named pipe among the levels is passed over", async () => {
  const home = scratchFolder();
  writeIn(home, "rooms/door.txt", LEVELS.door);
  execFileSync("mkfifo", [join(home, "rooms/pipe.txt")]);
  expect((await arcade(["levels", "check", "rooms"], { home })).status).toBe(0);
});

test("scores are imported from standard input, up to a limit of lines", async () => {
  const home = scratchFolder();
  const load = (input) => arcade(["scores", "import", "-"], { home, input });
  expect(await load("A 1\n".repeat(200_001)))
    .toMatchObject({ status: 1, stderr: expect.stringContaining("200000 lines") });
  await load(`${"\n".repeat(199_999)}abc, 12\n`);
  expect(await listedScores(home)).toMatchObject([{ name: "ABC", score: 12 }]);
});

test("with pipes for its scores and settings, the game says so and plays", async () => {
  const home = scratchFolder();
  mkdirSync(join(home, ".arcade"));
  execFileSync("mkfifo", ["scores.jsonl", "settings.json"], { cwd: join(home, ".arcade") });
  expect(await arcade(["scores"], { home }))
    .toMatchObject({ status: 1, stderr: expect.stringContaining("not a plain file") });
  expect((await arcade(["doctor"], { home })).stdout).toContain("cannot be read");
  const terminal = await playLevel("door", { home });
  await terminal.see("settings.json is damaged: it is not a plain file");
  await terminal.see("scores.jsonl cannot be read");
  terminal.type("d");
  await enterName(terminal, "abc");
  await terminal.see("not saved: it is not a plain file");
});

test("a pipe that is named on the command line is read", async () => {
  const script = `"$0" scores import <(sleep 0.1; echo abc,12) &&
    "$0" sim escape --record run.replay >&2 && "$0" replay <(cat run.replay) --verify`;
  expect(await execute("bash", ["-c", script, LAUNCHER]))
    .toMatchObject({ status: 0, stdout: expect.stringMatching(/^Imported 1 score.*\nverified/) });
});
