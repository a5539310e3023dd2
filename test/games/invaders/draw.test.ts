import { expect, test } from "vitest";
import { FIRE, NONE } from "../../../src/engine/buttons.ts";
import { ALIENS, BLAST, DIVER } from "../../../src/games/invaders/draw/art/aliens.ts";
import { MITE, MOTH } from "../../../src/games/invaders/draw/art/rarities.ts";
import { SAUCERS } from "../../../src/games/invaders/draw/art/saucers.ts";
import { drawingsOf } from "../../../src/games/invaders/draw/art/sheet.ts";
import { invaders } from "../../../src/games/invaders/game.ts";
import { KINDS, THEMES } from "../../../src/games/invaders/settings.ts";
import { blankFrame } from "../../../src/graphics/frame.ts";
import { createCanvas, paint } from "../../../src/terminal/painter.ts";
import { ASCII, checkScene, picture, UNICODE } from "../../support/scenes.ts";
import { addBomb, block, calm, CLASSIC, hold, wave } from "./support.ts";

const SIZES = [[80, 22], [100, 28], [120, 34], [160, 44], [200, 53], [237, 60], [300, 22], [
  80,
  70,
]];
const CASES = SIZES.flatMap(([width, height]) =>
  [ASCII, UNICODE].map((look) => ({ width, height, look }))
);

/** The columns in which two pictures differ. */
function changedColumns(before, after) {
  return before.flatMap((row, y) =>
    [...row].flatMap((glyph, x) => glyph === after[y][x] ? [] : [x])
  );
}

test("every drawing has two different poses of one size", () => {
  const figures = [...Object.values(ALIENS), ...Object.values(SAUCERS), BLAST, DIVER, MITE, MOTH];
  for (const drawing of figures.flatMap((figure) => Object.values(figure).flatMap(drawingsOf))) {
    const [first, second] = [0, 1].map((pose) => drawing.map((row) => row.split(" ")[pose]));
    expect(first).not.toEqual(second);
    expect(new Set([...first, ...second].map((row) => row.length)).size).toBe(1);
  }
});

test.each(CASES)("the kinds differ in shape at $width x $height", ({ look, ...size }) => {
  const mono = { ...look, color: false };
  const pictures = KINDS.map((kind) => picture(invaders, wave(kind), size, mono).join());
  expect(new Set(pictures).size).toBe(5);
});

test.each(CASES)(
  "a deadly bomb falls within the cannon at $width x $height",
  ({ look, ...size }) => {
    const state = calm("A");
    const draw = (changes) => picture(invaders, { ...state, ...changes }, size, look);
    const empty = draw({ cannons: [{ ...state.cannons[0], x: -50 }] });
    const cannon = changedColumns(empty, draw({}));
    for (const offset of [-2, 2]) addBomb(state, state.cannons[0].x + offset, 14);
    const bombs = changedColumns(draw({ bombs: [] }), draw({}));
    expect(bombs.length).toBeGreaterThan(1);
    // The arms of a large bomb reach one column past its point.
    const arms = look.unicode && size.height >= 33 ? 1 : 0;
    expect(Math.min(...bombs) + arms).toBeGreaterThanOrEqual(Math.min(...cannon));
    expect(Math.max(...bombs) - arms).toBeLessThanOrEqual(Math.max(...cannon));
  },
);

test.each(CASES)("the formation spans the window at $width x $height", ({ look, ...size }) => {
  const state = wave(CLASSIC);
  const empty = picture(invaders, { ...state, aliens: [] }, size, look);
  const columns = changedColumns(empty, picture(invaders, state, size, look));
  expect(Math.max(...columns) - Math.min(...columns)).toBeGreaterThan(size.width * 2 / 3);
});

test("the ASCII look is 7-bit through a whole lost game, at any size", () => {
  const state = wave(`saucer: 4\n${CLASSIC}`, { stage: 2 });
  const sizes = [[1, 1], [48, 22], ...SIZES];
  for (let shot = 0; invaders.status(state).outcome === "playing"; shot++) {
    const [width, height] = sizes[shot % sizes.length];
    expect(picture(invaders, state, { width, height }).join("")).toMatch(/^[ -~]+$/);
    hold(state, NONE, 13);
  }
});

test.each([ASCII, UNICODE])("a picture does not depend on those drawn before it", (look) => {
  const state = wave(CLASSIC);
  const whole = [...state.shields];
  for (let shot = 0; shot < 12; shot++) {
    state.cannons[0].x = [31.5, 3.5, 76.5][shot % 3];
    hold(state, FIRE, 40);
    for (const size of [{ width: 80, height: 22 }, { width: 48, height: 22 }]) {
      expect(picture(invaders, state, size, look)).toEqual(
        picture(invaders, { ...state }, size, look),
      );
    }
  }
  expect(state.shields).not.toEqual(whole);
});

test("without effects a rank steps as one", () => {
  const state = wave("AAAAAAA");
  const lean = { ...ASCII, effects: false };
  const columns = new Set();
  for (let tick = 0; tick < 40; tick++) {
    hold(state, NONE, 1);
    const rank = picture(invaders, state, undefined, lean).find((row) => row.includes("o_o"));
    expect(rank.trim()).toBe(new Array(7).fill("/o_o\\").join(" "));
    columns.add(rank.indexOf("/"));
  }
  expect(columns.size).toBeGreaterThan(2);
});

