import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { describeProblem } from "../../src/levels/problems.ts";
import { readLevelFile } from "../../src/levels/read.ts";
import { writeStarter } from "../../src/levels/starter.ts";
import {
  builtInFolder,
  builtInSet,
  levelPaths,
  unchecked,
} from "../../src/store/levels/level-files.ts";
import { problemsIn, read, readAll, SAVINGS } from "./support.ts";

const MAZE = "#####\n#P..#\n#####\n";
const maze = (name) => `game: pacmaze\nname: ${name}\n${MAZE}`;
const textsIn = (content) => readAll(content).map(({ text }) => text);
const joined = (files) => Buffer.concat(files.map((file) => Buffer.from(file)));
/** A level without a name is called after its file, and in a joined file by its number too. */
const apart = (files) =>
  files.map((file, index) => {
    const { text } = read(file);
    return text.name === "file" ? { ...text, name: `file ${index + 1}` } : text;
  });

describe.each(GAMES.map((game) => [game.about.id, game]))("%s", (_id, game) => {
  const files = levelPaths(builtInFolder(game)).map((path) => readFileSync(path, "utf8"));
  const quick = (parts) =>
    readLevelFile(joined(parts), [unchecked(game)], "file").levels.map(({ text }) => text);

  test("its built-in levels joined are its folder, also without final newlines", () => {
    expect(quick(files)).toEqual(builtInSet(game).levels);
    expect(quick(files.map((text) => text.trimEnd()))).toEqual(builtInSet(game).levels);
  });

  test("its starter can be joined to itself", () => {
    const starter = writeStarter(game.about);
    expect(quick([starter, starter.trimEnd(), starter])).toEqual(Array(3).fill(game.about.starter));
  });
});

test.each([
  ["a title", [maze("A"), `Porch Two\ngame: pacmaze\n${MAZE}`]],
  ["a title in capitals", ["game: invaders\nABA\n", "LEVEL 2\ngame: invaders\nAAA\n"]],
  ["a heading", [maze("A"), `# Two\n\ngame: pacmaze\n${MAZE}`]],
  ["a title run into a row", ["game: invaders\nA\nAAAA", "Attack Run\ngame: invaders\nB\n"]],
  ["a setting run into a row", ["game: invaders\nA\nAAAA", "name: B\ngame: invaders\nB\n"]],
  ["walls of =", [`game: pacmaze\nlegend: ==#\n=====\n=P..=\n=====\n`, maze("B")]],
  ["a bare maze first", [MAZE, maze("B")]],
  ["front matter", [maze("A"), `---\ngame: pacmaze\n---\n${MAZE}`]],
  ["a comment at the end", [`${maze("A")}// the end`, maze("B")]],
  ["two encodings", [Buffer.from(maze("Café"), "latin1"), `\ufeff${maze("Thé")}`]],
  ["UTF-16", [maze("A"), maze("B")].map(SAVINGS["UTF-16 from Notepad"])],
  ["a DOS mark", [`${maze("A")}\x1a`, maze("B")]],
  ["bare rooms", ["game: escape\n", "game: escape", "game: escape\n"]],
  ["rooms named above", ["A", "B", "C"].map((name) => `name: ${name}\ngame: escape\nsize: 6x6\n`)],
  ["rooms with titles", ["One", "Two"].map((name) => `${name}\ngame: escape\nsize: 6x6\n`)],
  ["rooms with gaps", ["A", "B"].map((name) => `game: escape\n\nname: ${name}\n`)],
  ["a room and a marked one", ["game: escape\n", "\ufeffsize: 6x6\ngame: escape\n"]],
])("joined equals separate with %s", (_what, files) => {
  expect(textsIn(joined(files))).toEqual(apart(files));
});

test("joined equals separate, however each file is laid out and saved", () => {
  const grids = {
    pacmaze: [MAZE, "  ######\n  #Po..#\n  ######\n"],
    invaders: ["AAA\n", ".C.\nABABA\n"],
    firefighter: ["TT1T_H~~\n"],
    escape: ["#####\n#P..E\n#####\n"],
  };
  const fileOf = (id) =>
    fc.tuple(
      fc.constantFrom("", "\ufeff"),
      fc.constantFrom("", "\n", "// A note\n// game: escape\n\n"),
      fc.constantFrom("", "The Porch\n", "Another one\n\n"),
      fc.constantFrom("", "author: Ann\n", "at 2: say Above\n"),
      fc.constantFrom(`game: ${id}\n`, `Game = ${id} // this one\n`),
      fc.constantFrom("", "name: Endgame: Escape\n", "at 3: say The game: escape\n"),
      fc.constantFrom("", "---\n", "\n"),
      fc.constantFrom(...grids[id]),
      fc.constantFrom("", "\n\n", "// The end\n"),
    ).map((parts) => parts.join("")).chain((text) =>
      fc.constantFrom(text, SAVINGS.CRLF(text), SAVINGS.CR(text), text.replace(/(?<!d)\n$/, ""))
    );
  const sets = fc.constantFrom(...Object.keys(grids))
    .chain((id) => fc.array(fileOf(id), { minLength: 2, maxLength: 3 }));
  const isAlike = (files) => void expect(textsIn(joined(files))).toEqual(apart(files));
  fc.assert(fc.property(sets, isAlike), { seed: 1, numRuns: 400 });
});

