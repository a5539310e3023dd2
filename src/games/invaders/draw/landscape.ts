// Paints a theme: in half blocks, in whole cells with outlines, or in outlines alone.
import { BLANK } from "../../../graphics/cell.ts";
import { Color, type Look } from "../../../graphics/color.ts";
import { type Frame, put } from "../../../graphics/frame.ts";
import { clamp, type Point } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import { FIELD } from "../rules/field.ts";
import type { Landscape, Layer, Slice } from "./art/terrain.ts";

/** The heights, in a landscape's units, between which stars shine: not by shields or saucers. */
const STARS = { low: 11, high: 39 };
/** The height of the shields, below which there is no scenery without colour. */
const SHIELDS_HIGH = 9;
/** Stars for each cell of an 80x22 field. */
const STAR_DENSITY = 0.02;

/** Marks a slice in a column of half rows, of which `density` make one unit of height. */
function mark(
  pixels: Int8Array,
  layer: number,
  slice: Slice,
  ground: number,
  density: number,
): void {
  const { low, high, has } = slice;
  const from = Math.max(0, Math.floor(ground - 0.5 - high * density) + 1);
  const to = clamp(Math.ceil(ground - 0.5 - low * density), 0, pixels.length);
  if (!has) return void pixels.fill(layer, from, to);
  const isInside = (pixel: number): boolean => has((ground - pixel - 0.5) / density);
  // No shape is thinner than one unit, so a large window looks closer only where there is an edge.
  const stride = Math.max(1, Math.floor(density));
  for (let top = from, isTopInside = isInside(top); top < to; top += stride) {
    const isNextInside = isInside(top + stride);
    for (let pixel = top; pixel < Math.min(to, top + stride); pixel++) {
      const isKnown = pixel === top || isTopInside === isNextInside;
      if (isKnown ? isTopInside : isInside(pixel)) pixels[pixel] = layer;
    }
    isTopInside = isNextInside;
  }
}

/** The layer seen at each half row of each column, as its index, or -1 for the open sky. */
function survey(frame: Frame, layers: readonly Layer[], scale: Point, ground: number): Int8Array[] {
  return Array.from({ length: frame.width }, (_, column) => {
    const x = FIELD.width / 2 + (column + 0.5 - frame.width / 2) / scale.x;
    const pixels = new Int8Array(2 * frame.height).fill(-1);
    layers.forEach(({ shape }, layer) => {
      for (const slice of shape(x, scale.x / scale.y)) mark(pixels, layer, slice, ground, scale.y);
    });
    return pixels;
  });
}

const EDGES = { top: 0, middle: 1, bottom: 2, wall: 3 };

function edgeOf(layers: readonly Layer[], index: number, edge: keyof typeof EDGES): string {
  return layers[index]?.outline?.charAt(EDGES[edge]) ?? "";
}

/** Whether all of a column's cell shows something farther away than `layer`. */
function isBehind(column: Int8Array | undefined, y: number, layer: number): boolean {
  return (column?.[2 * y] ?? layer) < layer && (column?.[2 * y + 1] ?? layer) < layer;
}

/** The glyph for the edge of a layer that runs through a cell, if one does. */
function outlineAt(seen: Int8Array[], layers: readonly Layer[], x: number, y: number): string {
  const upper = seen[x]?.[2 * y] ?? -1;
  const lower = seen[x]?.[2 * y + 1] ?? upper;
  const under = seen[x]?.[2 * y + 2] ?? lower;
  if (upper > lower) return edgeOf(layers, upper, "top");
  if (upper < lower) return edgeOf(layers, lower, "middle");
  if (lower > under) return edgeOf(layers, lower, "middle");
  if (lower < under) return edgeOf(layers, under, "bottom");
  const isWall = isBehind(seen[x - 1], y, upper) || isBehind(seen[x + 1], y, upper);
  return isWall ? edgeOf(layers, upper, "wall") : "";
}

/** Whether a cell lies inside one layer, with no edge below it or beside it. */
function isPlain(left: Int8Array, pixels: Int8Array, right: Int8Array, pixel: number): boolean {
  const layer = pixels[pixel];
  return layer === pixels[pixel + 1] && layer === pixels[pixel + 2] && layer === left[pixel] &&
    layer === right[pixel];
}

/** `frame` is blank, and `ground` is the half row at which the ground starts. */
export function drawLandscape(
  frame: Frame,
  landscape: Landscape,
  scale: Point,
  ground: number,
  look: Look,
): void {
  // Without colour nothing can be dim, so only lines and marks are left, and fewer of them.
  const layers = landscape.layers.filter(({ outline, marks }) => look.color || outline || marks);
  const hasBlocks = look.unicode && look.color;
  const seen = survey(frame, layers, scale, ground);
  const stars = landscape.stars * STAR_DENSITY * (look.color ? 1 : 0.3) /
    Math.sqrt(scale.x * scale.y);
  // The sky comes first in these, since a look outside an array is slow.
  const papers = [Color.black, ...layers.map(({ color }) => look.color ? color : Color.black)];
  const allMarks = [undefined, ...layers.map(({ marks }) => marks)];
  const rowAt = (height: number): number => (ground - height * scale.y) / 2;
  const [starsFrom, starsTo] = [rowAt(STARS.high), rowAt(STARS.low)];
  const rows = Math.min(frame.height, look.color ? frame.height : Math.ceil(rowAt(SHIELDS_HIGH)));
  seen.forEach((pixels, x) => {
    const [left, right] = [seen[x - 1] ?? pixels, seen[x + 1] ?? pixels];
    for (let y = 0; y < rows; y++) {
      const upper = (pixels[2 * y] ?? -1) + 1;
      const paper = papers[upper] ?? Color.black;
      frame.cells[y * frame.width + x] = BLANK | paper;
      if (hasBlocks) {
        const lower = papers[(pixels[2 * y + 1] ?? -1) + 1] ?? Color.black;
        if (lower !== paper) {
          put(frame, x, y, "▄", lower);
          continue;
        }
      } else if (!isPlain(left, pixels, right, 2 * y)) {
        const outline = outlineAt(seen, layers, x, y);
        if (outline) {
          put(frame, x, y, outline, Color.slate);
          continue;
        }
      }
      const marks = allMarks[upper];
      if (marks?.at(x, y)) put(frame, x, y, marks.glyph, marks.color);
      else if (upper === 0 && y > starsFrom && y < starsTo && noise(x, y, 1) < stars) {
        put(frame, x, y, look.unicode ? "·" : ".", Color.slate);
      }
    }
  });
}
