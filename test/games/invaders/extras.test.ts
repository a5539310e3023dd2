// What a wave has only if its file asks for it.
import { describe, expect, test } from "vitest";
import { FIRE, NONE } from "../../../src/engine/buttons.ts";
import { invaders } from "../../../src/games/invaders/game.ts";
import { placeOf } from "../../../src/games/invaders/rules/flyers.ts";
import { PATTERNS } from "../../../src/games/invaders/settings.ts";
import { newRecording, playOn } from "../runs.ts";
import {
  act,
  addBomb,
  block,
  calm,
  hold,
  shootFrom,
  shown,
  statusBar,
  strike,
  waitFor,
  wave,
} from "./support.ts";

/** Keeps the formation still through kills, which would start it again. */
function still(source, setup?) {
  const state = calm(source, [], setup);
  state.pace.march = 0;
  return state;
}

const kill = (state, count = 1) =>
  Array.from({ length: count }, () => shootFrom(state, state.aliens[0].x));

test("an ironclad loses its armour to the first hit, and its life to the second", () => {
  const state = still("D");
  expect(shown(state)).toContain("[#=#]");
  expect(kill(state)).toEqual([["hit"]]);
  hold(state, NONE, 50);
  expect(shown(state)).toContain("/o_o\\");
  expect(kill(state)).toEqual([["kill"]]);
});

describe("a splitter's halves", () => {
  function splitOne() {
    const state = still("S");
    kill(state);
    hold(state, NONE, 30);
    return state;
  }

  test("fall to each side of the cannon, and the wave waits for them", () => {
    const state = splitOne();
    expect(state.mites.map(({ x }) => x - state.cannons[0].x)).toEqual([-6, 6]);
    expect(shown(state).match(/[/\\]8[/\\]/g)).toHaveLength(2);
    expect(waitFor(state, () => state.phase === "cleared")).toBeGreaterThan(60);
    expect(state.cannons[0].lives).toBe(3);
  });

  test("can be shot, and bite", () => {
    const state = splitOne();
    const [first, second] = state.mites;
    shootFrom(state, first.x);
    expect(state.cannons[0].score).toBe(20 + 40);
    state.cannons[0].x = second.x;
    waitFor(state, () => state.mites.length === 0);
    expect(state.cannons[0].lives).toBe(2);
  });
});

describe("the multiplier", () => {
  const WAVE = `multiplier: yes\n${block(11, 3)}`;

  test("is off unless a wave asks for it", () => {
    const state = still(block(11, 1));
    kill(state, 7);
    expect([state.cannons[0].score, statusBar(state)]).toEqual([70, "ALIENS 4"]);
  });

  test("rises with every fifth hit in a row, up to four", () => {
    const state = still(WAVE);
    kill(state, 7);
    expect([state.cannons[0].score, statusBar(state)]).toEqual([50 + 40, "ALIENS 26  x2##.."]);
    kill(state, 15);
    expect(state.cannons[0].multiplier).toBe(4);
  });

  test("loses a step to a miss, nothing to a shield, and all to a death", () => {
    const state = still(`shields: 1\n${WAVE}`);
    Object.assign(state.cannons[0], { streak: 17, multiplier: 4 });
    shootFrom(state, 39.5);
    expect(state.cannons[0]).toMatchObject({ streak: 17, multiplier: 4 });
    shootFrom(state, 2.5);
    expect(state.cannons[0]).toMatchObject({ streak: 0, multiplier: 3 });
    addBomb(state, 2.5, 21);
    hold(state, NONE, 100);
    expect(state.cannons[0].multiplier).toBe(1);
  });

  test("goes on into the next wave, as do the run's figures", () => {
    const previous = still(WAVE);
    shootFrom(previous, 2.5);
    kill(previous, 5);
    const state = still(WAVE, { previous });
    kill(state, 2);
    expect(state.cannons[0].score - previous.cannons[0].score).toBe(40);
    expect(invaders.figures(state).map(({ value }) => value)).toEqual(["87%", "7"]);
    expect(still("A", { previous }).cannons[0].multiplier).toBe(1);
  });
});

describe("a weapon", () => {
  function armed(weapon, source) {
    const state = still(source);
    act(state, "drop", weapon);
    state.cannons[0].x = state.capsules[0].x + 5;
    waitFor(state, () => state.cannons[0].weapon);
    return state;
  }

  test.each([["weapons: lance\n", true], ["", false]])(
    "falls from a saucer with %j: %s",
    (header, falls) => {
      const state = still(`${header}A`);
      act(state, "saucer");
      waitFor(state, () => state.saucer.x > 10 && state.saucer.x < 70);
      strike(state, state.saucer.x, 2);
      hold(state, NONE, 60);
      expect(shown(state).includes("[LANCE]")).toBe(falls);
    },
  );

  test("that is not caught is soon gone", () => {
    const state = still("A");
    act(state, "drop");
    waitFor(state, () => state.capsules.length === 0);
    expect(state.cannons[0].weapon).toBeNull();
  });

  test("says what it does, and counts down in the status bar", () => {
    const state = armed("rapid", "A");
    expect(shown(state)).toContain("RAPID: NO WAITING");
    expect(statusBar(state)).toContain("RAPID 9");
    hold(state, NONE, 8 * 60);
    expect(statusBar(state)).toContain("RAPID 1");
    hold(state, NONE, 60);
    expect(statusBar(state)).toBe("ALIENS 1");
  });

  test("rapid has four shots in the air, and its misses keep the streak", () => {
    const state = armed("rapid", "A");
    state.cannons[0].streak = 3;
    hold(state, FIRE, 50);
    expect(state.cannons[0].shots).toHaveLength(4);
    hold(state, NONE, 60);
    expect(state.cannons[0].streak).toBe(3);
  });

  test("spread hits three ways, and counts as one shot", () => {
    const state = armed("spread", block(11, 1));
    expect(shootFrom(state, 39.5)).toEqual(["kill", "kill", "kill"]);
    expect([state.cannons[0].shotsFired, state.cannons[0].shotsHit]).toEqual([1, 1]);
  });

  test("a lance deals three hits up a column, and leaves no mites", () => {
    const state = armed("lance", "C\nS\nD");
    expect(kill(state)).toEqual([["hit", "kill", "kill"]]);
    expect([state.aliens.map(({ kind }) => kind), state.mites]).toEqual([["C"], []]);
  });
});

