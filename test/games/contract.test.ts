// What the cabinet relies on in any game. What only the shipped games promise is in shipped.test.ts.
import { describe, expect, test } from "vitest";
import { DIFFICULTIES } from "../../src/engine/game.ts";
import { toReplay } from "../../src/engine/replay.ts";
import { restoreRun, seatsOf, snapshotOf } from "../../src/engine/run.ts";
import { GAMES } from "../../src/games/list.ts";
import { createFrame, frameRows } from "../../src/graphics/frame.ts";
import { textWidth } from "../../src/graphics/text.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { replayedRun } from "../support/replays.ts";
import { ASCII, picture, UNICODE } from "../support/scenes.ts";
import { newRecording, playOn } from "./runs.ts";
import { smallestGame } from "./smallest-game.ts";

const LOOKS = [ASCII, UNICODE, { unicode: true, color: false, effects: false }];
const SIZES = [[1, 1], [3, 40], [200, 2], [47, 22], [80, 22], [119, 22], [120, 34], [200, 53]];
const LARGEST_SIZE = [500, 198];

const CAMPAIGNS = [
  ...GAMES.map((game) => [game.about.id, game, builtInSet(game).levels]),
  ["the smallest game", smallestGame, [smallestGame.about.starter, smallestGame.generate(1)]],
];

const COUNT = expect.toSatisfy((value) => Number.isSafeInteger(value) && value >= 0);

const gaugesWidth = (game, ...rest) =>
  textWidth(game.gauges(...rest).map(({ text }) => text).join(""));
const oneTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const throughJson = (value) => JSON.parse(JSON.stringify(value));

