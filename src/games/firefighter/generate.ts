import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { Cue, LevelText } from "../../engine/game.ts";
import { createRng, pick, random, randomInt, type Rng, shuffled } from "../../engine/rng.ts";
import { clamp, type Size } from "../../graphics/geometry.ts";
import { THEMES } from "./settings.ts";

const USUAL: Size = { width: 40, height: 4 };
const WIDTHS = { min: 12, max: 80 };
const MAX_HEIGHT = 8;
/** The land is dealt in this many stretches, each with one feature in its middle. */
const STRETCHES = 7;
const TREES = ["Aspen", "Birch", "Cedar", "Hemlock", "Juniper", "Larch", "Rowan", "Spruce"];
const PLACES = ["Bluff", "Creek", "Gap", "Glen", "Hollow", "Pass", "Ridge", "Valley"];

function dealCover(rng: Rng, width: number): string[] {
  const fires = ["2", "2", pick(rng, ["1", "2"]), pick(rng, ["1", "T"])];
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

/** Every stage has a living forest, and one or two troubles besides. */
function dealSettings(rng: Rng): LevelText["settings"] {
  const troubles = shuffled(rng, [
    ["tank", `${randomInt(rng, 4, 6)}`],
    ["wind", "0.8"],
    [pick(rng, ["dragon", "kaiju"]), "0.8"],
  ]).slice(0, randomInt(rng, 1, 2));
  return {
    theme: pick(rng, THEMES),
    spread: "0.7",
    firebreaks: "yes",
    forest: "20%",
    streaks: "yes",
    outbreaks: "0.5",
    "power-ups": "yes",
    ...Object.fromEntries(troubles),
  };
}

/** A turn in the weather, and more fire for when the work seems done. */
function dealScript(rng: Rng): Cue[] {
  const weather = pick(rng, [
    { action: "rain", argument: "6s" },
    { action: "wind", argument: "left" },
    { action: "wind", argument: "right" },
  ]);
  const places = `${randomInt(rng, 1, 4)}0% ${randomInt(rng, 6, 9)}0%`;
  return [
    { on: "clock", at: randomInt(rng, 15, 25) * TICKS_PER_SECOND, ...weather },
    { on: "left", at: 1, action: "fire", argument: "small" },
    { on: "left", at: 0, action: "fire", argument: `medium ${places}` },
  ];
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
  const name = `${pick(rng, TREES)} ${pick(rng, PLACES)}`;
  return { name, settings: dealSettings(rng), rows, script: dealScript(rng) };
}
