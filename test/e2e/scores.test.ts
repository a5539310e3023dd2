import { spawn } from "node:child_process";
import { chmodSync, mkdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { arcade, execute, LAUNCHER, ROOT, scratchFolder, writeIn } from "../support/command.ts";
import { arcadeHere } from "../support/in-process.ts";
import {
  enterName,
  LEVELS,
  listedScores,
  playLevel,
  scoreFile,
  scoreLine,
} from "../support/levels.ts";
import { KEY } from "../support/pty.ts";

function homeWith(...lines) {
  const home = scratchFolder();
  writeIn(home, ".arcade/scores.jsonl", lines.join(""));
  return home;
}

const winDoor = (home, file, name = "abc") =>
  arcade(["play", file, "--plain", "--name", name], { home, input: "d\n" });

describe("listing", () => {
  const several = () =>
    homeWith(
      scoreLine({ name: "LOW", score: 5 }),
      scoreLine({ name: "TOP", score: 12_345 }),
      scoreLine({ name: "語", score: 700, date: "2026-03-04T01:00:00.000Z" }),
      scoreLine({ name: "TIE", score: 700 }),
      scoreLine({ name: "TOP", score: 9, difficulty: "easy" }),
      scoreLine({ name: "FF", game: "firefighter", level: "Hills", set: "abcd" }),
    );

  test("with no scores there is a helpful line, an empty array, or just the heading", async () => {
    expect(await arcadeHere(["scores"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("No scores yet"),
    });
    expect((await arcadeHere(["scores", "--json"])).stdout).toBe("[]\n");
    expect((await arcadeHere(["scores", "--csv"])).stdout).toBe(
      "id,rank,game,name,score,level,difficulty,date,rules,seed,mode,players,guest," +
        "day,together,bots,team,set,ticks,medals,edit,key,order\n",
    );
  });

  test("tables are aligned, best first, and the earlier of equal scores leads", async () => {
    expect((await arcade(["scores", "invaders", "--top", "3"], { home: several() })).stdout).toBe(`\
Invaders: built-in, easy, rules 1
   Rank  Name        Score  Date        ID
      1  TOP             9  2026-03-04  idTOP9

Invaders: built-in, normal, rules 1
   Rank  Name        Score  Date        ID
      1  TOP         12345  2026-03-04  idTOP12345
      2  語            700  2026-03-04  id語700
      3  TIE           700  2026-03-04  idTIE700
`);
  });

  test("filters combine, and a name keeps its rank among everyone", async () => {
    const home = several();
    expect(await listedScores(home, "--name", "tie")).toMatchObject([{
      id: "idTIE700",
      set: null,
      seed: null,
      rank: 3,
      game: "invaders",
      name: "TIE",
      score: 700,
      level: "built-in",
      difficulty: "normal",
      date: "2026-03-04T05:06:07.000Z",
      rules: 1,
    }]);
    expect(await listedScores(home, "--name", "TOP", "--difficulty", "easy")).toMatchObject([{
      score: 9,
    }]);
    expect(await listedScores(home, "--level", "hills")).toMatchObject([{
      name: "FF",
      set: "abcd",
    }]);
    expect((await arcadeHere(["scores", "--name", "who"], { home })).stdout).toBe(
      "No scores match.\n",
    );
  });

  test("no CSV cell starts a formula, and no output holds a control character", async () => {
    const home = homeWith(scoreLine({ id: "@x", name: "=1+", level: '-a,"b"\x1b[2J\u009b' }));
    expect((await arcadeHere(["scores", "--csv"], { home })).stdout.split("\n")[1])
      .toBe(
        `'@x,1,invaders,'=1+,100,"'-a,""b""?[2J?",normal,2026-03-04T05:06:07.000Z,1,,campaign,1,false,,,0,,,,,0,#@x(=1+),`,
      );
    for (const flags of [[], ["--json"]]) {
      expect((await arcadeHere(["scores", ...flags], { home })).stdout).not.toMatch(/[\x1b\u009b]/);
    }
  });

  test("a damaged or unknown line is skipped with a warning, and a torn one swallows nothing", async () => {
    const before = [scoreLine(), "rubbish\n", scoreLine({ v: 2 }), '{"v":1,"id":"to'].join("");
    const home = homeWith(before);
    await winDoor(home, writeIn(home, "door.txt", LEVELS.door));
    const { status, stdout, stderr } = await arcade(["scores", "--json"], { home });
    expect([status, JSON.parse(stdout).map(({ game }) => game)]).toEqual([0, [
      "invaders",
      "escape",
    ]]);
    expect(stderr).toContain("lines 2, 3, 4");
    expect(scoreFile(home).startsWith(`${before}\n`)).toBe(true);
  });

  test("a closed pipe ends quietly", async () => {
    const home = homeWith(...Array.from({ length: 20_000 }, (_, score) => scoreLine({ score })));
    const script = `set -o pipefail; '${LAUNCHER}' scores --top 20000 | head -1`;
    expect(await execute("bash", ["-c", script], { home })).toMatchObject({
      status: 0,
      stderr: "",
    });
  });

  test("a renamed level keeps its table, and an edited one starts another", async () => {
    const home = scratchFolder();
    const level = LEVELS.door.replace("name: One Step\n", "");
    await winDoor(home, writeIn(home, "first.txt", level), "a");
    renameSync(join(home, "first.txt"), join(home, "second.txt"));
    await winDoor(home, "second.txt", "b");
    await winDoor(
      home,
      writeIn(home, "second.txt", level.replace("###\n#PE\n###", "####\n#.PE\n####")),
      "c",
    );
    const ranks = Object.fromEntries(
      (await listedScores(home)).map(({ name, rank }) => [name, rank]),
    );
    expect(ranks).toEqual({ A: 1, B: 2, C: 1 });
  });
});

describe("importing", () => {
  test("it names each skipped line, and a second import adds nothing", async () => {
    const home = scratchFolder();
    writeIn(
      home,
      "SIX_highscores.txt",
      "\ufeffHIGH SCORES\r\nabc, 1200\r\n\r\nABC;1200\r\nLong Name, 5\r\nx\t30",
    );
    const first = await arcadeHere(["scores", "import", "SIX_highscores.txt"], { home });
    expect(first).toMatchObject({
      status: 0,
      stdout: "Imported 3 scores into invaders; 2 lines skipped.\n",
    });
    expect(first.stderr).toMatch(/txt:1: skipped "HIGH SCORES".*\n.*txt:5: skipped "Long Name, 5"/);
    const saved = scoreFile(home);
    expect((await arcadeHere(["scores", "import", "SIX_highscores.txt"], { home })).stdout)
      .toContain(
        "3 already there",
      );
    expect(scoreFile(home)).toBe(saved);
    await arcadeHere(["scores", "import", "SIX_highscores.txt", "--game", "pacmaze"], { home });
    expect(
      (await listedScores(home, "pacmaze")).map(({ name, score, date }) => [name, score, date]),
    )
      .toEqual([["ABC", 1200, null], ["ABC", 1200, null], ["X", 30, null]]);
  });

  test("an export is piped into another home, where the launcher lets a score be changed", async () => {
    const from = homeWith(scoreLine({ id: "one" }), scoreLine({ id: "two" }));
    const { stdout: input } = await arcade(["scores", "--all", "--csv"], { home: from });
    const home = scratchFolder();
    await arcade(["scores", "import", "-"], { home, input });
    await arcade(["scores", "remove", "one"], { home });
    await arcade(["scores", "rename", "two", "xy"], { home });
    expect(JSON.parse((await arcade(["stats", "--json"], { home })).stdout))
      .toMatchObject([{ runs: 1, bests: [{ id: "two", name: "XY" }] }]);
  });

  test.each([["missing.txt", "no such file"], ["empty.txt", "no scores found"]])(
    "%s fails",
    async (file, cause) => {
      const home = scratchFolder();
      writeIn(home, "empty.txt", "");
      expect(await arcade(["scores", "import", file], { home }))
        .toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
    },
  );
});

describe("saving", () => {
  test("32 games that end at once all keep their score", async () => {
    const home = homeWith(scoreLine());
    const file = writeIn(home, "door.txt", LEVELS.door);
    let waiting = 0;
    let release;
    const input = new Promise((resolve) => release = resolve);
    const onOutput = (text) => text.includes("Your move") && ++waiting === 32 && release("d\n");
    const names = Array.from({ length: 32 }, (_, index) => `P${index}`);
    await Promise.all(
      names.map((name) =>
        arcade(["play", file, "--plain", "--name", name], { home, input, onOutput })
      ),
    );
    const lines = scoreFile(home).trimEnd().split("\n");
    expect(lines.map((line) => JSON.parse(line).name).sort()).toEqual(["ABC", ...names].sort());
  });

  test("after kills in mid-save, every acknowledged score is there", async () => {
    const home = homeWith(scoreLine());
    const writer = join(home, "writer.mjs");
    const contents = `
      import { writeSync } from "node:fs";
      import { appendScores } from "./src/store/scores.ts";
      for (let count = 0;; count++) {
        const id = process.pid + "-" + count;
        appendScores(".arcade/scores.jsonl", [{ ...${scoreLine()}, id }]);
        writeSync(1, id + "\\n");
      }`;
    await build({
      stdin: { contents, resolveDir: ROOT },
      bundle: true,
      format: "esm",
      platform: "node",
      outfile: writer,
    });
    const acknowledged = await Promise.all([3, 10, 20, 35, 50, 80].map(async (saves) => {
      const child = spawn(process.execPath, [writer], { cwd: home });
      let ids = "";
      child.stdout.on(
        "data",
        (text) => (ids += text).split("\n").length > saves && child.kill("SIGKILL"),
      );
      await new Promise((resolve) => child.on("close", resolve));
      return ids.trim().split("\n");
    }));
    const listed = new Set((await listedScores(home, "--top", "9999999")).map(({ id }) => id));
    expect(acknowledged.flat().length).toBeGreaterThanOrEqual(198);
    expect(["id", ...acknowledged.flat()].filter((id) => !listed.has(id))).toEqual([]);
  });

  test("when the file can grow no further in mid-line, it says so, and the next score is whole", async () => {
    const earlier = Array.from({ length: 7 }, (_, at) => scoreLine({ score: at + 1 }));
    const home = homeWith(...earlier);
    const file = writeIn(home, "door.txt", LEVELS.door);
    const limited = `trap '' XFSZ; ulimit -f 1; '${LAUNCHER}' play door.txt --plain`;
    const { status, stderr } = await execute("bash", ["-c", limited], { home, input: "d\n" });
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/score was not saved: .*size limit/),
    ]);
    expect(statSync(join(home, ".arcade/scores.jsonl")).size).toBe(1024);
    await winDoor(home, file);
    expect(await listedScores(home)).toHaveLength(earlier.length + 1);
  });

  test("in a read-only home the game plays, and says that the score was not saved", async () => {
    const home = scratchFolder();
    mkdirSync(join(home, ".arcade"));
    chmodSync(join(home, ".arcade"), 0o555);
    // Root writes anywhere, unless it gives up the capability to.
    const launcher = process.getuid() === 0
      ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"]
      : [];
    const terminal = await playLevel("door", { home, launcher });
    terminal.type("d");
    await enterName(terminal, "abc");
    await terminal.see("The score was not saved: permission denied");
  });

  test.each([
    ["Ctrl-C", (terminal) => terminal.type(KEY.ctrlC)],
    ["a hang-up", (terminal) => terminal.hangUp()],
    ["SIGTERM", (terminal) => terminal.signal("SIGTERM")],
  ])("a score on the name screen survives %s", async (_way, leave) => {
    const terminal = await playLevel("door");
    terminal.type("d");
    await terminal.see("Type your name");
    terminal.type("ab");
    await terminal.see("A B _");
    leave(terminal);
    await terminal.exited();
    expect(await listedScores(terminal.home)).toMatchObject([{ name: "AB", game: "escape" }]);
  });
});
