// The stages of a rush: short ones that each bring something, up to a titan, and harder ones up to another.
import { type LevelText, type Rush, RUSH_TICKS } from "../../engine/game.ts";
import { createRng, shuffled } from "../../engine/rng.ts";
import type { Size } from "../../graphics/geometry.ts";
import { dealTroubles, lastWave, LIVING_FOREST, TROUBLES, withTrouble } from "./generate.ts";
import { dealLand, dealLandforms } from "./landscape.ts";
import { THEMES } from "./settings.ts";
import type { Tuning } from "./tuning.ts";
import { TWISTS } from "./twists.ts";

interface Plan {
  /** The glyphs of its fires, houses, crags and vents. */
  features: string;
  growth: number;
  /** How many troubles it has. */
  troubles?: number;
  /** The size and number of the fires that come when none is left. */
  wave?: [size: string, count: number];
  settings?: LevelText["settings"];
}

const LAND: Size = { width: 40, height: 4 };
/** A titan on a high hill would reach the planes. */
const LOW_LAND: Size = { width: 40, height: 3 };
const OPENING = { hint: "Put out every fire. Hits in a row pay more.", tank: "no", spread: "no" };
const SCOOPING = { hint: "Heavier loads, but few. Scoop more from the lake." };
const LAIR = {
  hint: "The titan! Soak it only when it is open.",
  theme: "volcano",
  outbreaks: "no",
};

const PLANS: readonly Plan[] = [
  { features: "111H", growth: 1.2, settings: { ...OPENING, outbreaks: "no" } },
  { features: "2221H", growth: 1.2, wave: ["small", 1], settings: SCOOPING },
  { features: "222HH", growth: 1.4, troubles: 1, wave: ["small", 1] },
  { features: "221H#", growth: 1.6, troubles: 1, wave: ["medium", 1] },
  { features: "3221H", growth: 1.6, troubles: 1, wave: ["medium", 1] },
  { features: "222HH", growth: 1.9, troubles: 1, wave: ["medium", 2] },
  { features: "VV11", growth: 1.9, settings: { ...LAIR, titan: "0.5" } },
  { features: "2221H#", growth: 2.1, troubles: 2, wave: ["medium", 1] },
  { features: "222HH", growth: 2.3, troubles: 2, wave: ["medium", 2] },
  { features: "2222H", growth: 2.3, troubles: 2, wave: ["medium", 2] },
  { features: "22221H", growth: 2.4, troubles: 3, wave: ["medium", 2] },
  { features: "VV22", growth: 2.5, settings: { ...LAIR, titan: "1", wind: "0.6" } },
];

/** Deals from a pack, and from a new one when it is used up, so that nothing returns soon. */
function dealer<Card>(newPack: () => Card[]): () => Card {
  let pack: Card[] = [];
  let last: Card | undefined;
  return function deal(): Card {
    if (pack.length === 0) pack = newPack().filter((card) => card !== last);
    return (last = pack.pop()) ?? deal();
  };
}

function stages(seed: number): LevelText[] {
  const rng = createRng(seed);
  const landform = dealer(() => dealLandforms(rng));
  const trouble = dealer(() => dealTroubles(rng));
  const theme = dealer(() => shuffled(rng, THEMES.filter((name) => name !== LAIR.theme)));
  return PLANS.map(({ features, growth, troubles = 0, wave, settings }) => {
    const level: LevelText = {
      ...dealLand(rng, landform(), features.includes("V") ? LOW_LAND : LAND, features),
      settings: {
        theme: theme(),
        ...LIVING_FOREST,
        growth: `${growth}`,
        forest: "0%",
        tank: "5",
        "power-ups": troubles ? "yes" : "no",
        ...settings,
      },
      ...wave && { script: [lastWave(rng, ...wave)] },
    };
    const dealt = Array.from({ length: troubles }, trouble);
    // The hint is that of the last, and only the kaiju can shoot a plane down.
    dealt.sort((a, b) => Number(a === TROUBLES.kaiju) - Number(b === TROUBLES.kaiju));
    return dealt.reduce(withTrouble, level);
  });
}

export const rush: Rush<Tuning> = {
  budget: RUSH_TICKS,
  instructions: [
    "Three minutes of short stages, with a titan at the seventh.",
    "Hits pay triple, and hits in a row count across stages.",
    "A fire that gets away costs a plane, and you fly on.",
  ],
  stages,
  twists: TWISTS,
};
