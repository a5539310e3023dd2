import { readFileSync } from "node:fs";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scoreReport } from "../../src/commands/score-report.ts";
import { finish } from "../../src/engine/work.ts";
import { GAMES } from "../../src/games/list.ts";
import { runSetup } from "../../src/store/attempt.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { openScoreboard, wholeReading } from "../../src/store/scoreboard/board.ts";
import { appendScores, scoreName } from "../../src/store/scores.ts";
import { tableKey, tableOf } from "../../src/store/tables.ts";
import { IN_MEMORY, ROOT, scratchFolder, writeIn } from "../support/command.ts";
import { scoreLine } from "../support/levels.ts";

const TABLE = { game: "invaders", level: "built-in", difficulty: "normal", rules: 1 };
const report = (path, query = {}, format = "json") =>
  finish(scoreReport(openScoreboard(path), query, format));
const listed = (path, query) => JSON.parse([...report(path, query).lines].join(""));
const fileWith = (...lines) => writeIn(scratchFolder(), "scores.jsonl", lines.join(""));

test("the version-1 file opens whole", () => {
  const path = join(ROOT, "test/fixtures/scores-v1.jsonl");
  expect(report(path).skipped.count).toBe(0);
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
  expect(report(path).skipped.count).toBe(0);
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
  expect(report(path).skipped).toEqual({ count: 1, lines: [1] });
  expect(listed(path)).toHaveLength(1);
});

test("a letter and its separate accent are one character of a name", () => {
  expect(scoreName("zoe\u0301")).toBe("ZOÉ");
});

test.each([
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16 with CRLF", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["Latin-1", (text) => Buffer.from(text, "latin1")],
  ["CR for a newline", (text) => text.replaceAll("\n", "\r")],
])("a file re-saved in %s keeps its scores, and takes new ones", (_form, saved) => {
  const text = scoreLine({ name: "ZOÉ", score: 2 }) + scoreLine({ name: "ÅSA", score: 1 });
  const path = writeIn(scratchFolder(), "scores.jsonl", saved(text));
  expect(report(path).skipped.count).toBe(0);
  appendScores(path, [JSON.parse(scoreLine({ name: "語", score: 3 }))]);
  expect(listed(path).map(({ name }) => name)).toEqual(["語", "ZOÉ", "ÅSA"]);
  expect(report(path).skipped.count).toBe(0);
});

test("the same line twice is one score, also among a name's rivals", () => {
  const line = scoreLine({ score: 9 });
  const path = fileWith(line, scoreLine({ name: "LOW", score: 5 }), line);
  expect(listed(path).map(({ rank, score }) => [rank, score])).toEqual([[1, 9], [2, 5]]);
  expect(listed(path, { names: ["low"] })).toMatchObject([{ rank: 2 }]);
});

test("null in an optional field reads as absent", () => {
  const nulls = { set: null, rules: null, seed: null, edit: null, date: null };
  const path = fileWith(scoreLine({ score: 2 }), scoreLine({ score: 1, ...nulls }));
  expect(report(path).skipped.count).toBe(0);
  expect(listed(path).map(({ rank }) => rank)).toEqual([1, 2]);
});

test.each([{ edit: -1 }, { edit: "1" }, { seed: 1.5 }, { set: 7 }])("%j is damage", (fields) => {
  expect(report(fileWith(scoreLine(fields))).skipped).toEqual({ count: 1, lines: [1] });
});

test("a restated score takes its new name, and keeps its place among equals", () => {
  const path = fileWith();
  const first = { ...TABLE, id: "a", name: "???", score: 5, date: null };
  appendScores(path, [first, { ...first, id: "b", name: "B" }, { ...first, name: "A", edit: 1 }]);
  expect(listed(path).map(({ name }) => name)).toEqual(["A", "B"]);
});

test("a score of 0 makes no table, but can be found", () => {
  const path = fileWith(scoreLine({ id: "nil", score: 0 }));
  const board = openScoreboard(path);
  expect([listed(path), board.tables(), board.scoresIn(TABLE)]).toEqual([[], [], []]);
  expect(board.find("nil")).toMatchObject({ score: 0 });
});

