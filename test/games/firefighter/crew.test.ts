import { describe, expect, test } from "vitest";
import { autopilot } from "../../../src/engine/bots.ts";
import { FIRE, LEFT, NONE, RIGHT } from "../../../src/engine/buttons.ts";
import { startRun, stepRun } from "../../../src/engine/run.ts";
import { builtInSet } from "../../../src/store/levels/level-files.ts";
import { ASCII, picture, UNICODE } from "../../support/scenes.ts";
import { causeOf, game, ONE_FIRE, scene, wait, waitUntil } from "./scene.ts";

const FOREST = "TTTTTTTTTT2TTTTTTTTT";
const PLAIN = { ...ASCII, color: false };

const crew = (seats, land = ONE_FIRE, settings = {}) => scene(land, settings, { seats });
const each = (state, key) => state.planes.map((plane) => plane[key]);
const livesOf = (state) => game.status(state).seats.map(({ lives }) => lives);

/** Each seat that has a column drops a load from there, on the same tick. */
function dropFrom(state, ...columns) {
  columns.forEach((x, seat) => state.planes[seat].x = x ?? state.planes[seat].x);
  return game.step(state, columns.map((x) => x === undefined ? NONE : FIRE));
}

const land = (state) => waitUntil(state, () => state.loads.length === 0);

function shootDown(state, seat) {
  Object.assign(state.planes[seat], { safeUntil: 0, x: 10 });
  for (const other of state.planes) if (other.seat !== seat) other.x = 60;
  state.fireballs = [{ from: { x: 0, y: 12 }, x: 10, thrownAt: state.tick - 80 }];
  return wait(state, 1);
}

describe("each seat", () => {
  test("sets out from its own side and steers its own plane", () => {
    const state = crew(2);
    expect([each(state, "x"), each(state, "heading")]).toEqual([[8, 72], [1, -1]]);
    game.step(state, [NONE, RIGHT]);
    expect(each(state, "heading")).toEqual([1, 1]);
  });

  test("has its own score, streak, tank and gauges", () => {
    const state = crew(2, "~~________2_________", { tank: 3 });
    dropFrom(state, undefined, 42);
    land(state);
    expect(["score", "streak", "water"].map((key) => each(state, key)))
      .toEqual([[0, 10], [0, 1], [3, 2]]);
    expect([0, 1].map((seat) => game.gauges(state, ASCII, seat)[0].text))
      .toEqual(["TANK [###]", "TANK [##.]"]);
  });

  test("has power-ups put near it in turn, and the nearer plane catches one", () => {
    const state = crew(2);
    const cue = { action: "power-up", argument: "" };
    const places = [0, 1].map(() => (game.act(state, cue), state.powerUp.x));
    expect([places[0] < 31, places[1] > 49]).toEqual([true, true]);
    state.planes.forEach((plane) => plane.x = state.powerUp.x + 3 - 2 * plane.seat);
    wait(state, 1);
    expect(each(state, "charges")).toEqual([0, 2]);
  });
});

describe("two planes over one fire", () => {
  test("make a double drop, which is a hit more and pays both", () => {
    const state = crew(2);
    dropFrom(state, 42, 43);
    land(state);
    expect([Math.floor(state.fires[0].size), each(state, "score")]).toEqual([2, [60, 60]]);
    expect(picture(game, state).join()).toContain("DOUBLE DROP +50");
    expect(game.figures(state)).toContainEqual({ label: "Double drops", value: "1" });
  });

  test("make none a second apart", () => {
    const state = crew(2);
    dropFrom(state, 42);
    wait(state, 60);
    dropFrom(state, undefined, 42);
    land(state);
    expect(each(state, "score")).toEqual([10, 10]);
  });

  test("lose no streak or accuracy when the other puts it out first", () => {
    const state = crew(2, "__2_______2_________");
    state.fires[1].size = 0.5;
    state.reserve = [];
    state.planes[1].streak = 3;
    dropFrom(state, 42, 43);
    land(state);
    expect([each(state, "streak"), each(state, "dropped")]).toEqual([[1, 3], [1, 0]]);
  });
});

describe("the fires", () => {
  test.each([2, 3, 4])("are as many for each of %i planes as for one alone", (seats) => {
    const state = crew(seats, "TTT2TTTTTT2TTTTTT2TT");
    expect(state.fires).toHaveLength(2 + seats);
    expect(picture(game, state)[0]).toContain(`${2 * (seats - 1)} MORE TO COME`);
    let count = 0;
    for (; state.phase === "flying"; count++) {
      state.fires.pop();
      wait(state, 1);
    }
    expect(count).toBe(3 * seats);
  });

  test("and monsters are tougher for more planes", () => {
    const [one, four] = [1, 4].map((seats) => crew(seats, "V_______2___", { dragon: 1, kaiju: 1 }));
    for (const name of ["dragon", "kaiju", "titan"]) {
      expect(four[name].health).toBeGreaterThan(2 * one[name].health);
    }
    expect(four.pace.growth).toBeGreaterThan(2 * one.pace.growth);
  });
});

