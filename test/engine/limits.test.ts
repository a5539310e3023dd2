// The end of a stage that nobody ends, and the lag that travels with a press.
import { expect, test } from "vitest";
import { createBot, lagging } from "../../src/engine/bots.ts";
import { FIRE, lagOf, LEFT, NONE, withLag } from "../../src/engine/buttons.ts";
import { createFrame, frameRows } from "../../src/graphics/frame.ts";
import { TIME_LIMIT } from "../../src/levels/settings.ts";
import { RunPicture } from "../../src/ui/picture/run-picture.ts";
import { ALONE } from "../../src/ui/picture/viewpoint.ts";
import { newRecording, playOn } from "../games/runs.ts";
import { smallestGame } from "../games/smallest-game.ts";
import { ASCII } from "../support/scenes.ts";

const LEVEL = { name: "Far", settings: {}, rows: ["....$"] };
const changed = (change) => ({
  ...smallestGame,
  status: (state) => ({ ...smallestGame.status(state), ...change }),
});

function statusBar(run) {
  const frame = createFrame({ width: 80, height: 24 });
  new RunPicture().drawRun(frame, run, ASCII, ALONE, []);
  return frameRows(frame)[0];
}

test("a stage is lost on the tick at which its clock reaches the limit", () => {
  const run = playOn(newRecording(smallestGame, [LEVEL]), "idle", 5000);
  expect(run).toMatchObject({ outcome: "lost", cause: "ran out of time", state: { clock: 1200 } });
});

test.each([{ limit: 0 }, { isEnding: true }, { cause: "fell" }])("but not with %j", (change) => {
  expect(playOn(newRecording(changed(change), [LEVEL]), "idle", 2000).outcome).toBe("playing");
});

test("the time left shows for the last minute, or throughout if the level sets it", () => {
  const game = changed({ limit: 90 * 60 });
  const recording = newRecording(game, [LEVEL]);
  expect(statusBar(recording.run)).toContain("FIELD 1");
  expect(statusBar(playOn(recording, "idle", 60 + 45 * 60))).toContain("TIME 0:45");
  const timed = { ...LEVEL, settings: { "time-limit": "90s" } };
  expect(statusBar(newRecording(game, [timed]).run)).toContain("TIME 1:30");
});

test("a time limit is read as people write it", () => {
  for (const raw of ["90", "90s", "90 Seconds", "1:30", "1,5 min"]) {
    expect(TIME_LIMIT.parse(raw), raw).toBe(90 * 60);
  }
  for (const raw of ["", "4s", "1:75", "soon", "-20", "400m"]) {
    expect(TIME_LIMIT.parse(raw), raw).toBeUndefined();
  }
});

test("lag is kept beside a press, up to a quarter of a second, and makes no press by itself", () => {
  expect([6, 99].map((ticks) => lagOf(withLag(LEFT, ticks)))).toEqual([6, 15]);
  expect(withLag(NONE, 6)).toBe(NONE);
});

test("a lagging bot's buttons arrive late, and say so", () => {
  const late = withLag(FIRE, 2);
  const fiveTicks = (isTurnBased) => {
    const bot = lagging(createBot("hold", 1), 2);
    return Array.from({ length: 5 }, () => bot({ game: { about: { isTurnBased } } }, 0));
  };
  expect(fiveTicks(false)).toEqual([NONE, NONE, late, late, late]);
  expect(fiveTicks(true)).toEqual([NONE, NONE, late, NONE, NONE]);
});
