import { expect, test } from "vitest";
import { NONE, RIGHT } from "../../src/engine/buttons.ts";
import { recordTick, toReplay } from "../../src/engine/replay.ts";
import { scoreOf, seatScores } from "../../src/engine/run.ts";
import { newRecording, playOn } from "../games/runs.ts";
import { smallestGame } from "../games/smallest-game.ts";
import { replayedRun } from "../support/replays.ts";

const TWO_LANES = { name: "Lanes", settings: {}, rows: ["....", ".$.."] };

test("each seat has its own buttons and score, also for a press in the ready pause", () => {
  const recording = newRecording(smallestGame, [TWO_LANES], { seats: 2 });
  recordTick(recording, [NONE, RIGHT]);
  const run = playOn(recording, "idle", 100);
  expect([run.outcome, seatScores(run), scoreOf(run)]).toEqual(["won", [0, 10], 10]);
  expect(recording.presses).toEqual([[NONE, 61], [RIGHT, 1, NONE, 60]]);
});

test.each([0, 1, 2, 3])("a replay notices other buttons in seat %i, even idle ones", (seat) => {
  const recording = newRecording(smallestGame, [{
    ...TWO_LANES,
    rows: ["..", "..", "..", "..", ".$"],
  }], { seats: 4 });
  const { tick } = playOn(recording, "idle", 100);
  const replay = toReplay(recording);
  const presses = replay.presses.with(seat, [NONE, tick - 1, RIGHT, 1]);
  expect(() => replayedRun({ ...replay, presses })).toThrow("its checksum is");
});
