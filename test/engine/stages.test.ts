import { expect, test } from "vitest";
import { toReplay } from "../../src/engine/replay.ts";
import { shownStage, startRun } from "../../src/engine/run.ts";
import { newRecording, playOn } from "../games/runs.ts";
import { smallestGame } from "../games/smallest-game.ts";
import { replayedRun } from "../support/replays.ts";

test("a run takes generated stages, and replays from a list of those that it played", () => {
  const stages = (number) => ({
    number,
    level: smallestGame.generate(number),
    lap: 0,
    isLast: number === 3,
  });
  const recording = newRecording(smallestGame, [smallestGame.about.starter]);
  const setup = { ...recording.run.setup, levels: [] };
  recording.run = startRun(smallestGame, setup, { stages });
  const played = new Map();
  const run = playOn(recording, "auto", 10_000, (run) => {
    const { level } = shownStage(run);
    played.set(level.name, level);
  });
  expect([run.outcome, ...played.keys()]).toEqual(["won", "Field 1", "Field 2", "Field 3"]);
  const replay = { ...toReplay(recording), setup: { ...setup, levels: [...played.values()] } };
  expect(replayedRun(replay).state).toEqual(run.state);
});
