// What walls are drawn with.
import type { Look } from "../../../../graphics/color.ts";
import type { Theme } from "../../settings.ts";

export interface WallArt {
  /** One glyph for each set of joins: up is 1, left 2, down 4 and right 8. */
  inner: string;
  /** For the lines that are joined to the edge of the grid. */
  outer: string;
  /** Rows that are repeated all over the inside of a block. */
  grain: readonly string[];
}

const ROUND = "□│─╯││╮┤─╰─┴╭├┬┼";
const SQUARE = "□│─┘││┐┤─└─┴┌├┬┼";
const DOUBLE = "□║═╝║║╗╣═╚═╩╔╠╦╬";
const HEAVY = "■┃━┛┃┃┓╋━┗━╋┏╋┳╋";
const THIN = "#|-+||++-+-+++++";
const THICK = "#|=+||++=+=+++++";

const UNICODE_WALLS: Readonly<Record<Theme, WallArt>> = {
  plain: { inner: ROUND, outer: DOUBLE, grain: [" "] },
  brick: { inner: SQUARE, outer: SQUARE, grain: ["┴─┬─", "┬─┴─"] },
  hedge: { inner: ROUND, outer: ROUND, grain: ["♣ ", " ♣"] },
  glass: { inner: DOUBLE, outer: DOUBLE, grain: ["  ╱╱ ", " ╱╱  ", "╱╱   ", "╱   ╱", "   ╱╱"] },
  steel: { inner: HEAVY, outer: HEAVY, grain: ["≡"] },
};

const ASCII_WALLS: Readonly<Record<Theme, WallArt>> = {
  plain: { inner: THIN, outer: THICK, grain: [" "] },
  brick: { inner: THIN, outer: THIN, grain: ["_|__", "___|"] },
  hedge: { inner: THIN, outer: THIN, grain: ["% ", " %"] },
  glass: { inner: THIN, outer: THICK, grain: ["  // ", " //  ", "//   ", "/   /", "   //"] },
  steel: { inner: THICK, outer: THICK, grain: ["="] },
};

/** Broken lines, so that the edge of the light shows without colour too. */
export function darkWalls({ unicode }: Look): WallArt {
  const lines = unicode ? "□╎╌╯╎╎╮┤╌╰╌┴╭├┬┼" : "+:-+::++-+-+++++";
  return { inner: lines, outer: lines, grain: [" "] };
}

/** Without colour a grain would be as loud as the figures, so there is none. */
export function wallsOf(theme: Theme, { unicode, color }: Look): WallArt {
  const art = (unicode ? UNICODE_WALLS : ASCII_WALLS)[theme];
  return color ? art : { ...art, grain: [" "] };
}
