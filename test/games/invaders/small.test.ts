// Fields smaller than the world, on which all of it is shrunk.
import { describe, expect, test } from "vitest";
import { LEFT, NONE } from "../../../src/engine/buttons.ts";
import { startRun } from "../../../src/engine/run.ts";
import { gauges } from "../../../src/games/invaders/draw/gauges.ts";
import { invaders } from "../../../src/games/invaders/game.ts";
import { KINDS } from "../../../src/games/invaders/settings.ts";
import { glyphOf } from "../../../src/graphics/cell.ts";
import { createFrame } from "../../../src/graphics/frame.ts";
import { builtInSet } from "../../../src/store/levels/level-files.ts";
import { createCanvas, paint } from "../../../src/terminal/painter.ts";
import { ASCII, UNICODE } from "../../support/scenes.ts";
import { addBomb, block, calm, CLASSIC, hold, wave } from "./support.ts";

const SIZES = [[44, 16], [50, 38], [60, 18], [70, 20], [79, 21], [100, 16]];
const CASES = SIZES.flatMap(([width, height]) =>
  [ASCII, UNICODE].map(({ unicode }) => ({ width, height, unicode }))
);
const { levels } = builtInSet(invaders);

function builtIn(first, seats = 1) {
  const rules = invaders.revisions.length;
  return startRun(invaders, { levels, first, difficulty: "normal", seed: 1, rules, seats }).state;
}

describe.each(CASES)("at $width x $height, unicode $unicode, no colour", ({ unicode, ...size }) => {
  const renderer = invaders.renderer(size, { unicode, color: false, effects: true }, [0]);
  function draw(state) {
    const frame = createFrame(size);
    renderer.draw(state, frame);
    return frame.cells;
  }
  /** The cells that have another glyph in `state` than with `changes` to it, blanks aside. */
  function cellsOf(state, changes) {
    const [shown, without] = [draw(state), draw({ ...state, ...changes })];
    const cells = [];
    for (let at = 0; at < shown.length; at++) {
      const glyph = glyphOf(shown[at]);
      if (glyph === 0x20 || glyph === glyphOf(without[at])) continue;
      cells.push({ at, x: at % size.width, y: Math.floor(at / size.width), glyph });
    }
    return cells;
  }
  const cannonAt = (state, x, more = {}) => ({ cannons: [{ ...state.cannons[0], x, ...more }] });
  function shotColumn(state, x) {
    const shots = [{ x, y: 15, lean: 0, power: 1, weapon: null, counts: true }];
    const empty = { ...state, aliens: [], boss: null };
    return cellsOf({ ...empty, ...cannonAt(state, 9.5, { shots }) }, cannonAt(state, 9.5))[0].x;
  }

  test("every alien of every wave has cells of its own, and every part of a boss shows", () => {
    levels.forEach((_, index) => {
      const state = builtIn(index);
      const all = cellsOf(state, { aliens: [] }).length;
      const alone = state.aliens.map((alien) =>
        cellsOf({ ...state, aliens: [alien] }, { aliens: [] })
      );
      expect(alone.every(({ length }) => length > 0)).toBe(true);
      expect(new Set(alone.flat().map(({ at }) => at)).size).toBe(alone.flat().length);
      expect(all).toBe(alone.flat().length);
      state.level.ship?.parts.forEach(({ kind }, part) => {
        if (kind === "hull") return;
        const boss = { ...state.boss, health: state.boss.health.with(part, 0) };
        expect(cellsOf(state, { boss }).length, `${kind} in wave ${index + 1}`).toBeGreaterThan(1);
      });
    });
  });

  test("no two kinds share a shape, in either pose", () => {
    for (const width of [1, 15]) {
      const state = calm(block(width, 1));
      const shapes = KINDS.flatMap((kind) => [
        ...new Set([0, 1].map((pose) => {
          const aliens = [{ ...state.aliens[0], kind, pose, y: 3 }];
          return JSON.stringify(cellsOf({ ...state, aliens }, { aliens: [] }));
        })),
      ]);
      expect(new Set(shapes).size).toBe(shapes.length);
    }
  });

  test("a shot that looks like a hit is one", () => {
    for (const state of [calm("A"), calm(block(15, 1))]) {
      const reach = state.level.body.width / 2;
      for (let x = 30.5; x < 37; x++) {
        const aliens = [{ ...state.aliens[0], x, y: 3 }];
        const columns = cellsOf({ ...state, aliens }, { aliens: [] }).map((cell) => cell.x);
        expect(Math.min(...columns)).toBeGreaterThan(shotColumn(state, x - reach - 0.5));
        expect(Math.max(...columns)).toBeLessThan(shotColumn(state, x + reach + 0.5));
      }
    }
  });

  test("the lowest aliens show among the shields", () => {
    const state = calm("shields: 4\nA");
    for (let y = 14; y < 20; y++) {
      const aliens = [{ ...state.aliens[0], x: 11.5, y }];
      expect(cellsOf({ ...state, aliens }, { aliens: [] }).length).toBeGreaterThan(1);
    }
  });

  test("a bomb is in sight all the way down, even at a wall, and so is the saucer", () => {
    const state = wave(CLASSIC);
    for (let y = 2.5; y < 21; y++) {
      for (const x of [0.5, 31.5, 79.5]) {
        addBomb(state, x, y);
        const heads = cellsOf(state, { bombs: [] }).map(({ glyph }) => String.fromCharCode(glyph));
        expect(heads).toContain(unicode ? "▼" : "Y");
        state.bombs = [];
      }
    }
    const saucers = Object.keys(state.tuning.saucer.kinds).map((kind) =>
      cellsOf({ ...state, aliens: [], saucer: { kind, x: 40, heading: 1 } }, { saucer: null })
    );
    expect(new Set(saucers.map((cells) => JSON.stringify(cells))).size).toBe(4);
  });

  test("a hole right through a shield shows", () => {
    const state = calm("shields: 4\nA");
    for (let x = 28; x < 36; x++) {
      expect(draw({ ...state, shields: state.shields.with(x, 0) })).not.toEqual(draw(state));
    }
  });

  test("a laser's warning spans its beam", () => {
    const state = calm("LLOO");
    for (const x of [30, 33]) {
      const boss = { ...state.boss, x, attacks: [{ part: 0, firesAt: 60 }] };
      const marks = cellsOf({ ...state, boss }, { boss: { ...boss, attacks: [] } })
        .filter(({ y }) => y > size.height / 2).map((cell) => cell.x);
      expect([Math.min(...marks), Math.max(...marks)]).toEqual(
        [x + 2.5, x + 4.5].map((edge) =>
          expect.closeTo(shotColumn(state, edge), size.width > 80 ? -0.5 : 1)
        ),
      );
    }
  });

  test("each of four cannons shows its digit, and two steps of one always show", () => {
    const team = builtIn(0, 4);
    const glyphs = cellsOf(team, { cannons: [] }).map(({ glyph }) => String.fromCharCode(glyph));
    expect(glyphs.join("").replace(/\D/g, "")).toBe("1234");
    const state = calm("A");
    for (let x = 2.5; x < 76; x += 5) {
      expect(cellsOf({ ...state, ...cannonAt(state, x) }, cannonAt(state, x + 2))).not.toEqual([]);
    }
  });

  test("the mouse brings the shot to the very column that it points at", () => {
    const state = calm("A");
    const [cannon] = state.cannons;
    for (let column = shotColumn(state, 2.5); column <= shotColumn(state, 77.5); column++) {
      for (let way; (way = invaders.steerTo(state, 0, column, size)) !== NONE;) {
        cannon.x += way === LEFT ? -1 : 1;
      }
      // A wide field has more columns than the cannon has places.
      const slack = size.width > 80 ? 1 : 0;
      expect(Math.abs(shotColumn(state, cannon.x) - column)).toBeLessThanOrEqual(slack);
    }
  });
});