function frozen(value) {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function refuseLostNumbers(key, value) {
  if (typeof value === "number" && !Number.isFinite(value)) expect.fail(`${key} is ${value}`);
  return value;
}

describe.each(CAMPAIGNS)("%s", (_id, game, levels) => {
  test("its levels, its starter and what it generates have no flaw", () => {
    for (const level of [...levels, game.about.starter, game.generate(7)]) {
      expect(game.readLevel(level)).toMatchObject({ level: expect.anything(), flaws: [] });
    }
  });

  test("what it says about itself fits the screens", () => {
    const { tagline, instructions, guide, together } = game.about;
    expect(tagline).toMatch(/^[ -~]{1,28}$/);
    expect(instructions.join("\n")).toMatch(/^([ -~]{0,74}\n){0,4}[ -~]{1,74}$/);
    expect(together).toContain("race");
    const isTooLarge = ({ sprite, note }) =>
      sprite.width > 12 || sprite.height > 2 || note.length > 23;
    for (const look of LOOKS) {
      expect(guide(look).length).toBeLessThanOrEqual(8);
      expect(guide(look).filter(isTooLarge)).toEqual([]);
    }
  });

  test("its revisions are plain data, and none after the first counts events", () => {
    expect(throughJson(game.revisions)).toEqual(game.revisions);
    expect(game.revisions.slice(1).flatMap(({ countedEvents }) => countedEvents)).toEqual([]);
  });

  // Earlier revisions only ever meet the levels of their own day, and golden.test.ts plays those.
  const latest = game.revisions.length;
  const starts = oneTo(latest).flatMap((rules) =>
    levels.slice(0, rules === latest ? Infinity : 1).map(({ name }, first) => [name, rules, first])
  );
  // No lane of a race knows how many others there are, so the levels take turns at that.
  const seatCounts = (together, first) =>
    together === "race" && first > 0 ? [2 + first % 3] : [2, 3, 4];
  const companies = game.about.together.flatMap((together) =>
    levels.flatMap(({ name }, first) =>
      seatCounts(together, first).map((seats) => [name, together, seats, first])
    )
  );

  // One run answers all the questions, since there are hundreds of these.
  test.each(companies)("%s keeps the contract in a %s of %i", (_name, together, seats, first) => {
    const difficulty = DIFFICULTIES[(first + seats) % DIFFICULTIES.length];
    const recording = newRecording(game, levels, { first, seats, together, difficulty });
    const { run } = recording;
    // A race's lanes play as runs of one seat do, and those are tried at length below.
    const ticks = together === "race" ? 130 : 330;
    playOn(recording, "random", ticks);
    const copy = {
      ...throughJson({ ...recording, run: null }),
      run: restoreRun(game, run.setup, snapshotOf(run)),
    };
    playOn(recording, "auto", ticks / 5);
    expect(snapshotOf(playOn(copy, "auto", ticks / 5))).toBe(snapshotOf(run));
    expect(seatsOf(run)).toMatchObject(oneTo(seats).map(() => ({ score: COUNT, lives: COUNT })));
    if (together === "race") return;
    expect(replayedRun(toReplay(recording)).state).toEqual(run.state);
    JSON.stringify(run.state, refuseLostNumbers);
    const state = frozen(structuredClone(run.state));
    const blind = frozen({ ...state, rng: undefined });
    for (let seat = 0; seat < seats; seat++) {
      const look = LOOKS[(first + seat) % LOOKS.length];
      const [width, height] = SIZES[(first + seat * seats) % SIZES.length];
      const own = [[seat], [seat], [], [0, seat]][seat];
      const text = picture(game, state, { width, height }, look, own).join("");
      expect(textWidth(text)).toBe(width * height);
      if (!look.unicode) expect(text).toMatch(/^[ -~]*$/);
      expect(gaugesWidth(game, state, look, seat)).toBeLessThanOrEqual(30);
      expect(game.autopilot(blind, seat)).toBe(game.autopilot(state, seat));
    }
  });

  describe.each(starts)("%s, rules %i, alone", (_name, rules, first) => {
    const begin = (choices) => newRecording(game, levels, { first, rules, ...choices });

    test("its state survives JSON, and the autopilot neither changes it nor reads the generator", () => {
      const recording = begin();
      function askBlind({ state, tick }) {
        if (tick % 50 !== 0 || tick > 700) return;
        const blind = frozen({ ...structuredClone(state), rng: undefined });
        expect(game.autopilot(blind, 0)).toBe(game.autopilot(state, 0));
      }
      for (const ticks of [120, 400, 400, 400]) {
        const { run, presses } = recording;
        const copy = {
          run: { ...run, state: throughJson(run.state), script: throughJson(run.script) },
          presses: throughJson(presses),
          checksums: [],
        };
        expect(JSON.stringify(playOn(copy, "auto", ticks).state))
          .toBe(JSON.stringify(playOn(recording, "auto", ticks, askBlind).state));
      }
    });

    test("drawing changes nothing, and fits any size and look", () => {
      const state = frozen(structuredClone(playOn(begin(), "auto", 700).state));
      for (const look of LOOKS) {
        expect(gaugesWidth(game, state, look, 0))
          .toBeLessThanOrEqual(30);
        for (const [width, height] of first === 0 ? [...SIZES, LARGEST_SIZE] : SIZES) {
          const text = picture(game, state, { width, height }, look).join("");
          if (!look.unicode) expect(text).toMatch(/^[ -~]*$/);
          expect(textWidth(text)).toBe(width * height);
          if (width >= 80 && height >= 22) expect(text).toMatch(/\S/);
        }
      }
    });

    test.each(DIFFICULTIES)("random play on %s keeps a sound state and status", (difficulty) => {
      const size = { width: 80, height: 22 };
      const look = LOOKS[DIFFICULTIES.indexOf(difficulty)];
      const renderer = game.renderer(size, look, [0]);
      const recording = begin({ difficulty });
      const run = playOn(recording, "random", 1500, ({ state, tick }) => {
        if (tick % 250 !== 0) return;
        JSON.stringify(state, refuseLostNumbers);
        expect(game.status(state).seats)
          .toMatchObject([{ score: COUNT, lives: COUNT }]);
        const frame = createFrame(size);
        renderer.draw(state, frame);
        expect(frameRows(frame)).toEqual(picture(game, state, size, look));
      });
      if (difficulty !== "normal") return;
      // The same seed and buttons give the same run, whatever was played between.
      playOn(begin({ seed: 2, difficulty: "hard" }), "auto", 300);
      expect(replayedRun(toReplay(recording)).state).toEqual(run.state);
    });
  });
});
