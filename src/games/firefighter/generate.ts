import type { LevelText } from "../../engine/game.ts";
import { createRng, pick, random, randomInt, type Rng, shuffled } from "../../engine/rng.ts";
import { clamp, type Size } from "../../graphics/geometry.ts";

const USUAL: Size = { width: 40, height: 4 };
const WIDTHS = { min: 12, max: 80 };
const MAX_HEIGHT = 8;
/** The land is dealt in this many stretches, each with one feature in its middle. */
const STRETCHES = 7;
const TREES = ["Aspen", "Birch", "Cedar", "Hemlock", "Juniper", "Larch", "Rowan", "Spruce"];
const PLACES = ["Bluff", "Creek", "Gap", "Glen", "Hollow", "Pass", "Ridge", "Valley"];

function dealCover(rng: Rng, width: number): string[] {
  const fires = ["2", "2", pick(rng, ["1", "2", "3"]), pick(rng, ["1", "#"])];
  const features = shuffled(rng, [...fires, "H", "~", pick(rng, ["H", "#", "T"])]);
  return features.flatMap((feature, index) => {
    const edge = (stretch: number): number => Math.floor(stretch * width / STRETCHES);
    const length = edge(index + 1) - edge(index);
    if (feature === "~") return new Array<string>(length).fill(feature);
    const cover = new Array<string>(length).fill(feature === "H" ? "_" : "T");
    return cover.with(Math.floor(length / 2), feature);
  });
}

/** Slopes that run on for a while, and lie flat under lakes and clearings. */
function rollHills(rng: Rng, cover: readonly string[], height: number): number[] {
  let level = randomInt(rng, 0, height - 1);
  let slope = 1;
  return cover.map((glyph, x) => {
    const isFlat = "~_H".includes(glyph) || cover[x - 1] === "~";
    if (isFlat || random(rng) < 0.5) return level;
    if (level + slope < 0 || level + slope >= height) slope = -slope;
    return level = clamp(level + slope, 0, height - 1);
  });
}

export function generate(seed: number, size = USUAL): LevelText {
  const rng = createRng(seed);
  const cover = dealCover(rng, clamp(size.width, WIDTHS.min, WIDTHS.max));
  const hills = rollHills(rng, cover, clamp(size.height, 1, MAX_HEIGHT));
  const top = Math.max(...hills);
  const rows = Array.from({ length: top + 1 }, (_, y) =>
    cover.map((glyph, x) => {
      const depth = (hills[x] ?? 0) - (top - y);
      return depth === 0 ? glyph : depth > 0 ? "#" : " ";
    }).join(""));
  const extras = shuffled(rng, ["wind", "dragon", "kaiju"]).slice(0, randomInt(rng, 0, 2));
  const settings = Object.fromEntries([...extras, "power-ups"].map((key) => [key, "yes"]));
  return { name: `${pick(rng, TREES)} ${pick(rng, PLACES)}`, settings, rows };
}
