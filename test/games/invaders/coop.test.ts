import { describe, expect, test } from "vitest";
import { FIRE, LEFT, NONE, RIGHT } from "../../../src/engine/buttons.ts";
import { invaders } from "../../../src/games/invaders/game.ts";
import { TUNING } from "../../../src/games/invaders/tuning.ts";
import { builtInSet } from "../../../src/store/levels/level-files.ts";
import { ASCII, deeds, picture, UNICODE } from "../../support/scenes.ts";
import { newRecording, playOn } from "../runs.ts";
import { act, addBomb, block, calm, CLASSIC, hold, strike, waitFor, wave } from "./support.ts";

const team = (source, only = [], seats = 2) => calm(source, only, { seats });
const seatsOf = (state, key) => invaders.status(state).seats.map((seat) => seat[key]);
const places = ({ cannons }) => cannons.map(({ x }) => x);

function press(state, buttons, ticks = 1) {
  return deeds(Array.from({ length: ticks }, () => invaders.step(state, buttons)).flat());
}

function bomb(state, seat) {
  state.cannons[seat].safeUntil = 0;
  addBomb(state, state.cannons[seat].x, 21);
  return hold(state, NONE);
}

function makeSafe(state) {
  for (const cannon of state.cannons) cannon.safeUntil = 1e9;
  return state;
}

test("cannons start spread out, step on a key's first tick and pass each other", () => {
  expect(places(team("A", [], 4))).toEqual([15.5, 31.5, 47.5, 63.5]);
  const state = team("A");
  press(state, [RIGHT, LEFT]);
  expect(places(state)).toEqual([27.5, 51.5]);
  press(state, [RIGHT, LEFT], 60);
  expect(places(state)).toEqual([48.5, 30.5]);
});

test("each has its own shot, streak and score", () => {
  const state = team("multiplier: yes\nA.A.C");
  state.cannons[0].x = 4.5;
  state.cannons[0].streak = 3;
  const events = [...press(state, [FIRE, FIRE]), ...hold(state, NONE, 70)];
  expect(events).toEqual([{ kind: "kill", seat: 1 }]);
  expect(state.cannons).toMatchObject([{ score: 0, streak: 0 }, { score: 30, streak: 1 }]);
});

describe("a hit", () => {
  test("stops nobody else, and the next cannon stands where the last one fell", () => {
    const state = team(CLASSIC, ["march"]);
    state.cannons[0].x = 5.5;
    expect(bomb(state, 0)).toEqual([{ kind: "death", seat: 0 }]);
    const [clock, before] = [state.clock, structuredClone(state.aliens)];
    press(state, [RIGHT | FIRE, RIGHT], TUNING.cannon.deathTicks - 1);
    expect(seatsOf(state, "isAway")).toEqual([true, false]);
    expect(state.clock - clock).toBe(TUNING.cannon.deathTicks - 1);
    expect(state.aliens).not.toEqual(before);
    expect(state.cannons).toMatchObject([{ x: 5.5, shotsFired: 0 }, { x: 77.5 }]);
    hold(state, NONE);
    expect(invaders.status(state).seats).toMatchObject([{ lives: 2, isAway: false }, { lives: 3 }]);
    expect(state.cannons[0]).toMatchObject({ x: 5.5, safeUntil: state.tick + 120 });
  });

  test("takes both of two cannons that stand in one place", () => {
    const state = team("A");
    state.cannons[1].x = state.cannons[0].x;
    bomb(state, 0);
    expect(seatsOf(state, "lives")).toEqual([2, 2]);
  });

  test("on a last life keeps that player out until the next wave", () => {
    const state = team("lives: 1\nextra-life: yes\nA");
    bomb(state, 0);
    hold(state, NONE, 300);
    expect(invaders.status(state)).toMatchObject({ outcome: "playing", cause: undefined });
    expect(invaders.gauges(state, ASCII, 1).at(-1).text).not.toContain("BACK");
    state.aliens = [];
    waitFor(state, () => invaders.status(state).outcome === "cleared");
    expect(seatsOf(state, "lives")).toEqual([0, 2]);
    const next = wave("A", { seats: 2, previous: state });
    expect(invaders.status(next).seats).toMatchObject([{ lives: 1, isAway: false }, { lives: 2 }]);
  });
});

test("the wave is lost when all have fallen, or at a landing", () => {
  const [fallen, overrun] = [team("lives: 1\nA"), team("drops: 2\nA", ["march"])];
  bomb(fallen, 1);
  bomb(fallen, 0);
  for (const [state, cause] of [[fallen, "hit by a bomb"], [overrun, "overrun by the aliens"]]) {
    waitFor(state, () => invaders.status(state).outcome === "lost");
    expect([state.cause, seatsOf(state, "lives")]).toEqual([cause, [0, 0]]);
  }
});