describe("a bonus round", () => {
  test.each(PATTERNS)("on a %s shows its path, hurts nobody, and ends by itself", (pattern) => {
    const state = wave(`patterns: ${pattern}\nFFF\nF.F`);
    act(state, "reinforce");
    hold(state, NONE, 10);
    expect(shown(state).match(/\+/g).length).toBeGreaterThan(15);
    waitFor(state, () => invaders.status(state).outcome === "cleared");
    expect([state.cannons[0].lives, state.cannons[0].score]).toEqual([3, 0]);
    expect(shown(state)).toContain("YOU HIT 0 OF 5");
  });

  test.each([[3, 0], [4, 1]])("with %i of 4 hit earns %i prize", (hits, prizes) => {
    const state = wave("FF\nFF");
    state.cannons[0].hasHadExtraLife = true;
    state.cannons[0].shotsFired = 1000;
    for (const flyer of state.flyers.slice(0, hits)) {
      waitFor(state, () => flyer.along > 30);
      strike(state, placeOf(flyer).x, placeOf(flyer).y + 1);
    }
    expect(statusBar(state)).toBe(`HIT ${hits}/4`);
    waitFor(state, () => state.phase === "cleared");
    expect([state.cannons[0].lives, state.cannons[0].score]).toEqual([
      3 + prizes,
      30 * hits + 2000 * prizes,
    ]);
  });
});

test("`lives` sets those of a new run, and `extra-life` pays on clearing", () => {
  const previous = still("lives: 7\nextra-life: yes\nA");
  kill(previous);
  expect(wave("lives: 1\nA", { previous }).cannons[0].lives).toBe(8);
});

test("`drops`, `bombs` and `bomb-speed` set the start and the fire", () => {
  const state = calm(`drops: 9\nbombs: 6\nbomb-speed: 0.5\nfire-rate: 4\n${block(11, 2)}`, [
    "bombs",
  ]);
  expect(state.aliens[0].y).toBe(11);
  state.cannons[0].score = 1100;
  state.cannons[0].safeUntil = 1e9;
  const inAir = Array.from({ length: 900 }, () => hold(state, NONE) && state.bombs.length);
  // Two for each gun, but the one that aims has only the alien over the cannon to fire from.
  expect(Math.max(...inAir)).toBe(5);
  expect(state.bombs[0].speed * 60 / 22).toBeCloseTo(0.313 / 2);
});

describe("a script", () => {
  test("starts a charge, mends the shields and changes the pace", () => {
    const state = calm("shields: 2\nB", [], { difficulty: "hard" });
    const whole = [...state.shields];
    state.shields.fill(0);
    expect(act(state, "charge")).toEqual([{ kind: "alert" }]);
    act(state, "mend");
    for (const setting of ["speed", "fire-rate", "charge-rate"]) act(state, setting, "2");
    expect(state.shields).toEqual(whole);
    expect(state.pace).toMatchObject({ march: 2.5, fire: 2.8, charge: 2.8 });
  });

  test("sends reinforcements, which line up on top and keep the wave from ending", () => {
    const state = calm("AAA", ["march"]);
    act(state, "reinforce", "C.D");
    waitFor(state, () => state.aliens.length === 5 && state.aliens.every(({ flight }) => !flight));
    const [lowest] = state.aliens;
    expect(state.aliens.slice(3).map(({ y }) => lowest.y - y)).toEqual([2, 2]);
    act(state, "reinforce", "B");
    state.aliens = [];
    hold(state, NONE);
    expect([state.phase, state.aliens.length]).toEqual(["playing", 1]);
  });

  test("sends a last row once none are left", () => {
    const script = [{ on: "left", at: 0, action: "reinforce", argument: "CC" }];
    const level = { name: "Encore", settings: { lives: "99" }, rows: ["AAA"], script };
    const kinds = new Set();
    const run = playOn(newRecording(invaders, [level]), "auto", 30_000, ({ state }) => {
      for (const { kind } of state.aliens) kinds.add(kind);
    });
    expect([run.outcome, ...kinds]).toEqual(["won", "A", "C"]);
  });

  test.each([["AAA"], ["GOG"], ["FF"]])("of 200 lines cannot keep %s from ending", (row) => {
    const actions = ["reinforce", "drop", "saucer", "mend", "charge"];
    const script = Array.from({ length: 200 }, (_, line) => {
      const action = actions[line % actions.length];
      return {
        on: "clock",
        at: line,
        action,
        argument: action === "reinforce" ? "BSDCABSDCAB" : "",
      };
    });
    const recording = newRecording(invaders, [{
      name: "Busy",
      settings: { lives: "99" },
      rows: [row],
      script,
    }]);
    const aliens = new Set();
    let capsules = 0;
    const run = playOn(recording, "auto", 30_000, ({ state }) => {
      for (const { id } of state.aliens) aliens.add(id);
      capsules = Math.max(capsules, state.capsules.length);
    });
    expect(run.outcome).not.toBe("playing");
    expect(capsules).toBe(3);
    expect(aliens.size).toBeLessThanOrEqual(3 + 12 * 11);
  });
});
