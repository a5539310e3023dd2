import xterm from "@xterm/headless";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BOLD, Color, INVERSE } from "../../src/graphics/color.ts";
import { createFrame, plot, put, write } from "../../src/graphics/frame.ts";
import { hasUnicodeLocale, paletteFor } from "../../src/terminal/environment.ts";
import { createCanvas, paint } from "../../src/terminal/painter.ts";

const SIZE = { width: 12, height: 3 };
const FULL = { palette: "256", unicode: true };

async function emulate(output) {
  const emulator = new xterm.Terminal({
    cols: SIZE.width,
    rows: SIZE.height,
    allowProposedApi: true,
  });
  await new Promise((resolve) => emulator.write(`\x1b[?7l${output}`, resolve));
  return Array.from({ length: SIZE.height }, (_, y) => emulator.buffer.active.getLine(y));
}

/** What a person can see of each cell: the ink of a plain space is not part of that. */
async function appearance(output) {
  return (await emulate(output)).map((line) =>
    Array.from({ length: SIZE.width }, (_, x) => {
      const cell = line.getCell(x);
      const hasInk = cell.getChars().trim() || cell.isInverse();
      return [
        cell.getChars(),
        cell.getBgColor(),
        hasInk && [cell.getFgColor(), cell.isBold(), cell.isInverse()],
      ];
    })
  );
}

const stroke = fc.record({
  x: fc.integer({ min: -1, max: SIZE.width }),
  y: fc.nat(SIZE.height - 1),
  text: fc.constantFrom(" ", "ab", "█▀▄", "語", "é─", "   "),
  ink: fc.tuple(fc.nat(26), fc.constantFrom(0, BOLD, INVERSE)).map(([color, flag]) => color | flag),
  paper: fc.nat(26),
});

test.each(["256", "16", "8", "none"])(
  "with %s colours, painting changes ends like painting afresh",
  async (palette) => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.array(stroke, { maxLength: 5 }), { minLength: 1 }),
        async (frames) => {
          const frame = createFrame(SIZE);
          const style = { palette, unicode: true };
          const canvas = createCanvas(frame, style);
          const output = frames.map((strokes) => {
            for (const { x, y, text, ink, paper } of strokes) write(frame, x, y, text, ink, paper);
            return paint(canvas, frame);
          }).join("");
          expect(await appearance(output)).toEqual(
            await appearance(paint(createCanvas(frame, style), frame)),
          );
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  },
);

test("a frame that is sent in parts, while it changes, ends like one sent whole", async () => {
  const frames = fc.array(fc.array(stroke, { maxLength: 8 }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(frames, async (frames) => {
      const frame = createFrame(SIZE);
      const canvas = createCanvas(frame, FULL);
      let output = "";
      for (const strokes of frames) {
        for (const { x, y, text, ink, paper } of strokes) write(frame, x, y, text, ink, paper);
        output += paint(canvas, frame, 2);
      }
      while (canvas.resumeAt !== undefined) output += paint(canvas, frame, 2);
      expect(await appearance(output)).toEqual(
        await appearance(paint(createCanvas(frame, FULL), frame)),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("glyphs of every length in UTF-8 arrive, in runs too", () => {
  const frame = createFrame(SIZE);
  write(frame, 0, 0, "aaéé──😀𠀀", Color.white);
  expect(paint(createCanvas(frame, FULL), frame)).toContain("aaéé──😀𠀀  \x1b[2H");
});

test("a many-coloured sprite is slid along its row, and the picture is the same", async () => {
  const frame = createFrame(SIZE);
  const canvas = createCanvas(frame, FULL);
  let output = "";
  for (const left of [1, 2, 3, 4, 5, 4, 3, 2, 1, 0]) {
    write(frame, 0, 1, "           .", Color.white, Color.navy);
    [..."<=o=o=>"].forEach((glyph, index) => put(frame, left + index, 1, glyph, Color.red + index));
    const step = paint(canvas, frame);
    if (output) expect(step.length).toBeLessThan(50);
    output += step;
    expect(await appearance(output)).toEqual(
      await appearance(paint(createCanvas(frame, FULL), frame)),
    );
  }
});

test("a symmetrical sprite costs as little going left as going right", () => {
  const [rightward, leftward] = [[2, 3], [3, 2]].map((lefts) => {
    const frame = createFrame(SIZE);
    const canvas = createCanvas(frame, FULL);
    return lefts.map((left) => {
      write(frame, 0, 1, " ".repeat(SIZE.width), Color.white);
      [..."abababa"].forEach((glyph, index) =>
        put(frame, left + index, 1, glyph, Color.red + index % 2)
      );
      return paint(canvas, frame).length;
    }).at(-1);
  });
  expect(Math.abs(rightward - leftward)).toBeLessThan(5);
});

test("only changed cells are sent, and nothing when nothing changed", () => {
  const frame = createFrame(SIZE);
  const canvas = createCanvas(frame, FULL);
  write(frame, 0, 0, "hello", Color.red);
  paint(canvas, frame);
  expect(paint(canvas, frame)).toBe("");
  put(frame, 1, 0, "a", Color.red);
  expect(paint(canvas, frame)).toBe("\x1b[1;2Ha");
});

test("the ASCII look sends no other byte, and no look sends a control character", async () => {
  const frame = createFrame(SIZE);
  write(frame, 0, 0, "┌─é語\x07\x9bx", Color.white);
  const ascii = paint(createCanvas(frame, { ...FULL, unicode: false }), frame);
  expect((await emulate(ascii))[0].translateToString()).toBe("+-e?   x    ");
  expect(ascii).toMatch(/^[\x1b -~]*$/);
  expect(paint(createCanvas(frame, FULL), frame)).not.toMatch(/[\x07\x9b]/);
});

test("without colour, pixels show unless they are backdrop", async () => {
  const frame = createFrame(SIZE);
  const columns = [[Color.red, Color.blue], [Color.red, Color.navy], [Color.navy, Color.red], [
    Color.navy,
    Color.pine,
  ]];
  columns.forEach((colors, x) => colors.forEach((color, y) => plot(frame, x, y, color)));
  const output = paint(createCanvas(frame, { ...FULL, palette: "none" }), frame);
  expect((await emulate(output))[0].translateToString().slice(0, 4)).toBe("█▀▄ ");
});

test.each([
  [{ TERM: "tmux-256color" }, "256"],
  [{ TERM: "no-such-terminal" }, "256"],
  [{}, "256"],
  [{ TERM: "linux" }, "8"],
  [{ TERM: "linux-16color" }, "8"],
  [{ TERM: "xterm-16color" }, "16"],
  [{ TERM: "ansi" }, "8"],
  [{ TERM: "vt100" }, "none"],
  [{ TERM: "xterm", NO_COLOR: "0" }, "none"],
  [{ TERM: "xterm", NO_COLOR: "" }, "256"],
])("%j has %s colours", (env, palette) => expect(paletteFor(env)).toBe(palette));

test("LC_ALL outranks LANG", () => {
  expect(hasUnicodeLocale({ LANG: "en_US.utf8" })).toBe(true);
  expect(hasUnicodeLocale({ LANG: "en_US.UTF-8", LC_ALL: "C" })).toBe(false);
});
