// Small figures for when effects are off: one ink and long runs of one glyph change few cells as
// they move, which keeps a slow link playable.
import { BOLD, Color } from "../../../../graphics/color.ts";
import { pixelSprite, type Sprite, textSprite } from "../../../../graphics/sprite.ts";

export type PlainName = "plane" | "dragon" | "kaiju";
/** Each is given the columns that it may take. */
type PlainArt = Partial<Record<PlainName, (width: number) => Sprite>>;

export const PLAIN_PIXELS: PlainArt = {
  plane: (width) => pixelSprite(["", "", "yy", `.${"y".repeat(width - 3)}`], Color.yellow),
};

export const PLAIN_LINES: PlainArt = {
  plane: (width) => textSprite([`\\${"=".repeat(width - 4)}>`], Color.yellow | BOLD),
  dragon: (width) =>
    textSprite([
      " ".repeat(width / 4) + "\\".repeat(width / 2 - 1),
      `<${"#".repeat(width - 3)}@>`,
      "",
    ], Color.lime | BOLD),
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
