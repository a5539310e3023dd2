import { describe, expect, test } from "vitest";
import { DOWN, LEFT, NONE, RIGHT, withLag } from "../../../src/engine/buttons.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { ASCII, picture } from "../../support/scenes.ts";
import {
  at,
  autoplay,
  corridor,
  moveTo,
  pressAll,
  scene,
  scores,
  TWO_RINGS,
  untilAll,
} from "./support.ts";

const gap = (tiles) => " ".repeat(tiles);
const team = (rows, settings = "", seats = 2, more = {}) =>
  scene(rows, settings, { seats, ...more });
const seatsOf = (state) => pacmaze.status(state).seats;
const textOf = (state, own) => picture(pacmaze, state, undefined, ASCII, own).join("\n");

test("eaters start apart, or together where there is no room, and each scores its own", () => {
  const state = team(corridor(`..${gap(4)}P${gap(4)}...`), "", 3);
  expect(state.eaters.map((eater) => at(state, eater)[0])).toEqual([7, 4, 10]);
  pressAll(state, [NONE, LEFT, RIGHT], 60);
  expect(scores(state)).toEqual([0, 20, 30]);
  expect(team(corridor("P."), "", 4).eaters.map(({ tile }) => tile)).toEqual([5, 5, 5, 5]);
});

test("there are more ghosts and shorter frights for more eaters", () => {
  const states = [1, 2, 3, 4].map((seats) => team(TWO_RINGS, "ghosts: 4\nfrightened: 8", seats));
  expect(states.map(({ ghosts }) => ghosts.length)).toEqual([4, 5, 6, 7]);
  expect(states.map(({ rules }) => rules.frightTicks)).toEqual([480, 360, 288, 240]);
  expect([0, 64].map((count) => team(TWO_RINGS, `ghosts: ${count}`, 4).ghosts.length)).toEqual([
    0,
    64,
  ]);
});

test("the ghosts share out the eaters, though one is nearer to all of them", () => {
  const state = team(corridor(`. P${gap(90)}HHH`));
  pressAll(state, [], 240);
  expect(state.ghosts.map(({ quarry }) => quarry).sort()).toEqual([0, 0, 1, 1]);
});

test("a ghost eaten on a friend's power pellet pays both, and stops nobody", () => {
  const state = team(corridor(`.${gap(3)}oP${gap(20)}H${gap(30)}.`), "frightened: 20");
  moveTo(state, state.eaters[1], [10, 1]);
  untilAll(state, () => state.tally.ghosts > 0, [LEFT, RIGHT]);
  expect([state.phase, ...scores(state)]).toEqual(["playing", 10 + 50 + 100, 200]);
});

describe("a caught eater", () => {
  function caught(settings) {
    const state = team(corridor(`.${gap(200)}P${gap(28)}H`), settings);
    state.ghosts.length = 1;
    moveTo(state, state.eaters[1], [150, 1]);
    untilAll(state, () => state.eaters[0].downAt !== null, [NONE, LEFT]);
    return state;
  }

  test("gets up where it fell, while its friend runs on", () => {
    const state = caught();
    expect(seatsOf(state)).toEqual([{ score: 0, lives: 2, isAway: true }, { score: 0, lives: 3 }]);
    const [[fell], [friend]] = state.eaters.map((eater) => at(state, eater));
    pressAll(state, [], 72);
    expect(state.eaters.map((eater) => at(state, eater)[0])).toEqual([fell, friend - 9]);
    expect(seatsOf(state)[0]).toEqual({ score: 0, lives: 2 });
  });

  test("is safe for three seconds, and for three more beside a ghost", () => {
    const state = caught();
    state.ghosts[0].heldUntil = 9999;
    expect(untilAll(state, () => state.seats[0].lives === 1)).toBe(72 + 360);
  });

  test("stays down without a life, and returns with the next stage", () => {
    const state = caught("lives: 1");
    expect(pacmaze.status(state)).toMatchObject({ outcome: "playing", cause: undefined });
    untilAll(state, () => pacmaze.status(state).outcome === "cleared");
    expect(seatsOf(state).map(({ lives }) => lives)).toEqual([0, 1]);
    expect(seatsOf(team(TWO_RINGS, "", 2, { previous: state }))).toEqual([
      { score: 0, lives: 1 },
      { score: 10, lives: 1 },
    ]);
  });
});

test("the stage is lost when all have fallen", () => {
  const state = team(corridor(`.${gap(5)}P${gap(30)}H`), "lives: 1");
  untilAll(state, () => pacmaze.status(state).outcome !== "playing");
  expect(pacmaze.status(state)).toMatchObject({
    outcome: "lost",
    cause: "caught by the hunter",
    seats: [{ lives: 0 }, { lives: 0 }],
  });
});

test("a late turn is forgiven by the seat's own lag", () => {
  const state = team(["############", "#P         #", "#####.######", "############"]);
  moveTo(state, state.eaters[1], [1, 1]);
  untilAll(state, () => at(state)[0] === 7, [RIGHT, RIGHT]);
  pressAll(state, [DOWN, withLag(DOWN, 12)], 30);
  expect(scores(state)).toEqual([0, 10]);
});

test("gates give way to an eater whom a friend has shut in", () => {
  const state = team(corridor("    )P!..."));
  moveTo(state, state.eaters[1], [1, 1]);
  untilAll(state, () => state.position === 1, [RIGHT]);
  pressAll(state, [LEFT], 31);
  expect(state.eaters[1].trapped).toBe(true);
});

test("two autopilots on one tile go separate ways", () => {
  const state = team(corridor(`${".".repeat(20)}P${".".repeat(20)}`));
  moveTo(state, state.eaters[1], [21, 1]);
  autoplay(state);
  expect(Math.min(...scores(state))).toBeGreaterThan(100);
});

describe("the picture", () => {
  test("gives each eater its digit, and marks the viewer's own", () => {
    const state = team(corridor(`.${gap(18)}P${gap(18)}`), "", 3);
    expect(textOf(state, [1])).toMatch(/>2\) +>1\) +>3\)/);
    const columnOf = (own, pattern) =>
      Math.max(...textOf(state, own).split("\n").map((row) => row.indexOf(pattern)));
    expect(columnOf([1], "YOU")).toBe(columnOf([1], ">2)"));
    pressAll(state, [], 200);
    expect(columnOf([2], "V")).toBe(columnOf([2], "3"));
    expect(textOf(state, [])).not.toMatch(/V|YOU/);
  });

  test("follows the viewer's own, and keeps two in sight as far as it can", () => {
    const state = team(corridor(`.${gap(100)}P${gap(100)}`));
    const showing = () =>
      [[0], [1], [0, 1]].map((own) => textOf(state, own).match(/[(>]\d[)<]/g).length);
    untilAll(state, () => at(state)[0] > 113, [RIGHT, LEFT]);
    Object.assign(state, { clock: 1000 });
    expect(showing()[2]).toBe(2);
    pressAll(state, [], 200);
    expect(showing()).toEqual([1, 1, 1]);
    expect(textOf(state, [1])).toMatch(/[(>]2\).*1$/m);
    expect(textOf(state, [0, 1])).toMatch(/^2.*\(1[)<]/m);
  });

  test("gives each eater a light", () => {
    const state = team(corridor(`P${".".repeat(37)}`), "light: 3");
    const pellets = () => textOf(state, [0]).split(".").length;
    const together = pellets();
    moveTo(state, state.eaters[1], [30, 1]);
    pressAll(state, []);
    expect(pellets()).toBeGreaterThan(together);
  });
});
