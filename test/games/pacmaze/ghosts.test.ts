import { describe, expect, test } from "vitest";
import { LEFT, RIGHT } from "../../../src/engine/buttons.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { ghostSpeed } from "../../../src/games/pacmaze/rules/ghosts.ts";
import { mazeOf, tileAhead } from "../../../src/games/pacmaze/rules/maze.ts";
import { chooseWay, targetOf } from "../../../src/games/pacmaze/rules/targets.ts";
import { EAST, NORTH, SOUTH, WEST } from "../../../src/games/pacmaze/rules/tiles.ts";
import { at, corridor, press, scene, TWO_RINGS, until, wait } from "./support.ts";

const ROOM = [
  "####################",
  "#H A T            S#",
  ...new Array(6).fill("#..................#"),
  "#.........P........#",
  "####################",
];
/** 244 pellets, as in the tables, and a house far behind the player. */
const STREET = [
  "#".repeat(250),
  `#  P${".".repeat(244)}##`,
  `# ${"#".repeat(248)}`,
  `# ${" ".repeat(200)}-GGG#`.padEnd(250, "#"),
  "#".repeat(250),
].map((row, y) => y === 3 ? row.replace(" -", "G-") : row);

const targets = (state) =>
  state.ghosts.map((ghost) => Object.values(targetOf(state, mazeOf(state.level), ghost)));
const percent = (state, ghost) => Math.round(ghostSpeed(state, mazeOf(state.level), ghost) * 80);
const modes = (state) => state.ghosts.map(({ mode }) => mode);
/** Keeps ghosts where they are, for scenes about timers. */
function pin(state) {
  for (const ghost of state.ghosts) ghost.heldUntil = 1e9;
  return state;
}

describe("targets", () => {
  test("in scatter are the corners, outside the maze", () => {
    expect(targets(scene(ROOM))).toEqual([[17, -3], [2, -3], [19, 10], [0, 10]]);
  });

  test("in chase follow each personality", () => {
    const state = Object.assign(scene(ROOM), { wave: 1 });
    state.eaters[0].heading = EAST;
    expect(targets(state)).toEqual([[10, 8], [14, 8], [23, 15], [10, 8]]);
    state.eaters[0].heading = NORTH;
    expect(targets(state).slice(1, 3)).toEqual([[6, 4], [15, 11]]);
  });

  test.each([[2, [10, 8]], [3, [0, 10]]])("the shy ghost in column %i aims at %j", (x, target) => {
    const state = Object.assign(scene(ROOM), { wave: 1 });
    state.ghosts[3].tile = 8 * 20 + x;
    expect(targets(state)[3]).toEqual(target);
  });

  test("looking ahead follows a tunnel, and else leaves the maze", () => {
    const maze = mazeOf(scene(TWO_RINGS).level);
    expect(tileAhead(maze, 3 * 11 + 1, WEST, 4)).toEqual({ x: 8, y: 3 });
    expect(tileAhead(maze, 11 + 1, WEST, 4)).toEqual({ x: -3, y: 1 });
  });
});

describe("choosing a way", () => {
  const crossing = (glyph) =>
    Object.assign(scene(["#####", "#P..#", `#.${glyph}.#`, "#..H#", "#####"]), { wave: 1 });
  const way = (state, heading) =>
    chooseWay(state, mazeOf(state.level), state.ghosts[0], 12, heading);

  test("ties go up before left, and never back", () => {
    expect([way(crossing(" "), WEST), way(crossing(" "), SOUTH)]).toEqual([NORTH, WEST]);
  });

  test.each(["_", ":"])("%s bars an upward turn, except when frightened", (glyph) => {
    const state = crossing(glyph);
    expect(way(state, WEST)).toBe(WEST);
    state.ghosts[0].frightened = true;
    const ways = Array.from({ length: 40 }, () => way(state, WEST));
    expect(new Set(ways)).toEqual(new Set([NORTH, WEST, SOUTH]));
  });

  test("a ghost that circles a wall finds the way round", () => {
    const state = scene([
      "###################",
      "#P                #",
      "################# #",
      "#     ########### #",
      "# # # ########### #",
      "#  H             .#",
      "###################",
    ]);
    Object.assign(state, { wave: 7 });
    expect(until(state, () => state.phase === "caught")).toBeLessThan(60 * 60);
  });
});

