import { expect, test } from "vitest";
import { NONE, RIGHT } from "../../../src/engine/buttons.ts";
import { startRun, stepRun } from "../../../src/engine/run.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { checkScene } from "../../support/scenes.ts";
import { corridor, scene, source, until, wait } from "./support.ts";

const MINUTE = 3600;
const limitOf = (...level) => pacmaze.status(scene(...level)).limit;

function idleRun(settings, rules, ticks) {
  const levels = [checkScene(pacmaze, source(corridor("P."), settings)).text];
  const run = startRun(pacmaze, {
    levels,
    first: 0,
    difficulty: "normal",
    seed: 1,
    rules,
    seats: 1,
  });
  for (let tick = 0; tick < ticks; tick++) stepRun(run, [NONE]);
  return run;
}

test.each([["", 6 * MINUTE], ["time-limit: 10s", 600]])(
  "a maze without ghosts ends, with %j",
  (settings, clock) => {
    expect(idleRun(settings, 2, 7 * MINUTE))
      .toMatchObject({ outcome: "lost", cause: "ran out of time", state: { clock } });
  },
);

test("revision 1 has no limit", () => {
  expect(idleRun("time-limit: 10s", 1, 1000).outcome).toBe("playing");
});

test("the limit grows with the maze, and with a slower pace", () => {
  const hall = ["P" + ".".repeat(89), ...Array(19).fill(".".repeat(90))];
  expect([limitOf(hall), limitOf(hall, "speed: 0.5")]).toEqual([25 * MINUTE, 45 * MINUTE]);
});

test("the clock stands still once the last pellet is eaten", () => {
  const state = scene(corridor("P.."));
  expect(pacmaze.status(state)).toMatchObject({ left: 2, isEnding: false });
  const clock = until(state, () => state.pelletsLeft === 0, RIGHT);
  wait(state, 30);
  expect(pacmaze.status(state)).toMatchObject({ left: 0, isEnding: true, clock });
});

test.each([["A", "the ambusher"], ["S", "the shy ghost"]])(
  "only the last life lost to %s has a cause",
  (mark, name) => {
    const state = scene(corridor(`P ${mark}.`), "lives: 2");
    until(state, () => state.phase === "dying");
    expect(pacmaze.status(state).cause).toBeUndefined();
    until(state, () => state.phase === "lost");
    expect(pacmaze.status(state).cause).toBe(`caught by ${name}`);
  },
);
