import { describe, expect, test } from "vitest";
import { autopilot } from "../../../src/engine/bots.ts";
import { FIRE, LEFT } from "../../../src/engine/buttons.ts";
import { startRun, stepRun } from "../../../src/engine/run.ts";
import { figure } from "../../../src/games/firefighter/draw/figures.ts";
import { createScene } from "../../../src/games/firefighter/draw/scene.ts";
import { isDangerous } from "../../../src/games/firefighter/rules/fires.ts";
import { reachOf } from "../../../src/games/firefighter/rules/loads.ts";
import { depthOf } from "../../../src/games/firefighter/rules/tank.ts";
import { isUp } from "../../../src/games/firefighter/rules/titan.ts";
import { DRAGON, KAIJU } from "../../../src/games/firefighter/rules/world.ts";
import { createFrame, frameRows } from "../../../src/graphics/frame.ts";
import { builtInSet } from "../../../src/store/levels/level-files.ts";
import { ASCII, hold, picture, UNICODE } from "../../support/scenes.ts";
import { game, ONE_FIRE, plainText, scene, wait, withPlane } from "./scene.ts";

const NO_COLOR = { ...ASCII, color: false };
const SMALLEST = { width: 44, height: 16 };
const FIELDS = [SMALLEST, { width: 60, height: 18 }, { width: 50, height: 38 }, {
  width: 100,
  height: 16,
}];
const { levels } = builtInSet(game);

/** Moments from the autopilot's first 20 seconds. */
function* momentsOf(first, seats) {
  const together = seats > 1 ? "coop" : undefined;
  const run = startRun(game, {
    levels,
    first,
    difficulty: "normal",
    seed: 1,
    rules: 2,
    seats,
    together,
  });
  while (run.tick < 1300 && run.stagesCleared === 0) {
    stepRun(run, Array.from({ length: seats }, (_, seat) => autopilot(run, seat)));
    if (run.tick % 97 === 0 && run.state.phase === "flying") yield run.state;
  }
}

