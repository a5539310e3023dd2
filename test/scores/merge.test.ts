import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { lineOf } from "../../src/store/scores.ts";
import { ROOT, scratchFolder } from "../support/command.ts";
import { MODES_FILE, newHome } from "./support.ts";

const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
const name = fc.constantFrom(
  "A",
  "ZOÉ",
  "語",
  "007",
  "=1",
  "'=1",
  '"',
  "A,B",
  ";",
  "+",
  "[",
  "A B",
  "NAN",
);
const table = fc.constantFrom(
  {},
  { rules: 1 },
  { game: "escape", seed: 0 },
  { level: '-a, "b"; c', set: "0000000000000001" },
  { level: "null", set: "0000000000000001" },
  { mode: "daily", day: "2026-03-04" },
  { mode: "rush", together: "coop", players: 2, bots: 1 },
);
/** Few points and dates, so that many are tied. */
const score = fc.tuple(
  table,
  fc.record({
    id: fc.oneof(fc.stringMatching(/^[01e]{12}$/), fc.uuid()),
    name,
    score: fc.integer({ min: 1, max: 3 }),
    date: fc.constantFrom(null, "2026-03-04T05:06:07.000Z", "2026-03-04T05:06:08.090Z"),
    team: maybe(fc.array(name, { minLength: 2, maxLength: 3 })),
    guest: maybe(fc.constant(true)),
    medals: maybe(fc.constantFrom("-g", "sb")),
    edit: maybe(fc.nat(2)),
  }),
).map(([table, own]) => {
  const usual = { game: "pacmaze", level: "built-in", difficulty: "easy", rules: 2 };
  return { ...usual, ...table, ...own, ticks: own.date ? 60 : undefined };
});
const scores = fc.uniqueArray(score, {
  selector: ({ id }) => id,
  minLength: 1,
  size: "+1",
  maxLength: 30,
});

test.each(["--csv", "--json", "the file"])(
  "importing %s changes nothing, here or elsewhere",
  (form) => {
    const parent = scratchFolder();
    fc.assert(
      fc.property(scores, (all) => {
        const [home, other] = [newHome(all.map(lineOf).join(""), parent), newHome("", parent)];
        const file = home.file();
        const text = form === "the file" ? file : home.run("scores", "--all", form).stdout;
        expect(home.take(text))
          .toEqual({ stdout: `Imported 0 scores; ${all.length} already there.\n`, stderr: "" });
        other.take(text);
        expect([home.file(), other.all()]).toEqual([file, home.all()]);
      }),
      { seed: 1, numRuns: 20 },
    );
  },
);