describe("waves", () => {
  test.each([[1, [7, 20, 7, 20, 5, 20, 5]], [5, [5, 20, 5, 20, 5]]])(
    "of stage %i",
    (stage, seconds) => {
      const state = pin(scene(ROOM, "", { stage }));
      const lengths = seconds.map((_, wave) => until(state, () => state.wave > wave) / 60);
      expect(lengths).toEqual(seconds);
    },
  );

  test("a switch turns a ghost round in its next tile", () => {
    const state = scene(corridor(`P.${" ".repeat(90)}G`));
    until(state, () => state.wave === 1);
    expect(state.ghosts[0].heading).toBe(WEST);
    wait(state, 14);
    expect(state.ghosts[0].heading).toBe(EAST);
  });
});

describe("speeds", () => {
  test.each([[1, [75, 50, 40]], [2, [85, 55, 45]], [5, [95, 60, 50]]])(
    "of stage %i",
    (stage, expected) => {
      const state = scene(corridor("P.........~A"), "", { stage });
      const [ghost] = state.ghosts;
      const variants = [ghost, { ...ghost, frightened: true }, { ...ghost, tile: ghost.tile - 1 }];
      expect(variants.map((each) => percent(state, each))).toEqual(expected);
    },
  );

  test("an unmarked tunnel is slow up to its first junction", () => {
    expect([...mazeOf(scene(TWO_RINGS).level).slowTiles].sort()).toEqual([33, 43]);
  });

  test("the hunter speeds up at 20 and 10 pellets of 244, and then ignores scatter", () => {
    const state = scene(STREET);
    const speedAt = (pelletsLeft) =>
      percent(Object.assign(state, { pelletsLeft }), state.ghosts[0]);
    expect([21, 20, 11, 10].map(speedAt)).toEqual([75, 80, 80, 85]);
    expect(targets(state)[0]).toEqual(at(state));
  });
});

describe("the house", () => {
  const eatenWhenLeaving = (state) => {
    const before = state.pelletsLeft;
    return state.ghosts.slice(1).map((ghost) => {
      until(state, () => ghost.mode !== "waiting", RIGHT);
      return before - state.pelletsLeft;
    });
  };
  function afterDeath(state) {
    state.ghosts[0].tile = state.eaters[0].tile;
    until(state, () => state.phase === "ready");
    return state;
  }

  test.each([[1, [0, 30, 90]], [2, [0, 0, 50]], [3, [0, 0, 0]]])(
    "in stage %i",
    (stage, pellets) => {
      expect(eatenWhenLeaving(scene(STREET, "", { stage }))).toEqual(pellets);
    },
  );

  test("after a lost life goes by a shared count, then by the ghosts' own", () => {
    const state = afterDeath(scene(STREET, "", { stage: 3 }));
    expect(eatenWhenLeaving(state)).toEqual([7, 17, 32]);
  });

  test("after a lost life keeps the hunter calm until the shy ghost leaves", () => {
    const state = Object.assign(afterDeath(scene(STREET)), { pelletsLeft: 5 });
    expect(percent(state, state.ghosts[0])).toBe(75);
    until(state, () => state.ghosts[3].mode === "leaving");
    expect(percent(state, state.ghosts[0])).toBe(85);
  });

  test("frees a ghost after each four seconds without a pellet", () => {
    const state = scene(STREET);
    const ticks = [2, 3].map((index) => until(state, () => state.ghosts[index].mode !== "waiting"));
    expect(ticks).toEqual([240, 240]);
  });

  test.each([[false, WEST], [true, EAST]])(
    "a switch while inside (%s) picks the side",
    (reversing, side) => {
      const state = scene([
        "###########",
        "#P.......##",
        "#######-###",
        "#######G###",
        "###########",
      ]);
      state.ghosts[0].reversing = reversing;
      until(state, () => state.ghosts[0].mode === "roaming");
      expect(state.ghosts[0].heading).toBe(side);
    },
  );

  test("a ghost next to the player gives a head start", () => {
    const state = scene(TWO_RINGS);
    expect(until(state, () => state.phase === "caught")).toBeGreaterThan(100);
  });

  test("extra ghosts share the starts and the personalities", () => {
    const { ghosts } = scene(corridor("P.......GS"), "ghosts: 5");
    expect(ghosts.map(({ personality }) => personality[0]).join("")).toBe("hsast");
    expect(new Set(ghosts.map(({ tile }) => tile)).size).toBe(2);
  });
});

