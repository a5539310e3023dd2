import { describe, expect, test } from "vitest";
import { DOWN, LEFT, RIGHT } from "../../../src/engine/buttons.ts";
import { spritesFor } from "../../../src/games/pacmaze/draw/art/sprites.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { THEMES } from "../../../src/games/pacmaze/settings.ts";
import { glyphOf, inkOf } from "../../../src/graphics/cell.ts";
import { INVERSE } from "../../../src/graphics/color.ts";
import { createFrame } from "../../../src/graphics/frame.ts";
import { ASCII, picture, UNICODE } from "../../support/scenes.ts";
import { corridor, press, scene, TWO_RINGS, until, wait } from "./support.ts";

const USUAL = pacmaze.generate(1).rows;
const show = (state, size, look) => picture(pacmaze, state, size, look);

describe("walls", () => {
  const rows = [
    "#########",
    "#P.....o#",
    "#.##.#..#",
    "#.##.#..#",
    "#.......#",
    "####.####",
    "#########",
  ];

  test("are joined outlines, with a tile two columns wide", () => {
    expect(show(scene(rows), { width: 17, height: 7 }, UNICODE)).toEqual([
      "╔═══════════════╗",
      "║▶˙▌• • • • •(●)║",
      "║ • ╭─╮ • │ • • ║",
      "║ • ╰─╯ • │ • • ║",
      "║ • • • • • • • ║",
      "╚═════╗ • ╔═════╝",
      "      ╚═══╝      ",
    ]);
  });

  test("are outlines in ASCII too", () => {
    expect(show(scene(rows), { width: 17, height: 7 }, ASCII).slice(0, 4)).toEqual([
      "+===============+",
      "|>@). . . . .(O)|",
      "| . +-+ . | . . |",
      "| . +-+ . | . . |",
    ]);
  });
});

test("the player moves by single columns", () => {
  const state = scene(USUAL, "ghosts: 0");
  const columns = new Set();
  for (let tick = 0; tick < 17; tick++) {
    columns.add(show(state).find((row) => row.includes("@")).indexOf("@"));
    press(state, RIGHT);
  }
  expect([...columns]).toEqual([39, 40, 41, 42, 43]);
});

test("a waiting turn shows on the tick it is pressed", () => {
  const state = scene(corridor(`P${".".repeat(37)}`));
  press(state, RIGHT, 9);
  expect(show(state).join("")).not.toContain("v");
  press(state, DOWN);
  expect(show(state).join("")).toContain("v");
});

test.each([[80, 24], [100, 32], [115, 33], [120, 36], [160, 46], [200, 55], [250, 50], [130, 70], [
  500,
  200,
]])(
  "a maze spans two thirds of a %ix%i window",
  (width, height) => {
    const drawn = show(scene(USUAL), { width, height: height - 2 }).filter((row) => row.trim());
    expect(Math.max(...drawn.map((row) => row.trim().length))).toBeGreaterThanOrEqual(
      width * 2 / 3,
    );
    expect(drawn.length).toBeGreaterThanOrEqual(height * 2 / 3);
  },
);

test("a long maze scrolls with the player, and points at a ghost out of sight", () => {
  const state = scene(corridor(`P${".".repeat(200)}G`));
  const row = () => show(state).find((line) => line.includes("@"));
  expect(row().at(-1)).toBe(">");
  press(state, RIGHT, 400);
  expect(row().indexOf("@")).toBeGreaterThan(35);
  expect(row().indexOf("@")).toBeLessThan(62);
});

test("frightened ghosts flash five times, at under three a second", () => {
  const state = scene(corridor(`oP${".".repeat(35)}G`));
  state.ghosts[0].heldUntil = 1e9;
  until(state, () => state.frightLeft > 0, LEFT);
  const flashes = [];
  let wasLit = false;
  while (state.frightLeft > 0) {
    const isLit = show(state).join("").includes("!#!");
    if (isLit && !wasLit) flashes.push(state.frightLeft);
    wasLit = isLit;
    wait(state, 1);
  }
  expect(flashes).toEqual([126, 98, 70, 42, 14]);
});

test("a ghost that is about to recover shows it between flashes too", () => {
  const state = scene(corridor(`P${".".repeat(35)}G`));
  state.ghosts[0].frightened = true;
  const faces = [127, 126, 112].map((frightLeft) =>
    show({ ...state, frightLeft }).join("").match(/[#!][~#!][#!]/)[0]
  );
  expect(faces).toEqual(["#~#", "!#!", "#!#"]);
});

test("a frightened ghost never hides a hunting one", () => {
  const state = scene(corridor(`P${".".repeat(34)}GG`));
  Object.assign(state.ghosts[1], { tile: state.ghosts[0].tile, frightened: true });
  expect(show(state).join("")).toContain("oo");
});

describe.each([2, 3, 4, 5, 9])("sprites of size %i", (size) => {
  const looks = [ASCII, UNICODE].flatMap((look) => [look, { ...look, color: false }]);

  test.each(looks)("tell states apart by shape, and fit a corridor, in %j", (look) => {
    const { player, ghosts, frightened, recovering, flashing, eyes } = spritesFor(size, look);
    const states = [
      player[3][0],
      ghosts.shy[3][0],
      frightened[0],
      eyes[3],
      ...look.color && size > 2 ? [] : [recovering[0], flashing[0]],
    ];
    expect(new Set(states.map(({ rows }) => rows.join())).size).toBe(states.length);
    for (const { width, height } of states) {
      expect([width, height]).toEqual([2 * size - 1, size - 1]);
    }
    expect(new Set(player.map(([open]) => open.rows.join())).size).toBe(4);
  });
});

test("the ASCII look is 7-bit through a whole game, at any size", () => {
  const state = scene(TWO_RINGS);
  const sizes = [[1, 1], [48, 22], [30, 12], [80, 22], [200, 53]];
  while (pacmaze.status(state).outcome === "playing") {
    wait(state, 23);
    for (const [width, height] of sizes) {
      expect(show(state, { width, height }).join("")).toMatch(/^[ -~]*$/);
    }
  }
});

test("in ASCII without colour the player is the only solid figure", () => {
  const state = scene(corridor(`P${".".repeat(30)}! ( G`));
  const frame = createFrame({ width: 80, height: 22 });
  pacmaze.renderer(frame, { ...ASCII, color: false }, [0]).draw(state, frame);
  const solid = frame.cells.filter((cell) => inkOf(cell) & INVERSE).map(glyphOf);
  expect(String.fromCodePoint(...solid)).toBe(">@)");
});

test.each([ASCII, UNICODE])("each theme has walls of its own in %j", (look) => {
  const rows = ["P........", ...Array(4).fill(".#######."), "........."];
  const pictures = THEMES.map((theme) =>
    show(scene(rows, `theme: ${theme}`), undefined, look).join("")
  );
  expect(new Set(pictures).size).toBe(THEMES.length);
});
