import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { exists } from "../../src/store/files.ts";
import { arcade, ROOT, scratchFolder, writeIn } from "../support/command.ts";
import { arcadeHere } from "../support/in-process.ts";
import {
  enterName,
  LEVELS,
  listedScores,
  playLevel,
  scoreFile,
  scoreLine,
} from "../support/levels.ts";
import { KEY, openArcade } from "../support/pty.ts";

const FIXTURES = join(ROOT, "test/fixtures/replays");

async function recorded(game, ticks) {
  const home = scratchFolder();
  const { stdout } = await arcadeHere([
    "sim",
    game,
    "--ticks",
    `${ticks}`,
    "--record",
    "run.replay",
    "--json",
  ], { home });
  return { home, path: join(home, "run.replay"), result: JSON.parse(stdout)[0] };
}

test.each(["firefighter", "invaders", "pacmaze", "escape"])(
  "%s: the stored version-1 replay verifies",
  async (game) => {
    expect(await arcade(["replay", join(FIXTURES, `${game}-v1.replay`), "--verify"]))
      .toMatchObject({ status: 0, stdout: expect.stringContaining(`verified: ${game}`) });
  },
);

test.each(["firefighter", "invaders", "pacmaze"])(
  "five minutes of %s verify, in under 20 KB",
  async (game) => {
    const { home, path, result } = await recorded(game, 18_000);
    expect(statSync(path).size / result.ticks * 18_000).toBeLessThan(20_000);
    expect((await arcadeHere(["replay", path, "--verify"], { home })).stdout).toContain(
      `score ${result.score},`,
    );
    expect(await listedScores(home)).toEqual([]);
  },
);

test("a cut, edited or oversized file is refused with the reason", async () => {
  const { home, path } = await recorded("invaders", 2000);
  const bytes = readFileSync(path);
  const edited = (change) => {
    const file = JSON.parse(gunzipSync(bytes).toString());
    change(file);
    return gzipSync(JSON.stringify(file));
  };
  const cases = [
    [bytes.subarray(0, bytes.length - 9), "cut short"],
    [edited((file) => file.end.score += 10), "its score is"],
    [edited((file) => file.seed++), "play differs from the recording by 0:10"],
    [edited((file) => file.players[0][2] ^= 3), "play differs"],
    [edited((file) => file.end.ticks = 2e6), "6 hours"],
    [edited((file) => file.v = 3), "update arcade"],
    [edited((file) => file.rules = 99), "later rules (99): update arcade"],
    [new Uint8Array(16 * 1024 * 1024 + 1), "16 MiB"],
    [gzipSync(new Uint8Array(40 * 1024 * 1024)), "16 MiB"],
    [LEVELS.door, "not a replay"],
  ];
  for (const [content, reason] of cases) {
    expect(await arcadeHere(["replay", writeIn(home, "bad.replay", content), "--verify"], { home }))
      .toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(reason) });
  }
});

test("a score's replay outlives its level file, and exposes an edited score", async () => {
  const home = scratchFolder();
  await arcade(["play", writeIn(home, "door.txt", LEVELS.door), "--plain"], { home, input: "d\n" });
  writeIn(home, "door.txt", "gone");
  const [{ id, score }] = await listedScores(home);
  expect((await arcade(["replay", id, "--verify"], { home })).status).toBe(0);
  const honest = JSON.parse(scoreFile(home));
  writeIn(
    home,
    ".arcade/scores.jsonl",
    scoreLine({ ...honest, level: "built-in", set: undefined }),
  );
  expect(await arcadeHere(["replay", id, "--verify"], { home }))
    .toMatchObject({ status: 1, stderr: expect.stringMatching(/has.*built-in.*scores.*One Step/) });
  writeIn(
    home,
    ".arcade/scores.jsonl",
    scoreLine(honest).replace(`:${score},`, ":999999,") + scoreLine(),
  );
  expect(await arcadeHere(["replay", id, "--verify"], { home }))
    .toMatchObject({ status: 1, stderr: expect.stringContaining("the table has 999999") });
  expect((await arcadeHere(["replay", "id"], { home })).stderr).toContain("has no replay");
  expect((await arcadeHere(["replay", "nope"], { home })).stderr).toContain(
    "no score with this ID",
  );
});