describe("the odds", () => {
  const shoot = (state, picked) => {
    for (const { x, y } of state.aliens.filter(picked)) strike(state, x, y + 1);
  };
  const marchOn = (state) => {
    state.march.resumeAt = 0;
    hold(state, NONE, 200);
  };

  test.each([[1, 47], [2, 50], [4, 52]])(
    "%i cannons that shoot 8 of 55 leave %i",
    (seats, left) => {
      const state = team(block(11, 5), [], seats);
      shoot(state, ({ column, row }) => row === 4 && column > 0 && column < 9);
      marchOn(state);
      expect(state.aliens).toHaveLength(left);
      expect(new Set(state.aliens.map(({ x, y }) => `${x} ${y}`)).size).toBe(left);
    },
  );

  test("a rank that is cleared stays cleared", () => {
    const state = team(block(5, 3), [], 4);
    state.aliens = state.aliens.filter(({ row }) => row < 2);
    state.march.owed = 5;
    marchOn(state);
    expect(state.aliens).toHaveLength(10);
  });

  test("a boss takes more hits, until only one player is left", () => {
    const state = team("lives: 1\nO");
    const hit = () => strike(state, state.boss.x + 1.5, state.boss.y + 1.2);
    hit();
    const [health] = state.boss.health;
    expect(9 - health).toBeCloseTo(1 / 1.9);
    bomb(state, 1);
    hit();
    expect(health - state.boss.health[0]).toBeCloseTo(1);
  });
});

describe("every cannon gets its share of", () => {
  /** How many of the bombs that `gun` drops are headed for each cannon. */
  function aimedAt(state, gun) {
    const counts = state.cannons.map(() => 0);
    for (let tick = 0; tick < 3000; tick++) {
      hold(state, NONE);
      for (const { x, y, heading } of state.bombs.filter((each) => each.gun === gun)) {
        const ways = places(state).map((place) => Math.abs(x + heading * (21 - y) - place));
        counts[ways.indexOf(Math.min(...ways))]++;
      }
      state.bombs = [];
    }
    return counts;
  }

  test.each([["aimed", block(11, 2)], ["boss", "GOG"]])("%s bombs", (gun, grid) => {
    const state = makeSafe(team(grid, ["bombs"], 3));
    state.tuning = { ...TUNING, boss: { ...TUNING.boss, scatter: [0] } };
    const counts = aimedAt(state, gun);
    expect(Math.min(...counts)).toBeGreaterThan(10);
    expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
  });

  test("chargers, each from its own side", () => {
    const state = team("B.......B");
    act(state, "charge");
    act(state, "charge");
    waitFor(state, () => seatsOf(state, "isAway").every(Boolean));
    expect(seatsOf(state, "lives")).toEqual([2, 2]);
  });

  test("the weapons that a script drops", () => {
    const state = team("A", [], 4);
    act(state, "drop", "lance");
    hold(state, NONE, 300);
    expect(state.cannons.map(({ weapon }) => weapon?.kind)).toEqual(Array(4).fill("lance"));
  });
});

describe("working together pays", () => {
  test.each([[0, 50, "0"], [1, 100, "1"]])(
    "for a charger that dives at seat %i",
    (prey, points, saves) => {
      const state = team("BA");
      const charger = state.aliens.find(({ kind }) => kind === "B");
      charger.flight = { phase: "diving", x: 20, y: 15, leaves: 0, prey };
      strike(state, 20, 16.2);
      expect(seatsOf(state, "score")).toEqual([points, 0]);
      expect(invaders.figures(state)).toContainEqual({ label: "Saves", value: saves });
    },
  );

  test.each([[false, 200], [true, 0]])("for a wave without a hit: %s", (isHit, points) => {
    const state = team("A");
    if (isHit) bomb(state, 1);
    state.aliens = [];
    hold(state, NONE);
    expect(seatsOf(state, "score")).toEqual([points, points]);
  });
});

describe.each([ASCII, UNICODE])("without colour, in look %#", (colored) => {
  const foot = (state, own) =>
    picture(invaders, state, { width: 80, height: 22 }, { ...colored, color: false }, own).slice(
      -2,
    );

  test("each cannon has its digit, and one's own has another shape", () => {
    const state = team("A", [], 4);
    const cannon = (own, x) => foot(state, own).map((row) => row.slice(x - 2, x + 3)).join("");
    expect(foot(state, [2])[1].match(/\d/g)).toEqual(["1", "2", "3", "4"]);
    expect(cannon([2], 47)).not.toBe(cannon([0], 47));
    expect(cannon([2], 15).replace("1", "2")).toBe(cannon([2], 31));
  });

  test("one's own is in front", () => {
    const state = team("A");
    state.cannons[1].x = state.cannons[0].x;
    expect([0, 1].map((seat) => foot(state, [seat])[1].match(/\d/g))).toEqual([["1"], ["2"]]);
  });
});

test("the mouse steers the seat's own cannon", () => {
  const state = team("A");
  const ways = [0, 1].map((seat) => invaders.steerTo(state, seat, 40, { width: 80, height: 22 }));
  expect(ways).toEqual([RIGHT, LEFT]);
});

test.each([2, 3, 4])("%i autopilots share the first wave, and it lasts", (seats) => {
  const recording = newRecording(invaders, builtInSet(invaders).levels.slice(0, 1), { seats });
  const run = playOn(recording, "auto", 10_000);
  const scores = seatsOf(run.state, "score");
  expect(run.outcome).toBe("won");
  expect(run.state.clock).toBeGreaterThan(25 * 60);
  expect(Math.max(...scores)).toBeLessThan(1.6 * Math.min(...scores));
});
