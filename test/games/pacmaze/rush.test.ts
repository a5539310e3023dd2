import { describe, expect, test } from "vitest";
import { LEFT, RIGHT } from "../../../src/engine/buttons.ts";
import { findGlyphs } from "../../../src/engine/grid.ts";
import { createRng } from "../../../src/engine/rng.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { TUNING } from "../../../src/games/pacmaze/tuning.ts";
import { picture } from "../../support/scenes.ts";
import { at, autoplay, corridor, gaugeText, press, scene, scores, until, wait } from "./support.ts";

const { stages, twists } = pacmaze.rush;
const gap = (tiles) => " ".repeat(tiles);
const dots = (count) => ".".repeat(count);
const rush = (rows, settings = "", more = {}) => scene(rows, settings, { isRush: true, ...more });
const outcomeOf = (state) => pacmaze.status(state).outcome;

test("clearing one half refills the other, and after the last refill the maze is cleared at once", () => {
  const state = rush(corridor("...  P  o.."));
  until(state, () => state.refills.left === 1, LEFT);
  until(state, () => state.refills.left === 0, RIGHT);
  expect(state.pellets.join("")).toMatch(/^0+1110+$/);
  expect(state.fruit).not.toBeNull();
  expect(picture(pacmaze, state).join("\n")).toContain("<< LAST REFILL");
  until(state, () => state.pelletsLeft === 0, LEFT);
  expect(outcomeOf(state)).toBe("cleared");
});

test.each(["P.", "P....", "o P"])("the maze %j can be rushed", (hall) => {
  expect(outcomeOf(autoplay(rush(corridor(hall))))).toBe("cleared");
});

test("pellets rise in worth until a life is lost, and play goes on meanwhile", () => {
  const state = rush(corridor(`P${dots(60)}${gap(90)}H${dots(70)}`));
  until(state, () => at(state)[0] === 62, RIGHT);
  expect(scores(state)).toEqual([25 * 10 + 25 * 15 + 10 * 20]);
  expect(gaugeText(state)).toBe("REFILLS 2  PELLET 20");
  until(state, () => state.seats[0].lives === 4);
  expect(state.phase).toBe("playing");
  expect(gaugeText(state)).toMatch(/PELLET 10$/);
});

test("the next maze finds the eater where it was, and safe from a ghost on that spot", () => {
  const previous = rush(corridor(`P${gap(9)}.`));
  until(previous, () => at(previous)[0] === 9, RIGHT);
  const state = rush(corridor(`P${gap(8)}H.`), "", { previous });
  expect(at(state)).toEqual([9, 1]);
  expect(wait(state, 179)).toEqual([]);
  expect(at(rush(corridor("P.."), "", { previous }))).toEqual([1, 1]);
});

test("new pellets light a dark maze for two seconds", () => {
  const state = rush(corridor(".P."), "light: 4");
  expect(until(state, () => state.light.radius === 4)).toBe(120);
  wait(state, 30);
  until(state, () => state.refills.left === 1, LEFT);
  expect(state.light.radius).toBeNull();
});

test("generated mazes are sound, fit 80x24, and bring more ghosts, gates and darkness", () => {
  for (let seed = 0; seed < 12; seed++) {
    const levels = stages(seed);
    const checks = levels.map(pacmaze.readLevel);
    expect(checks.flatMap(({ flaws }) => flaws)).toEqual([]);
    expect(checks.every(({ size }) => size.width <= 40 && size.height <= 21)).toBe(true);
    expect(checks.map(({ counts }) => counts.ghosts)).toEqual([3, 4, 4, 5, 5, 6]);
    expect(checks.some(({ level }) => level.light)).toBe(true);
    expect(levels.some(({ rows }) => rows.join("").includes("!"))).toBe(true);
  }
  expect(stages(1)).toEqual(stages(1));
  expect(stages(1)[0].rows).not.toEqual(stages(2)[0].rows);
});

