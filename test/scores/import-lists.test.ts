import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scoreReport } from "../../src/commands/score-report.ts";
import { finish } from "../../src/engine/work.ts";
import { appendPairs, readPairs } from "../../src/store/score-import/pairs.ts";
import { openScoreboard } from "../../src/store/scoreboard/board.ts";
import { scratchFolder, writeIn } from "../support/command.ts";
import { scoreLine } from "../support/levels.ts";

const read = (text) => readPairs(text.split("\n"), "invaders");
const pairs = ({ entries }) => entries.map(({ name, score }) => `${name} ${score}`);

test.each([
  "ABC, 1200",
  "abc,1200",
  "  Abc ;  1200  ",
  "ABC\t1200",
  "ABC 1200",
  "ABC: 1200",
  "ABC - 1200",
  "ABC.....1200",
  '"ABC","1200"',
  "ABC, 1,200",
  "ABC, 001200,",
  "1. ABC, 1200",
  "1200, ABC",
  "ABC, 1200.0",
  "ABC;1200,00",
  "ABC;1.200,00",
  'ABC,"1,200.00"',
  "ABC;1’200",
  "ABC, +1200",
  "ABC, 1.200000E+03",
  "ABC，１２００",
  ",ABC,,1200,,",
  "1,ABC,1200",
  "| ABC | 1200 |",
  "'ABC', 1200",
  "ABC,1200,2024-01-02 10:30",
])("the import line %j is ABC with 1200", (line) => {
  expect(read(line)).toEqual({ entries: [{ name: "ABC", score: 1200 }], skipped: [] });
});

test.each([
  "ABC, 0",
  "ABC, 1.2E+03",
  "Top 10",
  "# saved 2024",
  "ABCD, 12",
  "ABC, -5",
  "ABC, 12.5",
  "ABC,",
  "1200",
  "A, 1, 2",
  "ABC, 1e99",
  `A, ${"9".repeat(20)}`,
])(
  "the import line %j is skipped",
  (line) => expect(read(line)).toMatchObject({ entries: [], skipped: [{ line: 1 }] }),
);

test("every import line is an entry, or skipped, or blank", () => {
  const line = fc.string({ unit: fc.constantFrom(...'aB1 0,.;-\t"ß\x1b'), maxLength: 12 });
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const { entries, skipped } = readPairs(lines, "invaders");
      expect(entries.length + skipped.length).toBe(
        lines.filter((each) => !/^[\s,;"]*$|^\s*---[-\s]*$/.test(each)).length,
      );
      for (const { name } of entries) expect(name).toMatch(/^[^\x1ba-z]{1,3}$/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ["a third column", "Name,Score,Level\nABC,120,350\n007,50,2"],
  ["an empty column", "Name,Score,\nABC,120,\n007,50,"],
  ["an unnamed index", ",name,score\n0,ABC,120.0\n1,007,50.0"],
  ["the score first", "Points;Player\n120;ABC\n50;007"],
  ["a rank and a gap", "Rank\tInitials\t\tHigh score\n7\tABC\t\t120\n8\t007\t\t50"],
  ["spaces", "Name  Score  Level\nABC     120    350\n007      50      2"],
  ["a spreadsheet's extras", 'sep=;\nName;Score\n;\nABC;120\n="007";50\n;'],
  ["a cell of several lines", 'Name,Score,Note\nABC,120,"one,\nX, 5\n""two"""\n007,50,'],
  ["Markdown", "| Name | Score |\n|---|---:|\n| ABC | 120 |\n| 007 | 50 |"],
  ["a repeated heading", "Name,Score\nABC,120\nScore,Name\n50,007"],
  ["no heading and the score first", "120,ABC\n50,007"],
])("a table with %s is read whole", (_form, text) => {
  const found = read(text);
  expect([pairs(found), found.skipped]).toEqual([["ABC 120", "007 50"], []]);
});

test.each([
  ["A;12.000\nB;1.250", ["A 12000", "B 1250"]],
  ["A,12.000\nB,1250.000", ["A 12", "B 1250"]],
  ["ABC, 12.000", ["ABC 12000"]],
  ["1 A, 100\nBOB, 90", ["1 A 100", "BOB 90"]],
  ["1 A, 100\n2 BOB, 90", ["A 100", "BOB 90"]],
  ["1 200 ABC", ["ABC 1200"]],
  ["A, 60\nB, 40\nSUM, 100", ["A 60", "B 40", "SUM 100"]],
  ["TOP 100\nBOB 90", ["TOP 100", "BOB 90"]],
  ["1200, ABC\n007, 50", ["ABC 1200", "007 50"]],
  ["A, 12,000\nB, 5,000", ["A 12000", "B 5000"]],
  ["Name,Score\nA,12,500", ["A 12500"]],
  ['"A,B",5\n"A""B",6', ["A,B 5", 'A"B 6']],
])("%j is %j", (text, expected) => expect(pairs(read(text))).toEqual(expected));

test.each([
  ["A,120,350\nB,1200,35", [1, 2], "add a heading row"],
  ["A 120 350\nB 1200 35", [1, 2], "add a heading row"],
  ["Name,Score,Level\nA,1,200,3", [2], "4 cells, but the heading has 3"],
  ["Name,Score\nA,\nB,5", [2], "no score"],
  ["TOP 10\nA,5", [1], "title"],
  ["A,5\nB,0", [2], "score of 0"],
  ["Game,Name,Score\npacmaze,A,5\ninvaders,B,6", [2], "--game pacmaze"],
])("of %j the lines %j are named", (text, lines, cause) => {
  expect(read(text).skipped)
    .toEqual(lines.map((line) => ({ line, reason: expect.stringContaining(cause) })));
});

test.each(["score", "date"])("our own listing for people, by %s, is refused", (sort) => {
  const path = writeIn(scratchFolder(), "scores.jsonl", scoreLine({ game: "pacmaze" }));
  const text = [...finish(scoreReport(openScoreboard(path), { sort }, "table")).lines].join("\n");
  expect(() => read(text)).toThrow("--csv");
});

test("what the first release imported is not imported again", () => {
  const id = createHash("sha256").update('["invaders","ABC",1200]1').digest("hex").slice(0, 16);
  const line = scoreLine({ id, score: 1200, level: "imported", date: null });
  const path = writeIn(scratchFolder(), "scores.jsonl", line);
  expect(appendPairs(path, "invaders", read("abc, 1200\nxyz, 5").entries)).toBe(1);
});

test("any name of up to three characters is imported as it is written", () => {
  const name = fc.string({ unit: fc.constantFrom(..."A1 #'=-+１"), minLength: 1, maxLength: 3 })
    .filter((text) => text === text.trim());
  const points = fc.constantFrom("100", "1,200", "12.000", "012,345");
  fc.assert(
    fc.property(name, points, (name, points) => {
      expect(read(`${name}, ${points}`).entries)
        .toEqual([{ name, score: Number(points.replace(/\D/, "")) }]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
