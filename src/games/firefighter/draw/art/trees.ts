import { cached } from "../../../../graphics/cache.ts";
import { Color } from "../../../../graphics/color.ts";
import { noise } from "../../../../graphics/noise.ts";
import { pixelSprite, sketch, type Sprite, textSprite } from "../../../../graphics/sprite.ts";
import type { Scene } from "../scene.ts";

export type Condition = "sound" | "singed" | "burnt";

/** The lit side and the shaded side. Nothing here is warm: those colours belong to fire. */
const NEEDLES = {
  sound: [Color.green, Color.forest],
  singed: [Color.slate, Color.forest],
} as const;

/** Boughs in tiers that widen toward the ground. Singed ones have gaps. */
function pixelTree(height: number, half: number, condition: Condition, seed: number): Sprite {
  const crown = height - Math.ceil(height / 8);
  const rows = sketch({ width: 2 * half + 1, height }, (column, y) => {
    const x = column - half;
    const spread = Math.round(
      half * (y + (half > 2 ? 0.5 : -0.5)) / crown - (y % 2 === 0 && half > 2 ? 0.8 : 0),
    );
    if (condition === "burnt") {
      const isStub = Math.abs(x) < half && y < crown - 1 &&
        (y + Math.abs(x) + seed + Math.sign(x) + 1) % (4 + 2 * Math.floor(half / 3)) === 0;
      return y > height / 5 && (x === 0 || isStub) ? "c" : ".";
    }
    if (y >= crown) return x === 0 ? "t" : ".";
    if (Math.abs(x) > Math.max(0, spread)) return ".";
    if (condition === "singed" && x !== 0 && noise(seed, column, y) < 0.3) return ".";
    return x < 0 || (x === 0 && y < crown / 3) ? "l" : "d";
  });
  const [l, d] = NEEDLES[condition === "sound" ? "sound" : "singed"];
  // On a small tree a lit side is only noise.
  const isPlain = half <= 2 && condition === "sound";
  return pixelSprite(rows, d, { l: isPlain ? d : l, t: Color.brown, c: Color.slate });
}

function lineTree(height: number, half: number, condition: Condition, seed: number): Sprite {
  const rows = sketch({ width: 2 * half + 1, height }, (column, y) => {
    const x = column - half;
    if (condition === "burnt") {
      return x === 0 && y >= height - 1 - seed % 2 ? "|" : " ";
    }
    if (y === height - 1) return x === 0 ? "|" : " ";
    const spread = Math.min(half, Math.ceil(y / 2));
    if (Math.abs(x) > spread) return " ";
    if (y > 0 && Math.abs(x) === spread) return x < 0 ? "/" : "\\";
    return condition === "sound" ? "^" : ":";
  });
  if (condition === "burnt") return textSprite(rows, Color.slate);
  const [lit, shaded] = NEEDLES[condition];
  return textSprite(rows, lit, { "\\": shaded, "|": Color.brown });
}

/** `seed`, a whole number, gives each tree its own height and its own scars. */
export function tree(scene: Scene, condition: Condition, seed: number): Sprite {
  const { pixels, trees, viewport: { zoom } } = scene;
  const rows = (2.5 + 1.3 * noise(seed)) * zoom;
  const height = Math.round(pixels ? rows * 2 : rows * 0.95 + 0.2);
  const half = Math.min(Math.round(1.7 * zoom), pixels ? Infinity : Math.floor(rows / 2));
  const inputs = [height, half, condition, condition !== "sound" && seed];
  return cached(
    trees,
    inputs,
    () => (pixels ? pixelTree : lineTree)(height, half, condition, seed),
  );
}
