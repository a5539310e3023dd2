// The three kinds of wave in a rush. Each is harder the later it comes.
import type { LevelText } from "../../engine/game.ts";
import { pick, randomInt, type Rng, shuffled } from "../../engine/rng.ts";
import { atLeft, atSecond } from "../../engine/script.ts";
import type { Size } from "../../graphics/geometry.ts";
import {
  BELLIES,
  cardAt,
  flyPast,
  formationRows,
  headCount,
  layOut,
  moodyName,
  type Outline,
  shipRows,
} from "./drafts.ts";
import { PAINTS, type Weapon, WEAPONS } from "./settings.ts";

/** Shapes with their names, in the order in which a rush uses them. */
interface Decks {
  outlines: readonly [string, Outline][];
  tops: readonly [string, readonly string[]][];
}

/** Makes the wave at `index` of a rush, but for its theme. */
export type Recipe = (rng: Rng, index: number, decks: Decks) => LevelText;

interface Formation {
  /** About how many. */
  aliens: number;
  /** At most three, so that each is sure of a place. */
  kinds: string;
  hint: string;
  /** Any, unless the kinds call for one. */
  weapon?: Weapon;
  /** Reinforcements. */
  row?: string;
}

const GRIDS: readonly Size[] = [3, 4].flatMap((height) =>
  [5, 6, 7, 8, 9, 11].map((width) => ({ width, height }))
);
/** From the wave at this index on, all are as hard as can be. */
const HARDEST = 8;
const EVERY_WAVE = { multiplier: "yes", weapons: "yes" };

/** A setting that grows evenly from the first wave to the hardest. */
function ramp(index: number, first: number, last: number, decimals = 2): string {
  const value = first + (last - first) * Math.min(1, index / HARDEST);
  return `${Math.round(value * 10 ** decimals) / 10 ** decimals}`;
}

function fighting(index: number): LevelText["settings"] {
  return {
    ...EVERY_WAVE,
    "fire-rate": ramp(index, 1.5, 4),
    "bomb-speed": ramp(index, 1.1, 1.9),
    "charge-rate": ramp(index, 1.5, 3.5),
  };
}

/** The grid in which an outline has the nearest to so many aliens. */
function gridFor(stands: Outline, aliens: number): Size {
  const misses = GRIDS.map((grid) => Math.abs(headCount(layOut(stands, grid, () => "A")) - aliens));
  return cardAt(GRIDS, misses.indexOf(Math.min(...misses)));
}

export function formationWave({ aliens, kinds, hint, weapon, row }: Formation): Recipe {
  return (rng, index, { outlines }) => {
    const [name, stands] = cardAt(outlines, index);
    const rows = formationRows(rng, stands, gridFor(stands, aliens), shuffled(rng, [...kinds]));
    const half = headCount(rows) >> 1;
    const script = [atSecond(2, "saucer")];
    if (index > 0) script.push(atSecond(1, "drop", weapon ?? pick(rng, WEAPONS)));
    if (row) script.push(atLeft(half, "reinforce", row));
    const settings = {
      hint,
      ...fighting(index),
      shields: ramp(index, 4, 2, 0),
      bombs: ramp(index, 3, 7, 0),
      // Few aliens march fast, and hunting the last of them is the slowest part of a wave.
      speed: ramp(index, 0.25, 0.6),
      drops: ramp(index, 6, 5, 0),
    };
    return { name: moodyName(rng, name), settings, rows, script };
  };
}

/** A cruiser has only guns. A flagship has lasers too, and an escort. */
export function bossWave(rank: "cruiser" | "flagship"): Recipe {
  return (rng, index, { tops }) => {
    const [name, top] = cardAt(tops, index);
    const isFlagship = rank === "flagship";
    const belly = cardAt(BELLIES, isFlagship ? randomInt(rng, 1, BELLIES.length - 1) : 0);
    const escort = isFlagship ? ["", pick(rng, ["A.B.A", "B.S.B", "C.B.C"])] : [];
    const script = [atSecond(1, "drop", pick(rng, ["rapid", "lance"]))];
    if (isFlagship) script.push(atLeft(2, "reinforce", "B.A.B"), atLeft(2, "drop", "rapid"));
    const settings = {
      hint: isFlagship
        ? "A flagship! Dotted lines warn of its lasers"
        : "Shoot off its guns, and then the core",
      ...fighting(index),
      shields: "2",
      "extra-life": "yes",
      paint: pick(rng, PAINTS),
      toughness: ramp(index, 0.3, 0.8),
    };
    const rows = shipRows([...top, ...belly, ...escort]);
    return { name: moodyName(rng, name), settings, rows, script };
  };
}

export function flyByWave(squadrons: number): Recipe {
  return (rng, index) => {
    const { patterns, rows } = flyPast(rng, squadrons);
    const settings = {
      hint: "A fly-by. Nothing hurts. Hit them all for a life",
      ...EVERY_WAVE,
      shields: "0",
      speed: ramp(index, 1, 1.25),
      patterns,
    };
    return { name: moodyName(rng, "Moths"), settings, rows };
  };
}
