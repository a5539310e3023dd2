import { expect, test } from "vitest";
import { dailyOf, dayNumber, streakOf } from "../../src/engine/daily.ts";
import { budgetLeft, canGoAgain } from "../../src/engine/field.ts";
import { toReplay } from "../../src/engine/replay.ts";
import { runSetup } from "../../src/store/attempt.ts";
import { newRecording, playOn } from "../games/runs.ts";
import { smallestGame } from "../games/smallest-game.ts";
import { replayedRun } from "../support/replays.ts";

const game = { ...smallestGame, rush: { ...smallestGame.rush, budget: 3000 } };
const setUp = (choices) =>
  runSetup({ game, isBuiltIn: true, levels: [] }, { first: 0, difficulty: "easy", ...choices });

test("a rush goes round its generated stages without a pause, until its time is up", () => {
  const recording = newRecording(game, [], setUp({ mode: "rush", seed: 1 }));
  let readyTicks = 0;
  const run = playOn(recording, "auto", 10_000, ({ ready }) => readyTicks += Number(ready > 0));
  expect(run.setup.levels.map(({ name }) => name)).toEqual(["Field 2", "Field 3", "Field 4"]);
  expect(run.stagesCleared).toBeGreaterThan(3);
  expect([run.outcome, run.tick, readyTicks]).toEqual(["won", 3060, 59]);
  expect([budgetLeft(run), canGoAgain(run)]).toEqual([0, false]);
  expect(replayedRun(toReplay(recording)).state).toEqual(run.state);
});

test("a daily has the day's seed whatever is chosen, and plays under its twist", () => {
  const setup = setUp({ mode: "daily", day: "2027-01-05", seed: 1 });
  expect(setup).toMatchObject({ seed: dailyOf(game, "2027-01-05").seed, twist: "quick" });
  expect(setup.seed).not.toBe(dailyOf(game, "2027-01-06").seed);
  expect(newRecording(game, [], setup).run.state.tuning.stepTicks).toBe(2);
});

test.each(["2027-02-29", "2027-1-5", "05.01.2027", ""])("%j is no day", (text) => {
  expect(dayNumber(text)).toBeNaN();
});

test("a streak lasts until a whole day has been missed", () => {
  const days = new Set(["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01", "2030-01-01"]);
  const on = (today) => streakOf(days, today);
  expect(["2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03"].map(on)).toEqual([2, 3, 3, 0]);
});
