import { expect, test } from "vitest";
import { stepRun } from "../../src/engine/run.ts";
import { messageOf } from "../../src/ui/picture/messages.ts";
import { newRecording, playOn } from "../games/runs.ts";
import { smallestGame } from "../games/smallest-game.ts";

const READY = smallestGame.revisions[0].readyTicks;
/** Its one action notes when it was asked for. */
const game = {
  ...smallestGame,
  status: (state) => ({ ...smallestGame.status(state), left: state.coins.length }),
  act(state, { argument }) {
    (state.acts ??= []).push([argument, state.clock, state.coins.length]);
    return [{ kind: "alert" }];
  },
};
const cue = (on, at, action, argument) => ({ on, at, action, argument });
const level = (...script) => ({ name: "Row", settings: {}, rows: ["..$..$..$"], script });

test("cues are played once each, when they are due, and in the file's order", () => {
  const script = level(
    cue("clock", 9, "note", "b"),
    cue("clock", 5, "note", "a"),
    cue("clock", 9, "note", "c"),
  );
  const run = playOn(newRecording(game, [script]), "idle", 200);
  expect(run.state.acts).toEqual([["a", 5, 3], ["b", 9, 3], ["c", 9, 3]]);
});

test("a cue waits for so many to be left, and none is played in a stage that is decided", () => {
  const script = level(cue("left", 1, "note", "last"), cue("left", 0, "note", "none"));
  const run = playOn(newRecording(game, [script]), "auto", 1000);
  expect(run.outcome).toBe("won");
  expect(run.state.acts).toEqual([["last", expect.any(Number), 1]]);
});

test("each stage plays its script from the start", () => {
  const script = level(cue("clock", 2, "note", "again"));
  const run = playOn(newRecording(game, [script, script]), "auto", 1000);
  expect(run).toMatchObject({ stagesCleared: 2, state: { acts: [["again", 2, 3]] } });
});

test("what is said is an event, and two lines at once are shown one after the other", () => {
  const recording = newRecording(game, [
    level(cue("clock", 0, "say", "One"), cue("clock", 0, "say", "Two\x1b")),
  ]);
  const run = playOn(recording, "idle", READY);
  expect(stepRun(run, [0]).map(({ text }) => text)).toEqual(["One", "Two\x1b"]);
  const shown = [messageOf(run)];
  playOn(recording, "idle", 600, () => shown.push(messageOf(run)));
  expect([...new Set(shown)]).toEqual(["One", "Two?", ""]);
  expect(run.state.acts).toBeUndefined();
});
