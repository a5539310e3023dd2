import { describe, expect, test } from "vitest";
import { FIRE, NONE, RIGHT } from "../../src/engine/buttons.ts";
import { escape } from "../../src/games/escape/game.ts";
import { createFrame, frameRows } from "../../src/graphics/frame.ts";
import { aboutInPlay } from "../../src/screens/play/key-hints.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { closingWords } from "../../src/ui/picture/banner.ts";
import { RunPicture } from "../../src/ui/picture/run-picture.ts";
import { hall, newRace, pass, walk } from "../games/races.ts";
import { newRecording, playOn } from "../games/runs.ts";
import { SHIPPED_GAMES } from "../games/shipped.ts";
import { smallestGame } from "../games/smallest-game.ts";
import { ASCII } from "../support/scenes.ts";

const NAMES = ["ANN", "BOB", "CAT", "DAN"];
const FIELD = { name: "Meadow", settings: {}, rows: ["....", "....", "....", "...$"] };
const DEN = { name: "Den", settings: {}, rows: ["########", "E..P..M#", "########"] };

function shown(
  run,
  own,
  { names = NAMES, width = 80, height = 24, beside = "", look = ASCII } = {},
) {
  const frame = createFrame({ width, height });
  new RunPicture().drawRun(frame, run, look, { own, names }, [{ text: beside, ink: 1 }]);
  return frameRows(frame);
}

/** The smallest game, with these seats and a gauge of 30 columns. */
function staged(seats, choices = {}) {
  const game = {
    ...smallestGame,
    about: { ...smallestGame.about, hasLives: true },
    status: (state) => ({ ...smallestGame.status(state), seats, limit: 0 }),
    gauges: (_state, _look, seat) =>
      [`FUEL${seat + 1} `, "########", "  AMMO ", "#########"].map((text) => ({ text, ink: 1 })),
  };
  const recording = newRecording(game, [FIELD, FIELD], { seats: seats.length, ...choices });
  pass(recording, recording.run.ready);
  return recording;
}

const rich = (lives) => ({ score: 999999, lives });

