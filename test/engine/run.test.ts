import { expect, test } from "vitest";
import { AGAIN, FIRE, LEFT } from "../../src/engine/buttons.ts";
import { shownStage } from "../../src/engine/field.ts";
import { createRng, randomInt, shuffled } from "../../src/engine/rng.ts";
import { scoreOf, startRun, stepRun } from "../../src/engine/run.ts";

const READY = 30;

/** Fire clears a stage for a point, and Left loses. */
function toyRun({ isTurnBased = false, first = 0 } = {}) {
  const game = {
    about: { isTurnBased, hasLaps: !isTurnBased },
    revisions: [{ readyTicks: READY, countedEvents: [] }],
    readLevel: (text) => ({ level: text.name, flaws: [] }),
    start: ({ previous, ...setup }) => ({
      ...setup,
      score: previous?.score ?? 0,
      outcome: "playing",
    }),
    step(state, [buttons]) {
      if (buttons & FIRE) Object.assign(state, { score: state.score + 1, outcome: "cleared" });
      if (buttons & LEFT) state.outcome = "lost";
      return [];
    },
    status: ({ score, outcome }) => ({ seats: [{ score, lives: 1 }], outcome }),
  };
  const levels = ["one", "two", "three"].map((name) => ({ name, settings: {}, rows: [] }));
  return startRun(game, { levels, first, difficulty: "normal", seed: 1, rules: 1, seats: 1 });
}

function whenReady(run, buttons) {
  while (run.ready > 0) stepRun(run, [0]);
  stepRun(run, [buttons]);
}

test("a press during the ready pause is kept", () => {
  const run = toyRun();
  stepRun(run, [FIRE]);
  expect(run.stagesCleared).toBe(0);
  whenReady(run, 0);
  expect([run.stagesCleared, run.tick]).toEqual([1, READY + 1]);
});

test("in a turn-based game a move ends the pause, and there is no second lap", () => {
  const run = toyRun({ isTurnBased: true, first: 2 });
  stepRun(run, [FIRE]);
  stepRun(run, [AGAIN]);
  expect([run.outcome, run.tick]).toEqual(["won", 1]);
});

test("the last level wins the run, which may then go round again with its score", () => {
  const run = toyRun({ first: 1 });
  whenReady(run, FIRE);
  whenReady(run, FIRE);
  expect([run.outcome, shownStage(run).level.name]).toEqual(["won", "three"]);
  stepRun(run, [AGAIN]);
  expect([run.outcome, scoreOf(run)]).toEqual(["playing", 2]);
  expect(run.state).toMatchObject({ level: "one", stage: 4, lap: 1 });
});

test("a lost run stands still", () => {
  const run = toyRun();
  whenReady(run, LEFT);
  const { tick } = run;
  stepRun(run, [AGAIN | FIRE]);
  expect(run).toMatchObject({ outcome: "lost", tick });
});

test("the generator is even, and neighbouring seeds are unrelated", () => {
  const counts = new Array(6).fill(0);
  for (let seed = 0; seed < 6000; seed++) counts[randomInt(createRng(seed), 0, 5)]++;
  expect(counts.filter((count) => Math.abs(count - 1000) > 100)).toEqual([]);
});

test("a shuffle can give every order, and nothing else", () => {
  const orders = Array.from({ length: 60 }, (_, seed) => shuffled(createRng(seed), [1, 2, 3]));
  expect(new Set(orders.map((order) => order.join(""))))
    .toEqual(new Set(["123", "132", "213", "231", "312", "321"]));
});
