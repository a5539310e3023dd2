// The daily as a player meets it: one try, however it is left, and practice after that.
import { cpSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { scoreOf } from "../../src/engine/run.ts";
import { gameWithId } from "../../src/games/list.ts";
import { openMenu } from "../../src/screens/menu/menu.ts";
import { startPlay } from "../../src/screens/play/play.ts";
import { today, wallClock } from "../../src/store/calendar.ts";
import { findHome } from "../../src/store/home.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { dailyChoices } from "../../src/store/progress/dailies.ts";
import { readTries } from "../../src/store/progress/tries.ts";
import { trimSavedRuns } from "../../src/store/results.ts";
import { listSavedRuns } from "../../src/store/saved-runs.ts";
import { testCabinet, testContext } from "../support/cabinet.ts";
import { scratchFolder, writeIn } from "../support/command.ts";
import { KEY } from "../support/pty.ts";

const DAY = "2031-05-06";
const COUNTS = "your one try that counts";
const ROOM = "ddd";
const SAVE_AND_QUIT = "pjjjj\r";
const ESCAPE = gameWithId("escape");

function setClock(moment) {
  const clock = vi.spyOn(wallClock, "now").mockReturnValue(Date.parse(moment));
  onTestFinished(() => clock.mockRestore());
}

function giveRush(game, budget, rows) {
  const { rush } = game;
  const twists = [{ id: "calm", name: "Calm Day", note: "Nothing is different" }];
  const stages = () => [{ name: "Short", settings: {}, rows }];
  game.rush = { budget, instructions: ["Walk on."], stages, twists };
  onTestFinished(() => void (game.rush = rush));
}

/** Escape's daily is two rooms of three steps. */
function player(extra = {}) {
  setClock(`${DAY}T12:00Z`);
  giveRush(ESCAPE, 6, ["#####", "#P..E", "#####"]);
  const context = testContext(extra);
  return { playerFolder: context.home.folder, ...context };
}

function daily(context, day = today(), game = ESCAPE) {
  const start = (cabinet) => startPlay(cabinet, builtInSet(game), dailyChoices(day));
  return testCabinet(start, { context });
}

/** Past the card and through the first room. */
async function halfPlayed(context) {
  const shown = daily(context);
  await shown.after(`\r${ROOM}`, 3000);
  const points = scoreOf(shown.cabinet.match.run);
  expect(points).toBeGreaterThan(0);
  return { ...shown, points };
}

const scoresOf = ({ board }) => board.tables().flatMap((table) => board.scoresIn(table));
const triesOf = ({ playerFolder }) => readTries(playerFolder).entries;

test("the first try counts and ends on the table, the streak and a line to share; the next is practice", async () => {
  const context = player();
  const { after, cabinet } = daily(context);
  expect(await after("")).toMatch(new RegExp(`Calm Day[^]*Nothing is different[^]*${COUNTS}`));
  expect([triesOf(context), cabinet.match.run.tick]).toMatchObject([[{ day: DAY }], 0]);
  await after(`\r${ROOM}`, 3000);
  expect(await after(ROOM, 3000)).toMatch(/YOU WIN[^]*All turns played[^]*Type your name/);
  const end = await after("abc\r");
  const [{ score }] = scoresOf(context);
  expect(end).toMatch(new RegExp(`streak 1[^]*1\\. +ABC +${score}`));
  const line = /Escape daily.*/.exec(end)[0].trim();
  expect(line).toMatch(
    new RegExp(`^Escape daily ${DAY}, Calm Day: ${score} \\[[.:oO#]{10}\\] streak 1$`),
  );

  expect(await after("\r")).toContain("PRACTICE +0");
  await after(ROOM, 3000);
  expect(await after(ROOM, 3000)).toContain("Practice saves no score");
  expect(scoresOf(context)).toMatchObject([{ name: "ABC", mode: "daily", day: DAY }]);
  expect(cabinet.close(0).messages).toEqual([line]);
  expect(await daily(context).after("")).toContain("you have had today's try");
});

test.each([["quit", "qy", "given up"], ["restarted", "pj\ry", "PRACTICE"]])(
  "a try that is %s enters its points, and gives no other",
  async (_how, keys, next) => {
    const context = player();
    const { after, cabinet, points } = await halfPlayed(context);
    expect(await after(keys.slice(0, -1))).toContain(`end your try at ${points} points`);
    expect(await after("y", 2000)).toContain(next);
    expect(cabinet.close(130).messages).toEqual([expect.stringMatching(/x-+\] streak 1$/)]);
    expect(scoresOf(context)).toMatchObject([{ score: points, day: DAY }]);
    expect(listSavedRuns(context.playerFolder)).toEqual([]);
    expect(await daily(context).after("")).toContain("PRACTICE");
  },
);

