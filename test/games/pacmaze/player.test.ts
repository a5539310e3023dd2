import { describe, expect, test } from "vitest";
import { DOWN, LEFT, RIGHT, UP } from "../../../src/engine/buttons.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { at, corridor, pixelX, press, scene, until, wait } from "./support.ts";

const LONG = corridor(`P${" ".repeat(60)}.`);
const SIDE_STREET = ["#########", "#P     .#", "###.#####", "###.#####", "#########"];

describe("speed", () => {
  test.each([[1, 80], [2, 90], [5, 100], [21, 90]])("stage %i is %i percent", (stage, percent) => {
    const state = scene(LONG, "", { stage });
    press(state, RIGHT, 160);
    expect(pixelX(state) - 8).toBe(2 * percent);
  });

  test("the setting and later laps multiply it", () => {
    const covered = (settings, setup) => {
      const state = scene(LONG, settings, setup);
      press(state, RIGHT, 100);
      return pixelX(state) - 8;
    };
    expect([covered("speed: 2"), covered("", { lap: 2 }), covered("", { difficulty: "easy" })])
      .toEqual([200, 110, 85]);
  });

  test.each([[".", 1], ["o", 3]])("%s stalls the player for %i ticks", (pellet, ticks) => {
    const state = scene(corridor(`P${pellet}      .`), "frightened: 0");
    press(state, RIGHT, 30);
    expect(pixelX(state) - 8).toBe(30 - ticks);
  });
});

describe("steering", () => {
  test("the player waits for a press, then runs on to the wall", () => {
    const state = scene(SIDE_STREET);
    wait(state, 30);
    expect(pixelX(state)).toBe(8);
    press(state, RIGHT);
    wait(state, 100);
    expect(pixelX(state)).toBe(7 * 8);
  });

  test.each([["tapped", 0], ["held", RIGHT]])(
    "an early turn is taken, with Right %s",
    (_, held) => {
      const state = scene(SIDE_STREET);
      press(state, RIGHT, 2);
      press(state, held | DOWN);
      press(state, held, 22);
      expect(at(state)).toEqual([3, 2]);
    },
  );

  test.each([[7, true], [8, false]])("a turn %i pixels late counts: %s", (late, counts) => {
    const state = scene(SIDE_STREET);
    press(state, RIGHT, 16 + late);
    press(state, DOWN);
    wait(state, 8);
    expect(at(state)[1]).toBe(counts ? 2 : 1);
  });

  test("reversing shows on the same tick", () => {
    const state = scene(LONG);
    press(state, RIGHT, 10);
    press(state, LEFT);
    expect(pixelX(state)).toBe(8 + 9);
  });

  test("cutting a corner saves three pixels", () => {
    const state = scene(SIDE_STREET);
    press(state, RIGHT);
    const ticks = 1 + until(state, () => at(state)[1] === 2, DOWN);
    expect(ticks).toBe(16 + 5 - 3);
    expect(state.eaters[0].dx).toBe(0);
  });
});

describe("tiles", () => {
  test("facing open edges form a tunnel", () => {
    const state = scene(["#####", " P#. ", "#####"]);
    press(state, LEFT, 16);
    expect(at(state)).toEqual([4, 1]);
  });

  test("a door is a wall to the player", () => {
    const state = scene(corridor(".P- "));
    press(state, RIGHT, 40);
    expect(at(state)).toEqual([2, 1]);
  });

  test("an arrow is passed one way only", () => {
    const state = scene(["#######", "#P > .#", "#.###.#", "#.....#", "#######"]);
    until(state, () => at(state)[0] === 4, RIGHT);
    press(state, LEFT, 60);
    expect(at(state)).toEqual([4, 1]);
  });

  test("arrows give way only once no pellet is left on this side", () => {
    const state = scene(corridor(".P>  ."));
    until(state, () => at(state)[0] === 4, RIGHT);
    press(state, LEFT, 30);
    expect(at(state)).toEqual([4, 1]);
    until(state, () => state.pelletsLeft === 1, RIGHT);
    until(state, () => state.pelletsLeft === 0, LEFT);
    expect(at(state)).toEqual([1, 1]);
  });

  test("a teleport leads to its twin, and out of it", () => {
    const state = scene(["#######", "#P1#.##", "####1##", "#######"]);
    press(state, RIGHT);
    until(state, () => state.pelletsLeft === 0);
    expect(at(state)).toEqual([4, 1]);
  });
});

describe("a stage", () => {
  test("is cleared after the last pellet and a celebration", () => {
    const state = scene(corridor("P.,:o"));
    until(state, () => state.pelletsLeft === 0, RIGHT);
    expect(pacmaze.status(state)).toMatchObject({ seats: [{ score: 80 }], outcome: "playing" });
    wait(state, 120);
    expect(pacmaze.status(state).outcome).toBe("cleared");
  });

  test("carries on score and lives, and gives one extra life at 10,000", () => {
    const state = scene(corridor("P...."), "lives: 9", {
      previous: { seats: [{ score: 9980, lives: 2, pelletRun: 0 }] },
    });
    const events = press(state, RIGHT, 60);
    expect(events).toEqual([{ kind: "extra-life" }]);
    expect(pacmaze.status(state)).toMatchObject({ seats: [{ score: 10_020, lives: 3 }] });
  });

  test("grows fruit after 70 and 170 of 244 pellets, for nine to ten seconds", () => {
    const state = scene(corridor(`FP${".".repeat(244)}`));
    until(state, () => state.fruit, RIGHT);
    expect(state.pelletsLeft).toBe(244 - 70);
    const ticks = until(state, () => !state.fruit);
    expect(ticks).toBeGreaterThanOrEqual(540);
    expect(ticks).toBeLessThanOrEqual(600);
    until(state, () => state.fruit);
    expect(state.pelletsLeft).toBe(244 - 170);
  });

  test.each([[1, 100], [2, 300], [4, 500], [7, 1000], [13, 5000]])(
    "%i has fruit worth %i",
    (stage, points) => {
      const state = scene(["#####", "#P.F#", "#.###", "#.###", "#####"], "", { stage });
      press(state, RIGHT, 30);
      expect(state.seats[0].score).toBe(10 + points);
      expect(state.effects.map(({ text }) => text)).toEqual([String(points)]);
      press(state, UP);
      expect(state.fruit).toBeNull();
    },
  );
});
