import type { LegendEntry } from "../../engine/game.ts";
import { Color } from "../../graphics/color.ts";
import {
  choiceSetting,
  multiplierSetting,
  numberSetting,
  TIME_LIMIT,
} from "../../levels/settings.ts";

export const KINDS = ["A", "B", "C"] as const;
export type Kind = (typeof KINDS)[number];

export const KIND_COLORS: Record<Kind, Color> = { A: Color.cyan, B: Color.gold, C: Color.magenta };

export const LEGEND: readonly LegendEntry[] = [
  { glyph: ".", meaning: "gap", color: Color.slate },
  { glyph: " ", meaning: "gap", color: Color.slate },
  { glyph: "A", meaning: "alien that shoots straight down", color: KIND_COLORS.A },
  { glyph: "B", meaning: "alien that charges", color: KIND_COLORS.B },
  { glyph: "C", meaning: "alien that shoots slanted", color: KIND_COLORS.C },
];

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
  saucerRate: numberSetting({
    key: "saucer",
    help: "how often a saucer comes",
    fallback: 1,
    min: 0,
    max: 4,
    on: 1,
  }),
  timeLimit: TIME_LIMIT,
};