test("a chosen seed has its own table, after the ordinary one", () => {
  const set = builtInSet(GAMES.find(({ about }) => about.id === "escape"));
  const setup = runSetup(set, { first: 0, difficulty: "normal", seed: 7 });
  const path = fileWith();
  appendScores(
    path,
    [10, 7, undefined, 0].map((seed) => (
      { ...tableOf(set, setup, seed), id: `${seed}`, name: "A", score: 5, date: null }
    )),
  );
  expect(listed(path).map(({ seed, rank }) => [seed, rank]))
    .toEqual([[null, 1], [0, 1], [7, 1], [10, 1]]);
  expect([...report(path, {}, "table").lines]).toContain("Escape: built-in, normal, seed 7");
  expect([...report(path, {}, "csv").lines].map((line) => line.split(",")[9]))
    .toEqual(["seed", "", "0", "7", "10"]);
});

test("two versions of a level are told apart, and a former name still finds its table", () => {
  const path = fileWith(
    scoreLine({ score: 1, level: "Old", set: "aaaa" }),
    scoreLine({ score: 2, level: "Hills", set: "bbbb" }),
    scoreLine({ score: 3, level: "Hills", set: "aaaa" }),
  );
  expect([...report(path, {}, "table").lines].filter((line) => line.startsWith("Invaders")))
    .toEqual(["Invaders: Hills #aaaa, normal, rules 1", "Invaders: Hills #bbbb, normal, rules 1"]);
  expect(listed(path, { level: "old" }).map(({ score }) => score)).toEqual([3, 1]);
});

test("a line reads the same however its JSON is laid out, and whatever has damaged it", () => {
  const folder = scratchFolder(IN_MEMORY);
  const text = fc.string({ unit: fc.constantFrom(...'aaa"\\,:}]É語'), maxLength: 2 });
  const number = fc.oneof({ arbitrary: fc.nat(20), weight: 6 }, fc.maxSafeInteger());
  const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
  const moment = fc.date({ min: new Date(0), max: new Date(4e12), noInvalidDate: true });
  const kind = fc.record({
    v: fc.constant(1),
    game: fc.constant("escape"),
    name: fc.constantFrom("A", "É", "A,", "}"),
    level: text,
    difficulty: fc.constant("easy"),
    seed: maybe(fc.nat(1)),
    team: maybe(fc.array(text, { maxLength: 2 })),
    guest: maybe(fc.boolean()),
  });
  const own = fc.record({
    id: fc.oneof(text, fc.stringMatching(/^[\da-f]{1,18}$/)),
    score: number,
    date: fc.option(fc.oneof(text, moment.map((date) => date.toISOString()))),
    ticks: maybe(number),
    edit: maybe(number),
    order: maybe(number),
    medals: maybe(fc.stringMatching(/^[gsb-]{0,18}$/)),
  });
  const damage = fc.option(fc.tuple(fc.nat(220), fc.constantFrom("", ...'0 9,"}-')), { freq: 2 });
  const idIn = (rows, row, bytes = new Uint8Array(16)) => [rows.copyId(row, bytes, 0), bytes];
  const rowsOf = (lines) => {
    const board = openScoreboard(writeIn(folder, "scores.jsonl", lines.join("")));
    const { index: { rows, byNumber }, skipped } = finish(wholeReading(board));
    return [
      skipped,
      Array.from({ length: rows.last }, (_, at) => at + 1).map((row) => [
        [idIn(rows, row), rows.statementOf(row), rows.timeOf(row), rows.ticksOf(row)],
        [
          rows.medalsOf(row),
          rows.players[rows.playerOf(row)],
          tableKey(byNumber[rows.tableOf(row)]),
        ],
      ]),
    ];
  };
  fc.assert(
    fc.property(kind, fc.array(fc.tuple(own, damage), { minLength: 8 }), (shared, all) => {
      const lines = all.map(([fields, damage]) => {
        const line = JSON.stringify({ ...fields, ...shared });
        return `${damage ? [...line].toSpliced(damage[0], 1, damage[1]).join("") : line}\n`;
      });
      // Nothing is skimmed from a line that starts with a space. Both files have the same offsets.
      const [skipped, rows] = rowsOf(lines.map((line) => ` ${line}`));
      expect(rowsOf(lines.map((line) => `${line}\n`))[1]).toEqual(rows);
      expect(rowsOf(lines)[0]).toEqual(skipped);
    }),
    { seed: 1, numRuns: 200 },
  );
});