describe("a power pellet", () => {
  test.each([[1, 6], [2, 5], [5, 2], [6, 5], [9, 1], [17, 0]])(
    "in stage %i lasts %i s, and stops the waves",
    (stage, seconds) => {
      const state = pin(scene(corridor("oP......G"), "", { stage }));
      until(state, () => state.seats[0].score > 0, LEFT);
      const { waveAge, ghosts: [ghost] } = state;
      expect(ghost.reversing).toBe(true);
      expect(until(state, () => !ghost.frightened)).toBe(seconds * 60);
      expect(state.waveAge).toBe(waveAge);
    },
  );

  test("makes ghosts worth 200, 400, 800 and 1600, each with a second's pause", () => {
    const state = pin(scene(corridor(".PoGGGGG ")));
    const gains = state.ghosts.map(() => {
      until(state, () => state.phase === "gulp", RIGHT);
      expect(until(state, () => state.phase === "playing")).toBe(60);
      return state.effects.at(-1).text;
    });
    expect(gains).toEqual(["200", "400", "800", "1600", "1600"]);
    expect(state.seats[0].score).toBe(4650);
  });
});

describe("being caught", () => {
  test.each([0, 1, 2, 3, 4, 5, 6, 7])(
    "head on cannot be slipped, %i ticks out of step",
    (delay) => {
      const state = scene(corridor(`P${" ".repeat(20)}G.`), "speed: 4");
      wait(state, delay);
      expect(press(state, RIGHT, 40)).toEqual([{ kind: "death" }]);
    },
  );

  test("costs a life and resets everyone, and the last life ends the game", () => {
    const state = scene(corridor("P..      G."), "lives: 2");
    until(state, () => state.phase === "ready", RIGHT);
    expect([state.seats[0].lives, state.pelletsLeft, at(state), at(state, state.ghosts[0])])
      .toEqual([1, 1, [
        1,
        1,
      ], [10, 1]]);
    until(state, () => pacmaze.status(state).outcome === "lost");
    expect(state.seats[0].lives).toBe(0);
  });
});

describe("ghosts get out, home and out again", () => {
  test.each(Object.entries({
    "a door below": ["#########", "#####G###", "#####-###", "#P.....##", "#########"],
    "a tall door at the side": ["#########", "#P...- G#", "#....-  #", "#########"],
    "no door": ["#########", "#P....###", "#########", "#########", "######G##", "#########"],
    "no house": ["#########", "#P.....G#", "#########"],
    "two houses": ["###########", "#G-P....-G#", "###########"],
    "only a teleport": ["###########", "#P..1#1.-G#", "###########"],
    "an arrow for a door": ["#########", "#P....<G#", "#########"],
  }))("with %s", (_, rows) => {
    const state = scene(rows, "lives: 99");
    for (const ghost of state.ghosts) {
      state.eaters[0].tile = 0;
      until(state, () => ghost.mode === "roaming");
      wait(state, 100);
      ghost.mode = "eyes";
      until(state, () => ghost.mode !== "eyes");
      expect(rows.join("")[ghost.tile]).toBe("G");
      until(state, () => ghost.mode === "roaming");
    }
    expect(new Set(modes(state))).toEqual(new Set(["roaming"]));
    expect(pacmaze.status(state).seats[0].lives).toBe(99);
  });
});
