import { appendFileSync, existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scoreReport } from "../../src/commands/score-report.ts";
import { causeOf } from "../../src/store/files.ts";
import { readImport } from "../../src/store/score-import.ts";
import { appendScores, scoreName } from "../../src/store/scores.ts";
import { openScoreboard } from "../../src/store/tables.ts";
import { ROOT, scratchFolder, writeIn } from "../support/command.ts";
import { scoreLine } from "../support/levels.ts";

const TABLE = { game: "invaders", level: "built-in", difficulty: "normal", rules: 1 };
const listed = (path, query = {}) =>
  JSON.parse([...scoreReport(path, query, "json").lines].join(""));

test("the version-1 file opens whole", () => {
  const path = join(ROOT, "test/fixtures/scores-v1.jsonl");
  expect(scoreReport(path, {}, "json").skipped.count).toBe(0);
  expect(listed(path).map(({ game, level, name, score }) => `${game} ${level} ${name} ${score}`))
    .toEqual([
      "firefighter built-in from 3 É 4100",
      "invaders built-in ABC 1290",
      "invaders imported OLD 1200",
      "pacmaze Two Rings ??? 340",
    ]);
});

test("a file re-saved with a byte-order mark, CRLF and no last newline loses nothing", () => {
  const text = `\ufeff${scoreLine({ score: 1 })}\n${scoreLine({ score: 2 })}`.trimEnd().replaceAll(
    "\n",
    "\r\n",
  );
  const path = writeIn(scratchFolder(), "scores.jsonl", text);
  expect(scoreReport(path, {}, "json").skipped.count).toBe(0);
  appendScores(path, [JSON.parse(scoreLine({ score: 3 }))]);
  expect(listed(path).map(({ score }) => score)).toEqual([3, 2, 1]);
});

test("whatever bytes a file ends in, it keeps them and the next score is read", () => {
  const folder = scratchFolder();
  const rubbish = fc.oneof(
    fc.uint8Array(),
    fc.nat(140).map((cut) => new TextEncoder().encode(scoreLine().slice(0, cut))),
  );
  fc.assert(
    fc.property(rubbish, (bytes) => {
      const path = writeIn(folder, "scores.jsonl", bytes);
      appendScores(path, [JSON.parse(scoreLine({ score: 777 }))]);
      expect(listed(path)[0].score).toBe(777);
      expect([...readFileSync(path).subarray(0, bytes.length)]).toEqual([...bytes]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("what two imports at once have both appended counts once", () => {
  const lines = [1, 2].map((score) => scoreLine({ score, level: "imported", date: null })).join("");
  const path = writeIn(scratchFolder(), "scores.jsonl", lines + lines);
  expect(listed(path).map(({ score }) => score)).toEqual([2, 1]);
  expect(openScoreboard(path).scoresIn({ ...TABLE, level: "imported" })).toHaveLength(2);
});

test("an endless line is skipped as one line", () => {
  const path = writeIn(scratchFolder(), "scores.jsonl", `${"x".repeat(700_000)}\n${scoreLine()}`);
  expect(scoreReport(path, {}, "json").skipped).toEqual({ count: 1, lines: [1] });
  expect(listed(path)).toHaveLength(1);
});

test.skipIf(!existsSync("/dev/full"))("a full disk is named as the cause", () => {
  const path = join(scratchFolder(), "scores.jsonl");
  symlinkSync("/dev/full", path);
  let cause;
  try {
    appendScores(path, [JSON.parse(scoreLine())]);
  } catch (error) {
    cause = causeOf(error);
  }
  expect(cause).toBe("the disk is full");
});

test("the top of a table and a name's ranks agree with sorting everything", () => {
  const folder = scratchFolder();
  const entries = fc.array(fc.record({ name: fc.constantFrom("A", "B"), score: fc.nat(9) }), {
    size: "medium",
  });
  fc.assert(
    fc.property(entries, fc.integer({ min: 1, max: 6 }), (scores, top) => {
      const all = scores.map((fields, index) => ({ ...fields, id: `${index}` }));
      const path = writeIn(folder, "scores.jsonl", all.map(scoreLine).join(""));
      const ranked = all.toSorted((a, b) => b.score - a.score).map((each, index) => ({
        ...each,
        rank: index + 1,
      }));
      expect(listed(path, { top })).toMatchObject(ranked.slice(0, top));
      expect(listed(path, { top, name: "a" })).toMatchObject(
        ranked.filter(({ name }) => name === "A").slice(0, top),
      );
    }),
    { seed: 1 },
  );
});

test("the scoreboard follows what others append, also a line that arrives in pieces", () => {
  const path = join(scratchFolder(), "scores.jsonl");
  const board = openScoreboard(path);
  const seen = () => board.scoresIn(TABLE).map(({ score }) => score);
  expect(seen()).toEqual([]);
  const line = scoreLine({ score: 5 });
  const after = [line.slice(0, 40), line.slice(40, -1), "\n", scoreLine({ score: 9 })].map(
    (piece) => {
      appendFileSync(path, piece);
      return seen();
    },
  );
  expect(after).toEqual([[], [5], [5], [9, 5]]);
  rmSync(path);
  expect(seen()).toEqual([]);
});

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
])("the import line %j is ABC with 1200", (line) => {
  expect(readImport([line])).toEqual({ entries: [{ name: "ABC", score: 1200 }], skipped: [] });
});

test.each([
  "Name, Score",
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
  (line) => expect(readImport([line])).toMatchObject({ entries: [], skipped: [{ line: 1 }] }),
);

test("every import line is an entry, or skipped, or blank", () => {
  const line = fc.string({ unit: fc.constantFrom(...'aB1 0,.;-\t"ß\x1b'), maxLength: 12 });
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const { entries, skipped } = readImport(lines);
      expect(entries.length + skipped.length).toBe(lines.filter((each) => each.trim()).length);
      for (const { name } of entries) expect(name).toMatch(/^[^\x1ba-z]{1,3}$/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a letter and its separate accent are one character of a name", () => {
  expect(scoreName("zoe\u0301")).toBe("ZOÉ");
});
