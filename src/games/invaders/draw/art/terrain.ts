// The shapes that landscapes are made of. They have no size in cells, so they suit any window.
import type { Color } from "../../../../graphics/color.ts";
import { blend } from "../../../../graphics/geometry.ts";
import { noise, ridge } from "../../../../graphics/noise.ts";

/**
 * Where a shape crosses an upright line, in half rows above the ground: the shields reach 9, and the
 * saucers fly above 39. With `has`, only those of its heights that pass are inside.
 */
export interface Slice {
  low: number;
  high: number;
  has?(y: number): boolean;
}

/** Its slices at `x`, which is in the field's columns. `aspect` is the width of an `x` in `y`s. */
export type Shape = (x: number, aspect: number) => Slice[];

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
  return (x) => [{ low: -Infinity, high: height(x) }];
}

/** The places of a solid shape that pass a test. */
export function where(
  shape: Shape,
  test: (x: number, y: number, aspect: number) => boolean,
): Shape {
  return (x, aspect) =>
    shape(x, aspect).map((slice) => ({ ...slice, has: (y) => test(x, y, aspect) }));
}

export function without(shape: Shape, hole: Shape): Shape {
  return where(
    shape,
    (x, y, aspect) => hole(x, aspect).every(({ low, high }) => y <= low || y >= high),
  );
}

export function anyOf(...shapes: Shape[]): Shape {
  return (x, aspect) => shapes.flatMap((shape) => shape(x, aspect));
}

/** Round in any window, unless it is given another `height`. `tilt` lifts its right side. */
export function disc(atX: number, atY: number, radius: number, height = radius, tilt = 0): Shape {
  return (x, aspect) => {
    // It shrinks to fit a narrow window.
    const across = (x - atX) * Math.max(1, aspect);
    if (Math.abs(across) >= radius) return [];
    const squash = Math.min(1, aspect);
    const middle = atY + squash * across * tilt;
    const reach = squash * height * Math.sqrt(1 - across * across / (radius * radius));
    return [{ low: middle - reach, high: middle + reach }];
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
