// The rush: a fixed order of short waves, each drawn anew from the seed.
import { type LevelText, type Rush, RUSH_TICKS } from "../../engine/game.ts";
import { createRng, shuffled } from "../../engine/rng.ts";
import { cardAt, OUTLINES, TOPS } from "./drafts.ts";
import { bossWave, flyByWave, formationWave, type Recipe } from "./recipes.ts";
import { THEMES } from "./settings.ts";
import { TUNING, type Tuning } from "./tuning.ts";
import { TWISTS } from "./twists.ts";

/** A good player meets the first flagship in the last minute, and the very best the second. */
const PROGRAMME: readonly Recipe[] = [
  formationWave({ aliens: 12, kinds: "ABC", hint: "Hits in a row multiply your points" }),
  formationWave({ aliens: 13, kinds: "DAB", weapon: "lance", hint: "Ironclads take two hits" }),
  formationWave({
    aliens: 14,
    kinds: "SCA",
    weapon: "spread",
    hint: "Splitters fall as two mites",
  }),
  bossWave("cruiser"),
  flyByWave(3),
  bossWave("flagship"),
  formationWave({
    aliens: 15,
    kinds: "BCS",
    row: "BCBCB",
    hint: "Reinforcements are on their way",
  }),
  formationWave({
    aliens: 21,
    kinds: "DCB",
    weapon: "lance",
    hint: "The old guard, and it fires fast",
  }),
  formationWave({
    aliens: 22,
    kinds: "SBC",
    row: "SBSBS",
    hint: "They are throwing in everything",
  }),
  bossWave("flagship"),
  flyByWave(3),
  formationWave({ aliens: 24, kinds: "CDS", row: "BDBDBDB", hint: "Few have come this far" }),
  formationWave({ aliens: 26, kinds: "BDC", row: "CSCSCSC", hint: "The last of the fleet" }),
  bossWave("flagship"),
];

/** Scenery, outlines and hulls are dealt from shuffled decks, so that none comes twice in a row. */
function stages(seed: number): LevelText[] {
  const rng = createRng(seed);
  const themes = shuffled(rng, THEMES);
  const decks = {
    outlines: shuffled(rng, Object.entries(OUTLINES)),
    tops: shuffled(rng, Object.entries(TOPS)),
  };
  return PROGRAMME.map((recipe, index) => {
    const wave = recipe(rng, index, decks);
    return { ...wave, settings: { theme: cardAt(themes, index), ...wave.settings } };
  });
}

export const rush: Rush<Tuning> = {
  budget: RUSH_TICKS,
  instructions: [
    "Three minutes. Each wave pays more than the one before it.",
    `You have ${TUNING.rush.lives} lives, and each boss earns another.`,
    "A landing costs a life, and play never stops for a hit.",
  ],
  stages,
  twists: TWISTS,
};
