// What a level's script may say. `rules/script.ts` does it.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { Setting } from "../../engine/game.ts";
import { choiceSetting, multiplierSetting, parseDuration } from "../../levels/settings.ts";
import { KINDS } from "./settings.ts";
import { TUNING } from "./tuning.ts";

export interface Strike {
  /** As the glyphs 1, 2 and 3. */
  size: number;
  /** Percent of the way across the field. Null leaves the place to chance. */
  places: (number | null)[];
}

const SIZES = ["small", "medium", "large"];
const SIDES = new Map(Object.entries({ left: 15, middle: 50, centre: 50, center: 50, right: 85 }));
const MOST_PLACES = 6;

function readPlace(word: string): number | undefined {
  const percent = /^\d{1,3}%$/.test(word) ? parseInt(word) : SIDES.get(word);
  return percent !== undefined && percent <= 100 ? percent : undefined;
}

const fire: Setting<Strike> = {
  key: "fire",
  help: "lightning starts a fire at each place",
  expects: `a size (small, medium or large) and up to ${MOST_PLACES} places ` +
    "(left, middle, right or 0% to 100%)",
  fallback: { size: 1, places: [null] },
  parse(raw: string): Strike | undefined {
    const words = raw.toLowerCase().replace(/\s+%/g, "%").split(/[\s,]+/).filter(Boolean);
    const sizeAt = words.findIndex((word) => SIZES.includes(word));
    const size = SIZES.indexOf(words[sizeAt] ?? "") + 1;
    const named = words.filter((_, at) => at !== sizeAt);
    const places = named.flatMap((word) => readPlace(word) ?? []);
    if (places.length < named.length || places.length > MOST_PLACES) return undefined;
    return { size: size || 1, places: places.length ? places : [null] };
  },
};

const strength = multiplierSetting("wind", "the wind blows one way for a while, or drops");

/** To the right, as a multiplier. */
const wind: Setting<number> = {
  ...strength,
  expects: 'calm, or left or right with a strength from 0.25 to 4, as in "left 1.5"',
  parse(raw: string): number | undefined {
    if (/^calm$/i.test(raw)) return 0;
    const [, side, amount] = /^(left|right)(?:\s+(\S+))?$/i.exec(raw) ?? [];
    const force = side ? strength.parse(amount ?? "1") : undefined;
    return force && (side?.toLowerCase() === "left" ? -force : force);
  },
};

/** In ticks. */
const rain: Setting<number> = {
  key: "rain",
  help: "rain stops fires from growing and wets the trees",
  expects: `a time from 1s to ${TUNING.script.rain / TICKS_PER_SECOND}s`,
  fallback: 8 * TICKS_PER_SECOND,
  parse(raw: string): number | undefined {
    const ticks = parseDuration(raw) ?? 0;
    return ticks >= TICKS_PER_SECOND && ticks <= TUNING.script.rain ? ticks : undefined;
  },
};

export const ACTIONS = {
  fire,
  wind,
  rain,
  dragon: multiplierSetting("dragon", "a dragon of this toughness comes, unless one is there"),
  kaiju: multiplierSetting("kaiju", "a kaiju of this toughness comes, unless one is there"),
  powerUp: choiceSetting({
    key: "power-up",
    help: "a power-up appears",
    choices: KINDS,
    fallback: "retardant",
  }),
};
