import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { pacmaze } from "../../src/games/pacmaze/game.ts";
import { readLevelFile } from "../../src/levels/read.ts";
import { brushesFor, typedBrush } from "../../src/screens/editor/brushes.ts";
import { checkDraft } from "../../src/screens/editor/check.ts";
import {
  bytesOf,
  harmsOthers,
  readDraft,
  withCells,
  withSetting,
} from "../../src/screens/editor/draft.ts";
import { mirrorHalf, paint, patchAround } from "../../src/screens/editor/painting.ts";
import { cropped, repeated } from "../../src/screens/editor/shaping.ts";
import { builtInFolder, levelPaths } from "../../src/store/levels/level-files.ts";

const draftOf = (text) => readDraft(Buffer.from(text));
const textOf = (draft) => Buffer.from(bytesOf(draft)).toString();
const cellsOf = (...rows) => rows.map((row) => [...row]);
const rowsOf = (cells) => cells.map((row) => row.join(""));
const brushesOf = (head) => brushesFor(draftOf(head), pacmaze.about);
const brushes = brushesOf("game: pacmaze");
const at = (x, y) => ({ x, y });

describe("a draft", () => {
  test("writes every built-in level back byte for byte", () => {
    for (const path of GAMES.flatMap((game) => levelPaths(builtInFolder(game)))) {
      const text = readFileSync(path, "utf8");
      expect(textOf(draftOf(text)), path).toBe(text);
    }
  });

  test("writes any text back, with no line lost", () => {
    const line = fc.oneof(
      fc.constantFrom("game: escape", "// note", "---", "", "A Title", "\t#P#", "Name = x "),
      fc.string({ unit: fc.constantFrom(..."#.P -é\t😀"), maxLength: 6 }),
    );
    const isKept = (lines, end) => {
      const draft = draftOf(lines.join(end));
      // A rule may be added between two levels.
      const sorted = (all) => all.filter((each) => each !== "---").sort();
      if (draft.lifted) expect(sorted(textOf(draft).split(end))).toEqual(sorted(lines));
      else expect(textOf(draft)).toBe(lines.join(end));
    };
    const ends = fc.constantFrom("\n", "\r\n", "\r");
    fc.assert(fc.property(fc.array(line), ends, isKept), { seed: 1, numRuns: 1000 });
  });

  test("moves comments and settings out of the grid", () => {
    expect(textOf(draftOf("game: pacmaze\n---\n#P#\n// note\n#.#\nspeed: 2\n")))
      .toBe("game: pacmaze\n// note\nspeed: 2\n---\n#P#\n#.#\n");
  });

  test("changes only the painted row", () => {
    const file = (row) =>
      `\ufeffMy Title\r\n// mine\r\nGame = pacmaze\r\n\r\n  #####  \r\n  ${row}\r\n\r\n// end`;
    const draft = draftOf(file("#P..#"));
    const painted = withCells(draft, paint(draft.cells, [at(2, 1)], "o", brushes));
    expect(textOf(painted)).toBe(file("#Po.#"));
  });

  test("saves UTF-16 as UTF-8 with the same text", () => {
    const text = "\ufeffgame: pacmaze\r\nname: Café\r\n#P.#\r\n";
    expect(textOf(readDraft(Buffer.from(text, "utf16le")))).toBe(text);
  });

  test("gains a rule when its top row would read as words", () => {
    const draft = withCells(draftOf("game: pacmaze\n#P.#\n"), cellsOf("xyz", "P.."));
    expect(textOf(draft)).toBe("game: pacmaze\n---\nxyz\nP..\n");
  });

  test.each([
    ["speed", "3", "game: pacmaze\nSpeed = 3\n// note\n---\n#P.#\n"],
    ["speed", "", "game: pacmaze\n// note\n---\n#P.#\n"],
    ["lives", "5", "game: pacmaze\nSpeed = 2\nlives: 5\n// note\n---\n#P.#\n"],
  ])("sets %s to '%s' in place", (key, value, expected) => {
    const draft = draftOf("game: pacmaze\nSpeed = 2\n// note\n---\n#P.#\n");
    expect(textOf(withSetting(draft, key, value))).toBe(expected);
  });
});

describe("brushes", () => {
  test("write the file's own glyph, whichever of the two is typed", () => {
    const own = brushesOf("legend: %=#");
    expect([typedBrush(own, "%").own, typedBrush(own, "#").own]).toEqual(["%", "%"]);
  });

  test("use the commoner of two spellings", () => {
    expect(brushesOf("legend: '=space\n---\n'  P.").empty).toBe(" ");
  });

  test("follow a legend that swaps two glyphs", () => {
    const swapped = brushesOf("legend: .=o o=.");
    expect(typedBrush(swapped, ".")).toMatchObject({ own: ".", meaning: "power pellet" });
  });

  test("leave out what the file has no way to write", () => {
    const meanings = brushesOf("legend: o=#").list.map(({ meaning }) => meaning);
    expect(meanings).toContain("wall");
    expect(meanings).not.toContain("power pellet");
  });

  test("are typed in either case", () => {
    expect(["p", "O", "z"].map((key) => typedBrush(brushes, key)?.own))
      .toEqual(["P", "o", undefined]);
  });
});

