// Small figures for when effects are off: one ink and long runs of one glyph change few cells as
// they move, which keeps a slow link playable.
import { BOLD, Color } from "../../../graphics/color.ts";
import { mirrored, pixelSprite, type Sprite, textSprite } from "../../../graphics/sprite.ts";
import type { Heading } from "../rules/world.ts";
import { SET_SCALES } from "./figures.ts";
import type { View } from "./view.ts";

type PlainName = "plane" | "dragon" | "kaiju";
type PlainArt = Partial<Record<PlainName, Record<Heading, Sprite>>>;

function bothWays(sprite: Sprite): Record<Heading, Sprite> {
  return { [1]: sprite, [-1]: mirrored(sprite) };
}

const PIXELS: PlainArt = {
  plane: bothWays(
    pixelSprite(["..........", "..........", "yy........", ".yyyyyyyyy"], Color.yellow),
  ),
};

const LINES: PlainArt = {
  plane: bothWays(textSprite(["\\========>"], Color.yellow | BOLD)),
  dragon: bothWays(textSprite(["   \\\\\\\\\\", "<#########@>", ""], Color.lime | BOLD)),
  kaiju: bothWays(textSprite([
    "      MMMMM ",
    "      MMM@MM",
    "     MMMMM  ",
    "    MMMMMM  ",
    "    MMMMMMM ",
    "MMMMMMMMM   ",
    "    MMMMM   ",
  ], Color.magenta | BOLD)),
};

/** Undefined where the view shows the full figure. */
export function plainFigure(view: View, name: PlainName, heading: Heading): Sprite | undefined {
  if (view.look.effects || view.scale >= SET_SCALES.medium) return undefined;
  return (view.pixels ? PIXELS : LINES)[name]?.[heading];
}
