import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LEFT, RIGHT } from "../../src/engine/buttons.ts";
import { buttonsAt, playOn, routeTo } from "../../src/engine/playback.ts";
import { endOf, recordTick, toReplay } from "../../src/engine/replay.ts";
import { checksum, restoreRun, scoreOf, startRun, stepRun } from "../../src/engine/run.ts";
import { finish } from "../../src/engine/work.ts";
import { newAttempt, storedReplayOf } from "../../src/store/attempt.ts";
import { tryLock } from "../../src/store/file-lock.ts";
import { FileError } from "../../src/store/files.ts";
import { findHome } from "../../src/store/home.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { decodeReplay, encodeReplay, MAX_REPLAY_BYTES } from "../../src/store/replay-format.ts";
import { findReplay, loadReplay, playbackOf, pruneReplays } from "../../src/store/replays.ts";
import { trimSavedRuns } from "../../src/store/results.ts";
import { listSavedRuns, newSavePath } from "../../src/store/saved-runs.ts";
import { openScoreboard } from "../../src/store/scoreboard/board.ts";
import { SHIPPED_GAMES } from "../games/shipped.ts";
import { ROOT, scratchFolder, writeIn } from "../support/command.ts";
import { scoreLine } from "../support/levels.ts";
import { loadAttempt, replayedRun, saveAttempt } from "../support/replays.ts";

const fixture = (id) => join(ROOT, `test/fixtures/replays/${id}-v1.replay`);
const invaders = SHIPPED_GAMES.find(({ about }) => about.id === "invaders");

function played(ticks, game = invaders) {
  const attempt = newAttempt({ ...builtInSet(invaders), game }, {
    first: 0,
    difficulty: "normal",
    seed: 1,
  });
  const { recording } = attempt;
  while (recording.run.tick < ticks) {
    recordTick(recording, [game.autopilot(recording.run.state, 0)]);
  }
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
  expect(() => replayedRun({ ...replay, game, checksums: replay.checksums.with(0, "0") }))
    .toThrow("by 0:10");
  expect(steps).toBeLessThan(600);
});

function saved(folder, attempt) {
  const path = newSavePath(folder, attempt.id);
  saveAttempt(path, attempt);
  return path;
}

test("a saved run is listed by its head, and continues with exactly its state", () => {
  const attempt = played(1234);
  const folder = scratchFolder();
  const path = saved(folder, attempt);
  expect(listSavedRuns(folder)).toEqual([
    {
      path,
      id: attempt.id,
      gameId: "invaders",
      setName: "built-in",
      difficulty: "normal",
      end: endOf(attempt.recording.run),
    },
  ]);
  expect(loadAttempt(path).recording.run.state).toEqual(attempt.recording.run.state);
});

/** One run for each of `lengths`, saved in that order. The longer ones have more points. */
function savedInTurn(lengths) {
  const folder = scratchFolder();
  const paths = lengths.map((ticks) => saved(folder, played(ticks)));
  paths.forEach((path, index) => utimesSync(path, index + 1, index + 1));
  const player = { home: findHome({ ARCADE_HOME: folder }), playerFolder: folder, name: "" };
  const trim = (maxBytes = Infinity) => trimSavedRuns(player, maxBytes).map(({ end }) => end.ticks);
  return { paths, trim };
}

test("the ten best saved runs and the latest are kept", () => {
  const best = [900, 1000, 1100, 1200, 1300, 1400, 1500, 1600, 1700, 1800];
  expect(savedInTurn([...best, 110]).trim()).toEqual([]);
  expect(savedInTurn([300, ...best, 110]).trim()).toEqual([300]);
});

test("neither the latest run nor one in play makes room, whatever the limit in bytes", () => {
  const { paths, trim } = savedInTurn([900, 300]);
  const lock = tryLock(paths[0]);
  expect(trim(1)).toEqual([]);
  lock.release();
  expect(trim(1)).toEqual([900]);
});

