// The settings that make a set a competition, and what is said about faulty ones.
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { phaseAt, termsOf, termsText } from "../../src/engine/competition.ts";
import { finish } from "../../src/engine/work.ts";
import { loadLevelSet } from "../../src/store/levels/level-files.ts";
import { competitionKey, findCompetitions } from "../../src/store/progress/competitions.ts";
import { fingerprint } from "../../src/store/tables.ts";
import { scratchFolder, writeIn } from "../support/command.ts";
import { cupText, TERMS } from "./support.ts";

const NONE = Object.fromEntries(Object.keys(TERMS).map((key) => [key, undefined]));

function load(text) {
  const { set, warnings } = loadLevelSet(writeIn(scratchFolder(), "cup.txt", text));
  return { set, warnings: warnings.join("\n"), terms: termsOf(set.levels) };
}

const opening = (opens) => termsOf([{ name: "", rows: [], settings: { opens } }])?.opens;

test("bare dates cover their whole UTC days", () => {
  const { terms, warnings } = load(cupText());
  const moments = ["15T23:59:59.999", "16T00:00", "18T23:59:59.999", "19T00:00"];
  expect(moments.map((each) => phaseAt(terms, Date.parse(`2031-05-${each}Z`))))
    .toEqual(["coming", "open", "open", "over"]);
  expect([warnings, termsText(terms)]).toEqual([
    "",
    "seed 7, hard, 2 tries, opens 2031-05-16 00:00 UTC, closes 2031-05-18 24:00 UTC",
  ]);
  expect(load(cupText({ closes: TERMS.opens })).terms.fault).toBeUndefined();
});

test("a time with any offset is the moment that ISO 8601 says", () => {
  const two = (number) => `${number}`.padStart(2, "0");
  fc.assert(
    fc.property(
      fc.nat(4e9),
      fc.constantFrom("+", "-"),
      fc.nat(14),
      fc.nat(59),
      (at, sign, h, m) => {
        const text = `${new Date(at * 1000).toISOString().slice(0, 19)}${sign}${two(h)}:${two(m)}`;
        expect(opening(text)).toBe(Date.parse(text));
      },
    ),
    { seed: 1 },
  );
  const spellings = ["2031-05-16 16:00", "2031-05-16T16:00:00.000Z", "2031-05-16t18:00+0200"];
  expect(new Set(spellings.map(opening))).toEqual(new Set([Date.parse("2031-05-16T16:00Z")]));
});

test.each([
  [{ closes: "2031-02-30" }, "", "closes", ":6:9: warning: closes must be a real date"],
  [{ opens: "2031-05-16T25:00" }, "", "opens", ":5:8: warning: opens must be a real date"],
  [{ closes: "2031-05-15" }, "", "closes", ":6:9: warning: closes must be later than opens"],
  [{ tries: 0 }, "", "tries", "tries must be a whole number from 1"],
  [{ difficulty: "hrad" }, "", "difficulty", 'did you mean "hard"?'],
  [{ tries: "2\ntries: 3" }, "", "tries", "already set on line 7"],
  [{}, "seed: 8\n", "seed", ':14:7: warning: level 1 of this set says "seed: 7"'],
])(
  "%j %j loads with a warning, and puts the competition on hold",
  (changes, second, fault, said) => {
    const { terms, warnings } = load(cupText(changes, second));
    expect(warnings).toContain(said);
    expect([terms.fault, phaseAt(terms, Date.parse("2031-05-17"))]).toEqual([fault, "faulty"]);
  },
);

test("an old file that holds anything under these keys is a plain set, with its fingerprint", () => {
  const plain = load(cupText(NONE)).set;
  const old = load(cupText({ ...NONE, difficulty: "fiendish", seed: "sunflower" }));
  expect(old.terms).toBeUndefined();
  expect([old.set, load(cupText()).set].map(({ levels }) => fingerprint(levels)))
    .toEqual([fingerprint(plain.levels), fingerprint(plain.levels)]);
});

test("levels that only differ in their difficulty are a plain set", () => {
  expect(load(cupText({ ...NONE, difficulty: "easy" }, "difficulty: hard\n")).terms)
    .toBeUndefined();
  expect(load(cupText({ ...NONE, difficulty: "easy", seed: "oak" })).terms).toBeUndefined();
});

test("new dates or tries leave it the same competition, and a new seed, difficulty or rule does not", () => {
  const keyOf = (...changes) => {
    const { set, terms } = load(cupText(...changes));
    return competitionKey(set, terms);
  };
  expect(keyOf({ closes: "2031-06-01", opens: undefined, tries: 5 })).toBe(keyOf());
  const others = [
    keyOf({ seed: 8 }),
    keyOf({ difficulty: "easy" }),
    keyOf({}, "moving-exit: yes\n"),
  ];
  expect(new Set([keyOf(), ...others]).size).toBe(4);
});

test("files and folders are found, and again once they have changed", () => {
  const folder = scratchFolder();
  writeIn(folder, "cup.txt", cupText());
  writeIn(folder, "plain.txt", cupText(NONE));
  writeIn(folder, "broken.txt", "game: pacmaze\ntries: 1\n");
  writeIn(folder, join("series", "1.txt"), cupText(NONE));
  writeIn(folder, join("series", "2.txt"), cupText({ tries: 4 }));
  const found = () =>
    finish(findCompetitions(folder)).map(({ entry, terms }) => [entry, terms.tries]);
  expect(found()).toEqual([["cup.txt", 2], ["series", 4]]);
  writeIn(folder, "cup.txt", cupText({ tries: 10 }));
  expect(found()).toEqual([["cup.txt", 10], ["series", 4]]);
});
