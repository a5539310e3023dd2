import { Buffer } from "node:buffer";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { describeProblem } from "../../src/levels/problems.ts";
import { isForgiven } from "../../src/levels/settings.ts";
import { fingerprint } from "../../src/store/tables.ts";
import { SHIPPED_GAMES } from "../games/shipped.ts";
import { fixture, problemsIn, read, SAVINGS } from "./support.ts";

const inHeader = (change) => (text) => text.replace(/^[^]*?(?=^---)/m, change);
const inGrid = (change) => (text) => text.replace(/(?<=^---\n)[^]*/m, change);
const indent = (by) => (text) => text.replace(/^(?=.)/gm, by);

/** In an order in which they can be combined. */
const TYPINGS = {
  "keys in capitals": inHeader((top) => top.replace(/^[a-z-]+:/gm, (key) => key.toUpperCase())),
  "underscores in keys": inHeader((top) => top.replace(/^(\w+)-/gm, "$1_")),
  "key = value": inHeader((top) => top.replace(/^([\w-]+): /gm, "$1 = ")),
  "decimal commas": inHeader((top) => top.replace(/(\d)\.(\d)/g, "$1,$2")),
  "true and false": inHeader((top) => top.replace(/yes$/gm, "true").replace(/no$/gm, "False")),
  "on and off": inHeader((top) => top.replace(/yes$/gm, "ON").replace(/no$/gm, "off")),
  "comments after values": inHeader((top) => top.replace(/\d$/gm, "$& // why not")),
  "a format line": (text) => `format: 1\n${text}`,
  "a title on top": (text) => `My first level!\n${text}`,
  "an indented grid": inGrid(indent("    ")),
  "a grid indented by a tab": inGrid(indent("\t")),
  "blank lines around the grid": inGrid((grid) => `\n\n${grid}\n\n`),
  "a comment over the grid": inGrid((grid) => `// Here it comes\n${grid}`),
  "no --- line": (text) => text.replace("---\n", ""),
};

const ONE_OFFS = {
  "Latin-1": (text) => Buffer.from(text, "latin1"),
  "decomposed accents": (text) => text.normalize("NFD"),
  "a title in capitals": (text) => `LEVEL 1\n\n${text}`,
  "an underlined title": (text) => `My level\n--------\n${text}`,
  "a heading": (text) => `# My level #\n${text}`,
  "front matter": (text) => `---\n${text}`,
  "a rule under the grid": (text) => `${text}---\n`,
  "a rule of equals signs": (text) => text.replace("---", "====="),
  "a dash for the rule": (text) => text.replace("---", "—"),
  "quoted values": (text) => text.replace(/^(game|speed|wind): (.*)/gm, '$1: "$2"'),
  "the whole file indented": indent("  "),
};

/** What the game makes of a file, in which "1,5" and "1.5" are the same. */
function meaning(content) {
  const { game, text, name, problems } = read(content);
  return { name, problems, level: text && game.readLevel(text).level };
}

