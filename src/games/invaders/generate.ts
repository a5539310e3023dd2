import type { LevelText } from "../../engine/game.ts";
import { createRng, pick, randomInt, shuffled } from "../../engine/rng.ts";
import { clamp, type Size } from "../../graphics/geometry.ts";
import { MAX_ALIENS } from "../../levels/limits.ts";
import { LARGEST, readLevel } from "./level.ts";
import { KINDS } from "./settings.ts";

/** Whether an alien stands `out` columns from the middle and `down` rows from the top. */
type Pattern = (out: number, down: number, grid: Size) => boolean;

const PATTERNS: Record<string, Pattern> = {
  Wedge: (out, down, { width, height }) => out / width * 2 <= 1 - down / (height + 1),
  Pyramid: (out, down, { width, height }) => out / width * 2 <= (down + 2) / (height + 1),
  Lattice: (out, down) => (out + down) % 2 === 0,
  Pillars: (out) => out % 3 !== 2,
  Chevrons: (out, down) => (out + down) % 4 !== 3,
  Arch: (out, down, { width, height }) => down < height / 2 || out >= width / 4,
  Comb: (out, down, { height }) => down < height / 2 || out % 2 === 0,
};

const MOODS = ["Silent", "Burning", "Distant", "Iron", "Restless", "Midnight", "Hungry", "Pale"];

/** A symmetrical formation, with the kinds in rows, columns or slopes. */
export function generate(seed: number, size?: Size): LevelText {
  const rng = createRng(seed);
  const wanted = size ?? { width: pick(rng, [9, 11, 11]), height: randomInt(rng, 4, 6) };
  const width = clamp(Math.round(wanted.width), 1, LARGEST.width);
  const mostRows = Math.min(LARGEST.height, Math.floor(MAX_ALIENS / width));
  const height = clamp(Math.round(wanted.height), 1, mostRows);
  const [shape, stands] = pick(rng, Object.entries(PATTERNS));
  const kinds = shuffled(rng, [...KINDS, "A"]);
  const [across, along] = pick(rng, [[0, 1], [0, 1], [1, 0], [1, 1]] as const);
  const rows = Array.from({ length: height }, (_, down) =>
    Array.from({ length: width }, (_, x) => {
      const out = Math.floor(Math.abs(x - (width - 1) / 2));
      const kind = kinds[(out * across + down * along) % kinds.length];
      return stands(out, down, { width, height }) ? kind : ".";
    }).join(""));
  const settings = {
    hint: "A formation that nobody has met before",
    shields: String(randomInt(rng, 3, 5)),
    "charge-rate": pick(rng, ["1", "1.5", "2"]),
  };
  const text = { name: `${pick(rng, MOODS)} ${shape}`, settings, rows };
  // A formation that fills the field is slowed, or it would land too soon.
  return readLevel(text).flaws.length ? { ...text, settings: { ...settings, speed: "0.5" } } : text;
}