describe("a plane that is shot down", () => {
  test("is away for a moment while the others fly on", () => {
    const state = crew(2);
    expect(shootDown(state, 1)).toEqual([{ kind: "death", seat: 1 }]);
    const { size } = state.fires[0];
    dropFrom(state, undefined, 42);
    wait(state, 98);
    expect(game.status(state).seats[1]).toEqual({ score: 0, lives: 2, isAway: true });
    expect(state.fires[0].size).toBeGreaterThan(size);
    wait(state, 1);
    expect(state.planes[1]).toMatchObject({ x: 72, downAt: null });
  });

  test("for good misses the bonuses, and returns with the next stage", () => {
    const state = crew(2, ONE_FIRE, { lives: 1 });
    shootDown(state, 1);
    wait(state, 200);
    expect([livesOf(state), causeOf(state)]).toEqual([[1, 0], undefined]);
    state.fires[0].size = 0.5;
    dropFrom(state, 42);
    waitUntil(state, () => game.status(state).outcome === "cleared");
    expect(each(state, "score")).toEqual([expect.toSatisfy((score) => score > 1000), 0]);
    expect(livesOf(scene(ONE_FIRE, {}, { seats: 2, previous: state }))).toEqual([1, 1]);
  });

  test("ends the run only if it was the last of all", () => {
    const state = crew(2, ONE_FIRE, { lives: 1 });
    shootDown(state, 0);
    shootDown(state, 1);
    wait(state, 100);
    expect(game.status(state).outcome).toBe("lost");
  });
});

test("the kaiju throws at the planes in its range in turn", () => {
  const state = crew(3, ONE_FIRE, { kaiju: 1, growth: 0.25 });
  state.tuning = { ...state.tuning, kaiju: { ...state.tuning.kaiju, directAim: 1 } };
  const aims = [];
  while (aims.length < 6) {
    state.kaiju.x = 40;
    for (const plane of state.planes) {
      Object.assign(plane, { x: 20 + 20 * plane.seat, safeUntil: 1e6 });
    }
    wait(state, 1);
    const thrown = state.fireballs.find(({ thrownAt }) => thrownAt === state.tick);
    if (thrown) aims.push(Math.round(thrown.x));
  }
  expect(aims).toEqual([20, 40, 60, 20, 40, 60]);
});

test("the titan throws a fireball at every plane", () => {
  const state = crew(3, "__V_________");
  state.titan.phase = 1;
  waitUntil(state, () => state.fireballs.length > 0);
  expect(new Set(state.fireballs.map(({ x }) => x)).size).toBe(3);
});

test.each([PLAIN, UNICODE, { ...ASCII, effects: false }])(
  "every plane has its digit, and the viewer's own a plate and at first a pointer, in %j",
  (look) => {
    const state = crew(4, FOREST);
    const sky = (own) => picture(game, state, undefined, look, own).slice(1, 5).join("\n");
    expect(sky([2])).toMatch(/ 1 .* 4 [^]*\[3\].* YOU .* 2 /);
    expect(sky([0, 1])).toMatch(/\[1\].*PLAYER 1[^]*PLAYER 2.*\[2\]/);
    expect(sky([])).not.toMatch(/YOU|\[\d\]/);
    wait(state, 150);
    expect(sky([2])).toContain("[3]");
    expect(sky([2])).not.toContain("YOU");
  },
);

test("a plane behind another still shows its digit, and the viewer's own is in front", () => {
  const state = crew(4, FOREST);
  state.planes[3].x = state.planes[0].x;
  expect(picture(game, state, undefined, PLAIN, [0]).slice(1, 3))
    .toEqual([expect.stringContaining(" 4 "), expect.stringContaining("[1]")]);
});

test("the autopilot leaves a fire to a partner who is nearer and at work", () => {
  const state = crew(2, "___2______2_________");
  state.tick = 1000;
  Object.assign(state.planes[0], { x: 34, heading: 1 });
  state.planes[1].x = 44;
  expect(game.autopilot(state, 0)).toBe(NONE);
  state.planes[1].readyAt.water = 1000;
  expect(game.autopilot(state, 0)).toBe(LEFT);
});

test.each([[2, 2, 1], [3, 3, 1], [4, 4, 1], [1, 2, 0]])(
  "%i autopilots in %i seats clear %i of level 1",
  (working, seats, cleared) => {
    const levels = builtInSet(game).levels.slice(0, 1);
    const setup = { levels, first: 0, difficulty: "normal", seed: 1, rules: 2 };
    const run = startRun(game, { ...setup, seats, together: "coop" });
    while (run.outcome === "playing") {
      stepRun(
        run,
        run.state.planes.map(({ seat }) => seat < working ? autopilot(run, seat) : NONE),
      );
    }
    expect(run.stagesCleared).toBe(cleared);
  },
);
