import { Buffer } from "node:buffer";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { findGame, writeNative } from "../../src/levels/native.ts";
import { describeProblem } from "../../src/levels/problems.ts";
import { readLevelFile } from "../../src/levels/read.ts";
import { actionsOf, TRIMMINGS } from "../../src/levels/settings.ts";
import { writeStarter } from "../../src/levels/starter.ts";
import { SHIPPED_GAMES } from "../games/shipped.ts";
import { autoplay, fixture, FOREIGN, read, readAll } from "./support.ts";

const SOURCES = [
  ...SHIPPED_GAMES.map(({ about }) => fixture(`v1/${about.id}.txt`)),
  ...FOREIGN.map((name) => fixture(`foreign/${name}`)),
];
const BY_ID = GAMES.map((game) => [game.about.id, game]);

const holds = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns });

const slip = fc.tuple(
  fc.nat(),
  fc.nat(4),
  fc.oneof(
    fc.constantFrom(...'\n\n \t#.oPG-=:;,19<>^v%\\"', "---", "//", ""),
    fc.string({ unit: "binary", maxLength: 3 }),
  ),
);

const damaged = fc.tuple(fc.constantFrom(...SOURCES), fc.array(slip, { maxLength: 4 }))
  .map(([source, slips]) =>
    slips.reduce((text, [place, cut, added]) => {
      const at = place % text.length;
      return text.slice(0, at) + added + text.slice(at + cut);
    }, source)
  );

function gridOf(glyphs) {
  return fc.integer({ min: 1, max: 7 }).chain((width) => {
    const row = fc.string({ unit: fc.constantFrom(...glyphs), minLength: width, maxLength: width });
    return fc.array(row, { minLength: 1, maxLength: 7 });
  });
}

function expectSound(content) {
  const { lines, levels } = readLevelFile(Buffer.from(content), GAMES, "file");
  expect(levels.length).toBeGreaterThan(0);
  for (const level of levels) {
    const { game, text, problems } = level;
    expect(problems.some(({ severity }) => severity === "error")).toBe(text === undefined);
    for (const problem of problems) {
      expect(Math.min(problem.line, problem.column)).toBeGreaterThan(0);
      expect(describeProblem("file", lines, problem)).not.toMatch(/[^\P{Cc}\n]/u);
    }
    if (!text) continue;
    const converted = read(writeNative(game.about, text));
    expect(converted.text).toEqual(text);
    expect(autoplay(converted, { ticks: 130 })).toEqual(autoplay(level, { ticks: 130 }));
  }
}

describe("a file is refused with a reason, or plays and converts to the same level", () => {
  it("for any bytes", () => holds(300, fc.uint8Array({ maxLength: 60 }), expectSound));

  it("for damaged levels", () => holds(600, damaged, expectSound));

  it("for any MyMan maze", () => {
    holds(200, gridOf("  ..o|=<>^v"), fc.nat(7), (rows, at) => {
      const header = `1 ${rows[0].length}x${rows.length} RHERO=${at} RFRUIT=${at}`;
      expectSound([header, ...rows].join("\n"));
    });
  });

  it("for any .pmap", () => {
    holds(200, gridOf("wwmmpPsD"), (rows) => {
      expectSound(rows.map((row) => `w,w,${[...row].join()};`).join(""));
    });
  });

  it("for any bare grid", () => {
    holds(200, gridOf("###...  oG-<v1"), (rows) => expectSound(rows.join("\n")));
  });

  it.each([
    "\n",
    " ",
    "a",
    "ab ",
    "---\n",
    "a:",
    "key: x\n",
    "#.",
    "w,w,w;",
    "1 ",
    "1 1x1 \\\n",
    "at 1s: say a\n",
    "game: escape\n",
    "game:",
  ])(
    "for a whole MiB of %j",
    (piece) => expectSound(piece.repeat(1024 * 1024 / piece.length)),
  );
});

it("writes any grid so that it reads back, blank margins and rows of doors included", () => {
  const pacmaze = findGame(GAMES, "pacmaze");
  const accepting = { ...pacmaze, readLevel: () => ({ flaws: [], size: {}, counts: {} }) };
  const grids = fc.oneof(gridOf("   -"), gridOf("--- ."), gridOf("ovPGHATS_:- "));
  holds(1500, grids, (rows) => {
    const text = { name: "Any", settings: {}, rows };
    const bytes = Buffer.from(writeNative(pacmaze.about, text));
    expect(readLevelFile(bytes, [accepting], "file").levels[0].text).toEqual(text);
  });
});

it("plays a converted foreign maze to the same end", () => {
  for (const level of FOREIGN.flatMap((name) => readAll(fixture(`foreign/${name}`)))) {
    const played = autoplay(level);
    expect(played.outcome).not.toBe("playing");
    expect(autoplay(read(writeNative(level.game.about, level.text)))).toEqual(played);
  }
});

describe.each(BY_ID)("%s", (_, game) => {
  it("generates only levels that pass the check as they are written", () => {
    const side = fc.integer({ min: 1, max: 40 });
    const size = fc.option(fc.record({ width: side, height: side }), { nil: undefined });
    holds(15, fc.nat(), size, (seed, wanted) => {
      const text = game.generate(seed, wanted);
      expect(read(writeNative(game.about, text))).toMatchObject({ text, problems: [] });
    });
  });

  it("has a starter that loads, and that explains every glyph and setting", () => {
    const source = writeStarter(game.about);
    expect(read(source)).toMatchObject({ text: game.about.starter, problems: [] });
    const comments = source.match(/^\/\/.*/gm).join("\n");
    for (const { meaning } of game.about.legend) {
      expect(comments).toContain(meaning.replace(/ \d$/, ""));
    }
    const { settings } = game.about;
    for (const { key } of [...settings, ...TRIMMINGS, ...actionsOf(game.about)]) {
      expect(comments).toContain(key);
    }
    const script = source.match(/(?<=^\/\/ +)at \d.*\n/gm);
    expect(read(source.replace(/^game.*\n/m, (line) => line + script.join(""))).text.script)
      .toHaveLength(script.length + (game.about.starter.script?.length ?? 0));
  });
});
