import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { autopilot } from "../../src/engine/bots.ts";
import { recordTick, startRecording } from "../../src/engine/replay.ts";
import { scoreOf } from "../../src/engine/run.ts";
import { gameWithId } from "../../src/games/list.ts";
import { newAttempt, runSetup, storedReplayOf } from "../../src/store/attempt.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { encodeReplay } from "../../src/store/replay-format.ts";
import { ROOT } from "../support/command.ts";
import { newHome, setToday } from "./support.ts";

const OLD_HOME = join(ROOT, "test/fixtures/golden/home-1");
const OLD_SCORES = readFileSync(join(OLD_HOME, "scores.jsonl"), "utf8");
/** Of the 9500 points in Escape that are among the old scores. */
const OLD_ID = "371f7a9566";
const OLD_REPLAY = readFileSync(join(OLD_HOME, "replays", `${OLD_ID}.replay`));
const DAILY = { mode: "daily", day: "2026-03-04" };

/** The autopilot's first points in Pac-maze, on a setup that `tamper` may change. */
function replayOf(wanted, tamper = () => ({}), names = undefined) {
  const set = builtInSet(gameWithId("pacmaze"));
  const choices = { first: 0, difficulty: "normal", seed: 3, ...wanted };
  const setup = runSetup(set, choices);
  const recording = startRecording(set.game, { ...setup, ...tamper(setup) });
  const seats = [...Array(setup.seats).keys()];
  while (scoreOf(recording.run) === 0) {
    recordTick(recording, seats.map((seat) => autopilot(recording.run, seat)));
  }
  return encodeReplay(storedReplayOf({ ...newAttempt(set, choices, recording), names }));
}

test("a replay counts once however it is packed, and can then be verified by its ID", () => {
  const home = newHome();
  home.take(OLD_REPLAY, "--name", "ann");
  expect(home.take(gunzipSync(OLD_REPLAY)).stdout).toContain("0 scores; 1 already there");
  const scores = home.all();
  expect(scores).toMatchObject([{
    name: "ANN",
    score: 9500,
    level: "built-in",
    set: null,
    rules: 1,
  }]);
  expect(home.run("replay", scores[0].id, "--verify").stdout).toContain("verified: escape");
});

test("beside its own score it counts once, whichever came first, and also after a merge", () => {
  const [first, second, third] = [newHome(OLD_SCORES), newHome(), newHome(OLD_SCORES)];
  const expected = first.all();
  first.take(OLD_REPLAY);
  second.take(OLD_REPLAY);
  third.take(second.file());
  second.take(OLD_SCORES);
  for (const home of [first, second, third]) expect(home.all()).toEqual(expected);
  expect(existsSync(join(second.folder, "replays", `${OLD_ID}.replay`))).toBe(true);
});

test("it does not bring back a score that was removed", () => {
  const home = newHome(OLD_SCORES);
  home.run("scores", "remove", OLD_ID);
  home.take(OLD_REPLAY);
  expect([home.json("scores", "escape"), existsSync(join(home.folder, "replays"))]).toEqual([
    [],
    false,
  ]);
});

test("a daily enters its day's table, and a team keeps its names", () => {
  const home = newHome();
  home.take(replayOf(DAILY));
  home.take(replayOf({ mode: "rush", seats: 3, bots: 1 }, undefined, ["BOT", "ANN", "BOB"]));
  expect(home.all()).toMatchObject([
    { ...DAILY, name: "???", seed: null },
    { mode: "rush", seed: 3, name: "ANN", team: ["BOT", "ANN", "BOB"], bots: 1 },
  ]);
});

const firstOnly = ({ levels }) => ({ levels: [levels[0]] });
const doubled = (bytes) => gunzipSync(bytes).toString().replace('"score":', '"score":2');

test.each([
  ["a forged score", () => doubled(OLD_REPLAY), "playing it gives 9500"],
  ["a cut file", () => OLD_REPLAY.subarray(0, 200), "cut short"],
  ["other levels", () => replayOf({}, firstOnly), "was played on others"],
  ["other stages", () => replayOf({ mode: "rush" }, firstOnly), "not those of the rush"],
  [
    "another day's stages",
    () => replayOf(DAILY, () => ({ day: "2026-03-03" })),
    "not those of the daily",
  ],
  ["an easier daily", () => replayOf({ ...DAILY, difficulty: "easy" }), "played on easy"],
  ["tomorrow's daily", () => replayOf({ ...DAILY, day: "2026-03-06" }), "yet to come"],
])("a replay with %s is refused", (_what, bytes, cause) => {
  setToday("2026-03-05");
  const home = newHome();
  expect([home.take(bytes()).error, home.file()]).toEqual([expect.stringContaining(cause), ""]);
});
