import { Buffer } from "node:buffer";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { writeCampaign, writeNative } from "../../src/levels/native.ts";
import { readLevelFile } from "../../src/levels/read.ts";
import { MEDALS, valueOf } from "../../src/levels/settings.ts";
import { fingerprint } from "../../src/store/tables.ts";
import { SCRIPTED_GAMES } from "./support.ts";

const file = (header, game = "coins") => `game: ${game}\n${header}\n---\n.$$.$\n`;
const read = (text) => readLevelFile(Buffer.from(text), SCRIPTED_GAMES, "file").levels[0];
const problemsOf = (text) =>
  read(text).problems.map(({ line, column, severity, message }) =>
    `${line}:${column} ${severity}: ${message}`
  );

describe("a script line", () => {
  test.each([
    ["at 20s: rain", "clock", 1200, "rain", ""],
    ["AT 20 S : RAIN  3", "clock", 1200, "rain", "3"],
    ["  at 1:30: rain: 2 // heavy", "clock", 5400, "rain", "2"],
    ["at 1,5s = gold rush", "clock", 90, "gold-rush", ""],
    ["at 2 min:Gold_Rush no", "clock", 7200, "gold-rush", "no"],
    ["at 0: rain // at once", "clock", 0, "rain", ""],
    ["at 2 left: say Here: they come // {bold}", "left", 2, "say", "Here: they come // {bold}"],
    ["at 1 coin left: say :)", "left", 1, "say", ":)"],
    ["at 5:say 3 more", "clock", 300, "say", "3 more"],
  ])("%s", (line, on, at, action, argument) => {
    const { game, text, problems } = read(file(line));
    expect(problems).toEqual([]);
    expect(text.script).toEqual([{ on, at, action, argument }]);
    expect(read(writeNative(game.about, text)).text).toEqual(text);
  });

  test("counts turns in a game of turns", () => {
    const { game, text } = read(
      file("at 20 turns: say a\nat 1 Turn: say b\nat 20: say c", "steps"),
    );
    expect(text.script.map(({ at, argument }) => at + argument)).toEqual(["20a", "1b", "20c"]);
    expect(writeCampaign(game.about, [text])).toContain("at 20 turns: say a\nat 1 turn: say b\n");
  });

  test("may stand on top, or right above the grid", () => {
    const { text } = read("at 1s: rain\ngame: coins\nat 2s: rain\n.$$\n");
    expect(text).toMatchObject({ name: "file", script: [{ at: 60 }, { at: 120 }], rows: [".$$"] });
  });

  test("leaves a title that starts with At alone", () => {
    expect(read("At 10 Downing Street\ngame: coins\n.$$\n"))
      .toMatchObject({ name: "At 10 Downing Street", problems: [] });
    const { text, problems } = read("At 5: The Showdown\ngame: coins\n.$$\n");
    expect(text).toEqual({ name: "At 5: The Showdown", settings: {}, rows: [".$$"] });
    expect(problems).toMatchObject([{ severity: "warning", line: 1, column: 7 }]);
  });

  test.each([
    ["at 20s: rian", /^2:9 error: unknown action "rian": did you mean "rain"\?/],
    ["at 20s: earthquake", /^2:9 error: .*use say, rain or gold-rush/],
    ["at 20s: trapdoor", /^2:9 error: "trapdoor" is an action of Steps, not of Coins/],
    ["at 20s: rain 99", /^2:14 error: rain must be a whole number from 1 to 9, not "99"/],
    ["at 20s:", /^2:8 error: nothing happens/],
    ["at 20s: say", /^2:9 error: there is nothing to say/],
    ["at 20s rain", /^2:8 error: a colon is missing.*"at 20s: rain"/],
    ["at 1:30 say Look: rain", /^2:9 error: a colon is missing.*"at 1:30: say Look: rain"/],
    ["at 20s - rain", /^2:10 error: a colon is missing.*"at 20s: rain"/],
    ["say: Hello", /^2:1 warning: this script line has no time.*"at 20s: say \.\.\."/],
    ["at 0 left: say Done", /^2:1 warning: this line may never be seen.*"at 1 left"/],
    ["outro: Bye", /^2:1 warning: .*did you mean "ending"/],
    ["intro: It was dark\nand the wind rose", /^3:1 error: .*the intro .* on one line/],
    ["at rain", /^2:4 error: the time is missing: write "at 20s: rain"/],
    ["at: rain", /^2:1 warning: this script line has no time/],
    ["20s: rain", /^2:1 error: .*"at 20s: \.\.\."/],
    ["at 20 turns: rain", /^2:4 error: Coins counts seconds, not turns: write "at 20s"/],
    ["at 2 lfet: rain", /^2:4 error: .*did you mean "at 2 left"/],
    ["at 2 ghosts left: rain", /^2:4 error: Coins counts coins/],
    ["at 1.5 left: rain", /^2:4 error: the coins left must be a whole number/],
    ["at -5s: rain", /^2:4 error: the time must be from 0 seconds to 6 hours/],
    ["time-limit: 1:00\nat 60s: rain", /^3:1 warning: this line never comes.*60s/],
    ["at 4 left: rain", /^2:1 warning: the coins never fall to 4.*starts with 3/],
    [`at 1s: say ${"x".repeat(71)}`, /^2:12 warning: .* cut to 70/],
    [`at 1s: say ${"x".repeat(201)}`, /^2:12 error: .*the limit is 200/],
    [`at 1s: say ${"x ".repeat(100_000)}`, /^2:1 error: .*limit .* 200/],
    [Array(201).fill("at 1s: rain").join("\n"), /^202:1 error: .*201 lines, and the limit is 200/],
  ])("mistake %#", (header, problem) => {
    expect(problemsOf(file(header))).toEqual([expect.stringMatching(problem)]);
  });

  test("may speak when none are left, if it also acts then", () => {
    expect(problemsOf(file("at 0 left: say More!\nat 0 left: rain"))).toEqual([]);
  });

  test("has every mistake named in one go", () => {
    expect(problemsOf(`${file("at 20s: sya hi\nat 3 left: say hi", "steps")}at 2: say x\n`))
      .toEqual([
        '2:4 error: Steps counts turns, not seconds: write "at 20 turns"',
        '2:9 error: unknown action "sya": did you mean "say"?',
        '3:4 error: Steps has nothing to count down: write "at 20 turns"',
        "6:1 error: a script line goes above the grid: move it up",
      ]);
  });
});

