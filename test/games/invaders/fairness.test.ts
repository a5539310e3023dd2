import { describe, expect, test } from "vitest";
import { NONE } from "../../../src/engine/buttons.ts";
import { stepRun } from "../../../src/engine/run.ts";
import { invaders } from "../../../src/games/invaders/game.ts";
import { TUNING } from "../../../src/games/invaders/tuning.ts";
import { personBot } from "../../../src/match/person.ts";
import { keyboardSeat } from "../../../src/match/seats.ts";
import { builtInSet } from "../../../src/store/levels/level-files.ts";
import { buttonOf } from "../../../src/terminal/keys/bindings.ts";
import { createControls } from "../../../src/terminal/keys/controls.ts";
import { newRecording } from "../runs.ts";
import { addBomb, block, calm, hold, shootFrom, waitFor } from "./support.ts";

const level = (settings = {}) => ({ name: "Test", settings, rows: ["BB"] });

function atTheKeys(hasReleases) {
  const { run } = newRecording(invaders, [level({ shields: "0" }), level({ shields: "0" })]);
  const controls = createControls({
    kind: "cannon",
    now: () => run.tick * 1000 / 60,
    cannonMode: () => "glide",
    promisesReleases: () => hasReleases,
  });
  const seat = keyboardSeat(controls, () => 0);
  const send = (name, action = "press") =>
    controls.key({ name, id: name, action }, buttonOf(name, {}));
  const play = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) stepRun(run, [seat.buttons(run, 0)]);
  };
  // A release shows that the terminal keeps its promise.
  if (hasReleases) send("right", "release");
  play(run.ready);
  return { run, send, play, home: run.state.cannons[0].x };
}

describe.each([
  ["life", TUNING.cannon.deathTicks, (state) => addBomb(state, state.cannons[0].x, 21)],
  ["wave", TUNING.closingTicks + 105, (state) => state.aliens = []],
])("a new %s", (_what, ticksAway, end) => {
  const movedAfter = (pressAt, hasReleases = false) => {
    const { run, send, play, home } = atTheKeys(hasReleases);
    end(run.state);
    play(pressAt);
    send("left");
    play(ticksAway - pressAt + 20);
    expect(run.state.phase).toBe("playing");
    return home - run.state.cannons[0].x;
  };

  test("starts still after a key that came too late for the last one", () => {
    expect([1, 20, ticksAway - 30].map((tick) => movedAfter(tick))).toEqual([0, 0, 0]);
  });

  test("takes a key that came a moment early", () => {
    expect(movedAfter(ticksAway - 8)).toBeGreaterThan(5);
  });

  test("moves with a key that is truly held", () => {
    expect(movedAfter(1, true)).toBeGreaterThan(5);
  });
});

describe("a slow wave is no farm", () => {
  test("the saucers stop coming", () => {
    const state = calm(`saucer: 4\n${block(8, 1)}`);
    const saucers = new Set();
    for (let tick = 0; tick < 20_000; tick += 50) {
      hold(state, NONE, 50);
      if (state.saucer) saucers.add(state.saucer);
    }
    expect(saucers.size).toBe(12);
  });

  test("shot bombs stop paying", () => {
    const state = calm("A");
    for (let count = 0; count < 45; count++) {
      addBomb(state, 5.5, 12);
      expect(shootFrom(state, 5.5)).toEqual(["hit"]);
    }
    expect(state.cannons[0].score).toBe(40 * 5);
  });

  test("its aliens land all the same", () => {
    const state = calm("speed: 0.25\nBB", ["march", "charges"], { difficulty: "easy" });
    state.cannons[0].safeUntil = 1e9;
    waitFor(state, () => state.phase === "landed");
    expect(invaders.status(state).cause).toBe("overrun by the aliens");
  });
});

test("only the last life has a cause, and the clock rests between lives", () => {
  const state = calm("AAA");
  state.cannons[0].lives = 2;
  const afterHit = () => {
    state.cannons[0].safeUntil = 0;
    addBomb(state, state.cannons[0].x, 21);
    hold(state, NONE, 1 + TUNING.cannon.deathTicks);
    const { cause, clock, left } = invaders.status(state);
    return { cause, clock, left };
  };
  expect(afterHit()).toEqual({ cause: undefined, clock: 1, left: 3 });
  expect(afterHit()).toEqual({ cause: "hit by a bomb", clock: 2, left: 3 });
});

test.each([[1, undefined], [2, "ran out of time"]])("time-limit under rules %i", (rules, cause) => {
  const { run } = newRecording(invaders, [level({ "time-limit": "5s" })], { rules });
  while (run.tick < 105 + 300 && run.outcome === "playing") stepRun(run, [NONE]);
  expect(run.cause).toBe(cause);
});

test.each(["hop", "glide"])("a person clears the first wave with %s, 100 ms away", (cannon) => {
  const { run } = newRecording(invaders, builtInSet(invaders).levels);
  const bot = personBot(run, { lag: 100, hasReleases: false, cannon });
  while (run.outcome === "playing" && run.stagesCleared === 0) stepRun(run, [bot(run, 0)]);
  expect(run.stagesCleared).toBe(1);
});
