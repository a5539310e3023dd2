import type { LegendEntry, Setting } from "../../engine/game.ts";
import { Color } from "../../graphics/color.ts";
import { multiplierSetting, numberSetting, TIME_LIMIT } from "../../levels/settings.ts";

export type PowerUpKind = "retardant" | "booster";

export interface Supplies {
  kinds: PowerUpKind[];
  /** Multiplies how often they come. */
  rate: number;
}

const KINDS: PowerUpKind[] = ["retardant", "booster"];

/** "yes" is 1, and "no" is 0. */
function amount(key: string, help: string, fallback = 0): Setting<number> {
  return numberSetting({ key, help, fallback, min: 0, max: 4, on: 1 });
}

function suppliesSetting(): Setting<Supplies> {
  const often = amount("power-ups", "how often power-ups come, or the only kind that does");
  return {
    ...often,
    expects: `retardant, booster, ${often.expects}`,
    fallback: { kinds: KINDS, rate: 0 },
    parse(raw: string): Supplies | undefined {
      const only = KINDS.filter((kind) => kind === raw.toLowerCase());
      if (only.length) return { kinds: only, rate: 1 };
      const rate = often.parse(raw);
      return rate === undefined ? undefined : { kinds: KINDS, rate };
    },
  };
}

export const SETTINGS = {
  growth: multiplierSetting("growth", "how fast fires grow"),
  outbreaks: amount("outbreaks", "how often lightning starts a fire", 1),
  wind: amount("wind", "how hard the wind blows"),
  dragon: amount("dragon", "how tough the dragon is"),
  kaiju: amount("kaiju", "how tough the kaiju is"),
  supplies: suppliesSetting(),
  timeLimit: TIME_LIMIT,
};

export const LEGEND: readonly LegendEntry[] = [
  { glyph: " ", meaning: "sky", color: Color.slate },
  { glyph: "_", meaning: "bare ground", color: Color.tan },
  { glyph: "T", meaning: "forest", color: Color.green },
  { glyph: "H", meaning: "house", color: Color.white },
  { glyph: "~", meaning: "water", color: Color.sky },
  { glyph: "#", meaning: "rock", color: Color.gray },
  { glyph: "1", meaning: "small fire", color: Color.yellow },
  { glyph: "2", meaning: "medium fire", color: Color.orange },
  { glyph: "3", meaning: "large fire", color: Color.red },
];
