import type { LegendEntry, Setting } from "../../engine/game.ts";
import { Color } from "../../graphics/color.ts";
import {
  choiceSetting,
  livesSetting,
  multiplierSetting,
  numberSetting,
  switchSetting,
  TIME_LIMIT,
} from "../../levels/settings.ts";

export type PowerUpKind = "retardant" | "booster";

export interface Supplies {
  kinds: PowerUpKind[];
  /** Multiplies how often they come. */
  rate: number;
}

export const KINDS: PowerUpKind[] = ["retardant", "booster"];
export const THEMES = ["dusk", "dawn", "autumn", "desert", "snow", "storm", "volcano"] as const;
export type ThemeName = (typeof THEMES)[number];
const USUAL_FOREST = 50;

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

/** In percent, or null where the forest is not counted. */
function forestSetting(): Setting<number | null> {
  const basics = { key: "forest", help: "the share of the forest that must be saved" };
  const percent = numberSetting({ ...basics, fallback: null, min: 0, max: 95, whole: true });
  const isCounted = switchSetting({ ...basics, fallback: false });
  return {
    ...percent,
    expects: "yes, no or a share from 0% to 95%",
    parse(raw: string): number | null | undefined {
      const share = percent.parse(raw.replace(/\s*%$/, ""));
      if (share !== undefined) return share;
      const isOn = isCounted.parse(raw);
      return isOn === undefined ? undefined : isOn ? USUAL_FOREST : null;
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
  spread: amount("spread", "how fast fire spreads through the trees"),
  firebreaks: amount("firebreaks", "how long wetted trees cannot catch"),
  tank: numberSetting({
    key: "tank",
    help: "loads that the plane holds between two scoops",
    fallback: 0,
    min: 0,
    max: 8,
    whole: true,
    on: 4,
  }),
  forest: forestSetting(),
  streaks: switchSetting({
    key: "streaks",
    help: "whether hits in a row pay more",
    fallback: false,
  }),
  titan: multiplierSetting("titan", "how tough the titan in a vent is"),
  theme: choiceSetting({ key: "theme", help: "the landscape", choices: THEMES, fallback: "dusk" }),
  lives: livesSetting("planes of a run that starts on this level"),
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
  { glyph: "V", meaning: "titan's vent", color: Color.crimson },
];
