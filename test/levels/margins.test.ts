// What stands above, under or beside a grid is never silently a part of it.
import { Buffer } from "node:buffer";
import { describe, expect, it } from "vitest";
import { bytesOf, readDraft } from "../../src/screens/editor/draft.ts";
import { problemsIn, read } from "./support.ts";

const MAZE = "#######\n#P...o#\n#.###.#\n#..G..#\n#.###.#\n#.....#\n#######\n";
const LEVELS = {
  "a bare maze": ["", MAZE],
  "a Berkeley maze": ["", MAZE.replaceAll("#", "%")],
  "an open maze": ["game: pacmaze\n", "P..........\n.##.....##.\n...........\n"],
  "pacmaze": ["game: pacmaze\n---\n", MAZE],
  "escape": ["game: escape\n", "########\n#P.....E\n########\n"],
  "invaders": ["game: invaders\n---\n", "CCCCC\nAA.AA\n"],
  "firefighter": ["game: firefighter\n", "  2\nTTTT_H_~~T1T\n"],
};
const SIZES = [
  "W H",
  "H W",
  "WxH",
  "W x H",
  "W×H",
  "W,H",
  "W, H",
  "W;H",
  "W\tH",
  "(W, H)",
  "W by H",
  "W\nH",
  "H\nW",
  "W H\n",
  "  W H",
  "# W H",
  "W H 4",
  "width W\nheight H",
  "rows H cols W",
  "H rows, W columns",
  "size W H",
  "N=W M=H",
];
const SKIPPED = expect.stringMatching(/warning: this line of numbers is no row of the grid/);
const KEPT = expect.stringMatching(/warning: this line of numbers is read as a part/);

describe.each(Object.entries(LEVELS))("%s", (_, [header, grid]) => {
  const clean = read(header + grid).text;
  const written = (form) => form.replace("W", clean.rows[0].length).replace("H", clean.rows.length);

  it("has a size line named, and skipped unless the level has settings and plays with it", () => {
    for (const size of SIZES.map(written)) {
      for (const source of [`${header}${size}\n${grid}`, `${header}${grid}${size}\n`]) {
        if (header && read(source).height > clean.rows.length) {
          expect(read(source).text, source).toBeDefined();
          expect(problemsIn(source), source).toContainEqual(KEPT);
          continue;
        }
        expect(read(source).text, source).toEqual(clean);
        expect(problemsIn(source), source).toEqual(size.trim().split("\n").map(() => SKIPPED));
      }
    }
  });

  it("says so if its rows are numbered", () => {
    const rows = grid.trimEnd().split("\n");
    const source = header + rows.map((row, y) => `${y + 1} ${row}`).join("\n");
    if (header && !grid.startsWith("P")) expect(problemsIn(source)[0]).toMatch(/rows are numbered/);
    else expect(read(source).text).toBeUndefined();
  });
});

describe("round a walled maze", () => {
  const { rows } = read(MAZE).text;

  it.each([
    ["a title, then a size", `Old Maze\n7 7\n${MAZE}`, "Old Maze"],
    ["a size, then a title", `7 7\nOld Maze\n${MAZE}`, "Old Maze"],
    ["a size as settings", `width: 7\nheight = 7\n${MAZE}`, "file"],
    ["a size that is wrong", `5 6\n${MAZE}`, "file"],
    ["one number", `N=7\n${MAZE}`, "file"],
    ["a count", `${MAZE}20\n`, "file"],
    ["a ruler at both ends", `1234567\n${MAZE}1234567\n`, "file"],
  ])("%s is skipped", (_, source, name) => {
    expect(read(source).text).toMatchObject({ name, rows });
    expect(problemsIn(source)).toContainEqual(SKIPPED);
  });

  it.each([
    [`11\n${MAZE}`, /^1:1 warning: this line of numbers is read as a part/],
    [`FAST\n${MAZE}`, /^1:1 warning: this line is outside the walls/],
    [`${MAZE}_______\n`, /^8:1 warning: this line is outside the walls/],
    [`game: pacmaze\n~~~~~~~\n${MAZE}`, /^2:1 warning: this line is outside the walls/],
    ["game: escape\n#####\n#P..E\n#####\n.....", /^5:1 warning: this line is outside the walls/],
    [MAZE.replaceAll("\n", "\n\n"), /^2:1 warning: every second line is blank/],
    [MAZE.replace(/./g, "$& "), /^1:1 warning: every second column is blank/],
    [MAZE.split("\n", 7).map((row, y) => `${y + 1}${row}${y + 1}`).join("\n"), /rows are numbered/],
  ])("%j is named", (source, problem) => {
    expect(problemsIn(source)).toContainEqual(expect.stringMatching(problem));
  });
});

it.each([
  ["teleports in the top row", "game: pacmaze", ["1   1", ".P..."]],
  ["teleports beyond the wall", "game: pacmaze", ["1 2  ", "#####", "1P..2", "#####"]],
  ["teleports above gaps", "game: pacmaze", ["1       1", " ### ### ", ".P.....G.", ".##.#.##."]],
  ["teleports under gaps", "game: pacmaze", [".P...", " ### ", "1   1"]],
  ["teleports down the side", "game: pacmaze", ["1.P.1", "2...2"]],
  ["fires in the top row", "game: firefighter", ["2   1", "T_H_T"]],
  ["fires that happen to count", "game: firefighter", ["1    ", "T 2TT"]],
  ["fires on rock", "game: firefighter", ["2    ", "#####"]],
])("keeps %s", (_, header, rows) => {
  expect(read([header, ...rows].join("\n"))).toMatchObject({ text: { rows }, problems: [] });
});

it("keeps a number above the settings as the title", () => {
  expect(read(`2048\ngame: pacmaze\n${MAZE}`)).toMatchObject({ name: "2048", problems: [] });
});

it("keeps a skipped line out of the editor's grid, and in its file", () => {
  const bytes = Buffer.from(`game: pacmaze\n7 7\n${MAZE}22\n`);
  const draft = readDraft(bytes);
  expect(draft.cells).toHaveLength(7);
  expect(Buffer.from(bytesOf(draft))).toEqual(bytes);
});