describe.each(SHIPPED_GAMES.map(({ about }) => about.id))("a level for %s", (id) => {
  const source = fixture(`v1/${id}.txt`);
  const clean = meaning(source);

  it("loads the same however it is saved or typed", () => {
    expect(clean).toMatchObject({ problems: [], level: expect.any(Object) });
    for (const [way, change] of Object.entries({ ...SAVINGS, ...TYPINGS, ...ONE_OFFS })) {
      expect(meaning(change(source)), way).toEqual(clean);
    }
  });

  it("loads the same with many habits at once", () => {
    const habits = fc.subarray(Object.keys(TYPINGS));
    const saving = fc.constantFrom(...Object.keys(SAVINGS));
    fc.assert(
      fc.property(habits, saving, (ways, last) => {
        const typed = ways.reduce((text, way) => TYPINGS[way](text), source);
        expect(meaning(SAVINGS[last](typed))).toEqual(clean);
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

describe("format 1", () => {
  it.each([
    ["pacmaze", "Café Corner", 13, 7, { pellets: 24, power: 2, ghosts: 1 }],
    ["invaders", "Père Wedge", 6, 3, { aliens: 8, A: 4, B: 2, C: 2 }],
    ["firefighter", "Forêt", 16, 2, { fires: 3, houses: 1 }],
    ["escape", "Entrée", 10, 5, { exits: 1, monsters: 1, wormholes: 2 }],
  ])("keeps its meaning for %s", (id, name, width, height, counts) => {
    expect(read(fixture(`v1/${id}.txt`))).toMatchObject({ name, width, height, counts });
  });

  it("is the only one that is read", () => {
    expect(problemsIn("format: 2\ngame: escape")).toEqual([
      '1:9 error: this arcade reads level format 1, not "2"',
    ]);
  });
});

const MAZE = "#####\n#P..#\n#####\n";

describe("a header", () => {
  it("names a level by its name, its title or its file", () => {
    const names = ["Title\nname: Own\n", "Title\n", "name:\n", ""]
      .map((top) => read(`${top}game: Pac-Maze\n${MAZE}`).name);
    expect(names).toEqual(["Own", "Title", "file", "file"]);
  });

  it("maps a file's own glyphs, also onto each other", () => {
    const { text } = read("game: pacmaze\nlegend: 🧱=#, .=space _=. // mine\n🧱P._🧱");
    expect(text.rows).toEqual(["#P .#"]);
  });

  it("needs no grid for escape", () => {
    expect(read("game: escape\nsize: 9 x 5\n---\n")).toMatchObject({ width: 9, problems: [] });
  });

  it("does not take a row for a setting", () => {
    expect(read("game: pacmaze\nPo:..").text.rows).toEqual(["Po:.."]);
    expect(read("game: pacmaze\nlegend: W=# ==-\nWW=WW\nWP..W").text.rows[0]).toBe("##-##");
  });

  it("keeps control characters out of a name", () => {
    expect(read(`game: pacmaze\nname: a\x1b[2Jb\n${MAZE}`).name).toBe("a?[2Jb");
  });
});

describe("problems", () => {
  it("are all reported at once, in file order", () => {
    const source = "game: pacmaze\nsped: 2\nlives: lots\n---\n  #######\n  #P.x.P#\n  #\t#####\n";
    expect(problemsIn(source)).toEqual([
      '2:1 warning: unknown setting "sped" is ignored: did you mean "speed"?',
      '3:8 error: lives must be a whole number from 1 to 99, not "lots"',
      expect.stringMatching(/^6:6 error: unknown glyph "x": use one of space # \. o P/),
      expect.stringMatching(/^6:8 error: a second player/),
      "7:4 error: a tab inside the grid has no fixed width: use spaces",
    ]);
  });

  it.each([
    [`game: pacmaze\nspeed: 5\n${MAZE}`, /^2:8 error: speed must be a number from 0.25 to 4/],
    [`game: pacmaze\nspeed: 1\nspeed: 2\n${MAZE}`, /^3:1 error: "speed" is already set on line 2/],
    [`game: pacmaz\n${MAZE}`, /^1:7 error: unknown game "pacmaz": did you mean "pacmaze"/],
    [`gmae: pacmaze\n${MAZE}`, /^1:1 error: no "game" setting: did you mean "game" for "gmae"/],
    [`name: Mine\n${MAZE}`, /^1:1 error: no "game" setting/],
    [`game: pacmaze\nspeed 2\n${MAZE}`, /^2:1 error: this is not a setting/],
    [`game: pacmaze\n${MAZE}\nspeed: 2\n`, /^6:1 error: a setting goes above the grid/],
    [`game: pacmaze\nSPEED 2\n---\n${MAZE}`, /^2:1 error: this is not a setting/],
    ["game: invaders\nAAA\n// more\nAAA", /^3:1 error: a comment goes above the grid/],
    ["game: invaders\n---\nAaA", /^3:2 error: unknown glyph "a": did you mean "A"/],
    ["game: invaders\n---\nabc\nAAA", /^3:1 error: unknown glyph "a"/],
    ["game: invaders\n\tAA\n    AA", /^2:1 error: a tab inside the grid/],
    ["game: pacmaze\n#P.–#", /^2:4 error: an editor has turned hyphens into "–"/],
    ["game: pacmaze\n#P.\u200b#", /^2:4 error: unknown glyph U\+200B/],
    [`game: pacmaze\nlegend: 🧱=# X=Q\n${MAZE}`, /^2:13 error: pacmaze has no glyph "Q"/],
    [`game: pacmaze\nlegend: X=o X=.\n${MAZE}`, /^2:13 error: "X" has two meanings/],
    [`game: pacmaze\nlegend: X\n${MAZE}`, /^2:9 error: "X" is not a pair/],
    ["game: pacmaze\n#P.#.#", /^2:5 error: this pellet is unreachable/],
    ["game: escape\n#####\n#P#.E\n#####", /^3:5 error: this exit is unreachable/],
    [" \n\n", /^1:1 error: the file is empty/],
    ["\x89PNG\r\n\x1a\n\0\0\0", /^1:1 error: this is not a text file/],
  ])("in %j", (source, problem) => {
    expect(problemsIn(source)[0]).toMatch(problem);
    expect(read(source).text).toBeUndefined();
  });

  it("let a level play if they are only warnings", () => {
    const { text, problems } = read(`game: pacmaze\nflavour: mint\n${MAZE}`);
    expect(problems).toMatchObject([{ severity: "warning" }]);
    expect(text.settings).toEqual({});
  });

  it("stop at a hundred, with a count of the rest", () => {
    const problems = problemsIn(`game: invaders\n---\n${"A?".repeat(30).concat("\n").repeat(5)}`);
    expect(problems).toHaveLength(101);
    expect(problems[100]).toMatch(/error: and 50 more problems/);
  });

  it("are shown with a caret, past wide glyphs and in long lines", () => {
    const at = (line, column) =>
      describeProblem("f", [line], { line: 1, column, severity: "error", message: "m" });
    expect(at("壁壁x\x1b", 3)).toBe("f:1:3: error: m\n  壁壁x?\n      ^");
    const [, excerpt, caret] = at(`${"#".repeat(200)}x##`, 201).split("\n");
    expect(excerpt.indexOf("x")).toBe(caret.indexOf("^"));
    expect(excerpt.length).toBeLessThan(80);
  });
});

describe("limits", () => {
  const maze = (width, height, first = "P") =>
    `game: pacmaze\n${first.padEnd(width, ".")}\n${`${".".repeat(width)}\n`.repeat(height - 1)}`;

  it("let the largest maze through", () => {
    expect(read(maze(250, 250, `P${"G".repeat(64)}`))).toMatchObject({
      problems: [],
      counts: { ghosts: 64 },
    });
  });

  it.each([
    ["columns", maze(251, 2), /^2:251 .*251 columns, and the limit is 250 x 250/],
    ["rows", maze(2, 251), /^252:1 .*251 rows, and the limit is 250 x 250/],
    ["ghosts", maze(80, 2, `P${"G".repeat(65)}`), /limit is 64/],
    ["monsters", "game: escape\nmonsters: 65", /from 0 to 64/],
    ["aliens", `game: invaders\n${`${"A".repeat(51)}\n`.repeat(10)}`, /limit is 500/],
    ["bytes", maze(2, 2).padEnd(1024 * 1024 + 1), /limit of 1 MiB/],
  ])("are named for %s", (_, source, problem) => {
    expect(problemsIn(source)).toEqual([expect.stringMatching(problem)]);
  });
});

describe("a setting that old files may hold with any value", () => {
  const room = (header) => `game: escape\n${header}\n#########\n#P.....E#\n#########\n`;

  it.each([
    ["game: invaders\ntheme: dessert\nAAA\n", /^2:8 warning: .*did you mean "desert"\?$/],
    ["game: invaders\ntheme:\nAAA\n", /^2:7 warning: theme must be .*, not ""$/],
    ["game: invaders\ntime-limit: none\nAAA\n", /^2:13 warning: time-limit must be/],
    ["game: firefighter\nlives: lots\nT1T\n", /^2:\d+ warning: .*lives/],
    [room("time-limit: 2:00"), /^2:13 warning: time-limit must be/],
    [room("time-limit: 3"), /^2:13 warning: .*no way out in 3 turns.* ignored$/],
  ])("is ignored with a warning where it is faulty: %j", (file, problem) => {
    expect(problemsIn(file)).toEqual([expect.stringMatching(problem)]);
    expect(read(file).text.settings).toEqual({});
  });

  it("is forgiven as lives in every game but Pac-maze", () => {
    expect(GAMES.filter(({ about }) => !isForgiven("lives", about))).toMatchObject([{
      about: { id: "pacmaze" },
    }]);
  });

  it("counts where it comes first, and a theme keeps the set's score tables", () => {
    const { text } = read("game: invaders\ntheme: ice\ntheme: moon\nAAA\n");
    expect(text.settings).toEqual({ theme: "ice" });
    expect(fingerprint([text])).toBe(fingerprint([read("game: invaders\nAAA\n").text]));
  });
});
