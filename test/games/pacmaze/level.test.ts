import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRng, randomInt } from "../../../src/engine/rng.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { mazeOf } from "../../../src/games/pacmaze/rules/maze.ts";
import { isFloor, isReached, openWays } from "../../../src/games/pacmaze/rules/tiles.ts";
import { readLevelFile } from "../../../src/levels/read.ts";
import { checkScene } from "../../support/scenes.ts";
import { autoplay, corridor, source, TWO_RINGS } from "./support.ts";

const check = (rows, settings) => checkScene(pacmaze, source(rows, settings));

function startText(text, more = {}) {
  const { level } = pacmaze.readLevel(text);
  const setup = {
    stage: 1,
    lap: 0,
    difficulty: "normal",
    seats: 1,
    tuning: pacmaze.revisions.at(-1).tuning,
  };
  return level && pacmaze.start({ level, rng: createRng(1), ...setup, ...more });
}

describe("checking", () => {
  test("counts pellets, power pellets and ghosts", () => {
    expect(check(TWO_RINGS)).toMatchObject({
      problems: [],
      counts: { pellets: 25, power: 2, ghosts: 1 },
    });
    expect(check(corridor("P,:oHA"), "ghosts: 7").counts).toEqual({
      pellets: 2,
      power: 1,
      ghosts: 7,
    });
  });

  test.each([
    ["...", "error", 1, /no player/],
    ["P.P", "error", 4, /second player/],
    ["P  ", "error", 1, /no pellets/],
    ["P.#...", "error", 5, /unreachable/],
    ["P<.", "error", 4, /unreachable/],
    ["P.1", "error", 4, /no twin/],
    ["P.1 1 1", "error", 8, /third teleport/],
    ["P.1#1", "error", 6, /no way off/],
    [`P.${"G".repeat(65)}`, "error", 68, /limit is 64/],
    ["P.#F", "warning", 5, /fruit spot/],
    ["P.> ", "warning", 4, /no way back/],
  ])("%s", (inside, severity, column, message) => {
    expect(check(corridor(inside)).problems).toMatchObject([{
      severity,
      column,
      message: expect.stringMatching(message),
    }]);
  });

  test("a grid without a game line never takes a stranger's glyph for a switch", () => {
    const bare = new TextEncoder().encode(TWO_RINGS.join("\n").replace("o", "!"));
    expect(readLevelFile(bare, [pacmaze], "bare").levels[0].problems)
      .toMatchObject([{ severity: "error", message: expect.stringMatching(/unknown glyph "!"/) }]);
  });

  test("reports every flaw at once", () => {
    expect(check(corridor("PP1#.")).problems).toHaveLength(3);
  });
});