test("without effects a drop shows at once in the lowest rank, and soon in the highest", () => {
  const state = wave(CLASSIC);
  state.cannons[0].safeUntil = 1e9;
  state.chargeIn = 1e9;
  const rowOf = (text) =>
    picture(invaders, state, undefined, { ...ASCII, effects: false })
      .findLastIndex((row) => row.includes(text));
  const [top, bottom] = [rowOf("(@)"), rowOf("o_o")];
  while (!state.march.dropping) hold(state, NONE, 1);
  expect(rowOf("o_o")).toBe(bottom + 1);
  while (state.march.dropping) hold(state, NONE, 1);
  expect(rowOf("(@)")).toBe(top);
  hold(state, NONE, 60);
  expect(rowOf("(@)")).toBe(top + 1);
});

const MONO = [ASCII, UNICODE, { ...ASCII, effects: false }].map((look) => ({
  ...look,
  color: false,
}));

test.each(MONO)("a bomb among aliens has a glyph of its own and a margin, look %#", (look) => {
  for (const formation of [CLASSIC, block(15, 5, "B"), block(40, 9, "C")]) {
    for (const heading of [-1, 0, 1]) {
      const state = calm(formation);
      const { x, y } = state.aliens[state.aliens.length >> 1];
      const before = picture(invaders, state, undefined, look).join("");
      addBomb(state, x, y + 0.5, { heading });
      const row = picture(invaders, state, undefined, look)[y];
      const [left, head, right] = row.slice(Math.floor(x) - 1);
      expect(before).not.toContain(head);
      expect(left + right).toMatch(/^[ .·]+$/);
    }
  }
});

test("a diving charger has a shape of its own and a margin", () => {
  const state = calm(CLASSIC);
  expect(picture(invaders, state).join("")).not.toContain("W");
  const [{ x, y }] = state.aliens.slice(5);
  state.aliens.find(({ kind }) => kind === "B").flight = { phase: "diving", x: x + 3, y };
  expect(picture(invaders, state)[y]).toMatch(/\S[ .]\\WWW\/[ .]\S/);
});

test("a margin hides no shield and no other bomb", () => {
  const state = wave("A");
  const count = () => picture(invaders, state).join("").match(/[#m"]/g).length;
  const whole = count();
  const x = state.shields.findIndex((bits) => bits > 0) - 0.5;
  for (const offset of [0, -1]) addBomb(state, x + offset, 18.5);
  expect(picture(invaders, state)[18]).toContain("YY#");
  expect(count()).toBe(whole);
});

test("the horizon stops short of aliens and bombs", () => {
  const state = calm("theme: moon\nAAA");
  const horizon = picture(invaders, state).findIndex((row) => row.includes("_".repeat(30)));
  for (const alien of state.aliens) alien.y = horizon;
  addBomb(state, 20.5, horizon + 0.5);
  expect(picture(invaders, state)[horizon]).toMatch(/_ Y _+ (\S{5} ){3}_/);
});

test.each(["city", "ice", "moon", "nebula"])("only stars are behind a boss: %s", (theme) => {
  const sky = (grid) => {
    const state = { ...calm(`theme: ${theme}\n${grid}`), aliens: [], boss: null };
    return picture(invaders, state).slice(0, 9).join("");
  };
  expect(sky("A")).toMatch(/[^ .]/);
  expect(sky("GOG")).not.toMatch(/[^ .]/);
});

/** The picture of a theme with nothing in front of it, and without the ground. */
function scenery(theme, size, look) {
  const state = calm(`theme: ${theme}\nA`);
  const bare = { ...state, aliens: [], cannons: [{ ...state.cannons[0], x: -500 }] };
  return picture(invaders, bare, size, look).slice(0, Math.floor(size.height * 0.8)).join("");
}

test.each([[80, 22], [160, 44], [97, 51]])(
  "themes differ in shape, in marks that no threat has, at %i x %i",
  (width, height) => {
    for (const look of [ASCII, UNICODE, ...MONO.slice(0, 2)]) {
      const pictures = THEMES.map((theme) => scenery(theme, { width, height }, look));
      const marks = !look.unicode
        ? /^[ .':_~-]+$/
        : look.color
        ? /^[ .·:~▄-]+$/
        : /^[ .·':_~▀▄-]+$/;
      pictures.forEach((cells, index) => {
        expect(cells).toMatch(marks);
        for (const other of pictures.slice(0, index)) {
          expect([...cells].filter((glyph, at) => glyph !== other[at]).length).toBeGreaterThan(60);
        }
      });
    }
  },
);

test.each([ASCII, UNICODE])(
  "no theme costs much more to send than the default, look %#",
  (look) => {
    const size = { width: 80, height: 22 };
    const [usual, ...others] = THEMES.map((theme) => {
      const state = wave(`theme: ${theme}\n${CLASSIC}`, { stage: 3 });
      const renderer = invaders.renderer(size, look, [0]);
      const canvas = createCanvas(size, { palette: "256", unicode: look.unicode });
      let bytes = 0;
      for (let step = 0; step < 150; step++) {
        hold(state, FIRE, 4);
        const frame = blankFrame(undefined, size);
        renderer.draw(state, frame);
        const output = paint(canvas, frame);
        if (step > 0) bytes += Buffer.byteLength(output);
      }
      return bytes;
    });
    expect(Math.max(...others)).toBeLessThan(usual * 1.08);
  },
);

test("an unknown theme is answered with the names of the real ones", () => {
  const [{ message }] = checkScene(invaders, "theme: jungle\nA").problems;
  for (const theme of THEMES) expect(message).toContain(theme);
});
