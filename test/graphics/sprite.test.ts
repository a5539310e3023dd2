import { expect, test } from "vitest";
import { inkOf } from "../../src/graphics/cell.ts";
import { Color } from "../../src/graphics/color.ts";
import { createFrame, fill, frameRows } from "../../src/graphics/frame.ts";
import {
  drawSprite,
  enlarged,
  mirrored,
  pixelSprite,
  recolored,
  textSprite,
} from "../../src/graphics/sprite.ts";

function drawn(sprite, x, y) {
  const frame = createFrame({ width: 4, height: 3 });
  fill(frame, { x: 0, y: 0, ...frame }, ".", Color.gray, Color.black);
  drawSprite(frame, sprite, x, y);
  return frame;
}

test.each([
  [0.6, 0.4, ".a.b .cde ...."],
  [-1, -1, "de.. .... ...."],
  [2, 2, ".... .... ..a."],
  [4, 0, ".... .... ...."],
  [0, -2, ".... .... ...."],
])("text at %d, %d is rounded, see-through and cut at the edges", (x, y, rows) => {
  const frame = drawn(textSprite(["a b", "cde"], Color.red), x, y);
  expect(frameRows(frame).join(" ")).toBe(rows);
});

test("pixels move by half rows", () => {
  const sprite = pixelSprite(["#.", "##"], Color.red);
  expect(frameRows(drawn(sprite, 0, 0))).toEqual(["█▄..", "....", "...."]);
  expect(frameRows(drawn(sprite, 3, 0.5))).toEqual(["...▄", "...▀", "...."]);
});

test("accents follow a sprite as it is mirrored, enlarged and recoloured", () => {
  const sprite = textSprite(["=>"], Color.red, { ">": Color.cyan });
  const frame = drawn(recolored(enlarged(mirrored(sprite), 2), Color.lime), 0, 0);
  expect(frameRows(frame)).toEqual(["<<==", "<<==", "...."]);
  expect([...frame.cells.slice(0, 4).map(inkOf)]).toEqual([
    Color.cyan,
    Color.cyan,
    Color.lime,
    Color.lime,
  ]);
});

test("a glyph of two UTF-16 units takes one cell", () => {
  expect(frameRows(drawn(textSprite(["𝔸b"], Color.red), 0, 0))[0]).toBe("𝔸b..");
});