describe("any grid", () => {
  const glyph = fc.constantFrom(..."####....  o-<>^v~:GSF");
  const grids = fc.tuple(
    fc.integer({ min: 2, max: 9 }),
    fc.array(glyph, { minLength: 54, maxLength: 54 }),
    fc.uniqueArray(fc.nat(11), { minLength: 3, maxLength: 3 }),
  )
    .map(([width, cells, [player, ...pads]]) => {
      const marked = cells.map((cell, index) =>
        index === player ? "P" : pads.includes(index) ? "1" : cell
      );
      const rows = Array.from({ length: 6 }, (_, y) => marked.slice(y * width, (y + 1) * width));
      const lines = rows.map((row) => row.join(""));
      const { fromStart } = mazeOf({ rows: lines });
      return lines.map((line, y) =>
        line.replace(/[.o:]/g, (pellet, x) => isReached(fromStart, y * width + x) ? pellet : " ")
      );
    });

  test("that is accepted keeps the player and roaming ghosts on the floor", () => {
    fc.assert(
      fc.property(grids, (rows) => {
        const state = startText({ name: "", settings: { lives: "99" }, rows });
        fc.pre(state !== undefined);
        const rng = createRng(2);
        for (let tick = 0; tick < 900; tick++) {
          pacmaze.step(state, [tick % 7 ? 0 : randomInt(rng, 0, 15)]);
          const walkers = [
            state.eaters[0],
            ...state.ghosts.filter(({ mode }) => mode === "roaming"),
          ];
          if (!walkers.every(({ tile }) => isFloor(mazeOf(state.level), tile))) return false;
        }
        return true;
      }),
      { seed: 1, numRuns: 80 },
    );
  });

  test.each([
    { seats: 4 },
    { seats: 3, isVersus: true },
    { seats: 2, isRush: true },
  ])("that is accepted can be played to its end with %j", (more) => {
    fc.assert(
      fc.property(grids, (rows) => {
        const state = startText({ name: "", settings: { ghosts: "0" }, rows }, more);
        fc.pre(state !== undefined);
        expect(autoplay(state).phase).toBe("cleared");
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("that is accepted can be cleared once the ghosts are gone", () => {
    fc.assert(
      fc.property(grids, (rows) => {
        const state = startText({ name: "", settings: { ghosts: "0" }, rows });
        fc.pre(state !== undefined);
        for (let tick = 0; tick < 6000 && state.pelletsLeft; tick++) {
          pacmaze.step(state, [pacmaze.autopilot(state, 0)]);
        }
        expect(state.pelletsLeft).toBe(0);
      }),
      { seed: 1, numRuns: 80 },
    );
  });
});

describe("the generator", () => {
  function expectProperMaze(text) {
    const { level, flaws, counts } = pacmaze.readLevel(text);
    expect(flaws).toEqual([]);
    expect(counts.power).toBe(4);
    const plain = text.rows.map((row) => row.replace(/[^#-]/g, " "));
    expect(plain).toEqual(plain.map((row) => [...row].reverse().join("")));
    expect(plain.some((row) => row.startsWith(" "))).toBe(true);
    const maze = mazeOf(level);
    const deadEnds = [...maze.fromStart.keys()].filter((tile) =>
      maze.fromStart[tile] >= 0 && openWays(maze.exits, tile).length < 2
    );
    expect(deadEnds).toEqual([]);
    expect(maze.ghostStarts.filter((tile) => maze.outward[tile] > 0)).toHaveLength(3);
  }

  test("makes mirrored mazes with a house, a tunnel and no dead end, of the size asked for", () => {
    fc.assert(
      fc.property(
        fc.nat(),
        fc.integer({ min: 19, max: 60 }),
        fc.integer({ min: 13, max: 40 }),
        (seed, width, height) => {
          const text = pacmaze.generate(seed, { width, height });
          expect([text.rows[0].length, text.rows.length]).toEqual([width, height]);
          expectProperMaze(text);
        },
      ),
      { seed: 1, numRuns: 150 },
    );
  });

  test("sometimes adds gates, and sometimes darkness", () => {
    const mazes = Array.from({ length: 30 }, (_, seed) => pacmaze.generate(seed));
    const gated = mazes.filter(({ rows }) => rows.join("").includes("!"));
    for (const some of [gated, mazes.filter(({ settings }) => settings.light)]) {
      expect(some.length).toBeGreaterThan(1);
      expect(some.length).toBeLessThan(16);
    }
  });

  test.each([[1, [19, 13]], [999, [250, 250]]])("brings a side of %i to %j", (side, size) => {
    const text = pacmaze.generate(1, { width: side, height: side });
    expect([text.rows[0].length, text.rows.length]).toEqual(size);
    expectProperMaze(text);
  });
});

test.each(["light: on", "chain: 3"])("a maze with %j loads, with a warning", (line) => {
  const { text, problems } = checkScene(pacmaze, `${line}\n---\n#P.#`);
  expect([text.settings, problems]).toEqual([{}, [
    expect.objectContaining({ severity: "warning" }),
  ]]);
});
