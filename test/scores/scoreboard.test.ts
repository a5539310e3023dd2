import {
  appendFileSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scoreReport } from "../../src/commands/score-report.ts";
import { finish } from "../../src/engine/work.ts";
import { openScoreboard } from "../../src/store/scoreboard/board.ts";
import { scratchFolder, writeIn } from "../support/command.ts";
import { scoreLine } from "../support/levels.ts";

const TABLE = { game: "invaders", level: "built-in", difficulty: "normal", rules: 1 };
const parsed = ({ lines }) => JSON.parse([...lines].join(""));
const points = (board) => board.scoresIn(TABLE).map(({ score }) => score);

/** A board on the scores from 1 to `count`, of which it has read nothing yet. */
function boardOf(count, fields = () => ({})) {
  const line = (_, at) => scoreLine({ score: at + 1, ...fields(at) });
  const path = writeIn(
    scratchFolder(),
    "scores.jsonl",
    Array.from({ length: count }, line).join(""),
  );
  // An edit within the same tick of the system's clock would leave the date as it is.
  utimesSync(path, 1, 1);
  return { path, board: openScoreboard(path) };
}

test("tables, ranks and ids agree with sorting the lines that count", () => {
  const folder = scratchFolder();
  const entry = fc.record({
    id: fc.nat(40).map(String),
    edit: fc.nat(3),
    name: fc.constantFrom("A", "É"),
    score: fc.nat(9),
    difficulty: fc.constantFrom("easy", "normal", "normal"),
  });
  const entries = fc.array(entry, { maxLength: 120, size: "max" });
  fc.assert(
    fc.property(entries, fc.integer({ min: 1, max: 14 }), fc.nat(120), (all, top, cut) => {
      const path = writeIn(folder, "scores.jsonl", all.slice(0, cut).map(scoreLine).join(""));
      const board = openScoreboard(path);
      board.scoresIn(TABLE);
      appendFileSync(path, all.slice(cut).map(scoreLine).join(""));
      const byId = new Map();
      const order = (a, b) => a === b ? 0 : a < b ? -1 : 1;
      const merit = (a, b) => b.score - a.score || order(a.name, b.name) || order(a.id, b.id);
      const edits = (a, b) => b.edit - a.edit || (a.edit && merit(a, b));
      for (const each of all.toSorted(edits)) if (!byId.has(each.id)) byId.set(each.id, each);
      const tables = ["easy", "normal"].map((wanted) =>
        [...byId.values()].filter(({ difficulty, score }) => difficulty === wanted && score > 0)
          .sort(merit)
      );
      expect(board.scoresIn(TABLE).map((each) => ({ edit: 0, ...each }))).toMatchObject(
        tables[1].slice(0, 10),
      );
      expect(board.tables().map(({ count }) => count))
        .toEqual(tables.map(({ length }) => length).filter(Boolean));
      for (const [id, score] of byId) expect({ edit: 0, ...board.find(id) }).toMatchObject(score);
      for (const name of [undefined, "é"]) {
        const expected = tables.flatMap((scores) =>
          scores.map(({ id, name }, at) => ({ id, name, rank: at + 1 }))
            .filter((each) => !name || each.name === "É").slice(0, top)
        );
        expect(parsed(finish(scoreReport(board, { top, names: name && [name] }, "json"))))
          .toMatchObject(expected);
      }
    }),
    { seed: 1 },
  );
});

test("it follows what others append, also a line that arrives in pieces", () => {
  const path = join(scratchFolder(), "scores.jsonl");
  const board = openScoreboard(path);
  expect([points(board), board.isCurrent(), board.problem()]).toEqual([[], true, undefined]);
  const line = scoreLine({ score: 5 });
  const pieces = [line.slice(0, 40), line.slice(40, -1), "\n", scoreLine({ score: 9 })];
  const after = pieces.map((piece) => {
    appendFileSync(path, piece);
    return [points(board), board.reading().skipped.count];
  });
  expect(after).toEqual([[[], 1], [[5], 0], [[5], 0], [[9, 5], 0]]);
  rmSync(path);
  expect(points(board)).toEqual([]);
});

test("a question reads only a part of a long file, and an append is not read from the start", () => {
  const { path, board } = boardOf(12_000);
  expect(points(board)[0]).toBeLessThan(2000);
  expect(board.isCurrent()).toBe(false);
  const progress = [...board.catchUp()];
  expect(progress.length).toBeGreaterThan(15);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect([points(board)[0], board.isCurrent()]).toEqual([12_000, true]);
  appendFileSync(path, scoreLine({ score: 99_999 }));
  expect(points(board).slice(0, 2)).toEqual([99_999, 12_000]);
});

test("lines that are dear to read, each with a new table, are taken fewer at a time", () => {
  const { board } = boardOf(2000, (at) => ({ seed: 2000 - at }));
  expect(board.tables().length).toBeLessThan(200);
  finish(board.catchUp());
  expect(board.tables().map(({ seed }) => seed))
    .toEqual(Array.from({ length: 2000 }, (_, at) => at + 1));
  expect(board.tables()[0]).toMatchObject({ count: 1, latest: Date.UTC(2026, 2, 4, 5, 6, 7) });
});

test("works may be interleaved and dropped, while scores are restated", () => {
  const { path, board } = boardOf(20_000, (at) => ({ name: at % 2 ? "A" : "B" }));
  const dropped = board.catchUp();
  dropped.next();
  finish(board.catchUp());
  const earlier = scoreReport(board, { names: ["a"], top: 2 }, "json");
  expect(earlier.next().done).toBe(false);
  appendFileSync(path, scoreLine({ id: "idA20000", name: "A", score: 1, edit: 1 }));
  const later = finish(scoreReport(board, { names: ["a"], top: 2 }, "json"));
  const ranks = (report) => parsed(report).map(({ rank, score }) => [rank, score]);
  expect(ranks(finish(earlier))).toEqual([[1, 20_000], [3, 19_998]]);
  expect(ranks(later)).toEqual([[2, 19_998], [4, 19_996]]);
  expect(points(board)).toEqual(Array.from({ length: 10 }, (_, at) => 19_999 - at));
});

const edited = (path, from, to) => readFileSync(path, "utf8").replace(from, to);

test.each([
  ["replaced", 9000, (path) => {
    writeFileSync(`${path}.new`, edited(path, ":1000,", ":9000,") + scoreLine({ id: "new" }));
    renameSync(`${path}.new`, path);
  }],
  [
    "edited to the same size",
    9000,
    (path) => writeFileSync(path, edited(path, ":1000,", ":9000,")),
  ],
  [
    "edited to a larger size",
    90_000,
    (path) => writeFileSync(path, edited(path, ":10,", ":90000,")),
  ],
  ["edited and added to", 9000, (path) => {
    writeFileSync(path, edited(path, ":5900,", ":9000,") + scoreLine({ id: "new" }));
  }],
  ["truncated", 7, (path) => writeFileSync(path, scoreLine({ score: 7 }))],
])("a file that was %s is read anew", (_how, best, change) => {
  const { path, board } = boardOf(6000);
  finish(board.catchUp());
  expect(points(board)[0]).toBe(6000);
  change(path);
  finish(board.catchUp());
  expect(points(board)[0]).toBe(best);
});

test("a listing never shows the lines of another file", () => {
  const { path, board } = boardOf(3);
  const report = finish(scoreReport(board, {}, "json"));
  writeFileSync(path, edited(path, /^.*\n/, ""));
  expect(() => parsed(report)).toThrow("changed while it was being read");
  expect(points(board)).toEqual([3, 2]);
});
