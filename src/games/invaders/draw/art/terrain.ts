// The shapes that landscapes are made of. They have no size in cells, so they suit any window.
import type { Color } from "../../../../graphics/color.ts";
import { blend } from "../../../../graphics/geometry.ts";
import { noise, ridge } from "../../../../graphics/noise.ts";

/**
 * Whether a place is inside. `x` is in the field's columns, and `y` in half rows above the ground:
 * the shields reach 9, and the saucers fly above 39. `aspect` is the width of an `x` in `y`s.
 */
export type Shape = (x: number, y: number, aspect: number) => boolean;

export interface Layer {
  shape: Shape;
  /** A backdrop colour, which fewer than 256 colours show as black. */
  color: Color;
  /** Its edge in the plain looks: glyphs for the top, middle and bottom of a cell, and for a wall. */
  outline?: string;
  /** It hangs in the sky where a boss would be, and is left out of a wave with one. */
  isHigh?: boolean;
  /** Small marks on it, in the cells that `at` picks by column and row. */
  marks?: { glyph: string; color: Color; at(column: number, row: number): boolean };
}

export interface Landscape {
  /** From the farthest to the nearest. */
  layers: readonly Layer[];
  /** 1 is the usual number. */
  stars: number;
  ground: Color;
}

export function below(height: (x: number) => number): Shape {
  // A landscape is surveyed column by column, so the last height is nearly always the one wanted.
  let lastX = NaN;
  let top = 0;
  return (x, y) => {
    if (x !== lastX) top = height(lastX = x);
    return y < top;
  };
}

export function both(first: Shape, second: Shape): Shape {
  return (x, y, aspect) => first(x, y, aspect) && second(x, y, aspect);
}

export function without(shape: Shape, hole: Shape): Shape {
  return (x, y, aspect) => shape(x, y, aspect) && !hole(x, y, aspect);
}

export function anyOf(...shapes: Shape[]): Shape {
  return (x, y, aspect) => shapes.some((shape) => shape(x, y, aspect));
}

/** Round in any window, unless it is given another `height`. `tilt` lifts its right side. */
export function disc(atX: number, atY: number, radius: number, height = radius, tilt = 0): Shape {
  return (x, y, aspect) => {
    // It shrinks to fit a narrow window.
    const across = (x - atX) * Math.max(1, aspect);
    const up = (y - atY) / Math.min(1, aspect) - across * tilt;
    return across * across / (radius * radius) + up * up / (height * height) < 1;
  };
}

export function peaks(least: number, rise: number, spacing: number): Shape {
  return below((x) => least + rise * ridge(Math.abs(x) / spacing, (at) => noise(at, spacing)));
}

function ease(part: number): number {
  return part * part * (3 - 2 * part);
}

function cloudsAlong(x: number, row: number): number {
  const left = Math.floor(x);
  return blend(noise(left, row), noise(left + 1, row), ease(x - left));
}

/** Soft blotches from 0 to 1, each about one unit across. */
export function clouds(x: number, y: number): number {
  const low = Math.floor(y);
  return blend(cloudsAlong(x, low), cloudsAlong(x, low + 1), ease(y - low));
}