test("a try that is discarded from the saved runs, or has to make room, enters its points", async () => {
  const context = player();
  const points = [];
  for (const day of ["2031-05-06", "2031-05-07", "2031-05-08"]) {
    setClock(day);
    const shown = await halfPlayed(context);
    await shown.after(SAVE_AND_QUIT);
    points.push(shown.points);
  }
  expect(await testCabinet(openMenu, { context }).after("\rxy")).toContain("daily 2031-05-06");
  expect(trimSavedRuns({ ...context, name: "" }, 1)).toHaveLength(1);
  expect(scoresOf(context).map(({ score }) => score)).toEqual(points.slice(1));
  expect(await daily(context).after("")).toContain("PRACTICE");
});

test("Ctrl-C, even before the first key, continues the same try, which keeps its day past midnight", async () => {
  const context = player();
  daily(context).cabinet.close(130);
  const { after } = daily(context);
  expect(await after("")).toMatch(/PAUSED[^]*Calm Day/);
  await after(`p${ROOM}`, 3000);
  setClock("2031-05-07T00:01Z");
  await after(ROOM, 3000);
  expect(await after("abc\r")).toContain(`Escape daily ${DAY}`);
  expect(scoresOf(context)).toMatchObject([{ day: DAY, id: triesOf(context)[0].id }]);
  expect(await daily(context).after("")).toContain(COUNTS);
});

test("a second window is offered the try that is in play, and no other", async () => {
  const context = player();
  await halfPlayed(context);
  expect(await daily(context).after("")).toContain("Move it here?");
  expect(triesOf(context)).toHaveLength(1);
});

test("a kill takes back no more than a few seconds of a try", async () => {
  const context = player();
  const maze = gameWithId("pacmaze");
  giveRush(maze, 3600, ["#####", "#...#", "#.###", "#P###", "#####"]);
  const { after, cabinet } = daily(context, DAY, maze);
  await after(`\r${KEY.up}`, 12_000);
  const home = findHome({ ARCADE_HOME: scratchFolder() });
  cpSync(context.home.folder, home.folder, { recursive: true });
  const revived = daily(testContext({ home, playerFolder: home.folder }), DAY, maze);
  expect(await revived.after("")).toContain("PAUSED");
  expect(cabinet.match.run.tick - revived.cabinet.match.run.tick).toBeLessThanOrEqual(5 * 60);
});

test.each([
  ["another day", {}, "2031-05-05", "only today's daily counts"],
  ["a guest", { isShared: true, playerFolder: undefined }, DAY, "SSH key"],
  ["a home that cannot be written", {}, DAY, "cannot be recorded"],
])("%s is practice, which saves nothing", async (who, extra, day, why) => {
  const context = player(extra);
  if (who.includes("home")) writeIn(context.home.folder, "progress", "in the way");
  const { after, cabinet } = daily(context, day);
  expect(await after("")).toMatch(new RegExp(`PRACTICE[^]*${why}`));
  await after(`\r${ROOM}`, 3000);
  expect(await after(ROOM, 3000)).toContain("Practice saves no score");
  expect([scoresOf(context), triesOf(context), cabinet.close(0).messages]).toEqual([[], [], []]);
});

test("the menu leads to the dailies, and shows how many are played and the streak", async () => {
  const context = player();
  const { after } = testCabinet(openMenu, { context });
  expect(await after("")).toMatch(/Daily +new/);
  expect(await after("jjjj\rjjj")).toMatch(/> \[ \] Escape +Calm Day +not played yet/);
  await after(`\r\r${ROOM}`, 3000);
  await after(ROOM, 3000);
  expect(await after("abc\rq")).toMatch(/Streak 1 day[^]*\[x\] Escape.*number 1[^]*1\. +ABC/);
  expect(await after("q")).toMatch(/Daily +1 of 4, streak 1/);
  setClock("2031-05-07T00:00Z");
  expect(await after("", 1000)).toMatch(/Daily +new, streak 1/);
});

test("a rush is found in the menu, is saved and continued, and time up is a good end", async () => {
  const context = player();
  const { after } = testCabinet(openMenu, { context });
  expect(await after("jjjjj\rjjj\r")).toMatch(/ESCAPE RUSH[^]*Walk on\.[^]*a rush of 6 turns/);
  await after(`\r${ROOM}`, 3000);
  expect(await after(`${SAVE_AND_QUIT}q\x1b[H`)).toContain("Escape rush, ");
  expect(await after(`\rp${ROOM}`, 3000)).toMatch(/YOU WIN[^]*Type your name/);
  expect([scoresOf(context), triesOf(context)]).toMatchObject([[{ mode: "rush" }], []]);
});

test("the fullest menu fits 80x23", async () => {
  const context = player({ others: () => [] });
  await (await halfPlayed(context)).after(SAVE_AND_QUIT);
  const text = await testCabinet(openMenu, { context, rows: 23 }).after("");
  expect(text).toMatch(/Continue[^]*Who is playing[^]*Quit[^]*Escape daily, [^]*q quit/);
});