test("--cast writes an asciicast that ends on the last frame, and overwrites only with --force", async () => {
  const { home, path, result } = await recorded("pacmaze", 600);
  expect((await arcade(["replay", path, "--cast", "run.cast"], { home })).status).toBe(0);
  const [header, ...events] = readFileSync(join(home, "run.cast"), "utf8").trim().split("\n").map((
    line,
  ) => JSON.parse(line));
  expect(header).toMatchObject({ version: 2, width: 80, height: 24 });
  expect(events.length).toBeGreaterThan(10);
  expect(
    events.every(([time, kind], index) => kind === "o" && time >= (events[index - 1]?.[0] ?? 0)),
  ).toBe(true);
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  await new Promise((resolve) =>
    emulator.write(events.map(([, , text]) => text).join(""), resolve)
  );
  expect(emulator.buffer.active.getLine(0).translateToString()).toMatch(
    new RegExp(`SCORE ${result.score} +REPLAY 0:10`),
  );
  expect((await arcadeHere(["replay", path, "--cast", "run.cast"], { home })).stderr).toContain(
    "--force",
  );
  expect((await arcadeHere(["replay", path, "--cast", "run.cast", "--force"], { home })).status)
    .toBe(
      0,
    );
});

test("watching: pause, seek both ways, and speed", async () => {
  const { home, path, result } = await recorded("invaders", 3000);
  const terminal = openArcade(["replay", path], { home });
  await terminal.see("of 0:50");
  terminal.type(" \x1b[H" + KEY.right.repeat(2));
  await terminal.see(/REPLAY 0:10[^]*PAUSED[^]*0:10 of/);
  const atTen = terminal.text();
  terminal.type(KEY.right.repeat(6));
  await terminal.see("0:40 of");
  terminal.type(KEY.left.repeat(6));
  await terminal.see("0:10 of");
  expect(terminal.text()).toBe(atTen);
  terminal.type(KEY.up.repeat(4) + " ");
  await terminal.see(/END OF THE REPLAY[^]*speed x16/);
  expect(terminal.text()).toContain(`SCORE ${result.score}`);
  terminal.type("q");
  expect(await terminal.exited()).toBe(0);
});

test("a replay opens from the high-score screen", async () => {
  const terminal = await playLevel("door");
  terminal.type("d");
  await enterName(terminal, "abc");
  await terminal.choose("Main menu");
  await terminal.choose("High scores");
  await terminal.see("watch the replay");
  terminal.type(KEY.enter);
  await terminal.see(/REPLAY[^]*YOU WIN/);
});

test("--verify names the levels and rules, and tells a doctored copy from the installed set", async () => {
  const home = scratchFolder();
  const room = (row) => `game: escape\nname: Den\n---\n######\n#P...E\n######\n${row}\n######\n`;
  async function verified(path) {
    await arcadeHere(["sim", path, "--record", "run.replay", "--force"], { home });
    return arcadeHere(["replay", "run.replay", "--verify"], { home });
  }
  const honest = await verified(writeIn(home, ".arcade/levels/den.txt", room("#..M.#")));
  const doctored = await verified(writeIn(home, "copy.txt", room("#....#")));
  const [own, other] = [honest, doctored].map(({ stdout }) =>
    stdout.match(/rules 2, levels (\w{16})\n/)[1]
  );
  expect(other).not.toBe(own);
  expect([honest.stderr, doctored.stderr]).toEqual([
    "",
    `note: its levels differ from the installed "Den" (${own})\n`,
  ]);
});

test("--cast - is standard output, and a picture's name is refused", async () => {
  const { home, path } = await recorded("invaders", 200);
  const piped = await arcade(["replay", path, "--cast", "-"], { home });
  await arcade(["replay", path, "--cast", "run.cast"], { home });
  expect(piped.stdout).toBe(readFileSync(join(home, "run.cast"), "utf8"));
  expect(await arcade(["replay", path, "--cast", "x.gif"], { home }))
    .toMatchObject({ status: 2, stderr: expect.stringMatching(/asciicast.*\.gif/) });
  expect(["-", "x.gif"].filter((name) => exists(join(home, name)))).toEqual([]);
});