/** What a player needs and `rows` do not show. */
function missingFrom(rows, state) {
  const { dragon, fires, kaiju, planes, seats, sparks, tick, titan } = state;
  const near = (x, reach, shown = rows) => {
    const column = Math.floor(x * rows[0].length / 80);
    return shown.map((row) => row.slice(Math.max(0, column - reach), column + reach + 1)).join(
      "\n",
    );
  };
  const cruising = planes.filter((plane) => plane.downAt === null && depthOf(state, plane) === 0);
  // A plane that dives, or falls, passes in front of everything for a moment, and so does a load.
  const isInView = ({ x }) =>
    planes.every((plane) => cruising.includes(plane) || Math.abs(plane.x - x) > 20) &&
    state.loads.every((load) => Math.abs(load.x - x) > 3);
  const isOnField = (monster) =>
    monster?.health > 0 && Math.abs(monster.x - 40) < 30 && isInView(monster);
  const wanted = [
    ...fires.map((fire) => ["size", fire.x, 2, `[${Math.min(9, Math.ceil(fire.size))}]`]),
    ...fires.filter(isInView).map(({ x }) => ["flame", x, 1, /[%&]/]),
    ...fires.filter((fire) => isDangerous(state, fire))
      .map(({ x }) => ["danger", x, 10, /DANGER \d|!\d+!/]),
    ...sparks.filter((spark) => isInView(spark) && tick - spark.thrownAt > 36)
      .map(({ x }) => ["spark", x, 1, "*"]),
    ...cruising.map(({ seat, x }) => ["plane", x, 5, seats > 1 ? `${seat + 1}` : "=", 1]),
    ...isOnField(dragon) ? [["dragon", dragon.x, 5, /@|#/]] : [],
    ...isOnField(kaiju) ? [["kaiju", kaiju.x, 6, /KAIJU \d|\.--/]] : [],
    ...titan && isUp(titan) && isInView(titan)
      ? [["titan", titan.x, 14, /SOAK|SHUT|COMING|ERUPTION/]]
      : [],
  ];
  return wanted.filter(([, x, reach, sign, top = 0]) => {
    const shown = near(x, reach, top ? rows.slice(top, rows.length / 4 + 1) : rows);
    return typeof sign === "string" ? !shown.includes(sign) : !sign.test(shown);
  }).map(([name]) => `no ${name} at tick ${tick}:\n${rows.join("\n")}`);
}

test.each(levels.map((_, index) => index + 1))(
  "small fields without colour show all that matters on level %i",
  (level) => {
    const renderers = FIELDS.map((size) => game.renderer(size, NO_COLOR, [0]));
    const faults = [1, 4].flatMap((seats) =>
      Array.from(momentsOf(level - 1, seats), (state) =>
        FIELDS.flatMap((size, index) => {
          const frame = createFrame(size);
          renderers[index].draw(state, frame);
          return missingFrom(frameRows(frame), state);
        }))
    );
    expect(faults.length).toBeGreaterThan(10);
    expect(faults.flat()).toEqual([]);
  },
);

describe.each([["pixels", UNICODE], ["line art", ASCII]])("in %s", (_name, look) => {
  test("no monster is drawn more than a cell beyond where water hits it", () => {
    for (let width = 44; width < 80; width++) {
      const held = createScene({ width, height: 21 }, look);
      for (const [name, size] of [["dragon", DRAGON], ["kaiju", KAIJU]]) {
        const overhang = (figure(held, name).width - size.width * width / 80) / 2;
        expect(overhang, `${name} at ${width}`).toBeLessThanOrEqual(1);
      }
    }
  });

  test("the kaiju is as tall as what water hits", () => {
    for (const size of FIELDS) {
      const { height } = figure(createScene(size, look), "kaiju");
      expect(Math.abs(height - KAIJU.height * size.height / 22)).toBeLessThanOrEqual(0.5);
    }
  });

  test("planes and crates keep off the top row", () => {
    for (let height = 16; height < 22; height++) {
      const state = scene(ONE_FIRE, { forest: "50%" }, { seats: 4 });
      state.powerUp = { kind: "retardant", x: 20, born: 0 };
      const rows = picture(game, state, { width: 44, height }, look, []);
      expect(rows[0]).toMatch(/^.FOREST 100% [#■]{5}\|50\|[#■]{5}[ +.·]*$/);
    }
  });
});

test("water over the middle of any cell of a flame hits it", () => {
  const state = scene();
  const [fire] = state.fires;
  for (const size of FIELDS) {
    for (fire.size = 1; fire.size < 8; fire.size++) {
      const foot = picture(game, state, size, NO_COLOR).findLast((row) => /\([%&]+\)/.test(row));
      const { index, 0: { length } } = /\([%&]+\)/.exec(foot);
      for (const cell of [index, index + length - 1]) {
        const away = Math.abs((cell + 0.5) * 80 / size.width - fire.x);
        expect(away).toBeLessThanOrEqual(reachOf(state, fire, "water"));
      }
    }
  }
});

test("the smallest field shows the heading, a drop, a house, water and a fireball's mark", () => {
  const state = scene("_H________2____~~~~_");
  wait(state, 120);
  expect(plainText(state, SMALLEST)).toMatch(/\|\\_\/o\\[^]*\|H\|[^]*~~~~~/);
  hold(game, state, LEFT | FIRE);
  wait(state, 20);
  expect(plainText(state, SMALLEST)).toMatch(/\/o\\_\/\|[^]* O /);
  state.fireballs.push({ from: { x: 60, y: 15 }, x: 60, thrownAt: state.tick });
  expect(plainText(state, SMALLEST)).toMatch(/\+- +-\+ *\n.* ! .*\n +\+- +-\+/);
});

test("fires side by side all count down, in fewer words where they must", () => {
  const state = scene("____2_2_2_2_2_2_____");
  for (const fire of state.fires) fire.size = 9.5;
  const warnings = plainText(state, SMALLEST).match(/DANGER 5|!5!/g);
  expect(warnings).toHaveLength(6);
  expect(new Set(warnings).size).toBe(2);
});

test("two streaks take the room of the forest's bar, but not of its line", () => {
  const state = scene(ONE_FIRE, { forest: "50%", streaks: "yes" }, { seats: 2 });
  for (const plane of state.planes) plane.streak = 17;
  expect(picture(game, state, SMALLEST, NO_COLOR, [0, 1])[0])
    .toMatch(/^ FOREST 100%\|50\| +STREAK 1 17 x4 2 17 x4 $/);
});

test("the gauges lose their names to fit 14 columns", () => {
  const within = (state, room) =>
    game.gauges(state, ASCII, 0, room).map(({ text }) => text).join("");
  const gusty = (tank) => {
    const state = withPlane(scene("2___~~~", { wind: 4, tank }), { charges: 6 });
    state.wind.speed = -24;
    return state;
  };
  expect(within(gusty(4), 14)).toBe("[####] <<< R6");
  expect(within(gusty(8), 14)).toBe("[8/8] <<< R6");
  expect(within(gusty(4), 21)).toBe("[####] WIND <<< RET 6");
  expect(within(scene(), 14)).toBe("WATER [###]");
});
