import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LEFT, RIGHT } from "../../src/engine/buttons.ts";
import { checkReplay } from "../../src/engine/playback.ts";
import { recordTick, toReplay } from "../../src/engine/replay.ts";
import { checksum, scoreOf, startRun, stepRun } from "../../src/engine/run.ts";
import { newAttempt } from "../../src/store/attempt.ts";
import { FileError } from "../../src/store/files.ts";
import { findHome } from "../../src/store/home.ts";
import { builtInSet } from "../../src/store/level-files.ts";
import { findReplay, loadAttempt, writeReplay } from "../../src/store/replays.ts";
import { saveResult } from "../../src/store/results.ts";
import { listSavedRuns, saveRun } from "../../src/store/saved-runs.ts";
import { openScoreboard } from "../../src/store/scoreboard/board.ts";
import { SHIPPED_GAMES } from "../games/shipped.ts";
import { ROOT, scratchFolder, writeIn } from "../support/command.ts";

const fixture = (id) => join(ROOT, `test/fixtures/replays/${id}-v1.replay`);
const invaders = SHIPPED_GAMES.find(({ about }) => about.id === "invaders");

function played(ticks, game = invaders) {
  const attempt = newAttempt({ ...builtInSet(invaders), game }, {
    first: 0,
    difficulty: "normal",
    seed: 1,
  });
  const { recording } = attempt;
  while (recording.run.tick < ticks) recordTick(recording, [game.autopilot(recording.run.state)]);
  return attempt;
}

function withTuning(id, change) {
  const file = JSON.parse(gunzipSync(readFileSync(fixture(id))).toString());
  change(file.tuning);
  return writeIn(scratchFolder(), "edited.replay", JSON.stringify(file));
}

test.each([
  ["escape", (tuning) => tuning.challenges.normal.deals = 1e9],
  ["invaders", (tuning) => tuning.accuracyPoints = 0],
  ["invaders", (tuning) => tuning.saucer.kinds.giant = { points: 1, width: 1e9, speed: 1 }],
  ["pacmaze", (tuning) => tuning.speeds[0][1].player = 1e12],
  ["pacmaze", (tuning) => tuning.fruitPellets = new Array(1000).fill(1)],
])("%s: a version 1 file with tuning that no release had is refused (%#)", (id, change) => {
  expect(() => loadAttempt(withTuning(id, change))).toThrow("its tuning is damaged");
});

test("the version 2 file plays to its end", () => {
  const path = join(ROOT, "test/fixtures/replays/invaders-v2.replay");
  const file = JSON.parse(gunzipSync(readFileSync(path)).toString());
  expect(file).toMatchObject({ v: 2, rules: 1 });
  expect(toReplay(loadAttempt(path).recording).end).toEqual(file.end);
});

test("an edited replay is played only as far as its first wrong checksum", () => {
  const replay = toReplay(played(2000).recording);
  let steps = 0;
  const game = { ...invaders, step: (...args) => (steps++, invaders.step(...args)) };
  expect(() => checkReplay({ ...replay, game, checksums: replay.checksums.with(0, "0") }))
    .toThrow("by 0:10");
  expect(steps).toBeLessThan(600);
});

test("a continued run has exactly the state that it was saved with", () => {
  const attempt = played(1234);
  const folder = scratchFolder();
  saveRun(folder, attempt);
  expect(loadAttempt(listSavedRuns(folder)[0].path).recording.run.state).toEqual(
    attempt.recording.run.state,
  );
});

test("past ten saved runs, the earlier one with the lowest score makes room", () => {
  const folder = scratchFolder();
  const lengths = [900, 110, 1000, 1100, 1200, 1300, 1400, 1500, 1600, 1700, 120];
  for (const ticks of lengths) saveRun(folder, played(ticks));
  const kept = listSavedRuns(folder).map(({ replay }) => replay.end.ticks);
  expect(new Set(kept)).toEqual(new Set(lengths.filter((ticks) => ticks !== 110)));
});

test("only a run that enters the top ten keeps a replay", () => {
  const home = findHome({ ARCADE_HOME: scratchFolder() });
  const board = openScoreboard(home.scores);
  const ids = Array.from(
    { length: 11 },
    () => saveResult(home, board, played(400), "abc").score.id,
  );
  expect(ids.map((id) => !!findReplay(home, id))).toEqual([...new Array(10).fill(true), false]);
});

test("five minutes of a key that repeats about 25 times a second still fit in 20 KB", () => {
  const attempt = played(0);
  const jitter = fc.sample(fc.integer({ min: 1, max: 2 }), { seed: 1, numRuns: 7200 });
  attempt.recording.presses[0] = jitter.flatMap((
    gap,
    index,
  ) => [index % 90 < 45 ? LEFT : RIGHT, 1, 0, gap]);
  const path = join(scratchFolder(), "busy.replay");
  writeReplay(path, attempt);
  expect(readFileSync(path).length).toBeLessThan(20_000);
});

test.each(SHIPPED_GAMES.map(({ about }) => about.id))(
  "%s: seeking anywhere gives the run as it was then",
  (id) => {
    const { recording, length, seek, buttonsAt } = loadAttempt(fixture(id)).playback;
    const { game, setup } = recording.run;
    const run = startRun(game, setup);
    for (const share of [0.9, 0.1, 0.55, 0, 1, 0.4]) {
      const tick = Math.floor(length * share);
      seek(run, tick);
      const straight = startRun(game, setup);
      while (straight.tick < tick) stepRun(straight, buttonsAt(straight.tick));
      expect([run.tick, checksum(run)]).toEqual([tick, checksum(straight)]);
    }
    seek(run, Infinity);
    expect(checksum(run)).toBe(checksum(recording.run));
  },
);

test("a replay with any field replaced is refused in words, or still gives its score", () => {
  const folder = scratchFolder();
  const json = gunzipSync(readFileSync(fixture("escape"))).toString();
  const { end } = JSON.parse(json);
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(JSON.parse(json))),
      fc.jsonValue(),
      (field, value) => {
        const path = writeIn(
          folder,
          "edited.replay",
          JSON.stringify({ ...JSON.parse(json), [field]: value }),
        );
        let result;
        try {
          result = scoreOf(loadAttempt(path).recording.run);
        } catch (error) {
          result = error;
        }
        expect(result === end.score || result instanceof FileError).toBe(true);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});