describe("the settings of every game", () => {
  test.each(["1000 2000 3000", "1000,2000,3000", "1,000 / 2,000 / 3,000", "1000; 2000; 3000 // !"])(
    "medals: %s",
    (raw) => expect(valueOf(read(file(`medals: ${raw}`)).text, MEDALS)).toEqual([1000, 2000, 3000]),
  );

  test("keep their words whole", () => {
    expect(read(file('intro: "Run" // now\nending: Done\ncampaign: Saga')).text.settings)
      .toEqual({ intro: '"Run" // now', ending: "Done", campaign: "Saga" });
  });

  test("never stop a level from loading", () => {
    const header = `medals: 3 2 1\nintro: a\nintro: b\nending: ${"x".repeat(201)}`;
    const { text, problems } = read(file(header));
    expect(Object.keys(text.settings)).toEqual(["intro", "ending"]);
    expect(text.settings.intro).toBe("a");
    expect(problems.map(({ line }) => line)).toEqual([2, 4, 5]);
  });
});

test("a fingerprint changes with what a script does, and not with words or medals", () => {
  const printOf = (header) => fingerprint([read(file(header)).text]);
  const words = "intro: a\nending: b\ncampaign: c\nmedals: 1 2 3\nat 1s: say d";
  expect(printOf(words)).toBe(printOf(""));
  expect(printOf(`${words}\nAT 0:01: Rain`)).toBe(printOf("at 1s: rain"));
  const others = ["", "at 1s: rain", "at 2s: rain", "at 1s: rain 2", "at 1 left: rain"];
  expect(new Set(others.map(printOf)).size).toBe(others.length);
});

describe.each(SCRIPTED_GAMES.map(({ about }) => [about.id, about]))("in %s", (id, about) => {
  const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });

  test("any script is read as it was written", () => {
    const moment = fc.oneof(
      fc.record({ on: fc.constant("clock"), at: fc.nat(about.counted ? 1_296_000 : 100_000) }),
      fc.record({ on: fc.constant(about.counted ? "left" : "clock"), at: fc.nat(3) }),
    );
    const unit = fc.constantFrom(..."ab9 :=/,\"'é…😀#", "say", "at 1s");
    const words = fc.string({ unit }).map((text) => text.trim()).filter(Boolean);
    const deed = fc.oneof(
      words.map((argument) => ({ action: "say", argument })),
      fc.constantFrom("", "no").map((argument) => ({
        action: about.scriptActions.at(-1).key,
        argument,
      })),
    );
    const cue = fc.tuple(moment, deed).map(([when, what]) => ({ ...when, ...what }));
    holds(fc.array(cue, { minLength: 1 }), (script) => {
      const text = { name: "Any", settings: {}, rows: [".$$.$"], script };
      expect(read(writeNative(about, text)).text).toEqual(text);
    });
  });

  test("any script line is a cue that can be written again, or has its mistake on its line", () => {
    const pieces = '1|0|:30|,5|-| | |:|: |=|s|min| left| turns|say |rain|trapdoor|//|"|😀|\t';
    holds(fc.string({ unit: fc.constantFrom(...pieces.split("|")), maxLength: 7 }), (rest) => {
      const line = `at 1${rest}`;
      const { text, problems } = read(file(line, id));
      for (const problem of problems) {
        expect(problem.line).toBe(2);
        expect(problem.column).toBeGreaterThan(0);
        expect(problem.column).toBeLessThanOrEqual([...line].length + 1);
      }
      if (!text) return void expect(problems).not.toEqual([]);
      expect(text.script).toHaveLength(1);
      expect(read(writeNative(about, text)).text).toEqual(text);
    });
  });
});