test("homes that remove and rename end with the same tables, however they merge", () => {
  const parent = scratchFolder();
  const which = fc.nat(2);
  const deed = fc.oneof(
    fc.record({ home: which, from: which }),
    fc.record({ home: which, remove: fc.nat(5) }),
    fc.record({ home: which, rename: fc.nat(5), name }),
  );
  fc.assert(
    fc.property(scores, fc.array(deed), fc.infiniteStream(fc.boolean()), (all, deeds, coins) => {
      const share = () => all.filter(() => coins.next().value).map(lineOf).join("");
      const homes = [0, 1, 2].map(() => newHome(lineOf(all[0]) + share(), parent));
      const gone = [];
      for (const { home, from, remove, rename, name } of deeds) {
        const { id } = all[(remove ?? rename ?? 0) % all.length];
        if (from !== undefined) homes[home].take(homes[from].file());
        else if (name) homes[home].run("scores", "rename", id, name);
        else if (!homes[home].run("scores", "remove", id).error) gone.push(id);
      }
      const files = homes.map((home) => home.file());
      const fresh = newHome("", parent);
      files.forEach((file) => fresh.take(file));
      const expected = fresh.all();
      const facts = (listed) => listed.map(({ id, name }) => id + name).sort();
      expect(facts(expected)).toEqual(facts(newHome(files.join(""), parent).all()));
      for (const [at, home] of homes.entries()) {
        for (const step of [1, 2]) home.take(files[(at + step) % 3]);
        expect(home.all()).toEqual(expected);
      }
      const settled = homes[0].file();
      homes[0].take(homes[1].file());
      expect(homes[0].file()).toBe(settled);
      expect(expected.filter(({ id }) => gone.includes(id))).toEqual([]);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("equal scores of a list keep its order, through a rename and into another home", () => {
  const home = newHome();
  home.take("ZED, 100\nMAX, 100\nANN, 100\n");
  home.run("scores", "rename", home.all()[0].id, "ZOE");
  const copies = [home.file(), home.run("scores", "--csv").stdout].map((text) => {
    const other = newHome();
    other.take(text);
    return other;
  });
  for (const each of [home, ...copies]) {
    expect(each.all().map(({ name }) => name)).toEqual(["ZOE", "MAX", "ANN"]);
  }
});

test("a stored order outranks that of the file", () => {
  const home = newHome(readFileSync(join(ROOT, "test/fixtures/scores-v1-order.jsonl"), "utf8"));
  expect(home.all().map(({ name }) => name)).toEqual(["ZED", "ANN"]);
});

test("a long score file is merged in parts, and a long export is refused by its limit", () => {
  const usual = { game: "escape", level: "built-in", difficulty: "easy", rules: 2, date: null };
  const line = (at, more) => lineOf({ ...usual, id: `a${at}`, name: "A", score: at + 1, ...more });
  const lines = Array.from({ length: 10_050 }, (_, at) => line(at));
  const home = newHome(line(0) + line(1));
  expect(home.take(lines.join("") + line(0, { removed: true })).stdout)
    .toBe("Imported 10048 scores; 1 removed; 1 already there.\n");
  expect(home.take(releaseCsv({}).padEnd(25 * 1024 * 1024, "\n")).error)
    .toMatch(/limit of 24 MiB\. A scores.jsonl/);
});

test("--name does not stop the import of a list, as in the first release", () => {
  expect(newHome().take("ABC, 12\n", "--name", "ZZ")).toEqual({
    stdout: "Imported 1 score into invaders.\n",
    stderr: expect.stringContaining("--name is for a replay"),
  });
});

const RELEASE_HEADING = "id,rank,game,name,score,level,difficulty,date\n";
const releaseRow = ({ id = "3fa91c07be", score = 1290, date = "2026-03-04T08:40:00.000Z" } = {}) =>
  `${id},1,invaders,ABC,${score},built-in,normal,${date}\n`;
const releaseCsv = (...rows) => RELEASE_HEADING + rows.map(releaseRow).join("");

test("the first release's score file, CSV and JSON are read, under its rules", () => {
  const file = readFileSync(join(ROOT, "test/fixtures/scores-v1.jsonl"), "utf8");
  const expected = newHome(file).json("scores", "--level", "built-in");
  const { id, rank, game, name, score, level, difficulty, date } = expected[0];
  const json = JSON.stringify(
    [{ id, rank, game, name, score, level, difficulty, date, set: null }],
    null,
    2,
  );
  for (const text of [file, releaseCsv({ date }), json]) {
    const home = newHome();
    home.take(text);
    expect(home.json("scores", "--level", "built-in")).toEqual(expected);
  }
});

test.each([
  ["semicolons and CRLF", (csv) => csv.replaceAll(",", ";").replaceAll("\n", "\r\n")],
  ["tabs in UTF-16", (csv) => Buffer.from(`\ufeff${csv.replaceAll(",", "\t")}`, "utf16le")],
  ["Latin-1", (csv) => Buffer.from(csv, "latin1")],
  ["a title and a total", (csv) => `Our scores,,,\n,,,\n${csv}Total,,,,39600\n`],
  ["every cell quoted", (csv) => csv.replace(/[^,\n]+/g, '"$&"')],
  ["the columns reversed", (csv) => csv.replace(/.+/g, (row) => row.split(",").reverse().join())],
  ["TRUE and Invaders", (csv) => csv.replace("true", "TRUE").replaceAll("invaders", "Invaders")],
  ["thousands", (csv) => csv.replace(",12400,", ',"12,400",').replace(",5200,", ",5.200,")],
  [
    "an ID and a name as numbers",
    (csv) => csv.replace("012345678901,", "1.23457E+10,").replace(",007,", ",7,"),
  ],
  ["days with the month first", (csv) => csv.replace(/,2026-03-0(\d),/g, ",3/$1/2026,")],
  ["days with the day first", (csv) => csv.replace(/,2026-03-0(\d),/g, ",0$1/03/26,")],
])("our CSV saved with %s gives the same scores", (_how, saved) => {
  const [home, other] = [newHome(MODES_FILE), newHome()];
  expect(other.take(saved(home.run("scores", "--all", "--csv").stdout)).error).toBeUndefined();
  expect(other.all()).toEqual(home.all());
});

test.each([
  ["2026-03-25 08:40:00", "08:40"],
  ["25.03.2026 08:40", "08:40"],
  ["3/25/26 8:40 PM", "20:40"],
  ["25/03/2026 12:40 am", "00:40"],
  ['"Mar 25, 2026"', "12:00"],
  ["25-Mar-26", "12:00"],
  ["2026/3/25 09:40+01:00", "08:40"],
  ["46106.25", "06:00"],
])("the date %s is read", (date, time) => {
  const home = newHome();
  home.take(releaseCsv({ date }));
  expect(home.all()).toMatchObject([{ date: `2026-03-25T${time}:00.000Z` }]);
});

test("the order of day and month is taken from the other rows, or from --dates", () => {
  const dayOf = (rows, ...words) => {
    const home = newHome();
    home.take(releaseCsv({ date: "03/04/2026" }, ...rows), ...words);
    return home.all()[0].date.slice(0, 10);
  };
  expect(dayOf([{ id: "b", score: 1, date: "13/04/2026" }])).toBe("2026-04-03");
  expect(dayOf([{ id: "b", score: 1, date: "04/13/2026" }])).toBe("2026-03-04");
  expect(dayOf([], "--dates", "dmy")).toBe("2026-04-03");
});

test.each([
  [releaseCsv({}, { id: "b", date: "03/04/2026" }), /:3: .*2026-04-03 or 2026-03-04.*--dates/],
  [releaseCsv({}, { id: "b", date: "soon" }), /:3: .*"soon" is no date/],
  [releaseCsv({}, { id: "1.23457E+09" }), /:3: .*lost digits/],
  [releaseCsv({}, { id: "b", score: "1.3E+03" }), /:3: .*may have been rounded/],
  [releaseCsv({}, { id: "b", score: "1,290" }), /:3: .*9 cells/],
  [releaseCsv({}, {}).slice(0, -45), /:3: .*cells/],
  [releaseCsv({}).replace("invaders", "chess"), /:2: .*game "chess"/],
  [releaseCsv({}).replace("game,", "").replace("invaders,", ""), /:1: .*no "game" column/],
  [`// Ours\n[{"score":5,"difficulty":"easy"}]`, /:1: .*not a score/],
  [releaseCsv({}).replace("level", "stage"), /:1: .*no "level" column/],
  [`[\n${MODES_FILE.split("\n")[0]},\n{"id":"b"}\n]`, /:3: .*no game/],
  [`[\n${MODES_FILE.split("\n")[0]},\n`, /:2: .*cut short/],
])("of a faulty export, nothing is imported (%#)", (text, cause) => {
  const home = newHome();
  expect(home.take(text)).toMatchObject({
    stderr: expect.stringMatching(cause),
    error: expect.stringContaining("nothing was imported"),
  });
  expect(home.file()).toBe("");
});

test("an ID that a spreadsheet has changed still finds its score, or gets its zeros back", () => {
  const home = newHome();
  home.take(releaseCsv({ id: "123456789" }));
  for (const id of ["1.23457E+08", '"123,456,789"', ""]) {
    expect(home.take(releaseCsv({ id, date: "4 Mar 2026" })).stdout).toContain("1 already there");
  }
  expect(home.all()).toMatchObject([{ id: "0123456789" }]);
});

test("a damaged line of a score file loses nothing else, and --game takes one game's", () => {
  const home = newHome();
  const torn = Buffer.from('{"v":1,"name":"É').subarray(0, -1);
  const { stdout, stderr } = home.take(
    Buffer.concat([torn, Buffer.from(`\n${MODES_FILE}`)]),
    "--game",
    "escape",
  );
  expect([stdout, stderr]).toEqual([
    "Imported 2 scores; 7 of other games left out; 1 line skipped.\n",
    expect.stringContaining(":1: skipped"),
  ]);
  expect(home.all().map(({ name }) => name)).toEqual(["BOB", "ZOÉ"]);
});
