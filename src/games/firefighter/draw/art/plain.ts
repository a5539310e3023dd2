// Small figures for when effects are off: one ink and long runs of one glyph change few cells as
// they move, which keeps a slow link playable.
import { BOLD, Color } from "../../../../graphics/color.ts";
import { pixelSprite, type Sprite, textSprite } from "../../../../graphics/sprite.ts";

export type PlainName = "plane" | "dragon" | "kaiju";
type PlainArt = Partial<Record<PlainName, () => Sprite>>;

export const PLAIN_PIXELS: PlainArt = {
  plane: () => pixelSprite(["..........", "..........", "yy........", ".yyyyyyyyy"], Color.yellow),
};

export const PLAIN_LINES: PlainArt = {
  plane: () => textSprite(["\\========>"], Color.yellow | BOLD),
  dragon: () => textSprite(["   \\\\\\\\\\", "<#########@>", ""], Color.lime | BOLD),
  kaiju: () =>
    textSprite([
      "      MMMMM ",
      "      MMM@MM",
      "     MMMMM  ",
      "    MMMMMM  ",
      "    MMMMMMM ",
      "MMMMMMMMM   ",
      "    MMMMM   ",
    ], Color.magenta | BOLD),
};
