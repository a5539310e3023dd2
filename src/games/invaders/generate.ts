import type { Cue, LevelText } from "../../engine/game.ts";
import { createRng, pick, random, randomInt, type Rng, shuffled } from "../../engine/rng.ts";
import { clamp, type Size } from "../../graphics/geometry.ts";
import { MAX_ALIENS } from "../../levels/limits.ts";
import { LARGEST, readLevel } from "./level.ts";
import { PAINTS, PATTERNS, THEMES, WEAPONS } from "./settings.ts";

/** Whether an alien stands `out` columns from the middle and `down` rows from the top. */
type Outline = (out: number, down: number, grid: Size) => boolean;

const OUTLINES: Record<string, Outline> = {
  Wedge: (out, down, { width, height }) => out / width * 2 <= 1 - down / (height + 1),
  Pyramid: (out, down, { width, height }) => out / width * 2 <= (down + 2) / (height + 1),
  Lattice: (out, down) => (out + down) % 2 === 0,
  Pillars: (out) => out % 3 !== 2,
  Chevrons: (out, down) => (out + down) % 4 !== 3,
  Arch: (out, down, { width, height }) => down < height / 2 || out >= width / 4,
  Comb: (out, down, { height }) => down < height / 2 || out % 2 === 0,
};

const MOODS = ["Silent", "Burning", "Distant", "Iron", "Restless", "Midnight", "Hungry", "Pale"];

type Draft = LevelText & { script: Cue[] };

function atLeft(at: number, action: string, argument = ""): Cue {
  return { on: "left", at, action, argument };
}

/** Symmetrical, with the kinds in rows, columns or slopes. */
function formation(rng: Rng, wanted: Size): Draft {
  const width = clamp(Math.round(wanted.width), 1, LARGEST.width);
  const mostRows = Math.min(LARGEST.height, Math.floor(MAX_ALIENS / width));
  const height = clamp(Math.round(wanted.height), 1, mostRows);
  const [name, stands] = pick(rng, Object.entries(OUTLINES));
  const kinds = shuffled(rng, ["A", "B", "C", ...pick(rng, [["D"], ["S"], ["D", "S"]])]);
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
    saucer: "2",
  };
  const half = rows.join("").replaceAll(".", "").length >> 1;
  const script = [atLeft(half, "drop", pick(rng, WEAPONS))];
  if (random(rng) < 0.4) script.push(atLeft(half, "reinforce", pick(rng, ["ABABA", "CSCSC"])));
  return { name, settings, rows, script };
}

/** The right halves of ships, from the middle column out. Any top fits on any belly. */
const TOPS = {
  Dome: ["HHH", "HHHHHH", "HHHHHHHH"],
  Crown: ["H.H....H", "HHH...HH", "HHHHHHHH"],
  Spire: ["H", "HH", "HHHHH"],
  Mask: ["HHHHH", "HH..HH", "HHHHHHH"],
  Manta: [".......HH", "HH...HHH", "HHHHHHHH"],
};
const BELLIES = [
  ["OOHHHHHHH", "OOHGGHHGG", "PP.GG..GG"],
  ["OOHHHHHHH", "OOHLLHHGG", "PP.LL..GG"],
  ["OOHHHHHHH", "OOHGGHLLH", "...GG.LL."],
  ["HHHOOOHHH", "LLHOOOHGG", "LL.PPP.GG"],
];

function boss(rng: Rng): Draft {
  const [name, top] = pick(rng, Object.entries(TOPS));
  const escort = pick(rng, [[], ["", "A.B.A"], ["", "B.S.B"]]);
  const rows = [...top, ...pick(rng, BELLIES), ...escort].map((row) => {
    const right = row.padEnd(9, ".");
    return [...right.slice(1)].reverse().join("") + right;
  });
  const settings = {
    hint: "Shoot off its guns, and then the core",
    paint: pick(rng, PAINTS),
    shields: String(randomInt(rng, 2, 3)),
    "fire-rate": pick(rng, ["1.75", "2", "2.25"]),
  };
  const script = [atLeft(3, "drop", pick(rng, WEAPONS)), atLeft(2, "reinforce", "B.A.B")];
  return { name, settings, rows, script };
}

function bonusRound(rng: Rng): Draft {
  const patterns = shuffled(rng, PATTERNS).slice(1);
  const settings = {
    hint: "Bonus round. Nothing hurts. Hit them all for a life",
    shields: "0",
    patterns: patterns.join(" "),
  };
  const rows = patterns.map(() => pick(rng, ["FFFFF", "FF.FF", "FFFFF", "FFF.F"]));
  return { name: "Moths", settings, rows, script: [atLeft(10, "drop", pick(rng, WEAPONS))] };
}

/** Of eight waves, two have a boss and one is a bonus round. A size asks for a formation. */
export function generate(seed: number, size?: Size): LevelText {
  const rng = createRng(seed);
  const roll = size ? 8 : randomInt(rng, 1, 8);
  const wanted = size ?? { width: pick(rng, [9, 11, 11]), height: randomInt(rng, 4, 5) };
  const draft = roll <= 2 ? boss(rng) : roll === 3 ? bonusRound(rng) : formation(rng, wanted);
  const settings = {
    ...draft.settings,
    theme: pick(rng, THEMES),
    multiplier: "yes",
    weapons: "yes",
  };
  const text = { ...draft, name: `${pick(rng, MOODS)} ${draft.name}`, settings };
  // A formation that fills the field is slowed, or it would land too soon.
  return readLevel(text).flaws.length ? { ...text, settings: { ...settings, speed: "0.5" } } : text;
}
