// A competition as a player meets it.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { claimName, inviteKey } from "../../src/club/claims.ts";
import { Club } from "../../src/club/club.ts";
import { playStart } from "../../src/commands/play-request.ts";
import { playChoices } from "../../src/commands/run-choices.ts";
import { dayText } from "../../src/engine/daily.ts";
import { scoreOf } from "../../src/engine/run.ts";
import { finish } from "../../src/engine/work.ts";
import { visitorContext } from "../../src/screens/context.ts";
import { openHighScores } from "../../src/screens/menu/high-scores.ts";
import { openMenu } from "../../src/screens/menu/menu.ts";
import { findHome } from "../../src/store/home.ts";
import { loadLevelSet } from "../../src/store/levels/level-files.ts";
import { takeDailyTry } from "../../src/store/progress/dailies.ts";
import { latestTry } from "../../src/store/progress/tries.ts";
import { attemptOf, loadReplay, replayPath } from "../../src/store/replays.ts";
import { trimSavedRuns } from "../../src/store/results.ts";
import { listSavedRuns } from "../../src/store/saved-runs.ts";
import { demandHonestLevels, scoresOfReplay } from "../../src/store/score-import/replay.ts";
import { ANN, ask, BOB } from "../club/support.ts";
import { testCabinet, testContext } from "../support/cabinet.ts";
import { ROOT, scratchFolder, writeIn } from "../support/command.ts";
import { cupText, setClock } from "./support.ts";

const ROOM = "ddd";
const DURING = "2031-05-17T12:00Z";

function install({ home }, changes = {}) {
  writeIn(home.levels, "cup.txt", cupText(changes));
}

function player(changes = {}, extra = {}) {
  setClock(DURING);
  const context = testContext(extra);
  install(context, changes);
  return { playerFolder: context.home.folder, ...context };
}

const cupOf = ({ home }) => loadLevelSet(join(home.levels, "cup.txt")).set;
const scoresOf = ({ board }) => board.tables().flatMap((table) => board.scoresIn(table));

function play(context, options = {}) {
  const set = cupOf(context);
  return testCabinet(playStart(set, playChoices(set, options)), { context });
}

/** Past the card and through the first room. */
async function halfPlayed(context) {
  const shown = play(context);
  await shown.after("", 100);
  await shown.after(`\r${ROOM}`, 3000);
  return { ...shown, points: scoreOf(shown.cabinet.match.run) };
}

test("tries are counted on the competition's terms, the best stands once, and then play is practice", async () => {
  const context = player();
  const { after, cabinet } = play(context);
  expect(await after("")).toMatch(/May Cup[^]*This is try 1 of 2, with 1 d 12 h left/);
  expect(cabinet.match.run).toMatchObject({ tick: 0, setup: { seed: 7, difficulty: "hard" } });
  expect(listSavedRuns(context.playerFolder)).toHaveLength(1);
  await after(`\r${ROOM}`, 3000);
  await after(ROOM, 3000);
  expect(await after("\r", 3000)).toMatch(/YOU WIN[^]*Type your name/);
  expect(await after("abc\r")).toContain("Play another try (1 left)");
  const [best] = scoresOf(context);
  expect(best).toMatchObject({ name: "ABC", mode: "competition", seed: 7, level: "May Cup" });

  expect(await after("j\r")).toContain("try 2 of 2");
  await after(`\r${ROOM}`, 3000);
  expect(await after("q")).toContain("this competition is only practice");
  expect(await after("y", 2000)).not.toContain("in the table");
  expect(await after("\r")).toMatch(new RegExp(`Best ${best.score}, number 1 of 1[^]*2\\. +---`));
  expect([context.board.tables()[0].count, scoresOf(context)]).toEqual([2, [best]]);

  expect(await after("\r")).toContain("you have had your 2 tries");
  await after(`\r${ROOM}`, 3000);
  await after(ROOM, 3000);
  expect(await after("\r", 3000)).toContain("Practice saves no score");
  expect(context.board.tables()).toMatchObject([{ count: 2 }]);

  install(context, { tries: 3, closes: "2031-05-20" });
  expect(await play(context).after("")).toContain("try 3 of 3, with 3 d 12 h left");
});

test.each([
  [{ seed: 8 }, {}, "not played on this seed"],
  [{ level: "2" }, {}, "starts at the first level"],
  [{ difficulty: "easy", seed: 7 }, {}, "played on hard"],
  [{ mode: "rush" }, {}, "a rush is no part"],
  [{}, { opens: "2031-05-18" }, "opens at 2031-05-18 00:00 UTC"],
  [{}, { closes: "soon" }, "no try counts"],
])("%j at %j is practice, on another seed", async (options, changes, why) => {
  const context = player(changes);
  const { after, cabinet } = play(context, options);
  expect(await after("")).toMatch(new RegExp(`PRACTICE[^]*${why}`));
  expect(cabinet.match.run.setup.seed).not.toBe(7);
  await after(`\r${ROOM}`, 3000);
  await after(ROOM, 3000);
  cabinet.close(0);
  expect([scoresOf(context), listSavedRuns(context.playerFolder)]).toEqual([[], []]);
  install(context);
  expect(await play(context, { seed: 7, level: "1" }).after("")).toContain("try 1 of 2");
});

