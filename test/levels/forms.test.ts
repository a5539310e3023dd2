// Levels as spreadsheets, word processors and other programs pass them on.
import { Buffer } from "node:buffer";
import { describe, expect, it } from "vitest";
import { arcade, scratchFolder, writeIn } from "../support/command.ts";
import { fixture, problemsIn, read, readAll } from "./support.ts";

const readSheet = (source) => readAll(source, { isSheet: true })[0];
const AS_TYPED = expect.stringMatching(/read as typed.*\.csv/);

const SOURCES = {
  "a bare maze": "#########\n#o..P..o#\n#.##--#.#\n .#G  #. \n#########\n",
  ...Object.fromEntries(
    ["pacmaze", "invaders", "firefighter", "escape"].map((id) => [id, fixture(`v1/${id}.txt`)]),
  ),
};

function parts(source) {
  const lines = source.replace(/\n$/, "").split("\n");
  const top = lines.indexOf("---") + 1;
  return [lines.slice(0, top), lines.slice(top)];
}

/** As a spreadsheet writes a table: padded to one width, and quoted where it must be. */
function saved(table, separator, isAllQuoted = false) {
  const width = Math.max(...table.map((cells) => cells.length));
  const field = (cell = "") =>
    cell.includes(separator) || (isAllQuoted && cell) ? `"${cell}"` : cell;
  return table.map((cells) =>
    Array.from({ length: width }, (_, x) => field(cells[x])).join(separator)
  ).join("\r\n");
}

const sheet = (separator, headerCells, isAllQuoted) => (source) => {
  const [header, rows] = parts(source);
  const cells = rows.map((row) => [...row].map((glyph) => glyph.trim()));
  return saved([...header.map(headerCells), ...cells, []], separator, isAllQuoted);
};
const eachLine = (change) => (source) => parts(source).flat().map(change).join("\n");
const inGrid = (change) => (source) => {
  const [header, rows] = parts(source);
  return [...header, ...change(rows)].join("\n");
};
const oneCell = (line) => [line];
const twoCells = (line) => line.split(": ");

const FORMS = {
  "CSV, a glyph to a cell": sheet(",", oneCell),
  "CSV with keys and values apart": sheet(",", twoCells),
  "CSV with every cell quoted": sheet(",", twoCells, true),
  "CSV with semicolons": sheet(";", oneCell),
  "CSV that names its separator": (source) => `sep=;\n${sheet(";", twoCells)(source)}`,
  "tabs, a glyph to a cell": sheet("\t", twoCells),
  "a typed header over pasted cells": inGrid((rows) => rows.map((row) => [...row].join("\t"))),
  "a column with every row quoted": eachLine((line) => `"${line}"`),
  "a column with some rows quoted": eachLine((line) => /[ ,]/.test(line) ? `"${line}"` : line),
  "a column beside an empty one": (source) =>
    saved(parts(source).flat().map((line) => [line, ""]), ","),
  "a list of strings": inGrid((rows) => ["maze = [", ...rows.map((row) => `  '${row}',`), "];"]),
  "rows in smart quotes": inGrid((rows) => rows.map((row) => `“${row}”`)),
  "a fence": (source) => `\`\`\`text\n${source}\`\`\`\n`,
  "a fence of tildes": (source) => `~~~\n${source}~~~\n`,
  "a fence round the grid": inGrid((rows) => ["```", ...rows, "```"]),
  "a fence amid prose": (source) => `Here it is:\n\n\`\`\`\n${source}\`\`\`\n\nHave fun!\n`,
  "a reply": eachLine((line) => `> ${line}`),
  "a numbered listing": eachLine((line, y) => `${`${y + 1}`.padStart(6)}\t${line}`),
  "joined dots and hyphens": (source) =>
    source.replaceAll("...", "…").replace("---", "—").replace("--", "–"),
  "smart quotes round values": (source) => source.replace(/^(game|speed): (.*)/gm, "$1: ‘$2’"),
};

describe.each(Object.entries(SOURCES))("%s", (_, source) => {
  it.each(Object.keys(FORMS))("loads the same from %s", (form) => {
    const saved = FORMS[form](source);
    const { text, problems } = readSheet(saved);
    expect({ text, problems }).toEqual({ text: read(source).text, problems: [] });
    // Under any other name too, unless it can be played as it stands.
    if (problemsIn(saved).length > 0) expect(problemsIn(saved)).toContainEqual(AS_TYPED);
    else expect(read(saved).text).toEqual(text);
  });
});

it("draws with a glyph that is in smart quotes", () => {
  const { game, text } = read("game: escape\nplayer-glyph: ‘@’");
  expect(game.readLevel(text).level.glyphs.player).toBe("@");
});

it("takes no comma after each row for a pellet", () => {
  const maze = SOURCES["a bare maze"];
  expect(readSheet(maze.replaceAll("\n", ",\n")).text).toEqual(read(maze).text);
});

it("points at a cell of a sheet that holds two glyphs", () => {
  const source = "game: pacmaze\n#;#;#;#\n#;P;..;#\n#;#;#;#";
  expect(problemsIn(source)).toContainEqual(expect.stringMatching(/^3:3 error: .*one glyph/));
  expect(read(source).text).toBeUndefined();
});