test("any mixture of lines gives levels whose problems lie in the file", () => {
  const unit = fc.constantFrom(
    ..."game: escape|game: invaders|game:|\n|\n|\n|\r|\ufeff|AAA|#P.#|---|// a|name: b|Title|at 1: x"
      .split("|"),
  );
  const isSound = (text) => {
    const { lines, levels } = readLevelFile(Buffer.from(text), GAMES, "file");
    expect(levels.length).toBeGreaterThan(0);
    for (const { text, problems } of levels) {
      expect(problems.some(({ severity }) => severity === "error")).toBe(!text);
      for (const { line } of problems) expect(line).toBeLessThanOrEqual(lines.length || 1);
    }
  };
  fc.assert(fc.property(fc.string({ unit, maxLength: 25, size: "max" }), isSound), {
    seed: 1,
    numRuns: 400,
  });
});

test("one header may say its game twice, and a name may end like a game line", () => {
  expect(readAll(`game: pacmaze\n${maze("Endgame: pacmaze")}`))
    .toMatchObject([{ name: "Endgame: pacmaze", problems: [] }]);
  expect(readAll("game: escape\nname: Endgame: Escape\n//game: escape\n")).toHaveLength(1);
});

test.each([
  ["a code block", (text) => `\`\`\`\n${text}\`\`\`\n`],
  ["a reply", (text) => text.replace(/^(?=.)/gm, "> ")],
])("all levels may be in %s", (_what, wrap) => {
  expect(textsIn(wrap(maze("A") + maze("B")))).toEqual(apart([maze("A"), maze("B")]));
});

test("problems keep the lines and columns of the whole file", () => {
  const text = `${maze("A").trimEnd()}game: pacmaze\nspeed: 1\nspeed: 2\n#P.?#\n${maze("C")}`;
  const { lines, levels } = readLevelFile(Buffer.from(text), GAMES, "file");
  expect(levels.map(({ text }) => !!text)).toEqual([true, false, true]);
  expect(levels[1].problems.map((each) => describeProblem("f", lines, each))).toEqual([
    expect.stringMatching(/^f:7:1: error: "speed" is already set on line 6.*\n {2}speed: 2\n/),
    expect.stringMatching(/^f:8:4: error: unknown glyph "\?".*\n {2}#P\.\?#\n {5}\^$/),
  ]);
});

test("a slip in a last row is an error there, and no title of the next level", () => {
  expect(problemsIn("game: invaders\nAAAAA\nAAQAA\ngame: invaders\nAAA\n"))
    .toEqual([expect.stringMatching(/^3:3 error: unknown glyph "Q"/)]);
});

test("settings that could be either room's get a warning, which a rule settles", () => {
  const rooms = (between) => `game: escape\nname: A\n${between}\nsize: 6x6\ngame: escape\n`;
  expect(problemsIn(rooms(""))).toEqual([expect.stringMatching(/^4:1 warning: .*level below/)]);
  expect(readAll(rooms("---"))).toMatchObject([{ width: 12 }, { width: 6, problems: [] }]);
});

test("a level of another game, and too many levels, are errors", () => {
  expect(problemsIn(`${maze("A")}// Two\ngame: invaders\nAAA\n`)).toEqual([
    expect.stringMatching(/^7:1 error: this level is for invaders, but .* pacmaze/),
  ]);
  expect(readAll("game: invaders\nA\n".repeat(256))).toHaveLength(256);
  expect(problemsIn("game: invaders\nA\n".repeat(257)))
    .toEqual(["1:1 error: the file has more levels than the limit of 256"]);
});

test.each([
  "name: minigame: escape\nsize: 6x6\n",
  "name: Mini-game: Escape\n####\n#PE#\n####\n",
  "// the endgame: escape\nsize: 6x6\n",
  "####\n#PE#\n####\n// the endgame: escape\n",
])("words that end like a game line do not cut a level in two: %j", (rest) => {
  expect(readAll(`game: escape\n${rest}`)).toMatchObject([{ problems: [] }]);
});

test("a name that has run into the next room is cut where the room names itself too", () => {
  const files = ["game: escape\nname: One", "game: escape\nname: Two"];
  expect(textsIn(joined(files))).toEqual(apart(files));
});

test("a long gap is passed over, and the lines under it keep their numbers", () => {
  const gap = "\n".repeat(400_000);
  const text = `${maze("A")}${gap}game: pacmaze\nspeed: 1\nspeed: 2\n${MAZE}${gap}`;
  const { lines, levels } = readLevelFile(Buffer.from(text), GAMES, "file");
  expect(levels[0].text).toEqual(read(maze("A")).text);
  expect(levels[1].problems.map((each) => describeProblem("f", lines, each))).toEqual([
    expect.stringMatching(/^f:400008:1: error: .* on line 400007.*\n {2}speed: 2\n/),
  ]);
});
