// Generated stages: what all of them have, the troubles that one may have besides, and a whole level.
import type { Cue, LevelText } from "../../engine/game.ts";
import { createRng, pick, randomInt, type Rng, shuffled } from "../../engine/rng.ts";
import { atLeft, atSecond } from "../../engine/script.ts";
import { clamp, type Size } from "../../graphics/geometry.ts";
import { dealLand, dealLandforms } from "./landscape.ts";
import { THEMES } from "./settings.ts";

const USUAL: Size = { width: 40, height: 4 };
const WIDTHS = { min: 12, max: 80 };
const MAX_HEIGHT = 8;

export const LIVING_FOREST = { spread: "0.7", firebreaks: "yes", streaks: "yes", outbreaks: "0.5" };

interface Trouble {
  /** What a player is told of it as the stage begins. */
  hint: string;
  settings: LevelText["settings"];
  script?: Cue[];
}

export const TROUBLES = {
  wind: { hint: "Wind! Drop upwind of the fires.", settings: { wind: "0.9" } },
  dragon: { hint: "A dragon! Soak it while it breathes.", settings: { dragon: "0.6" } },
  kaiju: { hint: "A kaiju! Keep out of the red marks.", settings: { kaiju: "0.6" } },
  storm: {
    hint: "A storm! Lightning first, then rain.",
    settings: { outbreaks: "1.5" },
    script: [atSecond(6, "fire", "small"), atSecond(13, "rain", "5s")],
  },
  tinder: { hint: "Dry trees! Douse the sparks.", settings: { spread: "1.6" } },
} satisfies Record<string, Trouble>;

/** All of them, in an order of their own. */
export function dealTroubles(rng: Rng): Trouble[] {
  return shuffled<Trouble>(rng, Object.values(TROUBLES));
}

export function withTrouble(level: LevelText, { hint, settings, script = [] }: Trouble): LevelText {
  const cues = [...script, ...level.script ?? []];
  return {
    ...level,
    settings: { ...level.settings, ...settings, hint },
    ...cues.length > 0 && { script: cues },
  };
}

/** More fire for when the work seems done, spread over the field. */
export function lastWave(rng: Rng, size: string, count: number): Cue {
  const places = Array.from(
    { length: count },
    (_, index) => `${Math.round((100 * index + randomInt(rng, 25, 75)) / count)}%`,
  );
  return atLeft(0, "fire", [size, ...places].join(" "));
}

export function generate(seed: number, size = USUAL): LevelText {
  const rng = createRng(seed);
  const width = clamp(size.width, WIDTHS.min, WIDTHS.max);
  const height = clamp(size.height, 1, MAX_HEIGHT);
  const features = `22${pick(rng, ["1", "2", "11", "21"])}H${pick(rng, ["H", "#", ""])}`;
  const level: LevelText = {
    ...dealLand(rng, pick(rng, dealLandforms(rng)), { width, height }, features),
    settings: {
      theme: pick(rng, THEMES),
      ...LIVING_FOREST,
      forest: "20%",
      tank: `${randomInt(rng, 4, 6)}`,
      "power-ups": "yes",
    },
    script: [atLeft(1, "fire", "small"), lastWave(rng, "medium", 2)],
  };
  return dealTroubles(rng).slice(0, randomInt(rng, 1, 2)).reduce(withTrouble, level);
}
