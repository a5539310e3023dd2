import { describe, expect, test } from "vitest";
import { DOWN, RIGHT, UP } from "../../../src/engine/buttons.ts";
import { startRun } from "../../../src/engine/run.ts";
import { fittingsFor } from "../../../src/games/pacmaze/draw/art/fittings.ts";
import { fruitSprite } from "../../../src/games/pacmaze/draw/art/fruit.ts";
import { spritesFor } from "../../../src/games/pacmaze/draw/art/sprites.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { builtInSet } from "../../../src/store/levels/level-files.ts";
import { fitted } from "../../../src/ui/picture/bar.ts";
import { ASCII, picture, UNICODE } from "../../support/scenes.ts";
import { autoplay, corridor, cue, moveTo, press, scene, until } from "./support.ts";

const PLAIN = { ...ASCII, color: false };
const PHONE = { width: 44, height: 16 };
const LEVELS = [...builtInSet(pacmaze).levels, ...pacmaze.rush.stages(1)];
const show = (state, size = PHONE, look = PLAIN) => picture(pacmaze, state, size, look);
const count = (rows, pattern) => rows.join("").match(pattern)?.length ?? 0;
const started = (level, choices = {}) =>
  startRun(pacmaze, {
    levels: [level],
    first: 0,
    difficulty: "normal",
    seed: 1,
    rules: 2,
    seats: 1,
    ...choices,
  }).state;

/** One corridor, from top to bottom. */
const shaft = (inside) => ["###", ...[...inside].map((glyph) => `#${glyph}#`), "###"];

describe.each(LEVELS.map((level) => [level.name, level]))("%s", (_, level) => {
  test("shows every pellet wherever its rows fit", () => {
    const state = started(level);
    state.light.radius = null;
    state.ghosts = [];
    // Only an outer wall without a tunnel can be left out.
    const least = /^#+$/.test(level.rows[0]) ? 19 : 21;
    for (const [width, height] of [[44, 21], [50, 38], [60, least], [79, least]]) {
      const rows = show(state, { width, height });
      expect(count(rows, /[.,;O]/g)).toBe(state.pelletsLeft);
      expect(count(rows, /@/g)).toBe(1);
    }
  });

  test("shows each of four players on a phone, or their digit at the edge", () => {
    const state = started(level, { seats: 4, together: "coop" });
    state.eaters.forEach((eater) => eater.safeUntil = 0);
    moveTo(state, state.eaters[3], [9, 1]);
    for (const digit of "1234") expect(show(state).join("")).toContain(digit);
  });
});

test.each([true, false])("a short window keeps four rows in view ahead, effects %s", (effects) => {
  const state = scene(shaft(`P${" ".repeat(17)}.`));
  const seen = [];
  for (const [button, goal] of [[DOWN, 16], [UP, 4]]) {
    until(state, () => {
      const y = Math.floor(state.eaters[0].tile / 3);
      const row = show(state, PHONE, { ...PLAIN, effects }).findIndex((row) => row.includes("@"));
      seen.push(button === DOWN ? 15 - row : row);
      return y === goal;
    }, button);
  }
  expect(Math.min(...seen)).toBeGreaterThanOrEqual(4);
});

test("dodging to and fro does not shake the view", () => {
  const state = scene(shaft(`P${" ".repeat(17)}.`));
  const hasTop = () => show(state)[0].includes("=");
  until(state, () => !hasTop(), DOWN);
  for (const button of [UP, DOWN, UP, DOWN]) {
    press(state, button, 8);
    expect(hasTop()).toBe(false);
  }
});

test("the edge points to a ghost and to the last pellets beyond it", () => {
  const state = scene(shaft(`P${" ".repeat(22)}..`));
  expect(show(state).at(-1)).toContain("v 2 left");
  const hunted = scene(shaft(`P${".".repeat(40)}G`));
  expect(show(hunted).at(-1)).toMatch(/\| +v +\|/);
});

test.each([PLAIN, { ...UNICODE, color: false }])("narrow glyphs all differ in %j", (look) => {
  const { player, ghosts, raging, frightened, recovering, flashing, eyes, power } = spritesFor(
    1,
    look,
  );
  const { levelGate, switches, glint } = fittingsFor(1, look);
  const glyphs = [
    ...[player[0], ghosts.shy[0], raging[0], frightened, recovering, flashing, eyes, power]
      .map(([first]) => first),
    ...Object.values(levelGate),
    ...switches,
    glint,
    fruitSprite(0, 1, look),
  ].map(({ rows }) => rows.join(""));
  expect(glyphs.join("")).toHaveLength(glyphs.length);
  expect(new Set(glyphs).size).toBe(glyphs.length);
});

test("in a narrow versus the eater keeps its face, and hunting ghosts their digits", () => {
  const state = started(LEVELS[0], { seats: 3, together: "versus" });
  autoplay(state, () => state.phase === "playing");
  expect(show(state, { width: 44, height: 21 }).join("").match(/[@1-3]/g).sort())
    .toEqual(["2", "3", "@"]);
});

test("fourteen columns of gauges show the chain, and the power running out", () => {
  const state = { ...scene(corridor("P.")), chain: 3, frightLeft: 30, frightSpan: 120 };
  expect(fitted(pacmaze.gauges(state, ASCII, 0), 14).map(({ text }) => text).join(""))
    .toBe("CHAIN x3 ##...");
});

test("without effects the lantern changes pellets and no wall", () => {
  const state = scene(corridor(`P${".".repeat(36)}`));
  cue(state, "lights 3");
  press(state, RIGHT, 2);
  const rows = () => show(state, { width: 80, height: 3 }, { ...ASCII, effects: false });
  const before = rows();
  press(state, RIGHT, 30);
  expect(rows()[0]).toBe(before[0]);
  expect(rows()[1].lastIndexOf(".")).toBeGreaterThan(before[1].lastIndexOf("."));
});
