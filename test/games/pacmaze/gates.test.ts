import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DOWN, LEFT, RIGHT } from "../../../src/engine/buttons.ts";
import { createRng, randomInt } from "../../../src/engine/rng.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { mazeOf } from "../../../src/games/pacmaze/rules/maze.ts";
import { isReached } from "../../../src/games/pacmaze/rules/tiles.ts";
import { checkScene, picture } from "../../support/scenes.ts";
import { at, corridor, cue, pixelX, press, scene, source, until, wait } from "./support.ts";

const problemsOf = (rows, settings) => checkScene(pacmaze, source(rows, settings)).problems;
const SCRIPTED = "at 1:00: gates";

describe("a gate", () => {
  test("stops the player until a switch opens it", () => {
    const state = scene(corridor("! P (."));
    press(state, RIGHT, 60);
    expect(at(state)).toEqual([4, 1]);
    until(state, () => at(state)[0] === 1, LEFT);
    press(state, RIGHT, 60);
    expect(state.pelletsLeft).toBe(0);
  });

  test("shuts a ghost out", () => {
    const caught = ["H      P)!  . .", "H      P !  . ."].map((inside) => {
      const state = scene(corridor(inside));
      until(state, () => at(state)[0] === 12, RIGHT);
      state.eaters[0].moving = false;
      wait(state, 300);
      return state.caughtBy;
    });
    expect(caught).toEqual([null, "hunter"]);
  });

  test.each([[8, 3, "left"], [9, 0, "right"]])(
    "that shuts on a ghost in column %i, %i pixels on, leaves it moving on the %s",
    (column, pixels, side) => {
      const state = scene(corridor("H       )    #P.").with(2, `${"#".repeat(13)}   ##`), SCRIPTED);
      const [ghost] = state.ghosts;
      state.eaters[0].tile = state.pellets.indexOf(1) - 1;
      state.seats[0].lives = 99;
      until(state, () => pixelX(state, ghost) === column * 8 + pixels);
      state.flipAt = state.clock + 1;
      const columns = new Set();
      for (let tick = 0; tick < 30; tick++) {
        wait(state, 1);
        columns.add(at(state, ghost)[0]);
      }
      expect(columns.size).toBeGreaterThan(2);
      expect([...columns].every((x) => side === "left" ? x < 9 : x >= 9)).toBe(true);
    },
  );

  test("holds a ghost in a pen of one tile, and lets it go again", () => {
    const state = scene(corridor("(H(     .! P"));
    wait(state, 200);
    expect(at(state, state.ghosts[0])).toEqual([2, 1]);
    until(state, () => state.position === 1, LEFT);
    press(state, RIGHT, 60);
    expect(at(state, state.ghosts[0])[0]).toBeGreaterThan(3);
  });

  test("never keeps an eaten ghost from home", () => {
    const state = scene(corridor("H(       P!."));
    const [ghost] = state.ghosts;
    Object.assign(ghost, { mode: "eyes", tile: ghost.tile + 5 });
    until(state, () => ghost.mode !== "eyes");
    expect(at(state, ghost)).toEqual([1, 1]);
  });

  test("is as at the start again after a lost life", () => {
    const state = scene(corridor("P!    H (."));
    until(state, () => state.phase === "caught", RIGHT);
    expect(state.position).toBe(1);
    until(state, () => state.phase === "ready");
    expect(state.position).toBe(0);
  });

  test("gives way to a player who is cut off from every pellet, and is drawn open", () => {
    const state = scene(corridor("P )  ."), SCRIPTED);
    cue(state, "gates");
    wait(state, 61);
    expect(state.position).toBe(1);
    expect(picture(pacmaze, state).join("")).not.toContain("X");
    press(state, RIGHT, 60);
    expect(state.pelletsLeft).toBe(0);
  });

  test("and a switch differ in shape with their position", () => {
    const state = scene(corridor(`${".".repeat(30)} P ! ( )`));
    const row = () => picture(pacmaze, state).find((line) => line.includes("@"));
    expect(row()).toMatch(/=\\= +X +\[ \]/);
    until(state, () => state.position === 1, RIGHT);
    press(state, LEFT, 20);
    expect(row()).toMatch(/=\/= +\[ \] +X/);
  });
});

test.each([["  ", 2], [")!", 1]])("a late turn back past %j ends in row %i", (between, row) => {
  const state = scene([
    "##########",
    `#P ${between}   .#`,
    "## #######",
    "## !(#####",
    "##########",
  ]);
  state.tuning = { ...state.tuning, lateTurnTicks: 30 };
  until(state, () => at(state)[0] === 4, RIGHT);
  press(state, DOWN, 8);
  expect(at(state)[1]).toBe(row);
});

describe("checking", () => {
  test.each([
    ["P!(.", []],
    ["!P(!).", []],
    ["P(!.", [["error", 5, /gate is shut.*put a switch/]]],
    ["P>!>).", [["error", 7, /gate is shut/], ["warning", 3, /no way back/]]],
    ["P.)!)", [["warning", 5, /no way back.*gates/]]],
    ["P.!", [["warning", 4, /no gate to flip/]]],
    ["P).", [["warning", 3, /nothing flips/]]],
  ])("%s", (inside, problems) => {
    const found = problemsOf(corridor(inside)).map((
      { severity, column, message },
    ) => [severity, column, message]);
    expect(found).toHaveLength(problems.length);
    for (const [severity, column, message] of problems) {
      expect(found).toContainEqual([severity, column, expect.stringMatching(message)]);
    }
  });

  test("does not count on a script to open a way", () => {
    expect(problemsOf(corridor("P(."), SCRIPTED)).toMatchObject([
      { severity: "error", message: expect.stringContaining("Flips by the script do not count") },
    ]);
  });
});

test("any accepted maze keeps its ghosts out of walls, and can be cleared after any flips", () => {
  const cells = fc.array(fc.constantFrom(..."###....  (()!!<^G"), { minLength: 35, maxLength: 35 });
  fc.assert(
    fc.property(cells, fc.nat(), (glyphs, seed) => {
      const drawn = `P1${glyphs.join("")}1`.padEnd(40, "#").match(/.{8}/g);
      const { fromStart } = mazeOf({ rows: drawn });
      const rows = drawn.map((row, y) =>
        row.replace(/\./g, (dot, x) => isReached(fromStart, y * 8 + x) ? dot : " ")
      );
      fc.pre(checkScene(pacmaze, source(rows)).text !== undefined);
      const state = scene(rows, "lives: 99");
      const rng = createRng(seed);
      for (let tick = 0; tick < 600; tick++) {
        if (tick % 70 === 0) cue(state, "gates");
        press(state, tick % 7 ? 0 : 1 << randomInt(rng, 0, 3));
        const walkers = [state.eaters[0], ...state.ghosts.filter(({ mode }) => mode === "roaming")];
        if (walkers.some(({ tile }) => rows.join("")[tile] === "#")) return false;
      }
      state.ghosts = [];
      state.rules.ghosts = 0;
      for (let tick = 0; tick < 6000 && state.pelletsLeft; tick++) {
        press(state, pacmaze.autopilot(state, 0));
      }
      return state.pelletsLeft === 0;
    }),
    { seed: 1, numRuns: 60 },
  );
});
