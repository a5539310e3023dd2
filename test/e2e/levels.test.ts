import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { FIXTURES } from "../levels/support.ts";
import { arcade, execute, LAUNCHER, scratchFolder, writeIn } from "../support/command.ts";
import { arcadeHere } from "../support/in-process.ts";
import { openArcade } from "../support/pty.ts";

const MAZE = "game: pacmaze\nname: Tiny\n---\n######\n#P..o#\n######\n";
const BROKEN = "game: pacmaze\nsped: 2\n---\n#P.?#\n";
const PAIR = join(FIXTURES, "foreign/pair.asc");

/** A home with these files, and `arcade levels` run in it. */
function workshop(files = {}) {
  const home = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeIn(home, name, content);
  return {
    home,
    levels: (...args) => arcade(["levels", ...args], { home }),
    levelsHere: (...args) => arcadeHere(["levels", ...args], { home }),
    contentOf: (name) => readFileSync(join(home, name), "utf8"),
  };
}

describe("levels check", () => {
  it("shows problems in place on standard error, and exits 1", async () => {
    const { levels } = workshop({ "good.txt": MAZE, "bad.txt": BROKEN });
    const { status, stdout, stderr } = await levels("check", "bad.txt", "good.txt");
    expect(status).toBe(1);
    expect(stderr).toMatch(/^bad.txt:2:1: warning: .*"speed"/);
    expect(stderr).toMatch(/bad.txt:4:4: error: unknown glyph "\?".*\n {2}#P\.\?#\n {5}\^\n/);
    expect(stdout).toBe(
      "bad.txt: failed: bad (1 error)\n" +
        "good.txt: ok: Tiny (pacmaze, 6x3, pellets 2, power 1, ghosts 0)\n" +
        "2 levels: 1 ok, 1 failed\n",
    );
  });

  it("gives one JSON element a level, through folders in natural order", async () => {
    const { levels } = workshop({
      "all/10.txt": MAZE,
      "all/9.txt": MAZE,
      "all/more/1.txt": MAZE,
      "all/README.txt": "Hello",
      "all/9.txt~": "",
    });
    const { status, stdout } = await levels("check", "--json", "all", PAIR);
    const found = JSON.parse(stdout);
    expect(status).toBe(0);
    expect(found.map(({ file }) => file))
      .toEqual(["all/9.txt", "all/10.txt", "all/more/1.txt", PAIR, PAIR]);
    expect(found[0]).toEqual({
      file: "all/9.txt",
      ok: true,
      game: "pacmaze",
      format: "arcade",
      name: "Tiny",
      width: 6,
      height: 3,
      counts: { pellets: 2, power: 1, ghosts: 0 },
      problems: [],
    });
    expect(found[4].problems)
      .toEqual([{ severity: "warning", line: 15, column: 4, message: expect.any(String) }]);
  });

  it("reads a pipe", async () => {
    const pipeline = '"$0" levels generate invaders | "$0" levels check -';
    expect(await execute("sh", ["-c", pipeline, LAUNCHER]))
      .toMatchObject({ status: 0, stdout: expect.stringMatching(/^\/dev\/stdin: ok: /) });
  });

  it("reports a missing file, an empty folder and an endless file, and goes on", async () => {
    const { home, levels } = workshop();
    mkdirSync(join(home, "empty"));
    const { status, stdout } = await levels("check", "--json", "gone.txt", "empty", "/dev/zero");
    expect(status).toBe(1);
    expect(JSON.parse(stdout).map(({ ok, game, problems }) => [ok, game, problems[0].message]))
      .toEqual([
        [false, null, "cannot read the file: no such file or folder"],
        [false, null, expect.stringMatching(/^the folder has no level files/)],
        [false, null, expect.stringContaining("1 MiB")],
      ]);
  });
});

describe("levels list", () => {
  it("lists built-in levels, then the user's, and names a broken one apart", async () => {
    const { home, levels } = workshop({
      ".arcade/levels/mine.txt": MAZE,
      ".arcade/levels/bad.txt": BROKEN,
    });
    const { status, stdout, stderr } = await levels("list", "--json");
    const listed = JSON.parse(stdout);
    expect(status).toBe(0);
    expect(new Set(listed.map(({ game }) => game)).size).toBe(GAMES.length);
    expect(listed.every(({ file }) => existsSync(file))).toBe(true);
    expect(listed.at(-1))
      .toMatchObject({ game: "pacmaze", name: "Tiny", file: `${home}/.arcade/levels/mine.txt` });
    expect(stderr).toMatch(/bad.txt:4:4: error/);
    expect((await levels("list", "escape")).stdout).toMatch(/^(escape +\d+ .* built-in\n)+$/);
  });
});

describe("levels show", () => {
  it("prints the grid and its glyphs, in colour only on a terminal", async () => {
    const { home, levels } = workshop({ "tiny.txt": MAZE });
    const { stdout } = await levels("show", "tiny.txt");
    expect(stdout).toMatch(/^Tiny \(pacmaze, 6x3.*\n\n######\n#P\.\.o#\n[^]*o +power pellet/);
    expect(stdout).not.toContain("ghost\n");
    const terminal = openArcade(["levels", "show", "tiny.txt"], { home });
    expect(await terminal.exited()).toBe(0);
    expect(terminal.cell(0, 3).getFgColor()).not.toBe(terminal.cell(1, 3).getFgColor());
  });
});

describe("the commands that write a level", () => {
  it.each([
    [["new", "invaders"]],
    [["generate", "pacmaze", "--seed", "7", "--size", "21x15"]],
    [["convert", join(FIXTURES, "foreign/yard.lay")]],
  ])("%j prints it, or writes a file but overwrites none without --force", async (args) => {
    const { levels, levelsHere, contentOf } = workshop({ "taken.txt": "precious" });
    const printed = await levelsHere(...args);
    const refused = await levelsHere(...args, "taken.txt");
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("--force") });
    expect(contentOf("taken.txt")).toBe("precious");
    expect(await levels(...args, "taken.txt", "--force")).toMatchObject({ status: 0, stdout: "" });
    expect(contentOf("taken.txt")).toBe(printed.stdout);
    expect(await levelsHere("check", "taken.txt")).toMatchObject({ status: 0, stderr: "" });
  });

  it("convert several mazes to a folder that plays the same", async () => {
    const { home, levels, levelsHere } = workshop();
    expect(await levelsHere("convert", PAIR, "one.txt"))
      .toMatchObject({ status: 2, stderr: expect.stringContaining("--level") });
    expect((await levelsHere("convert", PAIR, "--level", "2")).stdout).toContain("name: pair 2");
    await levels("convert", PAIR, "out");
    expect(readdirSync(join(home, "out"))).toEqual(["01.txt", "02.txt"]);
    const play = async (path) => (await arcadeHere(["sim", path, "--json"], { home })).stdout;
    expect(JSON.parse(await play("out"))).toEqual(JSON.parse(await play(PAIR)));
  });

  it("refuse a wrong game, a wrong size and a place that cannot be written", async () => {
    const { levels } = workshop({ "file": "" });
    expect(await levels("new", "pacmze"))
      .toMatchObject({ status: 2, stderr: expect.stringContaining("Did you mean pacmaze?") });
    expect(await levels("generate", "escape", "--size", "251x9"))
      .toMatchObject({ status: 2, stderr: expect.stringContaining("1 to 250") });
    expect(await levels("new", "escape", "file/room.txt"))
      .toMatchObject({ status: 1, stderr: expect.stringMatching(/^file\/room.txt: cannot write/) });
  });
});
