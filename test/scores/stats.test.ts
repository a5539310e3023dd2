import { expect, test } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { takeDailyTry } from "../../src/store/progress/dailies.ts";
import { keepLevelBest } from "../../src/store/progress/level-bests.ts";
import { fingerprint } from "../../src/store/tables.ts";
import { scoreLine } from "../support/levels.ts";
import { MODES_FILE, newHome, setToday } from "./support.ts";

test("each name has its runs, time, bests and medals, and a removed score counts for nothing", () => {
  expect(newHome(MODES_FILE).json("stats", "invaders", "--name", "ann", "--name", "bob"))
    .toMatchObject([
      {
        name: "ANN",
        runs: 3,
        seconds: 300 + 360 + 180,
        medals: { gold: 2, silver: 1, bronze: 0 },
        bests: [{ score: 7100, runs: 2, mode: "campaign" }, { score: 12400, players: 3 }],
        progress: [{ best: 5200, date: "2026-03-01T09:00:00.000Z" }, { best: 7100 }],
      },
      { name: "BOB", runs: 1, best: 12400, medals: { gold: 0, silver: 0, bronze: 0 } },
    ]);
});

test("a level's medal counts once, from whichever table, also in a long custom set", () => {
  const home = newHome(
    [
      { medals: "bs" },
      { medals: "-g", level: "built-in from 2", difficulty: "hard" },
      { medals: `s${"-".repeat(20)}b`, level: "Long", set: "aaaa" },
      { medals: `${"-".repeat(21)}g`, level: "Long from 22", set: "aaaa from 22" },
      { medals: "g".repeat(16), level: "Other", set: "bbbb" },
    ].map((fields, at) => scoreLine({ score: at + 1, ...fields })).join(""),
  );
  expect(home.json("stats")).toMatchObject([{
    name: null,
    medals: { gold: 18, silver: 1, bronze: 1 },
  }]);
});

test.each([["2026-03-09", 2], ["2026-03-10", 2], ["2026-03-11", 0], ["2026-03-08", 1]])(
  "on %s the streak is %i, whatever lies in the future",
  (today, streak) => {
    setToday(today);
    const days = ["03-01", "03-02", "03-03", "03-08", "03-09", "12-30", "12-31"];
    const lines = days.map((day, at) =>
      scoreLine({ score: at + 1, mode: "daily", day: `2026-${day}` })
    );
    expect(newHome(lines.join("")).json("stats")).toMatchObject([{ streak, longestStreak: 3 }]);
  },
);

test("the player's own streak and medals include tries and runs that left no score", () => {
  setToday("2026-03-09");
  const home = newHome(MODES_FILE);
  takeDailyTry(home.folder, "escape", "2026-03-08", "a");
  takeDailyTry(home.folder, "pacmaze", "2026-03-09", "b");
  const { levels } = builtInSet(GAMES[1]);
  keepLevelBest(home.folder, { level: `invaders ${fingerprint([levels[0]])} hard`, points: 1e6 });
  expect(home.json("daily")[0].streak).toBe(2);
  expect(home.run("stats").stdout.split("\n").slice(0, 3)).toEqual([
    "Your daily streak, over all games: 2 days",
    `Your medals in Invaders on hard: 1 gold, 0 silver, 0 bronze of ${levels.length} levels`,
    "",
  ]);
  expect(home.run("stats", "--name", "ann").stdout).not.toContain("Your");
});

test("two names stand side by side on one scale, in 80 columns of ASCII", () => {
  setToday("2026-03-09");
  const run = (name, score, day) =>
    scoreLine({ name, score, rules: 2, date: `2026-03-0${day}T12:00:00Z` });
  const lines = [run("ANN", 600, 3), run("ANN", 100, 1), run("ANN", 350, 2), run("BOB", 200, 2)];
  const { stdout } = newHome(lines.join("")).run("stats", "--name", "ann", "--name", "bob");
  expect(stdout).toMatch(/Best in normal +600 +200\n/);
  expect(stdout.slice(stdout.indexOf("  ANN:"))).toBe(`\
  ANN: a bar is one run                   BOB: a bar is one run
   600 |         ###                       600 |
       |         ###                           |
       |     ... ###                           |
   300 |     ### ###                       300 |
       |     ### ###                           | ###
       | ### ### ###                           | ###
     0 +------------                         0 +----
        2026-03-01 to 2026-03-03                2026-03-02
`);
});

test("many runs share a bar, and still fit", () => {
  const lines = Array.from(
    { length: 500 },
    (_, at) => scoreLine({ score: (at + 1) * 1e6, date: new Date(at * 1e8).toISOString() }),
  );
  const { stdout } = newHome(lines.join("")).run("stats");
  expect(stdout).toContain("a bar is the best of 8 runs\n  500M |");
  expect(stdout.split("\n").filter((line) => !/^[ -~]{0,80}$/.test(line))).toEqual([]);
});

test("with no scores there is a kind word, or an empty array", () => {
  expect(newHome().run("stats").stdout).toMatch(/^No scores yet\. Finish a game/);
  expect(newHome(MODES_FILE).run("stats", "--name", "who").stdout).toContain(
    "No scores for WHO yet",
  );
  expect(newHome().json("stats")).toEqual([]);
});
