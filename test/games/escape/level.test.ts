import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { autopilot } from "../../../src/engine/bots.ts";
import { BUTTON, DIRECTIONS } from "../../../src/engine/grid.ts";
import { scoreOf, startRun, stepRun } from "../../../src/engine/run.ts";
import { escape } from "../../../src/games/escape/game.ts";
import { solve } from "../../../src/games/escape/rules/solver.ts";
import { takeTurn } from "../../../src/games/escape/rules/turn.ts";
import { checkScene, startScene } from "../../support/scenes.ts";
import { BUILT_IN, level, runSetup, scene, settle, shown } from "./support.ts";

const problems = (source) =>
  checkScene(escape, source).problems.map((p) =>
    `${p.line}:${p.column} ${p.severity} ${p.message}`
  );

/** The fewest turns, by trying everything: slow, and independent of the solver's estimates. */
function fewestTurns(room, start) {
  let layer = [start];
  for (let turns = 1; turns < 80; turns++) {
    const next = layer.flatMap((from) =>
      DIRECTIONS.flatMap((way) => takeTurn(room, from, way) ?? [])
    );
    if (next.some(({ fate }) => fate === "escaped")) return turns;
    const free = next.filter(({ fate }) => fate === "inside");
    layer = [...new Map(free.map((at) => [`${at.player} ${at.monsters} ${at.used}`, at])).values()];
  }
}

function expectParWins(state) {
  for (const move of state.route) {
    escape.step(state, [BUTTON[move]]);
    expect(state.isStuck).toBe(false);
  }
  expect(settle(state)).toMatchObject({ seats: [{ score: 1000 }], outcome: "cleared" });
}

function playedOut(setup) {
  const run = startRun(escape, setup);
  while (run.outcome === "playing" && run.tick < 50_000) stepRun(run, [autopilot(run, 0)]);
  return run;
}

