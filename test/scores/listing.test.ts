import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { findHome } from "../../src/store/home.ts";
import { openScoreboard } from "../../src/store/scoreboard/board.ts";
import { ask as askServer } from "../club/support.ts";
import { scratchFolder, writeIn } from "../support/command.ts";
import { scoreLine } from "../support/levels.ts";
import { MODES_FILE, newHome, setToday } from "./support.ts";

const points = (scores) => scores.map(({ score }) => score);

test("the file with every kind of line opens whole, and a damaged line costs only itself", () => {
  setToday("2026-03-05");
  const listed = newHome(MODES_FILE).run("scores", "--all", "--sort", "date");
  expect(listed).toEqual({
    stderr: "",
    stdout: `\
Date        Name     Score  ID            Table
2026-03-05  BOB       1800  a10000000009  Escape: race of 2, hard, seed 7
2026-03-05  ZOÉ       1000  a10000000008  Escape: Den from 2, easy
2026-03-05  ANN       2600  a10000000007  Pac-maze: daily 2026-03-05, normal
2026-03-04  ANN       2100  a10000000006  Pac-maze: daily 2026-03-04, normal
2026-03-04  BOB+ANN+BOT 12400  a10000000005  Invaders: rush, coop of 3 (1 bot), normal
2026-03-04  007*      3300  012345678901  Invaders: normal
2026-03-02  ANN       7100  a10000000002  Invaders: normal
2026-03-01  ANN       5200  a10000000001  Invaders: normal
-           CY        4100  a1000000000a0000  FireFighter: normal

* A guest on a server, who may have typed any name.
`,
  });
  const damaged = newHome(MODES_FILE.replace('"ANN","BOT"]', '"ANN","BO'));
  expect(damaged.run("scores", "--all").stderr).toContain("1 damaged or unknown line (line 7)");
  expect(points(damaged.all())).toEqual([4100, 7100, 5200, 3300, 2100, 2600, 1800, 1000]);
});

test.each([
  ["", [4100, 7100, 5200, 3300, 12400, 2600, 1800, 1000]],
  ["--mode daily", [2100, 2600]],
  ["--date 2026-03-04", [2100]],
  ["--mode rush", [12400]],
  ["invaders --mode campaign", [7100, 5200, 3300]],
  ["--players 2", [1800]],
  ["escape --players 1", [1000]],
  ["--together coop", [12400]],
  ["--name ann --name zoé --top 1", [7100, 12400, 2600, 1000]],
  ["--all --since 2026-03-02 --until 2026-03-04 --sort date", [2100, 12400, 3300, 7100]],
  ["--until 2026-03-01", [5200]],
])("scores %s", (flags, expected) => {
  setToday("2026-03-05");
  const words = flags.split(" ").filter(Boolean);
  expect(points(newHome(MODES_FILE).json("scores", ...words))).toEqual(expected);
});

test.each([["America/Los_Angeles", "2026-03-02"], ["Asia/Kathmandu", "2026-03-03"]])(
  "days are the user's own, as in %s",
  (zone, day) => {
    setToday("2026-03-05", zone);
    const { stdout } = newHome(MODES_FILE).run("scores", "--since", day, "--until", day);
    expect(stdout.split("\n").slice(2)).toEqual([
      `      1  ANN          7100  ${day}  a10000000002`,
      "",
    ]);
  },
);

test("a score keeps its rank among everyone, whatever is filtered and however it is sorted", () => {
  const listed = newHome(MODES_FILE).json(
    "scores",
    "--level",
    "built-in",
    "invaders",
    "--players",
    "1",
    "--since",
    "2026-03-02",
    "--sort",
    "date",
  );
  expect(listed).toMatchObject([{ rank: 3, guest: true, mode: "campaign", players: 1 }, {
    rank: 1,
  }]);
});

test("what is left out is counted on standard error", () => {
  setToday("2026-03-05");
  const note = (...words) => newHome(MODES_FILE).run("scores", ...words).stderr;
  expect(note("--json")).toBe("Left out: 1 score of past dailies. Add --all to see them.\n");
  expect(note("--top", "1")).toMatch(/2 scores below the top 1 and 1 score of past.*without --top/);
  expect([note("--all"), note("invaders")]).toEqual(["", ""]);
});

test.each([
  ["--since 2026-03-05 --until 2026-03-04", "is after"],
  ["--since 2026-02-30", "day of the calendar"],
  ["--mode rush --date 2026-03-04", "chooses a daily"],
  ["remove a10000000001 nobody", "nobody: no score has this ID"],
  ["remove a10000000001 --name ANN", "has no option --name"],
  ["rename nobody ABC", "no score has this ID"],
  ["rename a10000000001 ABCD", "is no name"],
  ["rename a10000000003 ABC", "has been removed"],
])("scores %s is refused, and changes nothing", (words, cause) => {
  const home = newHome(MODES_FILE);
  expect(home.run("scores", ...words.split(" ")).error).toContain(cause);
  expect(home.file()).toBe(MODES_FILE);
});

test("a removal and a rename are appended, and outlast an import of what was before", () => {
  const home = newHome(MODES_FILE);
  const replay = writeIn(home.folder, "replays/a10000000002.replay", "");
  const before = ["--csv", "--json"].map((format) => home.run("scores", "--all", format).stdout);
  expect(home.run("scores", "remove", "a10000000002", "a10000000003").stdout)
    .toMatch(/^Removed a10000000002: ANN, 7100 .*\nAlready removed a10000000003/);
  home.run("scores", "rename", "a10000000005", "cy");
  for (const old of [...before, MODES_FILE]) expect(home.take(old).stdout).toContain("Imported 0");
  expect(home.json("scores", "invaders"))
    .toMatchObject([{ score: 5200, rank: 1 }, { score: 3300 }, {
      name: "CY",
      team: ["CY", "ANN", "BOT"],
    }]);
  expect([home.file().startsWith(MODES_FILE), existsSync(replay)]).toEqual([true, false]);
});

test("a visitor has the same options, with the note, and a listing that is too long is refused", () => {
  const many = Array.from(
    { length: 20_001 },
    (_, at) => scoreLine({ score: at + 1, game: "escape" }),
  );
  const board = openScoreboard(
    writeIn(scratchFolder(), "scores.jsonl", MODES_FILE + many.join("")),
  );
  const ask = (command) =>
    askServer(findHome({ ARCADE_HOME: scratchFolder() }), command, { board });
  const { output, message } = ask(
    "scores invaders --name ann --name 007 --top 1 --sort date --json",
  );
  expect([points(JSON.parse(output)), message]).toEqual([
    [12400, 7100],
    expect.stringContaining("2 scores"),
  ]);
  expect(ask("scores --all")).toMatchObject({
    status: 2,
    message: expect.stringContaining("20000"),
  });
  expect(JSON.parse(ask("stats escape --name abc --json").output)).toMatchObject([{
    runs: 20_001,
  }]);
});
