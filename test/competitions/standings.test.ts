// A competition's table: each player's best, on the screens, in a listing and through an export.
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scoreReport } from "../../src/commands/score-report.ts";
import { finish } from "../../src/engine/work.ts";
import { findHome } from "../../src/store/home.ts";
import { competitionNamed } from "../../src/store/progress/competitions.ts";
import { removal, renaming } from "../../src/store/scoreboard/amend.ts";
import { openScoreboard } from "../../src/store/scoreboard/board.ts";
import { appendScores } from "../../src/store/scores.ts";
import { arcade, scratchFolder, writeIn } from "../support/command.ts";
import { cupText } from "./support.ts";

function club() {
  const home = findHome({ ARCADE_HOME: scratchFolder() });
  writeIn(home.levels, "cup.txt", cupText());
  const { table } = competitionNamed(home.levels, "cup");
  const tryOf = (name, score, at) => {
    const date = new Date(Date.parse("2031-05-17") + at * 1000).toISOString();
    return { ...table, id: `try${at}`, name, score, date };
  };
  return { home, table, tryOf };
}

test("the screens and a listing have each name's best, whatever is removed or renamed", () => {
  const { table, tryOf } = club();
  const name = fc.nat(13).map((number) => `P${number}`);
  const tries = fc.array(fc.tuple(name, fc.integer({ min: 1, max: 9 })), {
    minLength: 1,
    size: "large",
    maxLength: 40,
  });
  const amendments = fc.array(fc.tuple(fc.nat(), fc.option(name, { freq: 2 })));
  fc.assert(
    fc.property(tries, amendments, (played, amended) => {
      const path = join(scratchFolder(), "scores.jsonl");
      const scores = played.map(([name, score], at) => tryOf(name, score, at));
      const lines = [...scores];
      for (const [pick, name] of amended) {
        const at = pick % scores.length;
        lines.push(scores[at] = name ? renaming(scores[at], name) : removal(scores[at]));
      }
      appendScores(path, lines);
      const due = scores.filter(({ removed }) => !removed).sort((a, b) => b.score - a.score)
        .filter(({ name }, at, all) => all.findIndex((each) => each.name === name) === at);
      const board = openScoreboard(path);
      const report = finish(scoreReport(board, { level: "may cup" }, "json"));
      expect(JSON.parse([...report.lines].join("")).map(({ id, rank }) => [id, rank]))
        .toEqual(due.map(({ id }, at) => [id, at + 1]));
      expect(board.scoresIn(table, 100).map(({ id }) => id)).toEqual(due.map(({ id }) => id));
      expect(board.scoresIn(table)).toHaveLength(Math.min(10, due.length));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("the commands name the competition, publish all of its players, and carry it to another home", async () => {
  const { home, tryOf } = club();
  const run = (words, folder = home.folder) => arcade(words, { env: { ARCADE_HOME: folder } });
  const tries = Array.from({ length: 60 }, (_, at) => tryOf(`P${at % 30}`, 100 + at, at));
  appendScores(home.scores, [...tries, { ...tryOf("OLD", 999, 60), seed: 6 }]);
  const rowsOf = ({ stdout }) => stdout.trimEnd().split("\n").slice(1);
  const result = await run(["scores", "--level", "cup", "--csv"]);
  expect(rowsOf(result).map((row) => row.split(",").slice(1, 5).join()))
    .toEqual(Array.from({ length: 30 }, (_, at) => `${at + 1},escape,P${29 - at},${159 - at}`));
  expect(await run(["scores", "--level", "May Cup", "--csv"])).toMatchObject({
    stdout: result.stdout,
    stderr: expect.stringContaining("30 tries below a player's best and 1 score from outside"),
  });

  const all = await run(["scores", "--level", "May Cup", "--all", "--csv"]);
  expect(rowsOf(all)).toHaveLength(61);
  const other = scratchFolder();
  await run(["scores", "import", writeIn(other, "all.csv", all.stdout)], other);
  expect(rowsOf(await run(["scores", "--mode", "competition", "--top", "20", "--csv"], other)))
    .toEqual([expect.stringContaining("OLD"), ...rowsOf(result).slice(0, 20)]);

  writeIn(home.levels, "series/1.txt", cupText());
  writeIn(home.levels, "series/2.txt", cupText({ tries: 3 }));
  const check = await run(["levels", "check", home.levels]);
  expect(check.stdout).toMatch(
    /cup.txt: competition: seed 7, hard[^]*series: competition: on hold/,
  );
  expect(check.stderr).toMatch(/^[^\n]*2.txt:7:8: warning: level 1 of this set says "tries: 2"/);
  expect((await run(["levels", "list", "escape"])).stdout).toMatch(/cup.txt +\(competition/);
});

test("line mode takes the same tries", async () => {
  const home = scratchFolder();
  writeIn(home, "levels/cup.txt", cupText({ opens: undefined, closes: undefined, tries: 1 }));
  const play = () =>
    arcade(["play", "cup", "--plain"], { env: { ARCADE_HOME: home }, input: "d\n".repeat(6) });
  expect((await play()).stdout).toContain("This is try 1 of 1.");
  expect((await play()).stdout).toContain("you have had your one try");
  expect(openScoreboard(join(home, "scores.jsonl")).tables())
    .toMatchObject([{ mode: "competition", seed: 7, difficulty: "hard", count: 1 }]);
});
