import { expect, test } from "vitest";
import { DOWN, LEFT, NONE, RIGHT, withLag } from "../../../src/engine/buttons.ts";
import { RUSH_TICKS } from "../../../src/engine/game.ts";
import { startRun, stepRun } from "../../../src/engine/run.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { ASCII, checkScene, picture } from "../../support/scenes.ts";
import {
  at,
  autoplay,
  corridor,
  gaugeText,
  moveTo,
  pressAll,
  scene,
  scores,
  source,
  TWO_RINGS,
  untilAll,
} from "./support.ts";

const gap = (tiles) => " ".repeat(tiles);
const HALL = corridor(`.P${gap(36)}`);
const versus = (rows, seats = 2, settings = "", more = {}) =>
  scene(rows, settings, { seats, isVersus: true, ...more });
const outcomeOf = (state) => pacmaze.status(state).outcome;

/** The first turn at its first tick of play, with the players' ghosts at `places`. */
function inPlay(rows, places, settings) {
  const state = versus(rows, places.length + 1, settings);
  untilAll(state, () => state.phase === "playing");
  places.forEach((place, index) => moveTo(state, state.ghosts[index], place));
  return state;
}

test("the game steers the ghosts that no player does", () => {
  const seatsIn = (count) =>
    versus(TWO_RINGS, 3, `ghosts: ${count}`).ghosts.map(({ seat }) => seat);
  expect([4, 0].map(seatsIn)).toEqual([[undefined, undefined, 1, 2], [1, 2]]);
});

test("everyone eats once, in a full maze, for the same time and against the same posts", () => {
  const state = versus(corridor(`.${gap(3)}P..${gap(34)}`), 3);
  const turns = [0, 1, 2].map((turn) => {
    untilAll(state, () => state.versus.turn === turn && state.phase === "playing");
    const { pelletsLeft, eaters: [{ seat }], ghosts } = state;
    const start = { pelletsLeft, posts: ghosts.map(({ tile }) => tile) };
    expect([seat, ...ghosts.map(({ seat }) => seat)]).toEqual([
      turn,
      (turn + 1) % 3,
      (turn + 2) % 3,
    ]);
    const only = (buttons) => state.seats.map((_, each) => each === turn ? buttons : NONE);
    pressAll(state, only(RIGHT), 20);
    pressAll(state, only(LEFT), 5);
    state.eaters[0].moving = false;
    return { ...start, ticks: 25 + untilAll(state, () => state.phase === "whistle") };
  });
  expect(turns).toEqual(Array(3).fill({ ...turns[0], pelletsLeft: 3, ticks: 45 * 60 }));
  untilAll(state, () => outcomeOf(state) === "cleared");
  expect(scores(state)).toEqual([20, 20, 20]);
});

test("a catch pays the catcher and whoever is near, and the third ends the turn", () => {
  const state = inPlay(HALL, [[4, 1], [9, 1], [30, 1]]);
  untilAll(state, () => state.phase === "caught", [NONE, LEFT]);
  expect(scores(state)).toEqual([0, 1000, 400, 0]);
  const events = pressAll(state, [NONE, LEFT], 1000);
  expect(events.filter(({ kind }) => kind === "death").slice(0, 2))
    .toEqual(Array(2).fill({ kind: "death", seat: 0 }));
  expect(state.versus.turn).toBe(1);
  expect(pacmaze.status(state)).toMatchObject({ outcome: "playing", cause: undefined });
  expect(state.seats.map(({ lives }) => lives)).toEqual([1, 3, 1, 1]);
});

test("a ghost scores for as long as it keeps close", () => {
  const state = inPlay(HALL, [[7, 1], [8, 1]]);
  pressAll(state, [], 120);
  expect(scores(state)).toEqual([0, 80, 0]);
});

test("clearing the maze ends the turn, and pays for the seconds left", () => {
  const state = inPlay(HALL, [[30, 1]]);
  untilAll(state, () => state.versus.turn === 1, [LEFT]);
  expect(scores(state)).toEqual([10 + 4500, 0]);
});

test("an eaten ghost is steered on, and comes back only away from the eater", () => {
  const state = inPlay(corridor(`.${gap(22)}Po `), [[26, 1]]);
  const [ghost] = state.ghosts;
  pressAll(state, [RIGHT], 600);
  expect([scores(state), ghost.mode]).toEqual([[250, 0], "forming"]);
  untilAll(state, () => ghost.mode === "roaming", [NONE, LEFT]);
  expect(at(state, ghost)).toEqual([22, 1]);
});

test("a ghost's late turn is forgiven, and it passes shut gates without flipping them", () => {
  const rows = [
    "####################",
    "#.P             ( !#",
    "########## #########",
    "#".repeat(20),
  ];
  const endOf = (lag) => {
    const state = inPlay(rows, [[7, 1]]);
    untilAll(state, () => at(state, state.ghosts[0])[0] === 12, [NONE, RIGHT]);
    pressAll(state, [NONE, withLag(DOWN, lag)], 90);
    return [...at(state, state.ghosts[0]), state.position];
  };
  expect([12, 0].map(endOf)).toEqual([[10, 2, 0], [18, 1, 0]]);
});

test("the pause between turns and the gauges say who is what", () => {
  const state = versus(HALL, 4);
  pressAll(state, []);
  const textFor = (own) => picture(pacmaze, state, undefined, ASCII, own).join("\n");
  expect(textFor([0])).toMatch(/TURN 1 OF 4[^]*You eat next[^]*> YOU +EATER/);
  expect(textFor([2])).toMatch(/Catch 1![^]*Player 1 +EATER[^]*> YOU +ghost/);
  expect([0, 2].map((seat) => gaugeText(state, seat)))
    .toEqual(["EATER 45s TURN 1/4", "GHOST 45s TURN 1/4"]);
});

test("two autopilots close in on an eater from both sides", () => {
  const ring = [
    "#############",
    "#     P    .#",
    "# ######### #",
    "#           #",
    "#############",
  ];
  const state = inPlay(ring, [[1, 2], [1, 3]]);
  for (let tick = 0; tick < 30; tick++) {
    pacmaze.step(state, [NONE, pacmaze.autopilot(state, 1), pacmaze.autopilot(state, 2)]);
  }
  expect(state.ghosts.map((ghost) => at(state, ghost)[1])).toEqual([1, 3]);
});

test("matches differ between seeds", () => {
  const { rows } = pacmaze.about.starter;
  const results = [1, 2].map((seed) => scores(autoplay(versus(rows, 2, "", { seed }))));
  expect(results[0]).not.toEqual(results[1]);
});

test("a script is not played, and four turns fit into a rush", () => {
  const { text } = checkScene(pacmaze, source(HALL, "at 1s: ghost"));
  const setup = { first: 0, difficulty: "normal", seed: 1, rules: 2, seats: 4, together: "versus" };
  const run = startRun(pacmaze, { ...setup, levels: [text], mode: "rush" });
  while (run.outcome === "playing") stepRun(run, []);
  expect([run.stagesCleared, run.state.guests]).toEqual([1, []]);
  expect(run.spent).toBeLessThan(RUSH_TICKS);
});
