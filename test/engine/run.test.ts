import { expect, test } from "vitest";
import { AGAIN, FIRE, LEFT } from "../../src/engine/buttons.ts";
import { createRng, random, randomInt, shuffled } from "../../src/engine/rng.ts";
import { READY_TICKS, scoreOf, shownStage, startRun, stepRun } from "../../src/engine/run.ts";

/** Fire clears a stage for a point, and Left loses. */
function toyRun({ controls = "steer", first = 0 } = {}) {
  const game = {
    about: { controls },
    readLevel: (text) => ({ level: text.name, flaws: [] }),
    start: ({ previous, ...setup }) => ({
      ...setup,
      score: previous?.score ?? 0,
      outcome: "playing",
    }),
    step(state, buttons) {
      if (buttons & FIRE) Object.assign(state, { score: state.score + 1, outcome: "cleared" });
      if (buttons & LEFT) state.outcome = "lost";
      return [];
    },
    status: (state) => state,
  };
  const levels = ["one", "two", "three"].map((name) => ({ name, settings: {}, rows: [] }));
  return startRun(game, { levels, first, difficulty: "normal", seed: 1, tuning: null });
}

function whenReady(run, buttons) {
  while (run.ready > 0) stepRun(run, 0);
  stepRun(run, buttons);
}

test("the ready pause lasts under two seconds, and a press during it is kept", () => {
  const run = toyRun();
  stepRun(run, FIRE);
  expect(run.stagesCleared).toBe(0);
  whenReady(run, 0);
  expect([run.stagesCleared, run.tick]).toEqual([1, READY_TICKS + 1]);
  expect(READY_TICKS).toBeLessThan(120);
});

test("in a turn-based game a move ends the pause, and there is no second lap", () => {
  const run = toyRun({ controls: "turns", first: 2 });
  stepRun(run, FIRE);
  stepRun(run, AGAIN);
  expect([run.outcome, run.tick]).toEqual(["won", 1]);
});

test("the last level wins the run, which may then go round again with its score", () => {
  const run = toyRun({ first: 1 });
  whenReady(run, FIRE);
  whenReady(run, FIRE);
  expect([run.outcome, shownStage(run).level.name]).toEqual(["won", "three"]);
  stepRun(run, AGAIN);
  expect([run.outcome, scoreOf(run)]).toEqual(["playing", 2]);
  expect(run.state).toMatchObject({ level: "one", stage: 4, lap: 1 });
});

test("a lost run stands still", () => {
  const run = toyRun();
  whenReady(run, LEFT);
  const { tick } = run;
  stepRun(run, AGAIN | FIRE);
  expect(run).toMatchObject({ outcome: "lost", tick });
});

test("the generator is even, and neighbouring seeds are unrelated", () => {
  const counts = new Array(6).fill(0);
  for (let seed = 0; seed < 6000; seed++) counts[randomInt(createRng(seed), 0, 5)]++;
  expect(counts.filter((count) => Math.abs(count - 1000) > 100)).toEqual([]);
  expect(random(createRng(1))).toBe(random(createRng(1)));
  expect(shuffled(createRng(1), [1, 2, 3, 4, 5]).sort()).toEqual([1, 2, 3, 4, 5]);
});
