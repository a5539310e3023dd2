// A boss's guns, lasers, plates and cores, in whatever size the author gave them.
import { BOLD, Color, INVERSE, type Look } from "../../../../graphics/color.ts";
import type { Size } from "../../../../graphics/geometry.ts";
import { noise } from "../../../../graphics/noise.ts";
import {
  inkFor,
  pixelSprite,
  sketch,
  type Sprite,
  textSprite,
} from "../../../../graphics/sprite.ts";
import { PART_COLORS } from "../../settings.ts";
import { CELL_WIDTH } from "../../ship.ts";
import type { Palette } from "./sprites.ts";

interface Design {
  palette: Palette;
  /** The left end, the filling and the right end of its upper rows, and of its lowest. */
  letters: { body: string; foot: string; flat: string };
  /** `out` runs from 0 in the middle to 1 at the sides, and `down` from 0 to 1. */
  pixel(out: number, down: number, column: number, row: number): string;
}

function eye(out: number, down: number): string {
  const distance = out * out + (2 * down - 1) ** 2;
  return distance > 1.25 ? "." : distance > 0.7 ? "+" : out < 0.2 ? "o" : "#";
}

/** Stripes repeat with the length of a ship's step, so that a step changes few of their cells. */
const DESIGNS = {
  gun: {
    palette: { body: PART_COLORS.gun, shade: Color.gold, light: Color.yellow },
    letters: { body: "[#]", foot: " T ", flat: "T#T" },
    pixel: (out, down) =>
      down < 0.5
        ? (out < 0.25 && down > 0.2 ? "o" : "#")
        : out < (down < 0.7 ? 0.6 : 0.25)
        ? "+"
        : ".",
  },
  laser: {
    palette: { body: PART_COLORS.laser, shade: Color.sky, light: Color.white },
    letters: { body: "{#}", foot: "\\V/", flat: "V#V" },
    pixel: (out, down) =>
      down < 0.5
        ? (out < 0.25 && down > 0.2 ? "o" : "#")
        : out > 0.6
        ? "+"
        : down < 0.7 && out < 0.25
        ? "o"
        : ".",
  },
  plate: {
    palette: { body: PART_COLORS.plate, shade: Color.brown, light: Color.white },
    letters: { body: "[%]", foot: "[%]", flat: "[%]" },
    pixel: (_out, _down, column, row) => (column + row) % CELL_WIDTH > 0 ? "#" : "+",
  },
  core: {
    palette: { body: PART_COLORS.core, shade: Color.crimson, light: Color.white },
    letters: { body: "(@)", foot: "(@)", flat: "(@)" },
    pixel: eye,
  },
  shielded: {
    palette: { body: Color.crimson, shade: Color.crimson, light: Color.sky },
    letters: { body: "|X|", foot: "|X|", flat: "|X|" },
    pixel: (out, down, column) =>
      column % CELL_WIDTH === 1 || down > 0.75 || out > 0.85 ? "o" : "#",
  },
  wreck: {
    palette: { body: Color.slate, shade: Color.crimson, light: Color.orange },
    letters: { body: "'`'", foot: "   ", flat: "'`'" },
    pixel: (_out, down, column, row) =>
      down < 0.3 * (column % CELL_WIDTH) ? (column % CELL_WIDTH === 2 && row > 0 ? "+" : "#") : ".",
  },
} satisfies Record<string, Design>;

export interface PartState {
  design: keyof typeof DESIGNS;
  /** The share of its health that it has lost. */
  damage: number;
  /** About to attack. */
  isHot: boolean;
}

/** Damage eats into a part from its left, so that it reads like a gauge. */
function isBurnt(column: number, row: number, width: number, damage: number): boolean {
  return (column + 0.5) / width < damage + 0.15 * Math.sign(damage) * noise(column, row);
}

function lettersOf({ design, damage }: PartState, size: Size): string[] {
  const { body, foot, flat } = DESIGNS[design].letters;
  return sketch(size, (x, y) => {
    const isFoot = y >= Math.ceil(size.height / 2);
    const [left = "", filling = "", right = ""] = size.height === 1 ? flat : isFoot ? foot : body;
    // A gun and a laser taper to their muzzles.
    const inset = isFoot && foot !== body ? Math.floor(size.width / 6) : 0;
    if (x <= inset) return x === inset ? left : " ";
    if (x >= size.width - 1 - inset) return x === size.width - 1 - inset ? right : " ";
    return !inset && isBurnt(x - 1, y, size.width - 2, damage) ? "-" : filling;
  });
}

/** `size` is in cells. Without colour a part is in letters, to stand out from a hull of blocks. */
export function partSprite(part: PartState, size: Size, look: Look): Sprite {
  const { palette, pixel }: Design = DESIGNS[part.design];
  const { body } = palette;
  if (!look.unicode || !look.color) {
    const rows = lettersOf(part, { ...size, height: Math.max(1, Math.round(size.height)) });
    const ink = part.isHot ? Color.white : part.design === "shielded" ? palette.light : body;
    if (!look.effects) return textSprite(rows, ink);
    const fill = look.unicode ? {} : inkFor("#@", body | BOLD | INVERSE);
    return textSprite(rows, ink | BOLD, fill);
  }
  const height = Math.round(2 * size.height);
  const rows = sketch({ ...size, height }, (x, y) => {
    const dot = pixel(Math.abs(2 * (x + 0.5) / size.width - 1), (y + 0.5) / height, x, y);
    if (dot === "+" && part.isHot && y >= height / 2) return "!";
    return dot === "#" && isBurnt(x, y, size.width, part.damage) ? "x" : dot;
  });
  return pixelSprite(rows, body, {
    "+": palette.shade,
    "!": Color.white,
    o: palette.light,
    x: Color.charcoal,
  });
}