describe("a shared field", () => {
  test("lists four seats with wide names and six digits in 80 columns, and marks one's own", () => {
    const { run } = staged([3, 2, 0, 1].map(rich));
    const rows = shown(run, [1], { names: Array(4).fill("日本語") });
    expect(rows[0]).toMatch(/SCORE 3999996 .*FUEL2 .*LIVES 2/);
    expect(rows[23]).toMatch(
      /^ 1 日本語 999999 x3 +>2 日本語 999999 x2 +3 日本語 999999 OUT +4 日本語 999999 x1/,
    );
  });

  test("does without names, and shows a name as text", () => {
    const { run } = staged([rich(1), rich(1)]);
    expect(shown(run, [0], { names: ["\x1b[m"] })[23]).toMatch(/>1 \?\[m 999999 x1 +2 999999 x1/);
  });

  test("gives two at one keyboard a gauge each, and tells the fallen when they are back", () => {
    expect(shown(staged([rich(1), rich(0)]).run, [0, 1])[0])
      .toMatch(/1 FUEL1 #+ .*2 Back next field/);
  });

  test("leaves a watcher, or a taller window, the row of hints", () => {
    const { run } = staged([rich(1), rich(1)]);
    const seatRow = (...view) => shown(run, ...view).findIndex((row) => row.includes("BOB"));
    expect([seatRow([0]), seatRow([]), seatRow([0], { height: 25 })]).toEqual([23, 22, 23]);
  });
});

describe("a rush", () => {
  test("always shows its time, and the gauges give way to the best run's pace", () => {
    const { run } = staged([rich(3)], { mode: "rush" });
    expect(shown(run, [0], { beside: "123456 AHEAD OF ME" })[0])
      .toMatch(/^ SCORE 999999 +123456 AHEAD OF ME +FUEL1 #{8} +LIVES 3 {2}TIME 3:00 $/);
  });

  test("names a new stage in the bar for a moment, and not on the field", () => {
    const recording = newRecording(escape, [hall(1), hall(5)], { mode: "rush" });
    walk(recording, [RIGHT]);
    pass(recording, 15);
    const [bar, ...field] = shown(recording.run, [0]);
    expect(bar).toMatch(/ROOM 2: Hall 5.*LEFT 179/);
    expect(field.join()).not.toContain("Hall 5");
    walk(recording, [RIGHT]);
    expect(shown(recording.run, [0])[0]).toMatch(/SCORE 1000 +TURNS 1 +PAR 5 +ROOM 2 +LEFT 178/);
  });
});

describe("a race", () => {
  test("shows places and progress, and then the finish and the time that is left", () => {
    const race = newRace([hall(4)]);
    walk(race, [RIGHT, NONE], 2);
    expect(shown(race.run, [1])[23]).toMatch(/1 ANN 1st #{8}\.{8} 50% +>2 BOB 2nd \.{16} +0%/);
    walk(race, [RIGHT, NONE], 2);
    pass(race, 60);
    expect(shown(race.run, [1])[0]).toContain("ENDS IN 0:29");
    expect(shown(race.run, [1])[23]).toContain("1 ANN 1st DONE 0:00.7");
    expect(shown(race.run, [0]).join()).toMatch(/FINISHED.*1st place/);
    pass(race, 120);
    expect(shown(race.run, [0])[0]).toContain("Watching player 2 BOB");
    expect(closingWords(playOn(race, "idle", 2000), NAMES)).toBe("PLAYER 1 ANN WINS");
  });

  test("says why a racer starts again, on their half of a split screen only", () => {
    const race = newRace([DEN]);
    walk(race, [NONE, RIGHT], 2);
    walk(race, [NONE, FIRE]);
    pass(race, 60);
    const half = (...columns) => shown(race.run, [0, 1]).map((row) => row.slice(...columns)).join();
    expect(half(40)).toMatch(/2 SCORE.*START AGAIN.*Caught by a monster/);
    expect(half(0, 40)).not.toContain("START AGAIN");
  });

  test.each([
    ["a watcher all lanes that can be read", [], { width: 160, height: 50 }, 4],
    ["a watcher the leader's in a small window", [], {}, 1],
    ["a racer the rivals' in a large window", [0], { width: 160, height: 50 }, 4],
    [
      "a racer no rival's on a slow link",
      [0],
      { width: 160, height: 50, look: { effects: false } },
      1,
    ],
  ])("shows %s", (_, own, view, lanes) => {
    const race = newRace([hall(5)], 4);
    walk(race, [NONE, NONE, RIGHT, NONE]);
    const rows = shown(race.run, own, view);
    expect(rows.join().match(/Par is 5/g)).toHaveLength(lanes);
    expect(rows[0].includes("Watching player 3 CAT")).toBe(own.length === 0 && lanes === 1);
  });

  test.each(SHIPPED_GAMES.map((game) => [game.about.id, game]))(
    "of %s is drawn in every pane, in 7 bits if asked",
    (_, game) => {
      const { levels } = builtInSet(game);
      const choices = { seats: 4, together: "race", first: levels.length - 1 };
      const { run } = newRecording(game, levels, choices);
      const views = [[[0, 1], {}], [[0], { width: 120, height: 40 }]];
      for (const [own, view] of views) {
        expect(shown(run, own, view).join("")).toMatch(/^(?=.*SCORE)(?=.*4 DAN)[ -~]+$/);
      }
    },
  );
});

test("the hints offer a step back only where there is one", () => {
  const actions = (difficulty) =>
    aboutInPlay(newRecording(escape, [hall(2)], { difficulty }).run).actions.map(({ does }) =>
      does
    );
  expect([actions("normal"), actions("hard")]).toEqual([["step", "step back"], ["step"]]);
});