test("pruning removes only replays whose scores have left their top ten", () => {
  const home = findHome({ ARCADE_HOME: scratchFolder() });
  const points = Array.from({ length: 12 }, (_, index) => index + 1);
  writeIn(home.folder, "scores.jsonl", points.map((score) => scoreLine({ score })).join(""));
  for (const name of [...points.map((score) => `id${score}`), "unknown"]) {
    writeIn(home.replays, `${name}.replay`, "");
  }
  finish(pruneReplays(home, openScoreboard(home.scores)));
  expect(points.filter((score) => !findReplay(home, `id${score}`))).toEqual([1, 2]);
  expect(findReplay(home, "unknown")).toBeDefined();
});

test.each([["[]", "[", "]"], ["{}", "[", "]"], ['"a"', "[", "]"], ["0", "[", "]"], [
  '"a":0',
  "{",
  "}",
]])(
  "16 MiB of %s is refused before it is parsed",
  (thing, open, close) => {
    const count = Math.floor((MAX_REPLAY_BYTES - 10) / (thing.length + 1));
    const bytes = gzipSync(open + `${thing},`.repeat(count) + thing + close, { level: 1 });
    expect(() => decodeReplay(bytes)).toThrow("more levels or presses than a replay may");
  },
);

test("any one number of a version 1 file's tuning, when edited, gets the file refused", () => {
  for (const id of ["firefighter", "invaders", "pacmaze", "escape"]) {
    const json = gunzipSync(readFileSync(fixture(id))).toString();
    const tuning = JSON.stringify(JSON.parse(json).tuning);
    const numbers = [...tuning.matchAll(/(?<=[:,[])[\d.]+/g)];
    expect(numbers.length).toBeGreaterThan(10);
    for (const { index, 0: number } of numbers) {
      const edited = tuning.slice(0, index) + (Number(number) + 1) +
        tuning.slice(index + number.length);
      expect(() => decodeReplay(new TextEncoder().encode(json.replace(tuning, edited)))).toThrow(
        "its tuning",
      );
    }
  }
});

test("five minutes of a key that repeats about 25 times a second still fit in 20 KB", () => {
  const attempt = played(0);
  const jitter = fc.sample(fc.integer({ min: 1, max: 2 }), { seed: 1, numRuns: 7200 });
  attempt.recording.presses[0] = jitter.flatMap((
    gap,
    index,
  ) => [index % 90 < 45 ? LEFT : RIGHT, 1, 0, gap]);
  const path = join(scratchFolder(), "busy.replay");
  saveAttempt(path, attempt);
  expect(readFileSync(path).length).toBeLessThan(20_000);
});

test.each(SHIPPED_GAMES.map(({ about }) => about.id))(
  "%s: seeking anywhere gives the run as it was then",
  (id) => {
    const playback = playbackOf(finish(loadReplay(fixture(id))));
    const { game, setup, end } = playback.replay;
    for (const share of [0.9, 0.1, 0.55, 0, 1, 0.4]) {
      const tick = Math.floor(end.ticks * share);
      const run = restoreRun(game, setup, finish(playOn(game, setup, ...routeTo(playback, tick))));
      const straight = startRun(game, setup);
      while (straight.tick < tick) stepRun(straight, buttonsAt(playback.masks, straight.tick));
      expect([run.tick, checksum(run)]).toEqual([tick, checksum(straight)]);
    }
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

test("a replay keeps a level's script, and is refused for one that no file could hold", () => {
  const stored = storedReplayOf(played(1));
  const withScript = (script) => {
    const levels = [{ ...stored.setup.levels[0], script }];
    return decodeReplay(encodeReplay({ ...stored, setup: { ...stored.setup, levels } }));
  };
  const cue = { on: "clock", at: 61, action: "say", argument: "Hello: there" };
  expect(withScript([cue]).setup.levels[0].script).toEqual([cue]);
  const changes = [
    { on: "score" },
    { at: -1 },
    { at: 1.5 },
    { at: 2e6 },
    { action: "explode" },
    { argument: "" },
    { argument: 5 },
    { argument: "a\nb" },
    { argument: "x".repeat(201) },
  ];
  const broken = [null, "say", [null], Array(201).fill(cue)];
  for (const script of [...broken, ...changes.map((change) => [{ ...cue, ...change }])]) {
    expect(() => withScript(script), JSON.stringify(script)).toThrow("its levels are damaged");
  }
});
