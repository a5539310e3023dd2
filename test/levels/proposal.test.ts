import { expect, it } from "vitest";
import { describeProblem } from "../../src/levels/problems.ts";
import { read } from "./support.ts";

const MAZE = "#########\n#o..P..o#\n#.##.##.#\n#...G...#\n#########";
const ROOM = "########\n#P.....#\n#.###..E\n#......#\n########";
const drawn = (grid, ours, theirs) =>
  grid.replace(/./g, (glyph) => [...theirs][ours.indexOf(glyph)] ?? glyph);

/** Does what the printed message says. */
function pasted(source) {
  const problem = read(source).problems.find(({ paste }) => paste);
  const [heading, ...lines] = describeProblem("file", [], problem).split("\n");
  const above = Number(/above line (\d+)/.exec(heading)[1]);
  return read(source.split("\n").toSpliced(above - 1, 0, ...lines).join("\n"));
}

it.each([
  ["#", "W"],
  ["#", "="],
  ["#", "X"],
  ["#", "*"],
  ["#", "█"],
  ["#", "🧱"],
  ["P", "@"],
  ["#.oPG", "W*O@M"],
  ["#.oPG", "xd*pg"],
  ["#.oPG", "12034"],
  ["#.oPG", "=·●C&"],
])("proposes lines that make a maze of one with %s drawn as %s", (ours, theirs) => {
  for (const top of ["", "Old Maze\n", "// Mine\n\n", "game: pacmaze\n", "game: pacmaze\n---\n"]) {
    const { text, problems } = pasted(top + drawn(MAZE, ours, theirs));
    expect({ rows: text?.rows, problems }, top).toEqual({ rows: MAZE.split("\n"), problems: [] });
  }
});

it.each([["#", "W"], ["#", "="], ["#PE", "+@X"]])("knows a room with %s as %s", (ours, theirs) => {
  const top = ours.includes("E") ? "game: escape\n" : "";
  const { game, text } = pasted(top + drawn(ROOM, ours, theirs));
  expect([game.about.id, text.rows]).toEqual(["escape", ROOM.split("\n")]);
});

it("takes every line of a drawn border for wall", () => {
  for (
    const source of ["+-----+\n|P...o|\n|.---.|\n+-----+", "┌─────┐\n│P...o│\n│.╶─╴.│\n└─────┘"]
  ) {
    expect(pasted(source).text.rows).toEqual(["#######", "#P...o#", "#.###.#", "#######"]);
  }
});

it("takes no pair of digits for teleports in a grid of digits", () => {
  expect(pasted(drawn(MAZE, "#.oPG", "10234")).text.rows.join("")).not.toMatch(/\d/);
});

it("adds to a legend that lacks a glyph", () => {
  const source = `game: pacmaze\nlegend: W=#\n${drawn(MAZE, "#.", "W*")}`;
  expect(pasted(source).text.rows).toEqual(MAZE.split("\n"));
});

it("says what the lines leave to be mended", () => {
  expect(read("WWWWW\nW...W\nWWWWW").problems[0].message)
    .toMatch(/"game: pacmaze" and "legend: W=#" .*leaves one error: the maze has no player/);
});

it.each([
  "?!?!?!?\n#####\n#P.o#\n#.G.#\n#####",
  "Dear diary,\nnothing new\nhappened to\nme so far.!",
  `game: pacmaze\n${MAZE.replace("G", "?")}`,
])("proposes nothing for %j", (source) => {
  expect(read(source).problems).toEqual([
    expect.not.objectContaining({ paste: expect.anything() }),
  ]);
});
