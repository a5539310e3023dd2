import { expect, test } from "vitest";
import { FIRE, NONE, RIGHT } from "../../src/engine/buttons.ts";
import { withDerivations } from "../../src/engine/derived.ts";
import { restoreRun, snapshotOf } from "../../src/engine/run.ts";
import { dealStage } from "../../src/engine/stages.ts";
import { escape } from "../../src/games/escape/game.ts";
import { Dealer } from "../../src/match/dealer.ts";
import { hall, newRace, pass, walk } from "../games/races.ts";
import { newRecording } from "../games/runs.ts";

const DEN = { name: "Den", settings: {}, rows: ["########", "E..P..M#", "########"] };

/** A dealer whose background answers only when told to, and a game that notes its own deals. */
function table() {
  const [asked, waiting, dealtHere] = [[], [], []];
  const deal = (setup) => (dealtHere.push(setup.stage), escape.deal(setup));
  const game = { ...escape, deal };
  const run = (_lane, _job, [, setup, stage], done) => {
    asked.push(stage.number);
    waiting.push(() => done(() => withDerivations(() => dealStage(escape, setup, stage))));
    return { cancel() {} };
  };
  const answer = () => waiting.splice(0).forEach((each) => each());
  return { game, asked, dealtHere, answer, dealer: new Dealer({ run }, { game, isBuiltIn: true }) };
}

test("each room of a race is dealt once for all lanes, and a racer who needs it waits", () => {
  const { game, dealer, asked, dealtHere, answer } = table();
  const race = newRace([hall(1), hall(1), hall(1), hall(1)], 2, {}, game);
  expect(dealer.isLate(race.run)).toBe(false);
  for (const buttons of [[RIGHT, NONE], [RIGHT, NONE], [NONE, RIGHT], [NONE, RIGHT]]) {
    walk(race, buttons);
    expect(dealer.isLate(race.run)).toBe(buttons[0] === RIGHT);
    answer();
    expect(dealer.isLate(race.run)).toBe(false);
    pass(race, 60);
  }
  expect(race.run.lanes.map(({ stagesCleared }) => stagesCleared)).toEqual([2, 2]);
  expect([asked, dealtHere]).toEqual([[2, 3], [1]]);
});

test("a new start after a seek is dealt in the background too", () => {
  const { game, dealer, dealtHere, answer } = table();
  const race = newRace([DEN], 2, {}, game);
  Object.assign(race.run, restoreRun(game, race.run.setup, snapshotOf(race.run)));
  walk(race, [RIGHT, NONE], 2);
  walk(race, [FIRE, NONE]);
  expect(dealer.isLate(race.run)).toBe(true);
  answer();
  expect(dealer.isLate(race.run)).toBe(false);
  pass(race, 60);
  expect([race.run.lanes[0].racer.setback, dealtHere]).toEqual(["caught by a monster", [1]]);
});

test("a rush is dealt two rooms ahead", () => {
  const { game, dealer, asked } = table();
  dealer.isLate(newRecording(game, [hall(1)], { mode: "rush" }).run);
  expect(asked).toEqual([2, 3]);
});
