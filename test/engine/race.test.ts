import { describe, expect, test } from "vitest";
import { autopilot } from "../../src/engine/bots.ts";
import { FIRE, LEFT, NONE, RIGHT, TICKS_PER_SECOND } from "../../src/engine/buttons.ts";
import { checkReplay, playOn as playFrom, routeTo } from "../../src/engine/playback.ts";
import { recordTick, toReplay } from "../../src/engine/replay.ts";
import { checksum, restoreRun, seatScores } from "../../src/engine/run.ts";
import { standingsOf, winnersOf } from "../../src/engine/standings.ts";
import { finish } from "../../src/engine/work.ts";
import { escape } from "../../src/games/escape/game.ts";
import { hall, newRace, pass, walk } from "../games/races.ts";
import { playOn } from "../games/runs.ts";

const SECOND = TICKS_PER_SECOND;
const DEN = { name: "Den", settings: {}, rows: ["########", "E..P..M#", "########"] };
const places = (run) => standingsOf(run).map(({ seat, place }) => [seat, place]);

describe("the standings", () => {
  test("go by the way that is still to go, and those who are level share a place", () => {
    const race = newRace([hall(8)], 3);
    expect(places(race.run)).toEqual([[0, 1], [1, 1], [2, 1]]);
    walk(race, [NONE, RIGHT, RIGHT], 3);
    expect(places(race.run)).toEqual([[1, 1], [2, 1], [0, 3]]);
    walk(race, [RIGHT, LEFT, NONE], 2);
    expect(places(race.run)).toEqual([[2, 1], [0, 2], [1, 3]]);
  });

  test("put the first over the line first, whatever the scores", () => {
    const race = newRace([hall(3)]);
    for (const way of [RIGHT, LEFT, RIGHT, RIGHT, RIGHT]) walk(race, [way, NONE]);
    expect(standingsOf(race.run)[0].finishedAt).toBeLessThan(race.run.tick);
    walk(race, [NONE, RIGHT], 3);
    pass(race, 2 * SECOND);
    expect([race.run.outcome, seatScores(race.run)]).toEqual(["won", [900, 1000]]);
    expect(winnersOf(race.run)).toEqual([1]);
  });

  test("call a dead heat a tie", () => {
    const race = newRace([hall(2)]);
    walk(race, [RIGHT, RIGHT], 2);
    expect(winnersOf(race.run)).toEqual([1, 2]);
  });
});

test("the others have 30 seconds once a racer has finished", () => {
  const race = newRace([hall(1)]);
  walk(race, [RIGHT, NONE]);
  const run = playOn(race, "idle", 60 * SECOND);
  expect(run.tick - standingsOf(run)[0].finishedAt).toBe(30 * SECOND);
});

test("a race has three rooms, and deals each once and no fourth", () => {
  const dealt = [];
  const deal = (setup) => (dealt.push(setup.stage), escape.deal(setup));
  const race = newRace([1, 2, 3, 4].map(hall), 4, {}, { ...escape, deal });
  const run = playOn(race, "auto", 60 * SECOND);
  expect([run.outcome, run.stagesCleared, dealt]).toEqual(["won", 3, [1, 2, 3]]);
});

test("a loser starts the stage again with their points, and is shown no route to copy", () => {
  const race = newRace([hall(1), DEN]);
  const [lane] = race.run.lanes;
  walk(race, [RIGHT, NONE]);
  pass(race, SECOND);
  walk(race, [RIGHT, NONE], 2);
  walk(race, [FIRE, NONE], 2);
  expect(lane.state.review).toBe(null);
  pass(race, SECOND);
  expect([lane.outcome, lane.racer.setback]).toEqual(["playing", "caught by a monster"]);
  expect([lane.stagesCleared, lane.state.position.turn, lane.state.score]).toEqual([1, 0, 1000]);
});

describe("in a game of turns", () => {
  test("a held key takes five steps a second", () => {
    const race = newRace([hall(40)]);
    pass(race, 4 * SECOND, [RIGHT, NONE]);
    expect(race.run.lanes[0].state.position.turn).toBe(2 + 4 * 5);
  });

  test("four keys that arrive together are all played", () => {
    const race = newRace([hall(40)]);
    pass(race, 4, [RIGHT, NONE]);
    pass(race, SECOND);
    expect(race.run.lanes[0].state.position.turn).toBe(4);
  });

  test("a bot loses to someone who thinks for two seconds and takes three steps in one", () => {
    const race = newRace([hall(12)]);
    const { run } = race;
    for (let tick = 0; run.outcome === "playing"; tick++) {
      const own = tick >= 2 * SECOND && tick % 20 === 0 ? RIGHT : NONE;
      recordTick(race, [autopilot(run, 0), own]);
    }
    expect(winnersOf(run)).toEqual([2]);
    expect(run.lanes[0].outcome).toBe("won");
  });

  test("a rush waits for a racer who thinks, and only 30 seconds for one who has stopped", () => {
    const game = { ...escape, rush: { ...escape.rush, budget: 5 } };
    const race = newRace([hall(40)], 2, { mode: "rush" }, game);
    walk(race, [RIGHT, NONE], 5);
    for (let steps = 0; steps < 3; steps++) {
      pass(race, 25 * SECOND);
      walk(race, [NONE, RIGHT]);
    }
    const { tick, outcome } = race.run;
    expect(outcome).toBe("playing");
    expect((playOn(race, "idle", 60 * SECOND).tick - tick) / SECOND).toBeCloseTo(30, 0);
  });
});

test("a race's replay is true, and can be wound to any tick", () => {
  const race = newRace([hall(18), hall(20), DEN], 3);
  const sums = [];
  playOn(race, "auto", 90 * SECOND, (run) => sums[run.tick] = checksum(run));
  const playback = finish(checkReplay(toReplay(race)));
  for (const tick of [200, 31 * SECOND, race.run.tick - 1]) {
    const snapshot = finish(playFrom(escape, race.run.setup, ...routeTo(playback, tick)));
    expect(checksum(restoreRun(escape, race.run.setup, snapshot))).toBe(sums[tick]);
  }
});
