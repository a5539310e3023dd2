import { describe, expect, test } from "vitest";
import { DOWN, LEFT, RIGHT, UP, withLag } from "../../../src/engine/buttons.ts";
import { TUNING_1 } from "../../../src/games/pacmaze/tuning.ts";
import { at, pixelX, press, scene, until, wait } from "./support.ts";

/** A street that starts with `top`, and has a side street going down at each of `columns`. */
function street(top, columns = [3], settings = "", setup = {}) {
  const wall = "#".repeat(30);
  const side = (glyph) => [...wall].map((_, x) => columns.includes(x) ? glyph : "#").join("");
  const rows = [wall, `#${top.padEnd(28)}#`, side(" "), side("."), side("."), wall];
  return scene(rows, settings, setup);
}

/** Runs right, and taps Down `ticks` after the middle of column 3. */
function tapLate(state, ticks, lag) {
  until(state, () => pixelX(state) >= 24, RIGHT);
  wait(state, ticks);
  press(state, withLag(DOWN, lag));
  return state;
}

const hasTurned = (state) => at(state)[0] === 3 && state.eaters[0].command === null;

function graceOf(lag, settings, setup) {
  let ticks = 0;
  while (hasTurned(tapLate(street("P", [3], settings, setup), ticks + 1, lag))) ticks++;
  return ticks;
}

describe("the grace for a late turn", () => {
  test.each([0.25, 1, 2, 4])("grows with the lag, up to 12 ticks, at speed %d", (speed) => {
    const [none, some, most, more] = [0, 6, 12, 15].map((lag) => graceOf(lag, `speed: ${speed}`));
    expect(none).toBeGreaterThanOrEqual(5);
    expect(some - none).toBeGreaterThanOrEqual(5);
    expect([most - some, more - most]).toEqual([6, 0]);
  });

  test("does not grow under revision 1", () => {
    expect(graceOf(12, "", { tuning: TUNING_1 })).toBe(7);
  });

  test("reaches back two tiles, and only with lag", () => {
    expect(at(tapLate(street("P"), 17, 12))).toEqual([3, 1]);
    expect(at(tapLate(street("P"), 17, 0))).toEqual([5, 1]);
  });

  test("runs out while the player stands at a wall", () => {
    const stub = () => scene(["######", "#P   #", "###.##", "######"]);
    expect([12, 30].map((ticks) => hasTurned(tapLate(stub(), ticks, 12)))).toEqual([true, false]);
  });
});

describe("a late turn", () => {
  test.each([[11, 3], [13, 6]])("%i ticks late takes the nearer junction, at %i", (late, x) => {
    const state = tapLate(street("P", [3, 6]), late, 12);
    wait(state, 20);
    expect(at(state)[0]).toBe(x);
  });

  test("does not undo the corner just taken", () => {
    const state = scene(["######", "#P   #", "### ##", "### ##", "### ##", "### .#", "######"]);
    press(state, RIGHT);
    until(state, () => at(state)[1] === 2, DOWN);
    press(state, withLag(RIGHT, 12));
    wait(state, 40);
    expect(at(state)).toEqual([4, 5]);
  });

  test.each([
    ["on the junction", 3, false, false],
    ["on the way back", 4, false, false],
    ["about to enter the junction", 2, false, false],
    ["that could be eaten there", 3, true, false],
    ["further back", 1, false, true],
  ])("minds a ghost %s", (_, x, frightened, turns) => {
    const state = street(`P${" ".repeat(26)}G`);
    until(state, () => at(state)[0] === 5, RIGHT);
    Object.assign(state.ghosts[0], { tile: 30 + x, frightened, heldUntil: 1e9 });
    press(state, withLag(DOWN, 12));
    expect([hasTurned(state), state.phase]).toEqual([turns, "playing"]);
  });

  test("does not go back against an arrow, as revision 1 does", () => {
    expect(hasTurned(tapLate(street("P  >"), 6, 12))).toBe(false);
    expect(hasTurned(tapLate(street("P  >"), 14, 12))).toBe(false);
    expect(hasTurned(tapLate(street("P  >", [3], "", { tuning: TUNING_1 }), 6, 0))).toBe(true);
  });

  test("does not go back through a teleport", () => {
    expect(at(tapLate(street("P  1   1"), 6, 12))).toEqual([8, 1]);
  });

  test.each([1, 2, 4])("fetches pellets no faster than turning back does, at speed %i", (speed) => {
    const ticksFor = (pellets, lag, extra) => {
      const state = street("P  ....", [3], `speed: ${speed}`);
      until(state, () => state.seats[0].score === 10 * pellets, RIGHT);
      if (lag) wait(state, extra);
      else press(state, LEFT);
      until(state, () => at(state)[1] === 3, withLag(DOWN, lag));
      return state.clock;
    };
    for (const pellets of [1, 2]) {
      for (const extra of [0, 1]) {
        expect(ticksFor(pellets, 12, extra)).toBeGreaterThanOrEqual(ticksFor(pellets, 0));
      }
    }
  });

  test("toward a wall waits for its opening", () => {
    const state = street("P");
    until(state, () => at(state)[0] === 4, RIGHT);
    press(state, withLag(UP, 12), 8);
    expect(at(state)).toEqual([5, 1]);
  });
});
