import { expect, it } from "vitest";
import { NONE } from "../../../src/engine/buttons.ts";
import { startRun } from "../../../src/engine/run.ts";
import { escape } from "../../../src/games/escape/game.ts";
import { ASCII, hold, picture, startScene, UNICODE } from "../../support/scenes.ts";
import { BUILT_IN, press, runSetup, scene, settle } from "./support.ts";

const SMALL = { width: 80, height: 22 };
const PLAIN = { ...ASCII, color: false };
const text = (state, look = ASCII, size = SMALL) => picture(escape, state, size, look).join("\n");

it.each([[80, 22], [120, 34], [200, 53], [500, 198]])(
  "fills two thirds of %ix%i",
  (width, height) => {
    const rows = picture(escape, startScene(escape, ""), { width, height }, PLAIN);
    const walls = rows.filter((row) => row.includes("#"));
    expect(walls.length).toBeGreaterThanOrEqual((height + 2) * 2 / 3);
    expect(walls[0].match(/#+/)[0].length).toBeGreaterThanOrEqual(width * 2 / 3);
  },
);

it("grows a room that is a row too tall by cropping its outer wall", () => {
  const state = startScene(escape, "size: 30x15");
  const rows = picture(escape, state, { width: 120, height: 34 }, PLAIN);
  const walls = rows.filter((row) => row.includes("#"));
  expect(walls.length).toBe(33);
  expect([walls[0], walls[32]].map((row) => row.match(/#+/)[0].length)).toEqual([96, 96]);
});

it("keeps the hint in the caption until the first step", () => {
  const state = scene("P..E", "hint: Go east");
  expect(picture(escape, state, SMALL).at(-1).trim()).toBe("Go east");
  press(state, "d");
  expect(picture(escape, state, SMALL).at(-1).trim()).toBe("Par is 3 turns, worth 1000.");
});

it.each([["step", "s"], ["bump", "w"], ["warp", "d"]])(
  "shows a %s at once, then rests",
  (_, key) => {
    const state = scene("PO... ..... .O#.M E.#..");
    const before = text(state, UNICODE);
    press(state, key);
    expect(text(state, UNICODE).split("\n").slice(0, -1)).not.toEqual(
      before.split("\n").slice(0, -1),
    );
    expect(settle(state).waiting).toBe(true);
    const settled = text(state, UNICODE);
    hold(escape, state, NONE, 37);
    expect(text(state, UNICODE)).toBe(settled);
  },
);

it("draws every room at odd sizes, in 7 bits for the ASCII look", () => {
  for (const { text: level } of BUILT_IN) {
    const { state } = startRun(escape, runSetup([level], "easy"));
    press(state, "sd");
    for (const [width, height] of [[1, 1], [7, 3], [48, 22], [80, 22], [160, 44]]) {
      expect(text(state, ASCII, { width, height })).toMatch(/^[ -~\n]+$/);
    }
  }
});

it("keeps the player in view in a room that scrolls, and points to the exit", () => {
  const state = scene(`P${".".repeat(200)}E`);
  press(state, "d".repeat(90));
  settle(state);
  expect(text(state)).toMatch(/@.*EXIT>$/m);
});

it("marks a fatal step, except on hard", () => {
  const marks = (difficulty) => text(scene("EP.M", "", { difficulty })).includes(" x ");
  expect([marks("normal"), marks("hard")]).toEqual([true, false]);
});

it("uses a level's own glyphs where the terminal can show them", () => {
  const state = startScene(escape, "player-glyph: ☺\nexit-glyph: $\nwall-glyph: %\nfloor-glyph: ~");
  for (const glyph of "☺$%~") expect(text(state, UNICODE)).toContain(glyph);
  for (const part of ["(o)", "$", "%", "~"]) expect(text(state)).toContain(part);
});

it("shows the points won, and turns and par in the gauges", () => {
  const state = scene("P.E");
  press(state, "dd");
  settle(state);
  expect(text(state)).toContain("PAR! +1000");
  expect(escape.gauges(state, ASCII).map((span) => span.text).join("")).toBe("TURNS 2  PAR 2");
});

const PHONE = { width: 44, height: 16 };

it.each([[44, 16], [50, 38], [60, 19], [79, 21]])(
  "shows all of each room and its hint in %ix%i",
  (width, height) => {
    for (const { text: level } of BUILT_IN.filter(({ text }) => text.rows.length > 0)) {
      const { state } = startRun(escape, runSetup([level]));
      const rows = picture(escape, state, { width, height }, PLAIN);
      expect(rows.map((row) => row.trim()).join(" ")).toContain(level.settings.hint);
      expect(rows.join("")).not.toMatch(/(EXIT|KEY)[v^]|<(EXIT|KEY)|EXIT>/);
      expect(rows.join("")).toMatch(/@|\(o\)/);
    }
  },
);

it("fits the largest dealt room on a phone", () => {
  const rows = picture(escape, startScene(escape, "size: 12x8"), PHONE, PLAIN);
  expect(rows.filter((row) => /^ #.{40}[#>] $/.test(row))).toHaveLength(10);
});

it("points to monsters, hounds and keys that are out of sight, each in its own place", () => {
  const state = scene(`E${".".repeat(30)}P${".".repeat(30)}K#M#H`);
  const shown = text(state, PLAIN, PHONE);
  for (const sign of ["<EXIT", "M>", "H>", "KEY>"]) expect(shown).toContain(sign);
});

it("does not scroll back for a step back and forth", () => {
  const state = scene(`P${".".repeat(60)}E`);
  const seesWall = () => (settle(state), /^##[.,@]/m.test(text(state, PLAIN, PHONE)));
  while (seesWall()) press(state, "d");
  press(state, "a");
  expect(seesWall()).toBe(false);
});

it("says on a narrow field what the status bar has no room for", () => {
  const state = scene("PK..DE");
  press(state, "dd");
  expect(text(state, ASCII, PHONE)).toContain("You hold 1 key.");
});