test("in 14 columns the gauges still give the enemy, the multiplier, the weapon and the alarm", () => {
  const text = (state) => gauges(state, ASCII, 0, 14).map((span) => span.text).join("");
  const [plain, boss] = [builtIn(1), builtIn(5)];
  expect(text(builtIn(0))).toBe("ALIENS 55");
  expect(text(boss)).toBe("###### x1....");
  for (const { cannons } of [plain, boss]) cannons[0].weapon = { kind: "spread", until: 540 };
  expect([text(plain), text(boss)]).toEqual(["35 x1.... S9", "#### x1 S9"]);
  plain.aliens[0].y = 18;
  expect(text(plain)).toBe("35 LANDING! S9");
});

test("without effects a boss's step is spread over frames, and soon over", () => {
  const [size, look] = [{ width: 80, height: 22 }, { ...ASCII, effects: false }];
  const state = builtIn(14);
  state.boss.attackIn = { gun: 1e9, laser: 1e9, core: 1e9 };
  const renderer = invaders.renderer(size, look, [0]);
  const canvas = createCanvas(size, { palette: "8", unicode: false });
  const bytes = Array.from({ length: 150 }, () => {
    const frame = createFrame(size);
    hold(state, NONE);
    renderer.draw(state, frame);
    return paint(canvas, frame).length;
  }).slice(1);
  expect(Math.max(...bytes)).toBeLessThan(300);
  expect(bytes.reduce((sum, each) => sum + each)).toBeGreaterThan(400);
  expect(bytes.findLastIndex(Boolean) - bytes.findIndex(Boolean)).toBeLessThan(30);
});