describe("reading", () => {
  it("adds a border only to a grid that lacks one", () => {
    expect(shown(scene("P.E"))).toBe("##### #P.E# #####");
    expect(shown(scene("#### #P.E ####"))).toBe("#### #P.E ####");
    expect(shown(startScene(escape, "size: 3x2\nborder: no"))).toMatch(
      /^[.P]{2}[.PE] [.P]{2}[.PE]$/,
    );
  });

  it("deals what the settings ask for beyond the grid", () => {
    const settings = "monsters: 2\nexits: 2\nexit-wall: north\nwormholes: 2";
    const room = shown(scene("...... ..M... ...... E.....", settings));
    expect(room.match(/[PEMO]/g).sort().join("")).toBe("EEMMOOP");
    expect(room).toMatch(/^#+E#+ /);
  });

  it.each([
    [level("P.P.E"), /^4:3 error a second player/],
    [level("P.."), /error there is no exit/],
    [level("P#E"), /^4:3 error this exit is unreachable/],
    [level("##### #P..# ####E"), /^6:5 error this exit is unreachable/],
    [level("EP#E"), /^4:4 warning this exit is unreachable/],
    [level("P.M.E"), /error this room cannot be won/],
    [level("EPO.#O"), /^4:6 error no way off this wormhole/],
    [level("EP.O. ....."), /^4:4 warning wormholes come in pairs/],
    [level("EP" + "M".repeat(65)), /^4:67 error there are 65 monsters, and the limit is 64/],
    [level("P.E", "size: 5x5"), /^2:7 warning the grid sets the size/],
    [level("#### #P.E ####", "moving-exit: yes"), /warning this exit cannot move/],
    ["size: 2x2\nmonsters: 9", /error there is no place for everything/],
  ])("reports %j", (source, message) => {
    expect(problems(source)).toEqual([expect.stringMatching(message)]);
  });

  it("plays whatever it accepts, and par wins it", () => {
    const glyph = fc.constantFrom(..."................####EEMOHKKDT ");
    const rows = fc.integer({ min: 1, max: 6 }).chain((width) =>
      fc.array(fc.string({ unit: glyph, minLength: width, maxLength: width }), { maxLength: 6 })
    );
    const yesNo = fc.constantFrom("yes", "no");
    const settings = fc.record({
      border: yesNo,
      "moving-exit": yesNo,
      wormholes: yesNo,
      walls: yesNo,
      monsters: yesNo,
      doors: yesNo,
      exits: fc.constantFrom("1", "2"),
    }, { requiredKeys: [] });
    const difficulty = fc.constantFrom("easy", "normal", "hard");
    const action = fc.constantFrom("wake", "sleep", "open", "shut");
    const cue = fc.record({ on: fc.constant("clock"), at: fc.nat(8), action });
    const script = fc.array(cue, { maxLength: 2 });
    let accepted = 0;
    fc.assert(
      fc.property(rows, settings, difficulty, script, (rows, settings, difficulty, script) => {
        const text = { name: "", rows, settings, script };
        if (!escape.readLevel(text).level) return;
        accepted++;
        const { state } = startRun(escape, runSetup([text], difficulty));
        expect(state.par).toBe(fewestTurns(state.room, state.position));
        expectParWins(state);
      }),
      { seed: 1, numRuns: 500 },
    );
    expect(accepted).toBeGreaterThan(150);
  });
});

describe("the solver", () => {
  it("says that it gave up, not that there is no way", () => {
    const { room, position } = startRun(escape, runSetup([BUILT_IN.at(-1).text])).state;
    expect(solve(room, position, 100)).toMatchObject({ verdict: "gave-up", moves: [] });
  });

  it.each(["monsters: 64", "moving-exit: yes\nwormholes: 2"])("deals 250x250 with %j", (extra) => {
    const state = startScene(escape, `size: 250x250\n${extra}`);
    expect(state.room.width).toBe(252);
    expect(solve(state.room, state.position, 3_000_000).moves.length).toBeGreaterThan(0);
  });
});

describe("rooms", () => {
  it.each(BUILT_IN)("$name is clean, and par is the best on every difficulty", (report) => {
    expect(report.problems).toEqual([]);
    expect(report.text.settings.hint.length).toBeLessThanOrEqual(56);
    for (const difficulty of ["easy", "normal", "hard"]) {
      const { state } = startRun(escape, runSetup([report.text], difficulty));
      expect(state.parIsBest).toBe(true);
      expectParWins(state);
    }
  });

  it.each(BUILT_IN)("$name needs other moves on another seed", ({ text }) => {
    const routeOn = (seed) => `${startRun(escape, runSetup([text], "normal", seed)).state.route}`;
    const first = routeOn(1);
    expect([2, 3].some((seed) => routeOn(seed) !== first)).toBe(true);
  });

  it("are played to the end by the autopilot, for less as the difficulty rises", () => {
    const levels = BUILT_IN.map(({ text }) => text);
    const [easy, normal, hard] = ["easy", "normal", "hard"].map((difficulty) =>
      Array.from({ length: 4 }, (_, seed) => playedOut(runSetup(levels, difficulty, seed)))
    );
    const total = (runs) => runs.reduce((sum, run) => sum + scoreOf(run), 0);
    expect(normal.map(({ outcome }) => outcome)).toContain("won");
    expect(hard.map(({ outcome }) => outcome)).not.toContain("playing");
    expect(total(easy)).toBeGreaterThan(total(normal));
    expect(total(normal)).toBeGreaterThan(total(hard));
  });

  it("are generated without flaws, at the nearest usable size", () => {
    for (let seed = 0; seed < 20; seed++) {
      const { flaws, size } = escape.readLevel(escape.generate(seed, { width: seed, height: 6 }));
      expect(flaws).toEqual([]);
      expect(size).toEqual({ width: Math.max(4, seed) + 2, height: 8 });
    }
    expect(escape.readLevel(escape.about.starter).flaws).toEqual([]);
  });
});