describe("painting", () => {
  test("moves the player instead of adding one", () => {
    expect(rowsOf(paint(cellsOf("P..P."), [at(1, 0)], "P", brushes, ["x"]))).toEqual([" P. ."]);
  });

  test("returns the same grid when nothing changes", () => {
    const cells = cellsOf("#P");
    expect(paint(cells, [at(0, 0)], "#", brushes)).toBe(cells);
    expect(paint(cells, [at(1, 0)], "P", brushes)).toBe(cells);
  });

  test("in a mirror turns arrows round and spares the player", () => {
    const cells = paint(cellsOf("...", "...", "P.."), [at(0, 0)], "<", brushes, ["x", "y"]);
    expect(rowsOf(cells)).toEqual(["<.>", "...", "P.>"]);
  });

  test("copies a half, with one player", () => {
    expect(rowsOf(mirrorHalf(cellsOf("#<P..", "P#o##"), "x", brushes))).toEqual(["#<P>#", "P#o# "]);
    expect(rowsOf(mirrorHalf(cellsOf("^#", ".P"), "y", brushes))).toEqual(["^#", "vP"]);
  });

  test("fills a patch up to its edges", () => {
    const cells = cellsOf("  # ", " #  ");
    expect(rowsOf(paint(cells, patchAround(cells, at(0, 1), brushes), ".", brushes)))
      .toEqual(["..# ", ".#  "]);
  });
});

describe("shaping", () => {
  test("crops and pads on any side", () => {
    expect(rowsOf(cropped(cellsOf("AB", "CA"), { x: -1, y: 1, width: 2, height: 2 }, ".")))
      .toEqual([".C", ".."]);
  });

  test("doubles and deletes rows and columns, within the limits", () => {
    const cells = cellsOf("AB", "CA");
    expect(rowsOf(repeated(cells, "x", 1, 2))).toEqual(["ABB", "CAA"]);
    expect(rowsOf(repeated(cells, "y", 0, 0))).toEqual(["CA"]);
    const long = cellsOf("A".repeat(250));
    expect(repeated(long, "x", 0, 2)).toBe(long);
    expect(repeated(long, "y", 0, 0)).toBe(long);
  });
});

describe("checking", () => {
  test("places a problem at its cell, at its line, or nowhere", () => {
    const { findings } = checkDraft(
      draftOf("game: pacmaze\nsped: 2\n\n  ##\n  .?\n"),
      pacmaze,
      "x",
    );
    expect(findings.map(({ severity, cell, line }) => [severity, cell, line])).toEqual([
      ["error", undefined, undefined],
      ["error", at(1, 1), undefined],
      ["warning", undefined, 2],
    ]);
  });

  test("finds the cell when the grid has blank margins", () => {
    const draft = withCells(draftOf("game: pacmaze\n---\n#\n"), cellsOf("    ", " P.P"));
    expect(checkDraft(draft, pacmaze, "x").findings.map(({ cell }) => cell)).toEqual([at(3, 1)]);
  });

  test.each(GAMES.map((game) => [game.about.id, game]))(
    "agrees with the saved %s file",
    (id, game) => {
      const glyph = fc.constantFrom(...game.about.legend.map((entry) => entry.glyph));
      const grid = fc.array(fc.array(glyph, { minLength: 5, maxLength: 5 }), { minLength: 1 });
      const agrees = (cells) => {
        const draft = withCells(draftOf(`game: ${id}\n#\n`), cells);
        const [saved] = readLevelFile(bytesOf(draft), GAMES, "x").levels;
        const { findings, text } = checkDraft(draft, game, "x");
        const messages = (problems) => problems.map(({ message }) => message).sort();
        expect(messages(findings)).toEqual(messages(saved.problems));
        expect(text).toEqual(saved.text);
      };
      fc.assert(fc.property(grid, agrees), { seed: 1, numRuns: 50 });
    },
  );
});

describe("a draft of a joined file", () => {
  const maze = (name, row = "#P..#") => `// ${name}\ngame: pacmaze\nat 1s: say  ${name}\n${row}\n`;
  const levelsIn = (draft) => readLevelFile(bytesOf(draft), GAMES, "file").levels;

  test("changes its own level and no other byte", () => {
    const draft = readDraft(Buffer.from(maze("a") + maze("b") + maze("c")), 1);
    const painted = withCells(draft, paint(draft.cells, [at(2, 0)], "o", brushes));
    expect(textOf(painted)).toBe(maze("a") + maze("b", "#Po.#") + maze("c"));
  });

  test("stays apart from the next level when its grid is erased", () => {
    const erased = withCells(draftOf(maze("a") + maze("b")), cellsOf("     "));
    expect(levelsIn(erased).map(({ text }) => text?.script.length)).toEqual([undefined, 1]);
  });

  test("leaves the next room the settings above its game line", () => {
    const draft = draftOf("name: A\ngame: escape\nname: B\ngame: escape\n");
    expect(levelsIn(withSetting(draft, "name", "")).map(({ name }) => name))
      .toEqual(["file 1", "B"]);
  });

  test("knows when it would run into another", () => {
    const draft = readDraft(Buffer.from(maze("a") + maze("b")), 1);
    expect([draft, withSetting(draft, "game", "")].map(harmsOthers)).toEqual([false, true]);
  });
});
