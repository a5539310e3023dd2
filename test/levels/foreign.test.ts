import { describe, expect, it } from "vitest";
import { autoplay, fixture, FOREIGN, problemsIn, read, readAll, SAVINGS } from "./support.ts";

const foreign = (name) => fixture(`foreign/${name}`);
const textsOf = (content) => readAll(content).map(({ text }) => text);
const rowsOf = (content) => read(content).text.rows;
const pmap = (...rows) => rows.map((row) => [...row.replaceAll(" ", "m")].join()).join(";");

describe.each(FOREIGN)("%s", (name) => {
  const source = foreign(name);

  it("loads the same however it is saved", () => {
    for (const [way, save] of Object.entries(SAVINGS)) {
      expect(textsOf(save(source)), way).toEqual(textsOf(source));
    }
  });

  it("may have a title and comments on top", () => {
    const titled = read(`// Found in a drawer\nThe Old Maze\n${source}`);
    expect(titled.name).toMatch(/^The Old Maze/);
    expect(titled.text.rows).toEqual(rowsOf(source));
  });

  it("can be won", () => {
    for (const level of readAll(source)) {
      const unhaunted = { ...level, text: { ...level.text, settings: { ghosts: "0" } } };
      expect(autoplay(unhaunted).outcome).toBe("won");
    }
  });
});