it.each([
  ["slow pellets", "", ["#######", "#,P,.,#", "#,.,.,#", "#######"]],
  ["one row of slow pellets", "", ["P,.,."]],
  ["two rows of slow pellets", "", ["o,P,.", ".,#,."]],
  ["a column of arrows", "", ["> P..", "> ..."]],
])("keeps %s", (_, header, rows) => {
  expect(read(`game: pacmaze\n${header}${rows.join("\n")}`).text.rows).toEqual(rows);
});

it.each([
  [["P,.,.,.,G", ".,#,#,#,.", ".,.,o,.,."]],
  [["#######,", "#P....G,", "#.####.,", "#......,", "########"]],
  [["#,#,#,#,#", ",P,.,.,.,", "#,#,#,#,#", ",.,.,.,G,", "#,#,#,#,#"]],
  [["> ###.", "> P..."]],
])("loads %j as typed, and says how to get the other reading", (rows) => {
  const source = ["game: pacmaze", ...rows].join("\n");
  expect(read(source).text.rows).toEqual(rows);
  expect(problemsIn(source)).toContainEqual(AS_TYPED);
});

it("reads a .csv as a sheet, and says so of a folder that has nothing else", async () => {
  const folder = scratchFolder();
  const path = writeIn(folder, "sheet.CSV", "game: pacmaze\nP,.,.,.,G\n.,#,#,#,.\n.,.,o,.,.");
  const { stdout } = await arcade(["levels", "check", "--json", path, folder]);
  expect(JSON.parse(stdout)).toMatchObject([
    { width: 5, height: 3 },
    { problems: [{ message: expect.stringMatching(/sheet\.CSV itself.*levels convert/) }] },
  ]);
});

it.each([..."\"'`,;=-…>"])("keeps %s where the legend makes it a wall", (wall) => {
  const grid = "#####\n#P..#\n#####".replaceAll("#", wall);
  for (const rule of ["", "---\n"]) {
    expect(read(`game: pacmaze\nlegend: ${wall}=#\n${rule}${grid}`).text.rows)
      .toEqual(["#####", "#P..#", "#####"]);
  }
});

it.each([
  ["{\\rtf1\\ansi\ngame: escape\\\n}", "RTF"],
  ["PK\x03\x04\x14\0\0\0", ".docx"],
  ["\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0", "Word or Excel"],
  ["%PDF-1.7\n", "PDF"],
  ["<!DOCTYPE html>\n<pre>\ngame: escape\n</pre>", "web page"],
])("refuses %j by name", (start, kind) => {
  expect(problemsIn(Buffer.from(start, "latin1")))
    .toEqual([expect.stringMatching(`error: this is .*${kind}.*save the level as plain text`)]);
});

describe("a no-break space in a MyMan file", () => {
  const myman = (...rows) => `1 5x5 RHERO=1 CHERO=1 RGHOST=3 GHOSTS=1\n${rows.join("\n")}`;

  it("is a door", () => {
    const source = myman("+---+", "| ..|", "+-\u00a0-+", "|   |", "+---+");
    expect(read(source).text.rows.slice(2, 4)).toEqual(["##-##", "#G  #"]);
    expect(read(`Old Maze\n${source}`).text.rows[2]).toBe("##-##");
  });

  it("is a door at the end of a row, where an editor has stripped spaces", () => {
    const source = myman("+---", "| ..|", "+---\u00a0", "|   |", "+---+");
    expect(read(source).text.rows[2]).toBe("####-");
  });
});

describe("text that is too long to show", () => {
  it.each([["hint", 70], ["name", 50], ["author", 60]])("is a warning for a %s", (key, most) => {
    const level = (text) => `game: escape\n${key}: ${text}`;
    expect(problemsIn(level("x".repeat(most)))).toEqual([]);
    expect(problemsIn(level("漢".repeat(60)))).toEqual([
      `2:${key.length + 3} warning: this ${key} is 120 columns wide, and is cut to ${most}: ` +
      "shorten it",
    ]);
  });

  it.each(["game: escape", SOURCES["a bare maze"]])("is a warning for a title", (rest) => {
    expect(problemsIn(`${"Long title ".repeat(6)}\n${rest}`))
      .toEqual([expect.stringMatching(/^1:1 warning: this name is 65 columns wide/)]);
  });
});

it("keeps the editor from writing plain text over a sheet", async () => {
  const path = writeIn(scratchFolder(), "wave.csv", "game,invaders,\nA,B,A\n");
  expect(await arcade(["levels", "edit", path]))
    .toMatchObject({ status: 1, stderr: expect.stringContaining("arcade levels convert") });
});

it("says when a generated level is not of the size that was asked for", async () => {
  const generate = (size) => arcade(["levels", "generate", "pacmaze", "--size", size]);
  expect((await generate("5x5")).stderr).toBe("The grid is 19x13, in place of 5x5.\n");
  expect((await generate("21x15")).stderr).toBe("");
});