describe("the twist", () => {
  const twistOf = (id) => twists.find((twist) => twist.id === id);
  const tuned = (id, rows, settings) => rush(rows, settings, { tuning: twistOf(id).tune(TUNING) });
  const count = ({ rows }, glyphs) => findGlyphs(rows, glyphs).length;
  const reshaped = (id) => twistOf(id).reshape(stages(1)[0], 0);

  function firstStage(id) {
    const { reshape = (text) => text, tune = (tuning) => tuning } = twistOf(id);
    const { level } = pacmaze.readLevel(reshape(stages(1)[0], 0));
    const setup = { stage: 1, lap: 0, difficulty: "normal", seats: 1, isRush: true };
    return pacmaze.start({ ...setup, level, tuning: tune(TUNING), rng: createRng(1) });
  }

  test.each(twists)("$name leaves sound mazes, and can be won", ({ id, reshape }) => {
    const levels = stages(2).map((level, index) => reshape?.(level, index) ?? level);
    expect(levels.flatMap((level) => pacmaze.readLevel(level).flaws)).toEqual([]);
    expect(outcomeOf(autoplay(firstStage(id)))).toBe("cleared");
  });

  test("Blackout darkens the first maze", () => {
    const state = firstStage("blackout");
    wait(state, 120);
    expect(state.light.radius).toBe(4);
  });

  test("Clockwork has gates that no switch but the script flips", () => {
    const level = reshaped("clockwork");
    expect([count(level, "()"), count(level, "!")]).toEqual([6, 0]);
    expect(level.script[1]).toMatchObject({ action: "gates", at: 600 });
  });

  test("Wormholes and One Way change the roads", () => {
    expect(count(reshaped("wormholes"), "12")).toBe(4);
    expect(count(reshaped("one-way"), "<>")).toBeGreaterThanOrEqual(6);
  });

  test("Wolf Pack has only hunters, which never scatter again", () => {
    const state = firstStage("wolf-pack");
    expect(state.ghosts.map(({ personality }) => personality)).toEqual(Array(4).fill("hunter"));
    wait(state, 1800);
    expect(state.wave).toBe(1);
  });

  test("No Brakes lets the eater turn back only at a wall", () => {
    const state = tuned("no-brakes", corridor(`.P${gap(8)}`));
    press(state, RIGHT, 10);
    press(state, LEFT, 90);
    expect(at(state)).toEqual([10, 1]);
    wait(state, 1);
    press(state, LEFT, 16);
    expect(at(state)).toEqual([8, 1]);
  });

  test("Fruit Punch has the fruit for its only power", () => {
    expect(count(reshaped("fruit-punch"), "o")).toBe(0);
    const state = tuned("fruit-punch", corridor(`F.P.${gap(40)}H`));
    until(state, () => state.tally.fruit === 1, LEFT);
    expect(state.ghosts[0].frightened).toBe(true);
  });

  test("Ghost Feast pays for ghosts, and hardly for pellets", () => {
    const state = tuned(
      "ghost-feast",
      corridor(`P..o${gap(6)}HHHHHH${gap(30)}${dots(9)}`),
      "frightened: 20",
    );
    until(state, () => state.tally.ghosts === 6, RIGHT);
    expect(scores(state)[0]).toBeGreaterThanOrEqual(2 + 50 + 12_600);
    expect(gaugeText(state)).toMatch(/PELLET 1$/);
  });

  test("Hot Streak loses the pellets' worth to hunger", () => {
    const state = tuned("hot-streak", corridor(`${dots(40)}P${dots(20)}`));
    until(state, () => !state.eaters[0].moving && at(state)[0] === 61, RIGHT);
    expect(gaugeText(state)).toMatch(/PELLET 30$/);
    wait(state, 180);
    expect(gaugeText(state)).toMatch(/PELLET 10$/);
  });

  test("Statues move only while the eater does", () => {
    const state = tuned("statues", corridor(`.${gap(9)}P${gap(30)}H`));
    wait(state, 60);
    expect(at(state, state.ghosts[0])).toEqual([42, 1]);
    press(state, LEFT, 40);
    expect(at(state, state.ghosts[0])[0]).toBeLessThan(40);
  });
});
