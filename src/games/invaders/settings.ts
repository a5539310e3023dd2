import type { LegendEntry, Setting } from "../../engine/game.ts";
import { Color } from "../../graphics/color.ts";
import {
  choiceSetting,
  livesSetting,
  multiplierSetting,
  numberSetting,
  plainAction,
  switchSetting,
  TIME_LIMIT,
} from "../../levels/settings.ts";

export const KINDS = ["A", "B", "C", "D", "S"] as const;
export type Kind = (typeof KINDS)[number];

export const KIND_COLORS: Record<Kind, Color> = {
  A: Color.cyan,
  B: Color.gold,
  C: Color.magenta,
  D: Color.silver,
  S: Color.pink,
};

export const PART_GLYPHS = { H: "hull", P: "plate", G: "gun", L: "laser", O: "core" } as const;
export type PartKind = (typeof PART_GLYPHS)[keyof typeof PART_GLYPHS];

export const PART_COLORS: Record<PartKind, Color> = {
  hull: Color.gray,
  plate: Color.tan,
  gun: Color.orange,
  laser: Color.cyan,
  core: Color.red,
};

export const FLYER = { glyph: "F", color: Color.sky };

export const LEGEND: readonly LegendEntry[] = [
  { glyph: ".", meaning: "gap", color: Color.slate },
  { glyph: " ", meaning: "gap", color: Color.slate },
  { glyph: "A", meaning: "alien that shoots straight down", color: KIND_COLORS.A },
  { glyph: "B", meaning: "alien that charges", color: KIND_COLORS.B },
  { glyph: "C", meaning: "alien that shoots slanted", color: KIND_COLORS.C },
  { glyph: "D", meaning: "alien in armour", color: KIND_COLORS.D },
  { glyph: "S", meaning: "alien that splits in two", color: KIND_COLORS.S },
  { glyph: "H", meaning: "boss's hull, which stops shots", color: PART_COLORS.hull },
  { glyph: "P", meaning: "boss's plate, to shoot off", color: PART_COLORS.plate },
  { glyph: "G", meaning: "boss's gun", color: PART_COLORS.gun },
  { glyph: "L", meaning: "boss's laser", color: PART_COLORS.laser },
  { glyph: "O", meaning: "boss's core", color: PART_COLORS.core },
  { glyph: FLYER.glyph, meaning: "flyer in a bonus round", color: FLYER.color },
];

export const WEAPONS = ["rapid", "spread", "lance"] as const;
export type Weapon = (typeof WEAPONS)[number];

export const WEAPON_COLORS: Record<Weapon, Color> = {
  rapid: Color.lime,
  spread: Color.yellow,
  lance: Color.sky,
};

export const PATTERNS = ["sweep", "dive", "zigzag", "loop", "ripple"] as const;
export type Pattern = (typeof PATTERNS)[number];

export const PAINTS = ["steel", "bone", "rust", "jade", "violet"] as const;
export type Paint = (typeof PAINTS)[number];

/** Some of `choices`, in any order. "yes" means all of them, and "no" the fallback. */
function listSetting<T extends string>(
  basics: { key: string; help: string; fallback: readonly T[] },
  choices: readonly T[],
): Setting<readonly T[]> {
  const all = switchSetting({ ...basics, fallback: false });
  return {
    ...basics,
    expects: `yes, no, or any of ${choices.join(", ")}`,
    parse(raw: string): readonly T[] | undefined {
      const isOn = all.parse(raw);
      if (isOn !== undefined) return isOn ? choices : basics.fallback;
      const words = raw.toLowerCase().split(/[\s,]+/);
      const named = words.flatMap((word) => choices.filter((choice) => choice === word));
      return named.length === words.length ? named : undefined;
    },
  };
}

export const THEMES = ["mountains", "desert", "city", "ice", "moon", "nebula"] as const;
export type Theme = (typeof THEMES)[number];

export const SETTINGS = {
  theme: choiceSetting({
    key: "theme",
    help: "the sky and the landscape",
    fallback: "mountains",
    choices: THEMES,
  }),
  shields: numberSetting({
    key: "shields",
    help: "how many shields",
    fallback: 4,
    min: 0,
    max: 8,
    whole: true,
    on: 4,
  }),
  speed: multiplierSetting("speed", "how fast the aliens march"),
  fireRate: multiplierSetting("fire-rate", "how often the aliens shoot"),
  chargeRate: multiplierSetting("charge-rate", "how often a B charges"),
  bombs: numberSetting({
    key: "bombs",
    help: "how many of their shots may be in the air",
    fallback: 3,
    min: 1,
    max: 9,
    whole: true,
  }),
  bombSpeed: numberSetting({
    key: "bomb-speed",
    help: "how fast their shots fall",
    fallback: 1,
    min: 0.5,
    max: 2,
  }),
  drops: numberSetting({
    key: "drops",
    help: "how many drops from landing the aliens start",
    fallback: null,
    min: 2,
    max: 19,
    whole: true,
  }),
  saucerRate: numberSetting({
    key: "saucer",
    help: "how often a saucer comes",
    fallback: 1,
    min: 0,
    max: 4,
    on: 1,
  }),
  weapons: listSetting({ key: "weapons", help: "what a saucer drops", fallback: [] }, WEAPONS),
  multiplier: switchSetting({
    key: "multiplier",
    help: "whether hits in a row multiply points",
    fallback: false,
  }),
  toughness: multiplierSetting("toughness", "how many hits a boss's parts take"),
  paint: choiceSetting({
    key: "paint",
    help: "the colour of a boss's hull",
    fallback: "steel",
    choices: PAINTS,
  }),
  patterns: listSetting(
    { key: "patterns", help: "the path of each row of flyers, in turn", fallback: PATTERNS },
    PATTERNS,
  ),
  lives: livesSetting("lives of a run that starts with this wave"),
  extraLife: switchSetting({
    key: "extra-life",
    help: "whether clearing this wave earns a life",
    fallback: false,
  }),
  timeLimit: TIME_LIMIT,
};

/** As many as fit across the field at the widest spacing. */
const LONGEST_ROW = 11;
const ROW = new RegExp(`^(?=.*[^.])[.${KINDS.join("")}]{1,${LONGEST_ROW}}$`);

/** What a script can do. The last three give a setting a new value. */
export const ACTIONS = {
  saucer: plainAction("saucer", "sends a saucer, unless one is flying"),
  charge: plainAction("charge", "makes a B charge"),
  drop: choiceSetting({
    key: "drop",
    help: "drops a weapon near each cannon",
    fallback: "rapid",
    choices: WEAPONS,
  }),
  mend: plainAction("mend", "rebuilds the shields"),
  reinforce: {
    key: "reinforce",
    help: "sends a row of aliens, once there is room on top",
    expects: `a row of up to ${LONGEST_ROW} aliens and gaps, such as AB.BA`,
    fallback: "AAAAA",
    parse: (raw: string) => ROW.test(raw) ? raw : undefined,
  },
  speed: SETTINGS.speed,
  fireRate: SETTINGS.fireRate,
  chargeRate: SETTINGS.chargeRate,
};
