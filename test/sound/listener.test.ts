import { expect, test } from "vitest";
import { DOWN, FIRE, NONE, RIGHT } from "../../src/engine/buttons.ts";
import { stepRun } from "../../src/engine/run.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { COMMON } from "../../src/sound/cues/common.ts";
import { Listener, TABLES } from "../../src/sound/listener.ts";
import { newAttempt } from "../../src/store/attempt.ts";
import { loadLevelSet } from "../../src/store/levels/level-files.ts";
import { scratchFolder, writeIn } from "../support/command.ts";
import { LEVELS } from "../support/levels.ts";
import { startScene } from "../support/scenes.ts";

function runOf(level, choices = {}) {
  const { set } = loadLevelSet(writeIn(scratchFolder(), "level.txt", level));
  return newAttempt(set, { first: 0, difficulty: "normal", seed: 1, ...choices }).recording.run;
}

/** The names of the cues that `own` hears while `press` plays. */
function heard(run, press, { ticks = 1000, own = [0], speed = 1 } = {}) {
  const listener = new Listener();
  const table = Object.entries({ ...COMMON, ...TABLES[run.game.about.id] });
  const names = [];
  while (run.tick < ticks && run.outcome === "playing") {
    const events = Array.from({ length: speed }, () => stepRun(run, press(run))).flat();
    for (const cue of listener.cues(run, events, own)) {
      names.push(table.find(([, cues]) => cues.includes(cue))[0]);
    }
  }
  return names;
}

const autopilot = ({ game, state }) => [game.autopilot(state, 0)];

test.each([[55, 52], [22, 28], [8, 16], [1, 5]])(
  "%i aliens march to a note every %i ticks",
  (count, gap) => {
    const state = startScene(invaders, "AAAAAAAAAAA\n".repeat(5));
    state.aliens.length = count;
    const beats = [];
    while (beats.length < 3) {
      const beat = invaders.step(state, [NONE]).find(({ kind }) => kind === "step");
      if (beat) beats.push([state.clock, beat.nth]);
    }
    expect(beats).toEqual([[1, 0], [1 + gap, 1], [1 + 2 * gap, 2]]);
  },
);

test("a room is heard step by step", () => {
  const run = runOf("game: escape\n---\n#####\n#P  E\n#####\n");
  const keys = [NONE, DOWN, RIGHT, RIGHT, RIGHT];
  expect(heard(run, ({ tick }) => [keys[tick] ?? NONE]))
    .toEqual(["start", "blocked", "step", "step", "pickup exit", "clear", "won"]);
});

test("a maze is heard bite by bite, its fruit too, and so is its loss", () => {
  expect(heard(runOf(LEVELS.shaft), autopilot))
    .toEqual(["start", "pellet", "pickup", "pellet", "clear", "won"]);
  expect(heard(runOf(LEVELS.doomed), () => [NONE])).toEqual(["start", "death", "lost"]);
});

test("a power pellet frightens the ghosts audibly, until they recover", () => {
  const run = runOf(
    "game: pacmaze\nfrightened: 4\n---\n########\n#Po#G..#\n#.####.#\n#......#\n########\n",
  );
  expect([...new Set(heard(run, () => [RIGHT], { ticks: 400 }))])
    .toEqual(expect.arrayContaining(["pickup power", "threat fright", "threat recovery"]));
});

test("water is heard falling, missing and hissing on a fire", () => {
  expect(heard(runOf(LEVELS.blaze), () => [FIRE]))
    .toEqual(expect.arrayContaining(["shot", "miss", "hit"]));
});

test("the saucer hums, and each of the last ten seconds ticks", () => {
  const level = LEVELS.range.replace("saucer: no\n", "time-limit: 12\nat 1s: saucer\n");
  const names = heard(runOf(level), () => [NONE]);
  expect(names).toContain("threat saucer");
  expect(names.filter((name) => name === "hurry")).toHaveLength(10);
});

test.each(["coop", "race"])(
  "in a %s, another's shots are not heard, and one march is",
  (together) => {
    const hears = (seat) =>
      heard(runOf(LEVELS.range, { seats: 2, together }), () => [NONE, FIRE], {
        ticks: 110,
        own: [seat],
      });
    expect(hears(0)).toEqual(["start", "step"]);
    expect(hears(1)).toEqual(["start", "shot", "step"]);
  },
);

test("only the winner of a race hears the fanfare", () => {
  const last = (seat) =>
    heard(runOf(LEVELS.door, { seats: 2, together: "race" }), () => [NONE, RIGHT], {
      ticks: 9999,
      own: [seat],
    }).at(-1);
  expect([last(0), last(1)]).toEqual(["lost", "won"]);
});

test("a run at double speed is silent", () => {
  expect(heard(runOf(LEVELS.range), () => [FIRE], { ticks: 200, speed: 2 })).toEqual([]);
});