test("a guest only practises, company is refused, and after closing practice has the seed", async () => {
  const context = player();
  expect(await play({ ...context, playerFolder: undefined }).after("")).toContain("an SSH key");
  expect(() => playChoices(cupOf(context), { players: 2 })).toThrow("played alone");
  setClock("2031-05-19");
  const { after, cabinet } = play(context);
  expect(await after("")).toContain("closed at 2031-05-18 24:00 UTC");
  expect(cabinet.match.run.setup.seed).toBe(7);
});

test("a dropped line enters the points so far, and the same line goes on with the try", async () => {
  const context = player({ tries: 1 });
  const { cabinet, points } = await halfPlayed(context);
  cabinet.close(129);
  const [{ id, score }] = scoresOf(context);
  expect(score).toBe(points);
  const { after } = play(context);
  expect(await after("", 100)).toMatch(/PAUSED[^]*try 1 of 1/);
  await after(`\r${ROOM}`, 3000);
  await after("\r", 3000);
  await after("abc\r");
  expect(scoresOf(context)).toMatchObject([{ id, name: "ABC" }]);
  expect(scoresOf(context)[0].score).toBeGreaterThan(points);

  const checked = finish(loadReplay(replayPath(context.home, id)));
  const attempt = attemptOf(checked, id);
  demandHonestLevels(attempt);
  expect(scoresOfReplay(attempt, checked.stored)).toMatchObject([{ mode: "competition", seed: 7 }]);
  attempt.recording.run.setup.difficulty = "easy";
  expect(() => demandHonestLevels(attempt)).toThrow("not played on its terms");
});

test("on a server a try needs a name, and later tries stand under the name of the first", async () => {
  const own = player();
  const [club, key] = [new Club(own.home), `SHA256:${"A".repeat(43)}`];
  const context = { ...own, club, key, isShared: true, playerFolder: club.folderOf(key) };
  const shy = play(context);
  expect(await shy.after("", 100)).toContain("A try needs a name");
  expect(await shy.after("\x1b", 500)).toContain("Practice: a try needs a name");

  const first = play(context);
  expect(await first.after("abc\r", 100)).toContain("try 1 of 2");
  await first.after(`\r${ROOM}`, 3000);
  await first.after("qy", 2000);
  claimName(own.home, key, "XYZ");
  const { after, cabinet } = await halfPlayed(context);
  await after(ROOM, 3000);
  await after("\r", 3000);
  expect(await after("\r")).toContain("ABC scored");
  expect(cabinet.currentName()).toBe("XYZ");
  expect([context.board.tables(), scoresOf(context)]).toMatchObject([[{ count: 2 }], [{
    name: "ABC",
  }]]);
  finish(loadReplay(replayPath(context.home, scoresOf(context)[0].id)));
});

test("a key that is added to a name in mid-visit has no tries of its own", async () => {
  const own = player({ tries: 1 });
  const visit = (key) => ({ ...own, ...visitorContext(new Club(own.home), key, {}) });
  claimName(own.home, ANN, "ANN");
  await (await halfPlayed(visit(ANN))).after("qy", 2000);
  inviteKey(own.home, ANN, BOB);
  const { after } = play(visit(BOB));
  expect(await after("", 100)).toContain("A N N");
  expect(await after("\r", 100)).toContain("you have had your one try");
});

test("the last try cannot be saved, and the rest of it rehearsed on its seed", async () => {
  const context = player({ tries: 1 });
  (await halfPlayed(context)).cabinet.close(129);
  const { after, cabinet } = play(context, { level: "2" });
  expect(await after("")).toContain("PRACTICE");
  expect(cabinet.match.run.setup.seed).not.toBe(7);
});

test("visitors are told the seed once it is over, and can print the levels once it opens", async () => {
  const context = player({ seed: 987654321 });
  const { home } = context;
  (await halfPlayed(context)).cabinet.close(129);
  const replay = `replay ${scoresOf(context)[0].id}`;
  const commands = ["levels show cup", "levels --json", "scores", "scores --sort date"]
    .concat("scores --level cup --csv", "scores --json", "stats --json");
  const told = () => commands.filter((each) => ask(home, each).output.includes("987654321"));
  expect([told(), ask(home, replay).status]).toEqual([[], 1]);
  expect(ask(home, replay, { hasTerminal: true })).toHaveProperty("start");
  const shown = await testCabinet(openHighScores, { context }).after("", 200);
  expect(shown).toMatch(/May Cup, competition, hard(?!, seed)/);
  setClock("2031-05-19T00:10Z");
  expect([told(), ask(home, replay).status]).toEqual([commands, 0]);
  setClock("2031-05-15");
  expect(ask(home, "levels show cup")).toEqual({
    status: 1,
    message: expect.stringContaining("opens, at 2031-05-16"),
  });
});

