// What is on disk, and when, as a run is played, left and finished.
import { mkdirSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { scoreOf } from "../../src/engine/run.ts";
import { gameWithId } from "../../src/games/list.ts";
import { openMenu } from "../../src/screens/menu/menu.ts";
import { startPlay } from "../../src/screens/play/play.ts";
import { Writes } from "../../src/screens/writes.ts";
import { newAttempt, storedReplayOf, tableOfAttempt } from "../../src/store/attempt.ts";
import { exists, namesIn, newId } from "../../src/store/files.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { findReplay, writeReplay } from "../../src/store/replays.ts";
import { scoreOfAttempt, writeResult } from "../../src/store/results.ts";
import { listSavedRuns, newSavePath, savedFolder } from "../../src/store/saved-runs.ts";
import { attemptAt, testCabinet, testContext } from "../support/cabinet.ts";
import { writeIn } from "../support/command.ts";
import { scoreLine } from "../support/levels.ts";
import { KEY } from "../support/pty.ts";
import { loadAttempt } from "../support/replays.ts";

const ROOM = { name: "Room", settings: {}, rows: ["#####", "#P..E", "#####"] };
const ROOMS = { game: gameWithId("escape"), name: "Rooms", isBuiltIn: false, levels: [ROOM, ROOM] };
const SKIP_ENDING = KEY.enter;
const SAVE_AND_QUIT = "pjjjj\r";

function player(extra = {}) {
  const context = testContext(extra);
  return { ...context, playerFolder: context.home.folder };
}

function playing(context, set = ROOMS, choices = {}) {
  return testCabinet((cabinet) => {
    openMenu(cabinet);
    startPlay(cabinet, set, { first: 0, difficulty: "normal", ...choices });
  }, { context });
}

const savedScores = ({ home }) => listSavedRuns(home.folder).map(({ end }) => end.score);
const scoresOf = ({ board }) => board.tables().flatMap((table) => board.scoresIn(table));

test("a run is saved at each stage and when it stands still, and the score takes its place", async () => {
  const context = player();
  const { after } = playing(context);
  await after("", 5000);
  expect(savedScores(context)).toEqual([]);
  await after("d", 2000);
  expect(savedScores(context)).toEqual([0]);
  await after("dd", 1000);
  expect(savedScores(context)).toEqual([1000]);
  expect(await after("ddd", 1000)).not.toContain("Type your name");
  expect([savedScores(context), scoresOf(context)]).toMatchObject([[], [{
    name: "???",
    score: 2000,
  }]]);
  await after(SKIP_ENDING, 1000);
  expect(await after("abc\r")).toMatch(/1\. +ABC +2000/);
  expect(scoresOf(context)).toMatchObject([{ name: "ABC", score: 2000 }]);
});

test("a won lap is on the books, and a second lap replaces its score and its replay", async () => {
  const context = player();
  const { after } = playing(context, attemptAt("shaft").set);
  expect(await after(KEY.up, 9000)).toContain("Go round again");
  const [{ id, score }] = scoresOf(context);
  await after(`j\r${KEY.up}`, 9000);
  expect(scoresOf(context)).toMatchObject([{ id, score: 2 * score }]);
  expect(scoreOf(loadAttempt(findReplay(context.home, id)).recording.run)).toBe(2 * score);
});

test("Restart asks, and only a yes discards the run", async () => {
  const context = player();
  const { after } = playing(context);
  await after("ddd", 3000);
  expect(await after("pj\r")).toContain("Restart and discard this run?");
  expect(await after("\r")).toContain("SCORE 1000");
  expect(savedScores(context)).toEqual([1000]);
  expect(await after("pj\ry")).toContain("SCORE 0");
  expect(savedScores(context)).toEqual([]);
});

test("a run with nothing in it is not saved", async () => {
  const context = player();
  const { after, cabinet } = playing(context, builtInSet(gameWithId("invaders")));
  await after("", 4000);
  expect(cabinet.close(130).messages).toEqual([]);
  expect(savedScores(context)).toEqual([]);
});

test("a run makes room only as another begins, with a notice, and never if it is among the ten best", async () => {
  const context = player();
  async function leaveAfter(keys) {
    const { after, cabinet } = playing(context);
    const text = await after(keys, 3000);
    cabinet.close(129);
    return text;
  }
  for (const keys of [...new Array(10).fill("ddd"), "d", "ddd"]) {
    expect(await leaveAfter(keys)).not.toContain("make room");
  }
  expect(await leaveAfter("")).toContain("1 saved run had to go: Escape, 0 points");
  expect(savedScores(context)).toEqual(new Array(11).fill(1000));
});

test("a save that outlived its score is neither offered nor kept", async () => {
  const context = player();
  const attempt = attemptAt("door");
  writeReplay(newSavePath(context.home.folder, attempt.id), storedReplayOf(attempt));
  writeResult(context.home, { score: { ...scoreOfAttempt(attempt, "abc"), score: 5, ticks: 99 } });
  expect(await testCabinet(openMenu, { context }).after("")).not.toContain("Continue");
  expect(savedScores(context)).toEqual([]);
});

test("suspending saves at once", async () => {
  const context = player();
  const { after, cabinet } = playing(context, attemptAt("corner").set);
  await after(KEY.up, 5000);
  cabinet.suspend();
  expect(savedScores(context)).toEqual([20]);
});

test("a refused score keeps its run from being continued, and a server takes it over", async () => {
  const log = [];
  const own = player({ isShared: true });
  const context = { ...own, serverWrites: new Writes(own, (line) => log.push(line)) };
  const { after, cabinet } = playing(context);
  await after("ddd", 3000);
  mkdirSync(context.home.scores);
  await after("ddd", 3000);
  await after(SKIP_ENDING, 1000);
  await after("abc\r");
  expect(await after("q")).toMatch(/^(?![^]*Continue)[^]*High scores/);
  expect(cabinet.close(1).messages.join()).toContain("score of 2000 is not saved yet");
  const next = testCabinet(openMenu, { context });
  expect(await next.after("", 20_000)).not.toContain("Continue");
  expect([savedScores(context), log]).toEqual([[1000], [expect.stringContaining("not saved")]]);
  rmSync(context.home.scores, { recursive: true });
  await next.after("", 5000);
  expect(scoresOf(context)).toMatchObject([{ name: "ABC", score: 2000 }]);
  expect(namesIn(savedFolder(context.home.folder))).toEqual([]);
});

test("a lap's score that gets through late leaves the next lap's save alone", async () => {
  const context = player();
  const { after } = playing(context, attemptAt("shaft").set);
  mkdirSync(context.home.scores);
  await after(KEY.up, 9000);
  await after("j\r", 3000);
  await after("p", 1000);
  rmSync(context.home.scores, { recursive: true });
  await after("", 5000);
  expect([savedScores(context), scoresOf(context)]).toMatchObject([[20], [{ score: 20 }]]);
});

test("an open menu offers a run that stands still elsewhere, and gets it handed over whole", async () => {
  const context = player({ isShared: true });
  const menu = testCabinet(openMenu, { context });
  const dead = playing(context);
  expect(await menu.after("")).not.toContain("Continue");
  await dead.after("ddd", 3000);
  expect(await menu.after("")).toContain("Continue");
  await dead.after("d");
  expect(await menu.after("\x1b[H\r", 2000)).toMatch(/SCORE 1000 .* TURNS 1 [^]*PAUSED/);
  expect(await dead.after("")).toContain("Your run has moved");
  expect([dead.cabinet.match, savedScores(context)]).toEqual([undefined, [1000]]);
});

test("a lone saved run that cannot be played can be discarded", async () => {
  const context = player();
  const replay = storedReplayOf(attemptAt("door"));
  writeReplay(newSavePath(context.home.folder, newId()), {
    ...replay,
    end: { ...replay.end, score: 5 },
  });
  const { after } = testCabinet(openMenu, { context });
  expect(await after("\r")).toMatch(/cannot be played[^]*Discard it\?/);
  expect(await after("n")).toContain("Continue");
  expect(await after("\ry")).not.toContain("Continue");
  expect(savedScores(context)).toEqual([]);
});

test("a run that cannot be saved stays on screen, and is saved once it can be", async () => {
  const context = player();
  writeIn(context.home.folder, "saved", "in the way");
  const { after } = playing(context);
  await after("ddd", 1000);
  expect(await after(SAVE_AND_QUIT)).toMatch(/SCORE 1000[^]*The run was not saved/);
  rmSync(savedFolder(context.home.folder));
  await after("", 6000);
  expect(savedScores(context)).toEqual([1000]);
});

async function refusedScore() {
  const context = player();
  const shown = playing(context, attemptAt("door").set);
  mkdirSync(context.home.scores);
  await shown.after("d", 2000);
  expect(await shown.after("abc\r")).toContain("The score was not saved");
  return { ...shown, mend: () => rmSync(context.home.scores, { recursive: true }) };
}

test("a refused score is tried again, with its name", async () => {
  const shown = await refusedScore();
  shown.mend();
  expect(await shown.after("", 5000)).toContain("saved after all");
  expect(scoresOf(shown)).toMatchObject([{ name: "ABC", score: 1000 }]);
});

test("a score that is still refused on leaving is printed as a line for the file", async () => {
  const shown = await refusedScore();
  const line = shown.cabinet.close(0).messages.at(-1).split("\n").at(-1);
  shown.mend();
  writeIn(shown.home.folder, "scores.jsonl", `${line}\n`);
  expect(scoresOf(shown)).toMatchObject([{ name: "ABC", score: 1000 }]);
});

test("a score of 0 asks for no name and enters no table", async () => {
  const context = player();
  const { after } = playing(context, attemptAt("doomed").set);
  expect(await after("", 15_000)).toMatch(/GAME OVER[^]*enters no table[^]*Play again/);
  expect(context.board.tables()).toEqual([]);
  expect(exists(context.home.scores)).toBe(false);
});

test("a chosen seed has its own table, also after the run was saved and continued", async () => {
  const context = player();
  const { after } = playing(context, ROOMS, { seed: 7 });
  await after("ddd", 3000);
  await after(SAVE_AND_QUIT);
  await after("\x1b[H\rpddd", 3000);
  expect(scoresOf(context)).toMatchObject([{ score: 2000, seed: 7 }]);
});

test("on a server the replay that drops out of a top ten goes, and a chosen seed keeps none", async () => {
  const context = player({ isShared: true });
  const { set } = attemptAt("door");
  const table = tableOfAttempt(newAttempt(set, { first: 0, difficulty: "normal" }));
  const points = Array.from({ length: 10 }, (_, index) => index + 1);
  writeIn(
    context.home.folder,
    "scores.jsonl",
    points.map((score) => scoreLine({ ...table, score })).join(""),
  );
  for (const score of points) writeIn(context.home.replays, `id${score}.replay`, "");
  await playing(context, set).after("d", 2000);
  await playing(context, set, { seed: 1 }).after("d", 2000);
  const kept = scoresOf(context).filter(({ seed }) => seed === undefined).map(({ id }) =>
    `${id}.replay`
  );
  expect(namesIn(context.home.replays).sort()).toEqual(kept.sort());
  expect(kept).not.toContain("id1.replay");
});
