// What each theme shows. A change of colour behind marching aliens costs bytes, so the detail lies
// low, the sky is mostly one colour, and its edges mostly run along the rows.
import { Color } from "../../../../graphics/color.ts";
import { noise } from "../../../../graphics/noise.ts";
import type { Theme } from "../../settings.ts";
import {
  anyOf,
  below,
  clouds,
  disc,
  type Landscape,
  peaks,
  type Shape,
  where,
  without,
} from "./terrain.ts";

const DOTTED = "''.";
const CURVED = "'-.";

function mountains(): Landscape {
  return {
    stars: 1,
    ground: Color.forest,
    layers: [
      { shape: disc(56, 6, 15), color: Color.navy },
      { shape: peaks(6, 8, 10), color: Color.charcoal, outline: DOTTED },
      { shape: peaks(4, 5, 13), color: Color.night },
    ],
  };
}

/** A flat top on cliffs, over a slope of rubble. */
function mesa(middle: number, reach: number, height: number): Shape {
  return below((x) => {
    const out = Math.abs(x - middle) - reach;
    return out < 0 ? height : height - 2.5 - out * 0.7;
  });
}

function desert(): Landscape {
  return {
    stars: 0.4,
    ground: Color.brown,
    layers: [
      { shape: disc(40, 10, 13), color: Color.ember, outline: CURVED + ":" },
      { shape: where(disc(40, 10, 13), (_, y) => y < 15 && y % 3 < 1), color: Color.night },
      {
        shape: anyOf(
          mesa(10, 6, 15),
          mesa(22, 1, 12),
          mesa(59, 2, 12),
          mesa(72, 5, 17),
          mesa(-14, 7, 13),
          mesa(96, 6, 13),
        ),
        color: Color.night,
        outline: "___:",
      },
      {
        shape: below((x) => 7 + 1.2 * Math.sin(x / 7)),
        color: Color.ember,
        marks: {
          glyph: "~",
          color: Color.brown,
          at: (column, row) => noise(column >> 1, row) < 0.12,
        },
      },
    ],
  };
}

/** Towers up to `rise` high, each `width` wide with an alley to its left. */
function towers(least: number, rise: number, width: number): Shape {
  return below((x) => {
    const block = Math.floor(x / width);
    if (x - block * width < 1.5) return least - 2;
    return least + 2 * Math.round(rise / 2 * noise(block, width));
  });
}

function city(): Landscape {
  return {
    stars: 0.6,
    ground: Color.slate,
    layers: [
      { shape: below(() => 21), color: Color.navy },
      {
        shape: without(disc(70, 34, 5), disc(67.5, 35, 4.5)),
        isHigh: true,
        color: Color.charcoal,
        marks: { glyph: ":", color: Color.slate, at: () => true },
      },
      { shape: towers(9, 6, 5), color: Color.night },
      {
        shape: towers(9, 10, 9),
        color: Color.black,
        outline: "___:",
        marks: {
          glyph: ".",
          color: Color.tan,
          at: (column, row) => column % 2 > 0 && noise(column, row) < 0.55,
        },
      },
      { shape: below(() => 5), color: Color.night },
    ],
  };
}

function aurora(lift: number, depth: number): Shape {
  return (x) => {
    const hem = 33 + lift + 2 * Math.sin(x / 9 + 1);
    return [{ low: hem, high: Math.min(40, hem + depth * (0.5 + clouds(x / 3, lift))) }];
  };
}

/** Spikes of ice. With `side`, only their right faces. */
function bergs(side = -Infinity): Shape {
  return (x) => {
    const berg = Math.floor(x / 11);
    const out = x - (berg + 0.5) * 11;
    const top = 11 + 7 * noise(berg, 4);
    return [{ low: top - (out - side) / 0.15, high: top - 2 * Math.abs(out) }];
  };
}

function ice(): Landscape {
  return {
    stars: 0.7,
    ground: Color.teal,
    layers: [
      { shape: aurora(2, 4), isHigh: true, color: Color.night },
      {
        shape: aurora(0, 2.5),
        isHigh: true,
        color: Color.pine,
        marks: { glyph: "~", color: Color.teal, at: (column, row) => (column + row) % 3 === 0 },
      },
      { shape: bergs(), color: Color.charcoal, outline: "..." },
      { shape: bergs(0), color: Color.navy },
      {
        shape: below(() => 5),
        color: Color.navy,
        marks: {
          glyph: "-",
          color: Color.blue,
          at: (column, row) => noise(column >> 2, row) < 0.15,
        },
      },
    ],
  };
}

function moon(): Landscape {
  const earth = disc(68, 32, 6.5);
  const craters = anyOf(
    disc(8, 4, 6, 1.6),
    disc(33, 6, 5, 1.3),
    disc(50, 2.5, 7, 1.6),
    disc(72, 5, 4, 1.2),
  );
  return {
    stars: 1.3,
    ground: Color.slate,
    layers: [
      { shape: earth, isHigh: true, color: Color.navy, outline: CURVED + ":" },
      {
        shape: where(earth, (x, y) => clouds(x / 3, y / 2.5) > 0.55),
        isHigh: true,
        color: Color.pine,
      },
      {
        shape: anyOf(disc(22, 9, 8, 7), disc(10, 9, 5, 4), disc(33, 9, 4, 3.5)),
        color: Color.navy,
        outline: CURVED,
        marks: {
          glyph: ".",
          color: Color.teal,
          at: (column, row) => column % 3 === 0 && row % 2 > 0,
        },
      },
      { shape: below((x) => 10.5 - ((x - 40) / 40) ** 2), color: Color.charcoal, outline: "___" },
      { shape: craters, color: Color.night },
    ],
  };
}

/** The part of a slanting band of gas that is at least `density` thick. */
function gas(density: number): Shape {
  return (x) => {
    const [middle, reach] = [4 + x / 14, 9 * (1 - density)];
    const has = (y: number): boolean =>
      0.75 * clouds(x / 16, y / 4) + 0.25 * clouds(x / 7, y / 2) >
        density + Math.abs(y - middle) / 9;
    return [{ low: middle - reach, high: middle + reach, has }];
  };
}

function nebula(): Landscape {
  const giant = disc(13, 34, 5.5);
  const ring = disc(13, 34, 13, 1.1, 0.2);
  return {
    stars: 1.2,
    ground: Color.purple,
    layers: [
      { shape: gas(-0.15), color: Color.night },
      {
        shape: gas(0.05),
        color: Color.navy,
        marks: { glyph: ".", color: Color.purple, at: (column, row) => noise(column, row) < 0.15 },
      },
      { shape: gas(0.36), color: Color.ember },
      { shape: giant, isHigh: true, color: Color.ember, outline: CURVED + ":" },
      {
        shape: ring,
        isHigh: true,
        color: Color.charcoal,
        marks: { glyph: "-", color: Color.slate, at: () => true },
      },
    ],
  };
}

export const LANDSCAPES: Record<Theme, () => Landscape> = {
  mountains,
  desert,
  city,
  ice,
  moon,
  nebula,
};
