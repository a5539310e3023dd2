// The files of a player's progress: tries, streaks, medals and pace.
import { cpSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { dayNumber, dayText } from "../../src/engine/daily.ts";
import { gameWithId } from "../../src/games/list.ts";
import { leadOver, readBestRun } from "../../src/store/progress/best-runs.ts";
import {
  dailyFor,
  shareLine,
  storyOf,
  streakOn,
  takeDailyTry,
} from "../../src/store/progress/dailies.ts";
import { keepLevelBest, readLevelBests } from "../../src/store/progress/level-bests.ts";
import { readTries, takeTry } from "../../src/store/progress/tries.ts";
import { ROOT, scratchFolder, writeIn } from "../support/command.ts";

const ESCAPE = gameWithId("escape");
const FIXTURE = join(ROOT, "test/fixtures/progress-v1");
const dayAfter = (days) => dayText(dayNumber("2031-05-06") + days);

function player(folder = scratchFolder()) {
  let count = 0;
  return {
    folder,
    play: (day, game = "escape") => !!takeDailyTry(folder, game, dayAfter(day), `id${count++}`),
    streak: (day) => streakOn(dayAfter(day), readTries(folder).entries),
  };
}

test("version 1 of each file opens", () => {
  const { entries, notice } = readTries(FIXTURE);
  const daily = { ...dailyFor(ESCAPE, "2031-05-06", entries), twist: { name: "Calm Day" } };
  expect(shareLine(daily, daily.tried.result, streakOn(daily.day, entries)))
    .toBe("Escape daily 2031-05-06, Calm Day: 900 [:#x-------] streak 41");
  const hall = { name: "Hall", settings: {}, rows: ["######", "#.P..E", "######"] };
  expect(readLevelBests(FIXTURE, ESCAPE, "normal").pointsOn(hall)).toBe(1000);
  const table = { game: "escape", level: "built-in", difficulty: "normal", rules: 2 };
  expect(readBestRun(FIXTURE, table).best).toMatchObject({ score: 1900, pace: [[0], [1000]] });
  expect(notice).toBeUndefined();
});

test("a contest gives as many tries as it allows", () => {
  const folder = scratchFolder();
  const take = (contest, id) => !!takeTry(folder, { id, contest, day: dayAfter(0) }, 2);
  expect(["cup", "cup", "other", "cup"].map((contest, at) => take(contest, `${at}`)))
    .toEqual([true, true, true, false]);
});

test("a streak counts days with any game's daily, waits for today's, and ends at a gap", () => {
  const { play, streak } = player();
  expect([play(0), play(0), play(0, "invaders"), play(1, "pacmaze")])
    .toEqual([true, false, true, true]);
  expect([0, 1, 2, 3].map(streak)).toEqual([1, 2, 2, 0]);
  play(3);
  expect(streak(3)).toBe(1);
});

test.each([-9000, -5, 1, 3, 9000])("a clock that was wrong by %i days damages nothing", (error) => {
  const { play, streak } = player();
  for (const day of [-2, -1, 0]) play(day);
  expect(play(1 + error)).toBe(true);
  expect(play(0)).toBe(false);
  // A day that was played a day early has had its try, and is part of the streak.
  expect([1, 2, 3, 4].map((day) => play(day))).toEqual([true, error !== 1, true, true]);
  expect(streak(4)).toBe(7);
});

test("the tries keep to their size, and the streak outlasts those that are forgotten", () => {
  const { folder, play, streak } = player();
  const lines = Array.from({ length: 900 }, (_, number) => {
    const day = dayAfter(number - 900);
    const contest = `daily escape ${day}`;
    return JSON.stringify({ v: 1, id: `old${number}`, contest, day, number, streak: number + 1 });
  });
  const path = writeIn(folder, "progress/tries.jsonl", lines.join("\n"));
  play(0);
  expect(statSync(path).size).toBeLessThanOrEqual(64 * 1024);
  expect([streak(0), play(-1)]).toEqual([901, false]);
});

test("a damaged line, or one of a later version, is named and left as it is, and costs no other", () => {
  const later = new TextEncoder().encode('{"v":2,"id":"later"}');
  const odd = fc.uint8Array({ minLength: 1 }).map((
    bytes,
  ) => [0xff, ...bytes.filter((b) => b !== 10)]);
  fc.assert(
    fc.property(odd, (bytes) => {
      const { folder, play, streak } = player();
      cpSync(FIXTURE, folder, { recursive: true });
      const good = readFileSync(join(folder, "progress/tries.jsonl"));
      const damage = Uint8Array.from([...later, 10, ...bytes]);
      const path = writeIn(folder, "progress/tries.jsonl", Uint8Array.from([...good, ...damage]));
      expect([play(0), play(1), streak(1)]).toEqual([false, true, 42]);
      expect(readFileSync(path).includes(damage)).toBe(true);
      expect(readTries(folder).notice).toBe("Skipped 2 damaged lines of progress/tries.jsonl.");
    }),
    { seed: 1, numRuns: 8 },
  );
});

test("a file that is too large to read is not written over", () => {
  const folder = scratchFolder();
  const path = writeIn(folder, "progress/medals.jsonl", "x".repeat(300_000));
  expect(() => keepLevelBest(folder, { level: "a", points: 1 })).toThrow("larger than the limit");
  expect(readLevelBests(folder, ESCAPE, "normal").notice).toContain("medals.jsonl cannot be read");
  expect(statSync(path).size).toBe(300_000);
});

test("a lead is measured at the same moment of the same stage", () => {
  const best = { score: 900, pace: [[0, 100], [250, 400]] };
  const paces = [[[0, 130]], [[0, 0, 200]], [[0], [300]], [[0], [0, 0, 500]], [[0], [0], [1000]]];
  expect(paces.map((pace) => leadOver(best, pace))).toEqual([30, -50, 50, -400, 100]);
  expect(leadOver({ ...best, isCut: true }, paces[4])).toBeUndefined();
});

test("a story has ten marks, however the run ended", () => {
  const steady = (marks) => [Array.from({ length: marks }, (_, index) => index * 10)];
  expect([
    storyOf({ score: 400, pace: steady(41), isWon: true }),
    storyOf({ score: 400, pace: steady(41), isWon: false }),
    storyOf({ score: 0, pace: steady(1), isWon: false }),
  ]).toEqual(["##########", "#########x", "x---------"]);
});
