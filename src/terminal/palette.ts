// What the engine's named colours become in each kind of terminal.
import { BOLD, Color, type ColorName, INVERSE } from "../graphics/color.ts";

export type PaletteName = "256" | "color-blind" | "16" | "8" | "none";

/** Each colour's number among 256, among 256 for colour-blind players, and among 16. */
const SHADES: Record<ColorName, [number, number, number]> = {
  black: [16, 16, 0],
  night: [233, 233, 0],
  charcoal: [236, 236, 0],
  navy: [17, 17, 0],
  pine: [22, 23, 0],
  ember: [52, 52, 0],
  slate: [240, 240, 8],
  gray: [245, 245, 7],
  silver: [250, 250, 7],
  white: [231, 231, 15],
  crimson: [160, 166, 1],
  red: [196, 202, 9],
  orange: [208, 214, 3],
  gold: [220, 221, 11],
  yellow: [226, 227, 11],
  brown: [94, 95, 3],
  tan: [180, 187, 3],
  // For colour-blind players greens lean to blue and reds to orange, which stay apart for them.
  forest: [28, 30, 2],
  green: [40, 37, 2],
  lime: [118, 122, 10],
  teal: [30, 31, 6],
  cyan: [51, 117, 14],
  blue: [27, 27, 12],
  sky: [75, 75, 14],
  purple: [93, 99, 5],
  magenta: [201, 170, 13],
  pink: [218, 225, 13],
};

/** The parameters of a Select Graphic Rendition sequence, by colour. Empty without colour. */
export interface Palette {
  name: PaletteName;
  inks: string[];
  papers: string[];
  /** For each ink, the first that looks the same, with the flags that the terminal needs for it. */
  shownInks: Uint8Array;
  shownPapers: Uint8Array;
  /** Whether every colour looks the same as a background as it does as ink. */
  hasEveryPaper: boolean;
}

function parameter(name: PaletteName, color: ColorName, base: 30 | 40): string {
  const [full, colorBlind, basic] = SHADES[color];
  if (name === "none") return "";
  if (name === "256") return `${base + 8};5;${full}`;
  if (name === "color-blind") return `${base + 8};5;${colorBlind}`;
  // Dark grey would be black on black among 8 colours.
  if (name === "8") return `${base + (basic === 8 ? 7 : basic % 8)}`;
  return `${basic < 8 ? base + basic : base + 52 + basic}`;
}

export function createPalette(name: PaletteName): Palette {
  const colors = (Object.keys(Color) as ColorName[]).sort((a, b) => Color[a] - Color[b]);
  const inks = colors.map((color) => parameter(name, color, 30));
  const papers = colors.map((color) => parameter(name, color, 40));
  const shownInks = new Uint8Array(256);
  colors.forEach((color, index) => {
    for (const flags of [0, BOLD, INVERSE, BOLD | INVERSE]) {
      // Among 8 colours only bold brightens, and under inverse it would turn black letters grey.
      const bright = SHADES[color][2] > 8 ? BOLD : 0;
      const shownFlags = name !== "8" ? flags : flags & INVERSE || flags | bright;
      shownInks[index | flags] = inks.indexOf(inks[index] ?? "") | shownFlags;
    }
  });
  const shownPapers = Uint8Array.from(papers, (paper) => papers.indexOf(paper));
  const hasEveryPaper = name === "256" || name === "color-blind";
  return { name, inks, papers, shownInks, shownPapers, hasEveryPaper };
}
