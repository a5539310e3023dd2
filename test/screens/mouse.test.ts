import { expect, test } from "vitest";
import { toReplay } from "../../src/engine/replay.ts";
import { openPlay } from "../../src/screens/play/play.ts";
import { attemptAt, testCabinet } from "../support/cabinet.ts";
import { KEY } from "../support/pty.ts";
import { replayedRun } from "../support/replays.ts";

const report = (code, column, final = "M") => `\x1b[<${code};${column + 1};10${final}`;
const click = (column) => report(0, column) + report(0, column, "m");
const move = (column) => report(35, column);

async function inPlay(name, size) {
  const attempt = attemptAt(name);
  const cabinet = testCabinet((own) => openPlay(own, attempt, { isPractice: true }), size);
  await cabinet.after("", 2000);
  return { ...cabinet, recording: attempt.recording, state: attempt.recording.run.state };
}

test("a click fires and takes the cannon, which then follows the mouse to the column", async () => {
  const { after, emulator, recording, state } = await inPlay("range");
  const { x } = state.cannons[0];
  await after(move(70), 500);
  expect(state.cannons[0]).toMatchObject({ x, shotsFired: 0 });
  await after(click(30), 1500);
  expect(state.cannons[0]).toMatchObject({ x: 30.5, shotsFired: 1 });
  expect(emulator.modes.mouseTrackingMode).toBe("any");
  await after(move(45), 1500);
  expect(state.cannons[0]).toMatchObject({ x: 45.5, shotsFired: 1 });
  expect(replayedRun(toReplay(recording)).state).toEqual(state);
});

test("in a wide window it stands under the pointer too", async () => {
  const { after, state } = await inPlay("range", { cols: 160, rows: 46 });
  await after(click(61), 1500);
  expect(state.cannons[0].x).toBe(30.5);
});

test("a held button keeps firing, and other buttons and the wheel do nothing", async () => {
  const { after, state } = await inPlay("range");
  await after(report(2, 5) + report(64, 5) + report(65, 5), 500);
  expect(state.cannons[0].shotsFired).toBe(0);
  await after(report(0, 39), 4000);
  expect(state.cannons[0].shotsFired).toBeGreaterThan(2);
});

test("an arrow takes the cannon back, and motion is not reported in a pause or afterwards", async () => {
  const { after, cabinet, emulator, state } = await inPlay("range");
  await after(click(39), 200);
  await after(KEY.left + move(75), 1000);
  expect(state.cannons[0].x).toBeLessThan(39);
  expect(emulator.modes.mouseTrackingMode).toBe("vt200");
  await after(`${click(39)}p`);
  expect(emulator.modes.mouseTrackingMode).toBe("vt200");
  await after("p");
  expect(emulator.modes.mouseTrackingMode).toBe("any");
  cabinet.close(0);
  await after("");
  expect(emulator.modes.mouseTrackingMode).toBe("none");
});

test("a click does nothing in a game that has no use for it", async () => {
  const { after, emulator, recording } = await inPlay("blaze");
  await after(click(30), 500);
  expect(recording.presses).toEqual([[0, recording.run.tick]]);
  expect(emulator.modes.mouseTrackingMode).toBe("none");
});
