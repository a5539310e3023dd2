import { expect, test } from "vitest";
import { FIRE, LEFT, NONE } from "../../src/engine/buttons.ts";
import { startRecording, toReplay } from "../../src/engine/replay.ts";
import { scoreOf, seatScores } from "../../src/engine/run.ts";
import { Match } from "../../src/match/match.ts";
import { botSeat } from "../../src/match/seats.ts";
import { createClock } from "../../src/terminal/clock.ts";
import { manualTime } from "../support/time.ts";

/** Each seat scores a point for Fire. Left throws. A turn-based one waits between presses. */
function toyMatch(seats, { isTurnBased = false, lastTick } = {}) {
  const game = {
    about: { isTurnBased },
    revisions: [{ readyTicks: 0, countedEvents: [] }],
    readLevel: () => ({ level: "any", flaws: [] }),
    start: ({ rng }) => ({ rng, scores: seats.map(() => 0) }),
    step(state, buttons) {
      buttons.forEach((mask, seat) => state.scores[seat] += mask & FIRE ? 1 : 0);
      if (buttons.includes(LEFT | FIRE)) throw new Error("a gremlin");
      return [];
    },
    status: ({ scores }) => ({
      seats: scores.map((score) => ({ score, lives: 1 })),
      outcome: "playing",
      waiting: isTurnBased,
    }),
  };
  const setup = {
    levels: [{}],
    first: 0,
    difficulty: "easy",
    seed: 1,
    rules: 1,
    seats: seats.length,
  };
  const recording = startRecording(game, setup);
  const time = manualTime();
  const match = new Match(createClock(time), recording.run, seats, { recording, lastTick });

  function join(parts = {}) {
    const viewer = {
      isSpectator: false,
      ticks: 0,
      isBehind: () => false,
      skipsNextTick: () => false,
      ticked: () => viewer.ticks++,
      changed() {},
      failed: (error) => viewer.error = error,
      ...parts,
    };
    match.join(viewer);
    return viewer;
  }

  /** The ticks that a second of the clock plays. */
  function second() {
    const before = match.run.tick;
    time.pass(1002);
    return match.run.tick - before;
  }

  return { match, recording, time, join, second };
}

const FIRING = botSeat(() => FIRE);
const STILL = botSeat(() => NONE);

function queuedSeat(presses) {
  return { buttons: () => presses.shift() ?? NONE, wantsTick: () => presses.length > 0 };
}

test("each seat presses its own buttons, and every viewer sees every tick", () => {
  const { match, recording, join, second } = toyMatch([STILL, FIRING]);
  const viewers = [join(), join(), join({ isSpectator: true })];
  expect(second()).toBe(60);
  expect(seatScores(match.run)).toEqual([0, 60]);
  expect(recording.presses).toEqual([[NONE, 60], [FIRE, 60]]);
  expect(viewers.map(({ ticks }) => ticks)).toEqual([60, 60, 60]);
});

test("it stands still until every reason for a pause is lifted, and then no timer runs", () => {
  const { match, time, join, second } = toyMatch([FIRING]);
  join();
  match.pause("one", true);
  match.pause("two", true);
  match.pause("one", false);
  expect([second(), time.pendingTimers()]).toEqual([0, 0]);
  match.pause("two", false);
  expect(second()).toBe(60);
});

test("it waits for a repaint only when all of its players are behind", () => {
  const { match, join, second } = toyMatch([FIRING, FIRING]);
  join({ isSpectator: true });
  join({ isBehind: () => true });
  const quick = join();
  expect(second()).toBe(60);
  match.leave(quick);
  expect(second()).toBe(0);
});

test("a spectator neither holds it up nor keeps it going", () => {
  const { match, time, join, second } = toyMatch([FIRING]);
  join({ isSpectator: true, isBehind: () => true });
  const player = join();
  expect(second()).toBe(60);
  match.leave(player);
  expect([second(), time.pendingTimers()]).toEqual([0, 0]);
});

test("a viewer that leaves takes its pause along", () => {
  const { match, join, second } = toyMatch([FIRING, FIRING]);
  const [leaver] = [join(), join()];
  match.pause(leaver, true);
  match.leave(leaver);
  expect(second()).toBe(60);
});

test("hurrying shows a press at once, and never speeds the game", () => {
  const { match, time, join } = toyMatch([FIRING]);
  join();
  match.hurry();
  expect(match.run.tick).toBe(1);
  for (let press = 0; press < 1000; press++) {
    match.hurry();
    time.pass(2);
  }
  expect(Math.abs(match.run.tick - 120)).toBeLessThanOrEqual(1);
});

test("a turn-based match rests between presses, and plays all that are waiting", () => {
  const presses = [];
  const { match, join, second } = toyMatch([queuedSeat(presses)], { isTurnBased: true });
  join();
  expect(second()).toBe(0);
  presses.push(FIRE, FIRE, FIRE);
  match.hurry();
  second();
  expect([match.run.tick, scoreOf(match.run)]).toEqual([3, 3]);
});

test.each([[0.25, 15], [4, 240], [16, 500]])(
  "at speed %d a second plays %i ticks of 500",
  (speed, ticks) => {
    const { match, join, second } = toyMatch([FIRING], { lastTick: 500 });
    join();
    match.speed = speed;
    expect(second()).toBe(ticks);
  },
);

test("when the rules throw, it stops as it was before that tick and says why", () => {
  const { recording, join, second } = toyMatch([queuedSeat([FIRE, FIRE, LEFT | FIRE])]);
  const viewer = join();
  second();
  expect(viewer.error.message).toBe("a gremlin");
  expect(toReplay(recording).end).toMatchObject({ ticks: 2, score: 2 });
});
