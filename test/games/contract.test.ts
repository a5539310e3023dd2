// What the cabinet relies on, for every game and every built-in level.
import { describe, expect, test } from "vitest";
import { createBot } from "../../src/engine/bots.ts";
import { DIFFICULTIES } from "../../src/engine/game.ts";
import { playThrough } from "../../src/engine/playback.ts";
import { recordTick, startRecording } from "../../src/engine/replay.ts";
import { checksum, startRun, stepRun } from "../../src/engine/run.ts";
import { GAMES } from "../../src/games/list.ts";
import { createFrame, frameRows } from "../../src/graphics/frame.ts";
import { textWidth } from "../../src/graphics/text.ts";
import { builtInSet } from "../../src/store/level-files.ts";
import { ASCII, picture, UNICODE } from "../support/scenes.ts";
import { WATCHES } from "./watches.ts";

const LOOKS = [ASCII, UNICODE, { unicode: true, color: false, effects: false }];
const SIZES = [[1, 1], [3, 40], [200, 2], [47, 22], [80, 22], [119, 22], [120, 34], [200, 53], [
  500,
  198,
]];

function setupOf(game, first, seed = 1, difficulty = "normal") {
  return {
    levels: builtInSet(game).levels,
    first,
    difficulty,
    seed,
    rules: game.revisions.length,
    seats: 1,
  };
}

function play(run, kind, ticks) {
  const player = createBot(kind, run.setup.seed);
  for (let tick = 0; tick < ticks && run.outcome === "playing"; tick++) {
    stepRun(run, [player(run, 0)]);
  }
  return run;
}

function frozen(value) {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

describe.each(GAMES.map((game) => [game.about.id, game]))("%s", (id, game) => {
  const { levels } = builtInSet(game);

  test("has at least eight levels, each with a name and a hint, and no flaw", () => {
    expect(levels.length).toBeGreaterThanOrEqual(8);
    expect(new Set(levels.map(({ name }) => name)).size).toBe(levels.length);
    for (const level of [...levels, game.about.starter]) {
      expect(game.readLevel(level).flaws).toEqual([]);
    }
    for (const level of levels) expect(level.settings.hint).toMatch(/^[ -~]{10,56}$/);
  });

  test("what it says about itself fits the screens", () => {
    const { tagline, instructions, guide } = game.about;
    expect(tagline).toMatch(/^[ -~]{1,28}$/);
    expect(instructions.join("\n")).toMatch(/^([ -~]{0,74}\n){0,4}[ -~]{1,74}$/);
    for (const look of LOOKS) {
      expect(guide(look).length).toBeLessThanOrEqual(8);
      expect(
        guide(look).filter(({ sprite, note }) =>
          sprite.width > 12 || sprite.height > 2 || note.length > 23
        ),
      )
        .toEqual([]);
    }
  });

  test.each([[80, 24], [120, 36], [200, 55], [500, 200]])(
    "spans two thirds of %ix%i",
    (width, height) => {
      const rows = picture(game, play(startRun(game, setupOf(game, 0)), "auto", 200).state, {
        width,
        height: height - 2,
      });
      const used = rows.filter((row) => row.trim());
      const across = Math.max(...used.map((row) => row.trimEnd().length)) -
        Math.min(...used.map((row) => row.search(/\S/)));
      const down = rows.findLastIndex((row) => row.trim()) - rows.findIndex((row) => row.trim()) +
        1;
      expect(across / width).toBeGreaterThanOrEqual(2 / 3);
      expect(down / height).toBeGreaterThanOrEqual(2 / 3);
    },
  );

  describe.each(levels.map(({ name }, first) => [name, first]))("%s", (_name, first) => {
    test("the same seed and buttons give the same run", () => {
      const recording = startRecording(game, setupOf(game, first));
      const player = createBot("random", 1);
      for (let tick = 0; tick < 1500; tick++) recordTick(recording, [player(recording.run, 0)]);
      const again = playThrough(game, setupOf(game, first), recording.presses).run;
      expect(checksum(again)).toBe(checksum(recording.run));
      expect(again.state).toEqual(recording.run.state);
      expect(checksum(play(startRun(game, setupOf(game, first, 2)), "random", 1500))).not.toBe(
        checksum(again),
      );
    });

    test("its state survives a JSON round trip in mid-game", () => {
      const run = play(startRun(game, setupOf(game, first)), "auto", 200);
      for (let leg = 0; leg < 3; leg++) {
        const copy = { ...run, state: JSON.parse(JSON.stringify(run.state)) };
        expect(JSON.stringify(play(copy, "auto", 400).state)).toBe(
          JSON.stringify(play(run, "auto", 400).state),
        );
      }
    });

    test("drawing and the autopilot change nothing, at any size", () => {
      const run = play(startRun(game, setupOf(game, first)), "auto", 700);
      const state = frozen(structuredClone(run.state));
      expect(game.autopilot(frozen({ ...state, rng: { state: 7 } }))).toBe(game.autopilot(state));
      for (const look of LOOKS) {
        expect(textWidth(game.gauges(state, look).map(({ text }) => text).join("")))
          .toBeLessThanOrEqual(30);
        for (const [width, height] of first === 0 ? SIZES : SIZES.slice(0, -1)) {
          const frame = createFrame({ width, height });
          game.renderer(frame, look).draw(state, frame);
          const text = frameRows(frame).join("");
          if (!look.unicode) expect(text).toMatch(/^[ -~]*$/);
          expect(textWidth(text)).toBe(width * height);
        }
      }
    });

    test("long random play never throws, leaves the field or gets an actor stuck", () => {
      const frame = createFrame({ width: 80, height: 22 });
      for (let seed = 1, played = 0; played < 15_000; seed++) {
        const run = startRun(game, setupOf(game, first, seed, DIFFICULTIES[seed % 3]));
        const player = createBot("random", seed);
        const watch = WATCHES[id]();
        for (; run.outcome === "playing" && run.tick < 6000; played++) {
          stepRun(run, [player(run, 0)]);
          const fault = run.ready === 0 && watch(run.state);
          if (fault) expect.fail(`seed ${seed}, tick ${run.tick}: ${fault}`);
          if (run.tick % 97 === 0) game.renderer(frame, LOOKS[seed % 3]).draw(run.state, frame);
        }
        expect(
          JSON.stringify(
            run.state,
            (_key, value) => Number.isNaN(value) ? expect.fail("NaN") : value,
          ),
        ).toBeTruthy();
      }
    });
  });
});