describe(".pmap", () => {
  const source = foreign("halves.pmap");

  it("becomes whole tiles, with ghosts behind the door and the player below", () => {
    expect(read(source)).toMatchObject({ format: "pmap", counts: { pellets: 20, power: 2 } });
    expect(read(source).text).toMatchObject({
      settings: { ghosts: "4" },
      rows: [
        "##########",
        "#o......o#",
        "#.##--##.#",
        "~.##GG##.~",
        "#.######.#",
        "#........#",
        "##########",
      ].map((row, y) => y === 5 ? expect.stringMatching(/^#\.{3}(P\.|\.P)\.{3}#$/) : row),
    });
    expect(problemsIn(source)).toEqual([
      expect.stringMatching(/warning: no ghost is marked/),
      expect.stringMatching(/warning: no start is marked/),
    ]);
  });

  it("ignores line breaks, and takes an older file's d for the door", () => {
    const older = source.replaceAll("D", "d").replaceAll(";", ";\n").replaceAll("p,m", "p,\nm");
    expect(rowsOf(`${older};`)).toEqual(rowsOf(source));
  });

  it("starts the ghosts away from the player where there is no door", () => {
    const rows = rowsOf(source.replaceAll("D", "w"));
    expect([rows[1].includes("G"), rows[5].includes("P")]).toEqual([true, true]);
  });

  it("keeps a wall that is only half a tile thick", () => {
    const rows = rowsOf(pmap("wwwwwww", "wp p pw", "wwwww w", "wp p pw", "wwwwwww"));
    expect(rows.map((row) => row.replace(/[^#]/g, " ")))
      .toEqual(["#####", "#   #", "### #", "#   #", "#####"]);
  });

  it("points at a wrong cell, a short row and a maze past the limit", () => {
    expect(problemsIn("w,w,w;\nw,W,w")).toEqual([expect.stringMatching(/^2:3 .*cell "W": use w,/)]);
    expect(problemsIn("w,w,w;w,p")).toEqual([expect.stringMatching(/^1:7 .*row 2 has 2 cells/)]);
    for (const width of [251, 600]) {
      expect(problemsIn(`${pmap("p".repeat(width))};`)[0]).toMatch(/limit is 250 x 250/);
    }
  });
});

describe("Berkeley .lay", () => {
  it("reads G and digits as ghosts", () => {
    expect(read(foreign("yard.lay"))).toMatchObject({ format: "berkeley", problems: [] });
    expect(rowsOf(foreign("yard.lay"))[1]).toBe("#o...G...G#");
  });

  it("takes 1 as the player only where there is no P, and adds no ghosts", () => {
    expect(rowsOf("%%%%%%\n%1..2%\n%%%%%%")[1]).toBe("#P..G#");
    expect(rowsOf("%%%%%%\n%1..P%\n%%%%%%")[1]).toBe("#G..P#");
    expect(read("%%%%%\n%P o%\n%%%%%")).toMatchObject({ problems: [], counts: { ghosts: 0 } });
  });

  it("gives no meaning to a letter of ours", () => {
    expect(problemsIn("%%%%%%\n%P.F.%\n%%%%%%")).toEqual([expect.stringMatching(/^2:4 error/)]);
  });
});

describe("pacman4console .dat", () => {
  const source = foreign("rings.dat");

  it("is read with or without its line breaks and level number", () => {
    const counts = { pellets: 147, power: 2, ghosts: 4 };
    expect(read(source)).toMatchObject({ format: "pacman4console", counts, problems: [] });
    expect(rowsOf(source.replaceAll("\n", "\t"))).toEqual(rowsOf(source));
    expect(rowsOf(source.replace(/1\n$/, ""))).toEqual(rowsOf(source));
  });

  it("says that a template has no player and no pellets", () => {
    const template = source.replace(/[2-9]/g, "0");
    expect(problemsIn(template)).toEqual([expect.stringMatching(/no player and no pellets/)]);
  });

  it("points at a short row and a wrong number", () => {
    expect(problemsIn(source.replace("1 3 2", "1 3"))[0]).toMatch(/^2:1 .* has 27 numbers/);
    expect(problemsIn(source.replace("1 3 2", "1 12 2"))[0]).toMatch(/^2:3 .*cell "12"/);
  });
});

describe("MyMan", () => {
  const source = foreign("pair.asc");

  it("is a campaign, with each maze's own starts", () => {
    const [first, second] = readAll(source);
    expect(first).toMatchObject({ format: "myman", name: "file 1", problems: [] });
    expect(first.text.rows).toEqual([
      "###########",
      "#o...F...o#",
      "#.###-###.#",
      " .# GG  #. ",
      "#.#######.#",
      "#....P....#",
      "###########",
    ]);
    expect(second.text.rows[1]).toBe("#1o..P...1#");
    expect([first.counts.ghosts, second.counts.ghosts]).toEqual([2, 5]);
  });

  it("counts unreachable pellets, then drops them", () => {
    const { counts, text } = readAll(source)[1];
    expect(counts.pellets).toBe(12);
    expect(text.rows[5]).toBe("  #     #  ");
    expect(problemsIn(source)).toEqual([expect.stringMatching(/^15:4 warning: dropped 3 unre/)]);
  });

  it("ignores line breaks in the mazes", () => {
    const [top, rest, ...body] = source.split("\n");
    expect(textsOf(`${top}\n${rest}\n${body.join("")}`)).toEqual(textsOf(source));
  });

  const corridor = (row, header = "") =>
    `1 ${row.length}x3 RHERO=1 CHERO=2 GHOSTS=0 RFRUIT=99 ${header}\n` +
    ["-".repeat(row.length), row, "-".repeat(row.length)].join("\n");

  it("moves a pellet from under the player's start", () => {
    expect(rowsOf(corridor("| .o|"))[1]).toBe("#.Po#");
  });

  it("moves a start that leads nowhere, and says so", () => {
    expect(rowsOf(corridor("|  | ..|"))[1]).toBe("#  #P..#");
    expect(problemsIn(corridor("|  | ..|"))).toEqual([expect.stringMatching(/^3:5 warning/)]);
  });

  it("reads teleports at facing edges as a tunnel, and one without a twin as floor", () => {
    expect(read(corridor("«. .»"))).toMatchObject({ problems: [] });
    expect(rowsOf(corridor("«. .»"))[1]).toBe(" .P. ");
    expect(problemsIn(corridor("|. <.|"))).toEqual([expect.stringMatching(/^3:4 .* as floor/)]);
  });

  it.each([
    ["2 5x3\n+---+\n|. .|\n+---+", /error: the file ends after 15 cells/],
    [corridor("|. .|", "RGHOST=high"), /error: RGHOST must be numbers/],
    [corridor("|. .|", "GHOSTS=65"), /error: .*limit of 64/],
    [`${corridor("|. .|")}\nmore`, /^5:1 warning: .*the rest is ignored/],
    ["1 251x3\n", /error: .*limit is 250 x 250/],
    ["999999 1x1\n", /error: .*limit is 256/],
    ["0 5x5\n", /error: the header asks for no cells/],
  ])("says what is wrong with %j", (broken, problem) => {
    expect(problemsIn(broken)).toEqual([expect.stringMatching(problem)]);
  });
});

describe("a bare grid", () => {
  it("has its short rows padded, X for power pellets, and four ghosts in a full house", () => {
    const { format, counts, text } = read(foreign("bare.txt"));
    expect([format, counts]).toEqual(["grid", { pellets: 23, power: 2, ghosts: 4 }]);
    expect(text.rows.at(-1)).toBe(" ######### ");
  });

  it("keeps every ghost that stands apart", () => {
    expect(read("#P.G.G.G.G.G.G#").counts.ghosts).toBe(6);
  });

  it("does not guess at X beside o", () => {
    expect(problemsIn("########\n#P.oX..#\n########")).toEqual([expect.stringMatching(/^2:5 e/)]);
  });

  it("drops pellets behind an arrow, but not those past a teleport", () => {
    expect(rowsOf("#P.<.#")).toEqual(["#P.< #"]);
    expect(read("#P.1#1.#").problems).toEqual([]);
  });

  it("is refused if no pellet can be reached", () => {
    expect(problemsIn("#P#..#")).toEqual([expect.stringMatching(/error: this pellet is unreach/)]);
  });

  it.each([
    ["escape", "######\n#P..ME\n######"],
    ["invaders", "AAAA\nA..A"],
    ["firefighter", "_T1T_H_###~~T2T"],
  ])("for %s is not played as a maze", (id, grid) => {
    expect(problemsIn(grid)).toEqual([expect.stringContaining(`add "game: ${id}"`)]);
  });
});

describe("an unknown format", () => {
  const table = (width, height, gap) => `${Array(width).fill(1).join(gap)}\n`.repeat(height);

  it.each([
    [table(19, 22, ", "), " (a CSV table of numbers)"],
    [table(28, 31, " "), " (a table of numbers)"],
    [table(29, 28, " "), " (a table of numbers)"],
    [table(9, 9, ""), " (a grid of digits)"],
    ['{\n  "maze": ["#.#"]\n}', " (JSON)"],
    ['<?xml version="1.0"?>\n<map width="3"/>', " (XML)"],
    ["+---+\n|.C.|\n+---+", ""],
    ["WWWWW\nW.P.W\nWWWWW", ""],
    ["Dear diary,\nnothing happened today.", ""],
  ])("is refused by name: %#", (source, kind) => {
    expect(read(source)).toMatchObject({ format: "unknown", game: undefined });
    const [problem, ...others] = problemsIn(source);
    expect(others).toEqual([]);
    expect(problem).toContain(`unknown level format${kind}.`);
    expect(problem).toMatch(/\.pmap.*pacman4console.*MyMan.*Berkeley.*bare grids/);
  });
});
