// The landscapes. All are dark behind the flames, and plain where the plane and the dragon fly.
import { Color } from "../../../../graphics/color.ts";
import type { ThemeName } from "../../settings.ts";

/** It reaches down to the world row `to`. A shade blends its ink into the paper. */
export type Band = readonly [to: number, paper: Color, shade?: string, ink?: Color];
export type Species = "fir" | "snowy" | "poplar" | "oak" | "cactus" | "palm" | "parasol";

export interface Theme {
  sky: readonly Band[];
  /** Thin glyphs need a quiet background, so line art gets plain bands. */
  lineSky: readonly Band[];
  /** What is scattered over the sky, bright and dim, and down to which row. */
  specks?: { glyphs: string; to: number };
  ornament?: "moon" | "sun" | "birds" | "clouds";
  skyline: "peaks" | "alps" | "hills" | "mesas" | "cone";
  /** Of snow or lava on the heights. */
  cap?: Color;
  species: Species;
  /** The lit side and the shaded side. Bright warm colours belong to fire, and blue to water. */
  leaves: readonly [Color, Color];
  turf: { top: Color; under: Color; glyph: string };
}

const { black, brown, charcoal, ember, navy, night, pine, slate, tan, teal } = Color;
const STARS = { glyphs: "+.", to: 9 };

export const THEME_ART: Record<ThemeName, Theme> = {
  dusk: {
    sky: [[4, night], [5, night, "▒", navy], [9, navy], [10, navy, "▒", ember], [22, ember]],
    lineSky: [[6, black], [22, navy]],
    specks: STARS,
    ornament: "moon",
    skyline: "peaks",
    species: "fir",
    leaves: [Color.green, Color.forest],
    turf: { top: Color.forest, under: pine, glyph: '"' },
  },
  dawn: {
    sky: [[9, navy], [10, navy, "░", Color.purple], [11, navy, "░", Color.pink], [
      22,
      navy,
      "▒",
      Color.pink,
    ]],
    lineSky: [[9, navy], [22, charcoal]],
    ornament: "sun",
    skyline: "hills",
    species: "poplar",
    leaves: [Color.green, Color.forest],
    turf: { top: Color.green, under: pine, glyph: "," },
  },
  autumn: {
    sky: [[9, charcoal], [10, charcoal, "░", brown], [11, charcoal, "▒", brown], [
      22,
      charcoal,
      "▓",
      brown,
    ]],
    lineSky: [[5, night], [22, charcoal]],
    ornament: "birds",
    skyline: "hills",
    species: "oak",
    leaves: [tan, brown],
    turf: { top: brown, under: charcoal, glyph: ";" },
  },
  desert: {
    sky: [[4, navy], [5, navy, "░", teal], [9, navy, "▒", teal], [22, navy, "▓", teal]],
    lineSky: [[22, navy]],
    ornament: "sun",
    skyline: "mesas",
    species: "cactus",
    leaves: [Color.green, Color.forest],
    turf: { top: tan, under: brown, glyph: ":" },
  },
  snow: {
    sky: [[4, black], [5, black, "▒", pine], [22, navy]],
    lineSky: [[4, night], [22, navy]],
    specks: { glyphs: "*.", to: 12 },
    skyline: "alps",
    cap: Color.gray,
    species: "snowy",
    leaves: [Color.white, Color.forest],
    turf: { top: Color.white, under: slate, glyph: "_" },
  },
  storm: {
    sky: [[4, charcoal], [10, black], [11, black, "░", slate], [22, charcoal]],
    lineSky: [[4, charcoal], [10, black], [22, charcoal]],
    ornament: "clouds",
    skyline: "hills",
    species: "palm",
    leaves: [Color.green, Color.forest],
    turf: { top: Color.forest, under: charcoal, glyph: "'" },
  },
  volcano: {
    sky: [[4, black], [5, black, "▒", ember], [22, ember]],
    lineSky: [[5, black], [22, ember]],
    skyline: "cone",
    cap: Color.crimson,
    species: "parasol",
    leaves: [Color.green, Color.forest],
    turf: { top: slate, under: charcoal, glyph: "x" },
  },
};
