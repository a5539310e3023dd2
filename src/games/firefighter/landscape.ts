// Deals the land of a generated stage: a landform, and what stands on it.
import type { LevelText } from "../../engine/game.ts";
import { pick, random, type Rng, shuffled } from "../../engine/rng.ts";
import { blend, type Size } from "../../graphics/geometry.ts";

/** Each from left to right: heights from 0 to 4, and lakes. All have water to scoop. */
const LANDFORMS = {
  Valley: "43210~~0134",
  Ridge: "01344310~~0",
  Coast: "~~001122344",
  Peaks: "1420~~02431",
  Mesa: "~~0333114440",
  Isle: "~~01343210~~",
  Gorge: "34440~~0443",
  Tarn: "0~~01312443",
  Shores: "2210~~~0123",
};
const HIGHEST = 4;
const TREES = ["Aspen", "Birch", "Cedar", "Hemlock", "Juniper", "Larch", "Rowan", "Spruce"];
/** A grid this wide has room for clearings and bare rock beside its features. */
const ROOMY = 30;
/** What lies to both sides of a feature. */
const FLANKS: Readonly<Record<string, string>> = { H: "_", V: "#" };

type Landform = keyof typeof LANDFORMS;

interface Surface {
  glyph: string;
  height: number;
}

/** All of them, in an order of their own. */
export function dealLandforms(rng: Rng): Landform[] {
  return shuffled(rng, Object.keys(LANDFORMS) as Landform[]);
}

/** Forest and water. The marks of the form are shaken a little, and half the time mirrored. */
function stretchForm(rng: Rng, form: Landform, { width, height }: Size): Surface[] {
  const marks = random(rng) < 0.5 ? [...LANDFORMS[form]] : [...LANDFORMS[form]].reverse();
  const heights = marks.map((mark) =>
    Number(mark) ? Math.min(HIGHEST, Number(mark) + random(rng) - 0.5) : 0
  );
  return Array.from({ length: width }, (_, x) => {
    const at = (x + 0.5) * marks.length / width;
    if (marks[Math.floor(at)] === "~") return { glyph: "~", height: 0 };
    const left = Math.floor(at - 0.5);
    const [from, to] = [heights[left] ?? heights[0] ?? 0, heights[left + 1] ?? heights[left] ?? 0];
    const share = blend(from, to, at - 0.5 - left) / HIGHEST;
    return { glyph: "T", height: Math.round(share * (height - 1)) };
  });
}

/** Each feature gets its own stretch of the dry land, so that none crowds another. */
function settle(rng: Rng, surface: readonly Surface[], features: string): void {
  const dry = surface.flatMap(({ glyph }, x) => glyph === "T" ? [x] : []);
  const isRoomy = surface.length >= ROOMY;
  shuffled(rng, [...features]).forEach((glyph, index) => {
    const within = isRoomy ? 0.35 + 0.3 * random(rng) : 0.5;
    const x = dry[Math.floor((index + within) * dry.length / features.length)] ?? 0;
    const [spot, flank] = [surface[x], FLANKS[glyph]];
    if (!spot) return;
    spot.glyph = glyph;
    for (const side of [surface[x - 1], surface[x + 1]]) {
      if (isRoomy && flank && side?.glyph === "T") Object.assign(side, { ...spot, glyph: flank });
    }
  });
}

/** `features` are the glyphs of its fires, houses, crags and vents: at most seven. */
export function dealLand(
  rng: Rng,
  form: Landform,
  size: Size,
  features: string,
): Pick<LevelText, "name" | "rows"> {
  const surface = stretchForm(rng, form, size);
  settle(rng, surface, features);
  const top = Math.max(...surface.map(({ height }) => height));
  const rows = Array.from({ length: top + 1 }, (_, y) =>
    surface.map(({ glyph, height }) => {
      const depth = height - (top - y);
      return depth === 0 ? glyph : depth > 0 ? "#" : " ";
    }).join(""));
  return { name: `${pick(rng, TREES)} ${form}`, rows };
}
