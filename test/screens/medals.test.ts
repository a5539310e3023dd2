// Medals, the level chooser, the lead over one's best run, and finding a score table.
import { expect, test } from "vitest";
import { GAMES, gameWithId } from "../../src/games/list.ts";
import { nextMedal } from "../../src/levels/medals.ts";
import { openHighScores } from "../../src/screens/menu/high-scores.ts";
import { openInstructions } from "../../src/screens/menu/instructions.ts";
import { leadText } from "../../src/screens/play/pace.ts";
import { startPlay } from "../../src/screens/play/play.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { testCabinet, testContext } from "../support/cabinet.ts";
import { writeIn } from "../support/command.ts";
import { scoreLine } from "../support/levels.ts";
import { KEY } from "../support/pty.ts";

const room = (name, row, settings = {}) => ({ name, settings, rows: ["######", row, "######"] });
/** Each pays 1000 for the shortest way, and less for a longer one. */
const HALL = room("Hall", "#.P..E", { medals: "100 1000 2000" });
const PORCH = room("Porch", "#..P.E");
const CELLAR = room("Cellar", "#...PE", { medals: "10 20 30" });
const setOf = (...levels) => ({
  game: gameWithId("escape"),
  name: "House",
  isBuiltIn: false,
  levels,
});
const HOUSE = setOf(HALL, PORCH, CELLAR);

function player() {
  const context = testContext();
  return { ...context, playerFolder: context.home.folder };
}

/** Types the keys of one room after another. */
async function play(context, rooms, choices = {}, options = {}) {
  const all = { first: 0, difficulty: "normal", ...choices };
  const shown = testCabinet((cabinet) => startPlay(cabinet, HOUSE, all, options), { context });
  let text = await shown.after("");
  for (const keys of rooms) text = await shown.after(keys, 1500);
  return { ...shown, text };
}

const chooser = (context, set = HOUSE) =>
  testCabinet((cabinet) => openInstructions(cabinet, set), { context });
const scoresOf = ({ board }) => board.tables().flatMap((table) => board.scoresIn(table));

test("a level keeps its best as soon as it is cleared, also in another set, and the chooser plays it", async () => {
  const context = player();
  await play(context, ["ddd", "dd", "qy"]);
  await play(context, ["adddd", "qy"]);
  const { after } = chooser(context, setOf({ ...CELLAR }, PORCH, { ...HALL, name: "Renamed" }));
  const text = await after(KEY.down);
  expect(text).toMatch(/1 +Cellar +- +bronze at 10/);
  expect(text).toMatch(/2 +Porch +cleared +1000 +\|/);
  expect(text).toMatch(/3 +Renamed +\*\* silver +1000 +gold at 2000/);
  expect(text).toContain("0 gold, 1 silver, 0 bronze of 3 levels");
  expect(await after("jj\r")).toContain("ROOM 3: Renamed");
});

test.each([
  ["a chosen seed", { seed: 1 }, {}],
  ["practice", {}, { isPractice: true }],
  ["another difficulty", { difficulty: "easy" }, {}],
  ["a rush", { mode: "rush" }, {}],
])("%s earns no medal on normal", async (_what, choices, options) => {
  const context = player();
  expect((await play(context, ["ddd"], choices, options)).text).toMatch(/SCORE [1-9]/);
  expect(await chooser(context).after(KEY.down)).toMatch(/Hall +- +bronze at 100/);
});

test("a campaign's score has a letter for each level, unless its seed was chosen", async () => {
  const context = player();
  await play(context, ["ddd", "dd", "d"]);
  await play(context, ["d"], { first: 2 });
  await play(context, ["d"], { first: 2, seed: 1 });
  expect(scoresOf(context).map(({ medals }) => medals)).toEqual(["s-g", "--g", undefined]);
});

test("every built-in level has medals", () => {
  const levels = GAMES.flatMap((game) => builtInSet(game).levels);
  expect(levels.filter((level) => !nextMedal(level, 0)).map(({ name }) => name)).toEqual([]);
});

test("the status bar has the lead over the player's best run on that table", async () => {
  const context = player();
  const first = await play(context, ["adddd"]);
  const lost = 1000 - Number(/SCORE (\d+)/.exec(first.text)[1]);
  expect(first.text).not.toMatch(/BEST \d+ [-+]/);
  for (const keys of ["dd", "d"]) await first.after(keys, 1500);
  expect((await play(context, ["ddd", "dd"])).text).toContain(`BEST ${3000 - lost} +${lost}`);
  await play(context, ["ddd", "dd", "d"]);
  expect((await play(context, ["adddd"])).text).toContain(`BEST 3000 -${lost}`);
  expect((await play(context, ["dd"], { first: 1 })).text).not.toMatch(/BEST \d+ [-+]/);
});

test("a lead takes at most five columns", () => {
  expect([0, -9999, 10_000, -999_999, 1e6, 1e12].map(leadText))
    .toEqual(["+0", "-9999", "+10k", "-999k", "+1M", "+999M"]);
});

test("any of hundreds of tables is a few keys away", async () => {
  const context = player();
  const dailies = Array.from({ length: 300 }, (_, index) => {
    const date = new Date(Date.UTC(2020, 0, 1 + index)).toISOString();
    return { mode: "daily", day: date.slice(0, 10), date, score: 1000 + index };
  });
  const team = { together: "coop", players: 4, team: ["ANN", "BOB", "CY", "DEE"] };
  const lines = [
    ...dailies,
    { game: "pacmaze", ...team, score: 1 },
    { game: "pacmaze", level: "Hills", set: "ab", difficulty: "hard", guest: true, score: 2 },
    { mode: "rush", score: 3, date: "2021-01-01T00:00:00Z" },
    { game: "escape", score: 4, date: "9999-01-01T00:00:00Z" },
  ].map((fields) => scoreLine({ rules: 2, date: null, ...fields }));
  writeIn(context.home.folder, "scores.jsonl", lines.join(""));
  const { after } = testCabinet(openHighScores, { context });
  expect(await after("", 100)).toMatch(/\[Invaders\][^]*\[Rush\][^]*1\. +ABC +3 /);
  expect(await after("m")).toMatch(/\[Daily\][^]*ABC +1299 [^]*table 300 of 300/);
  expect(await after(KEY.left)).toMatch(/ABC +1298 /);
  expect(await after("/inv 2020-02")).toContain("29 of 3");
  expect(await after(`${KEY.down}\r`)).toMatch(/daily 2020-02-28[^]*ABC +1058 /);
  expect(await after("/COOP\r")).toMatch(/\[Pac-maze\][^]*\[Together\][^]*ANN\+BOB\+CY\+DEE +1 /);
  expect(await after("/hard hills\r")).toMatch(/\[Custom\][^]*ABC \(guest\) +2 /);
  expect(await after("/nothing\r\t")).toMatch(/\[Escape\][^]*ABC +4 /);
});
