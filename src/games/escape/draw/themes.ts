// What each theme builds a room of. No stone has the colour of a monster, a key or an exit.
import { Color } from "../../../graphics/color.ts";
import type { Theme } from "../settings.ts";

export interface Masonry {
  stone: Color;
  /** Rows of a pattern that repeats, in each look. */
  unicode: readonly string[];
  ascii: readonly string[];
  /** The floor's two kinds of square. */
  floor: readonly [Color, Color];
}

const BRICKS = { unicode: ["┬──┴──", "┴──┬──"], ascii: ["_|____", "____|_"] };
const FLAGS = [Color.night, Color.charcoal] as const;

export const MASONRY: Record<Theme, Masonry> = {
  cellar: { stone: Color.brown, ...BRICKS, floor: FLAGS },
  sewer: { stone: Color.teal, ...BRICKS, floor: FLAGS },
  crypt: { stone: Color.gray, ...BRICKS, floor: FLAGS },
  hedge: {
    stone: Color.forest,
    unicode: ["♣    ♣  ", "  ♣    ♣"],
    ascii: ["&    &  ", "  &    &"],
    floor: [Color.black, Color.charcoal],
  },
  ice: {
    stone: Color.blue,
    unicode: ["   ╱╱    ", "  ╱     ╱", "       ╱ "],
    ascii: ["   //    ", "  /     /", "       / "],
    floor: [Color.night, Color.navy],
  },
  vault: {
    stone: Color.tan,
    unicode: ["┌─┐ ", "┘ └─"],
    ascii: ["/\\  ", "  \\/"],
    floor: [Color.black, Color.charcoal],
  },
};
