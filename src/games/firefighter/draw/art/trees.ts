import { cached } from "../../../../graphics/cache.ts";
import { Color } from "../../../../graphics/color.ts";
import type { Size } from "../../../../graphics/geometry.ts";
import { noise } from "../../../../graphics/noise.ts";
import { pixelSprite, sketch, type Sprite, textSprite } from "../../../../graphics/sprite.ts";
import { type Scene, shrinkOf } from "../scene.ts";
import { resampled } from "./resample.ts";
import type { Species, Theme } from "./themes.ts";

export type Condition = "sound" | "wet" | "singed" | "burnt";

/**
 * In pixels `l` is lit, `d` shaded and `t` trunk. In line art there is a narrow and a wide drawing,
 * whose last row but one is repeated to make a taller tree.
 */
const DRAWINGS: Partial<Record<Species, { pixels: string; lines: [string[], string[]] }>> = {
  poplar: {
    pixels: "...l... ..lld.. ..lld.. ..lld.. ..ldd.. ..ddd.. ...t...",
    lines: [[" ^ ", " 8 ", " | "], ["  ^  ", "  8  ", " 888 ", "  |  "]],
  },
  oak: {
    pixels: "...l... ..ldd.. .ldddd. ..ddd.. ...t... ...t...",
    lines: [[".-.", "{8}", " | "], [" .-. ", "{888}", "  |  "]],
  },
  cactus: {
    pixels: "...l... ...l.d. .l.l.d. .l.ldd. .lll... ...l... ...d...",
    lines: [[" n ", "L|J", " | ", " | "], ["  n  ", "n | n", "L_|_J", "  |  ", "  |  "]],
  },
  palm: {
    pixels: ".ll.dd. l.lld.d ...t... ...t... ....t.. ....t.. ....t..",
    lines: [["-Y-", " | ", " | "], [".-v-.", "/ Y \\", "  |  ", "  |  "]],
  },
  parasol: {
    pixels: "..lll.. .llddd. ..t.t.. ...t... ...t... ...t...",
    lines: [[".=.", "\\|/", " | ", " | "], [".===.", " \\|/ ", "  |  ", "  |  "]],
  },
};
const WET = [Color.sky, Color.teal] as const;

/** Boughs in tiers that widen toward the ground. Snow lies on every other one. */
function pixelFir(size: Size, isSnowy: boolean): string[] {
  const half = size.width >> 1;
  const crown = size.height - Math.ceil(size.height / 8);
  return sketch(size, (column, y) => {
    const x = column - half;
    const spread = Math.round(
      half * (y + (half > 2 ? 0.5 : -0.5)) / crown - (y % 2 === 0 && half > 2 ? 0.8 : 0),
    );
    if (y >= crown) return x === 0 ? "t" : ".";
    if (Math.abs(x) > Math.max(0, spread)) return ".";
    if (isSnowy) return y % 3 === 0 ? "l" : "d";
    // On a small tree a lit side is only noise.
    return half > 2 && (x < 0 || (x === 0 && y < crown / 3)) ? "l" : "d";
  });
}

function pixelStump(size: Size, seed: number): string[] {
  const half = size.width >> 1;
  const crown = size.height - Math.ceil(size.height / 8);
  return sketch(size, (column, y) => {
    const x = column - half;
    const isStub = Math.abs(x) < half && y < crown - 1 &&
      (y + Math.abs(x) + seed + Math.sign(x) + 1) % (4 + 2 * Math.floor(half / 3)) === 0;
    return y > size.height / 5 && (x === 0 || isStub) ? "c" : ".";
  });
}

function pixelTree(
  { species, leaves }: Theme,
  size: Size,
  condition: Condition,
  seed: number,
): Sprite {
  if (condition === "burnt") return pixelSprite(pixelStump(size, seed), Color.slate);
  const drawing = DRAWINGS[species]?.pixels.split(" ");
  const whole = drawing ? resampled(drawing, size) : pixelFir(size, species === "snowy");
  const rows = sketch(size, (x, y) => {
    const dot = whole[y]?.charAt(x) ?? ".";
    const isTrunk = x === size.width >> 1;
    if (condition === "singed") return !isTrunk && noise(seed, x, y) < 0.3 ? "." : dot;
    // A wet tree stands in a puddle.
    return condition === "wet" && y === size.height - 1 && !isTrunk ? "l" : dot;
  });
  const [l, d] = condition === "wet"
    ? WET
    : condition === "singed"
    ? [Color.slate, leaves[1]]
    : leaves;
  return pixelSprite(rows, d, { l, t: Color.brown });
}

function lineFir(size: Size, fill: string): string[] {
  const half = size.width >> 1;
  return sketch(size, (column, y) => {
    const x = column - half;
    if (y === size.height - 1) return x === 0 ? "|" : " ";
    const spread = Math.min(half, Math.ceil(y / 2));
    if (Math.abs(x) > spread) return " ";
    return y > 0 && Math.abs(x) === spread ? (x < 0 ? "/" : "\\") : fill;
  });
}

function lineShape(species: Species, size: Size): string[] {
  const drawing = DRAWINGS[species]?.lines[size.width > 3 ? 1 : 0];
  if (!drawing) return lineFir(size, species === "snowy" ? "=" : "^");
  const repeats = Math.max(0, size.height - drawing.length + 1);
  return drawing.flatMap((row, y) =>
    new Array<string>(y === drawing.length - 2 ? repeats : 1).fill(row)
  );
}

function lineTree(
  { species, leaves }: Theme,
  size: Size,
  condition: Condition,
  seed: number,
): Sprite {
  if (condition === "burnt") {
    return textSprite(new Array<string>(1 + seed % 2).fill("|"), Color.slate);
  }
  const rows = lineShape(species, size);
  if (condition === "wet") {
    // Drops, in the glyph that falling water has.
    const dripping = rows.map((row, y) =>
      y === rows.length - 1 ? row.replace(" | ", "o|o") : row.replace(/[\^=8Yn]/g, "o")
    );
    return textSprite(dripping, Color.sky);
  }
  const isSinged = condition === "singed";
  const shown = isSinged ? rows.map((row) => row.replace(/[\^=8Yn]/g, ":")) : rows;
  const trunk = species === "cactus" ? leaves[0] : Color.brown;
  return textSprite(shown, isSinged ? Color.slate : leaves[0], { "\\": leaves[1], "|": trunk });
}

/** `seed`, a whole number, gives each tree its own height and its own scars. */
export function tree(scene: Scene, theme: Theme, condition: Condition, seed: number): Sprite {
  const { pixels, trees, viewport: { zoom } } = scene;
  const rows = (2.5 + 1.3 * noise(seed)) * zoom * shrinkOf(scene);
  const height = Math.round(pixels ? rows * 2 : rows * 0.95 + 0.2);
  const half = Math.min(Math.round(1.7 * zoom), pixels ? Infinity : Math.max(1, rows >> 1));
  const isScarred = condition === "singed" || condition === "burnt";
  return cached(
    trees,
    [theme, height, half, condition, isScarred && seed],
    () => (pixels ? pixelTree : lineTree)(theme, { width: 2 * half + 1, height }, condition, seed),
  );
}