test("with only a seed and a difficulty, other runs score as at any set, and stay listed", async () => {
  const context = player({ opens: undefined, closes: undefined, tries: undefined });
  for (const options of [{ difficulty: "easy" }, {}]) {
    const { after } = play(context, options);
    await after("", 100);
    await after(`\r${ROOM}`, 3000);
    await after(ROOM, 3000);
    await after("\r", 3000);
  }
  expect(JSON.parse(ask(context.home, "scores --level 'May Cup' --json").output)).toMatchObject([
    { mode: "campaign", difficulty: "easy", seed: null },
    { mode: "competition", difficulty: "hard", seed: 7 },
  ]);
});

test("after a kill, Continue goes on with the try", async () => {
  const context = player({ tries: 1 });
  const { points } = await halfPlayed(context);
  const home = findHome({ ARCADE_HOME: scratchFolder() });
  cpSync(context.home.folder, home.folder, { recursive: true });
  const { after, cabinet } = testCabinet(openMenu, { context: player({ tries: 1 }, { home }) });
  expect(await after("\r", 100)).toMatch(/PAUSED[^]*try 1 of 1/);
  expect(scoreOf(cabinet.match.run)).toBe(points);
});

test("a restart ends one try and begins the next, and one that makes room keeps its points", async () => {
  const context = player({ tries: 3 });
  const { after, cabinet, points } = await halfPlayed(context);
  expect(await after("pj\ry", 100)).toContain("try 2 of 3");
  await after(`\r${ROOM}`, 3000);
  cabinet.close(129);
  expect(context.board.tables()).toMatchObject([{ count: 2 }]);
  install(context, { seed: 8 });
  (await halfPlayed(context)).cabinet.close(129);
  const [gone] = trimSavedRuns({ ...context, name: "" }, 1);
  expect(context.board.find(gone.id)).toMatchObject({ score: points, ticks: gone.end.ticks });
});

test("a try in play is ended ten minutes after closing time, wherever the host has moved that", async () => {
  const context = player();
  const { after, points } = await halfPlayed(context);
  setClock("2031-05-19T00:00Z");
  expect(await after("p", 1000)).toContain("Your try ends in 10 min");
  install(context, { closes: "2031-05-19" });
  setClock("2031-05-19T00:10Z");
  expect(await after("", 2000)).toContain("PAUSED");
  setClock("2031-05-20T00:10Z");
  expect(await after("", 2000)).toContain("GAME OVER");
  expect(scoresOf(context)).toMatchObject([{ score: points }]);
});

test("a saved try cannot go on once that time is up, and keeps what it had entered", async () => {
  const context = player();
  (await halfPlayed(context)).cabinet.close(129);
  const before = scoresOf(context);
  setClock("2031-05-19T00:10Z");
  expect(await play(context).after("")).toContain("PRACTICE");
  expect(await testCabinet(openMenu, { context }).after("\r", 100)).toContain("can enter no more");
  expect([scoresOf(context), listSavedRuns(context.playerFolder)]).toEqual([before, []]);
});

test("a try is remembered however many dailies follow", async () => {
  const context = player({ tries: 1 });
  await play(context).after("\rqy");
  const line = (number) =>
    JSON.stringify({ v: 1, id: `${number}`, contest: "daily", day: dayText(number), number });
  const full = Array.from({ length: 1500 }, (_, number) => `${line(number)}\n`).join("");
  writeIn(context.playerFolder, "progress/tries.jsonl", full);
  takeDailyTry(context.playerFolder, "escape", "2031-05-17", "last");
  expect(await play(context).after("")).toContain("you have had your one try");
});

test("the menu has it only while there is one, and fits the smallest window with every entry", async () => {
  const context = player({}, { others: () => [] });
  (await halfPlayed(context)).cabinet.close(129);
  const { after } = testCabinet(openMenu, { context, rows: 23 });
  expect(await after("", 200)).toMatch(/Continue[^]*May Cup +1 d left[^]*Quit/);
  expect(await after("jjjjj")).toContain("Competition: try unfinished");
  expect(await after("\r")).toMatch(/1 d 12 h left[^]*closes 2031-05-18[^]*You are number 1 of 1/);
  writeIn(context.home.levels, "cup.txt", "game: escape\n");
  expect(await after("q", 12_000)).not.toContain("1 d left");
});

test("version 1 of the record of tries, and a try's replay, open", () => {
  const fixture = join(ROOT, "test/fixtures/competition-v1");
  const [saved] = listSavedRuns(fixture);
  expect(latestTry(fixture, saved.competition)).toMatchObject({
    id: saved.id,
    nth: 1,
    name: "ABC",
  });
  expect(finish(loadReplay(saved.path)).stored).toMatchObject({ names: ["ABC"], end: saved.end });
});
