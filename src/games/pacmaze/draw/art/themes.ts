// What walls are drawn with.
import { Color, type Look } from "../../../../graphics/color.ts";
import type { Theme, WallColor } from "../../settings.ts";

export interface WallArt {
  /** One glyph for each set of joins: up is 1, left 2, down 4 and right 8. */
  inner: string;
  /** For the lines that are joined to the edge of the grid. */
  outer: string;
  /** Rows that are repeated all over the inside of a block. */
  grain: readonly string[];
}

export const PELLET_COLOR = Color.tan;

const ROUND = "□│─╯││╮┤─╰─┴╭├┬┼";
const SQUARE = "□│─┘││┐┤─└─┴┌├┬┼";
const DOUBLE = "□║═╝║║╗╣═╚═╩╔╠╦╬";
const HEAVY = "■┃━┛┃┃┓╋━┗━╋┏╋┳╋";
const THIN = "#|-+||++-+-+++++";
const THICK = "#|=+||++=+=+++++";

const UNICODE_WALLS: Readonly<Record<Theme, WallArt>> = {
  plain: { inner: ROUND, outer: DOUBLE, grain: [] },
  brick: { inner: SQUARE, outer: SQUARE, grain: ["┴─┬─", "┬─┴─"] },
  hedge: { inner: ROUND, outer: ROUND, grain: ["♣ ", " ♣"] },
  glass: { inner: DOUBLE, outer: DOUBLE, grain: ["  ╱╱ ", " ╱╱  ", "╱╱   ", "╱   ╱", "   ╱╱"] },
  steel: { inner: HEAVY, outer: HEAVY, grain: ["≡"] },
};

const ASCII_WALLS: Readonly<Record<Theme, WallArt>> = {
  plain: { inner: THIN, outer: THICK, grain: [] },
  brick: { inner: THIN, outer: THIN, grain: ["_|__", "___|"] },
  hedge: { inner: THIN, outer: THIN, grain: ["% ", " %"] },
  glass: { inner: THIN, outer: THICK, grain: ["  // ", " //  ", "//   ", "/   /", "   //"] },
  steel: { inner: THICK, outer: THICK, grain: ["="] },
};

/** Broken lines, so that the edge of the light shows without colour too. */
export function darkWalls({ unicode }: Look): WallArt {
  const lines = unicode ? "□╎╌╯╎╎╮┤╌╰╌┴╭├┬┼" : "+:-+::++-+-+++++";
  return { inner: lines, outer: lines, grain: [] };
}

/** Without colour, or beside narrow ASCII figures, a grain would be as loud as they are. */
export function wallsOf(theme: Theme, look: Look, isNarrow: boolean): WallArt {
  const art = (look.unicode ? UNICODE_WALLS : ASCII_WALLS)[theme];
  const hasGrain = look.color && look.effects && (look.unicode || !isNarrow);
  return hasGrain ? art : { ...art, grain: [] };
}

/** On a slow link, changing ink between walls and pellets would be much of the first picture. */
export function wallColor(color: WallColor, { unicode, effects }: Look): Color {
  return unicode || effects ? Color[color] : PELLET_COLOR;
}
