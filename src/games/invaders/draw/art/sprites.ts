// Turns drawings into sprites, in all the ways that a figure can fill a hit box.
import { BOLD, Color, type Look } from "../../../../graphics/color.ts";
import type { Candidate } from "../../../../graphics/fit.ts";
import type { Size } from "../../../../graphics/geometry.ts";
import {
  inkFor,
  pixelSprite,
  sketch,
  type Sprite,
  stretched,
  textSprite,
} from "../../../../graphics/sprite.ts";
import { type Drawing, drawingsOf, type Figure } from "./sheet.ts";

export interface Palette {
  body: Color;
  shade: Color;
  light: Color;
}

export type Poses = readonly [Sprite, Sprite];

/** Indexed by four bits: top left, top right, bottom left, bottom right. */
export const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
/** Indexed by two bits: top, bottom. */
export const ASCII_HALVES = ' "m#';

function bothPoses(drawing: Drawing, build: (rows: string[]) => Sprite): Poses {
  const pose = (index: number): Sprite =>
    build(drawing.map((row) => row.split(" ").at(index) ?? ""));
  return [pose(0), pose(-1)];
}

/** Without effects it is all in one plain colour, which is cheapest to send. */
export function lettered(rows: readonly string[], { body, light }: Palette, look: Look): Sprite {
  const text = rows.map((row) => row.replaceAll(".", " "));
  if (!look.effects) return textSprite(text, body);
  const eyes = inkFor("oO@$■", light | BOLD);
  return textSprite(text, body | BOLD, eyes);
}

/** Packs pixels into glyphs, `across` by two to a cell. An odd row out goes on top. */
function packed(rows: readonly string[], across: number, glyphs: string, color: Color): Sprite {
  const even = rows.length % 2 ? ["", ...rows] : rows;
  const width = (rows[0]?.length ?? 0) / across;
  const glyphAt = (x: number, y: number): string => {
    let bits = 0;
    for (let bit = 0; bit < 2 * across; bit++) {
      const pixel = even[2 * y + Math.floor(bit / across)]?.[x * across + bit % across];
      if (pixel === "#" || pixel === "+") bits |= 1 << bit;
    }
    return glyphs.charAt(bits);
  };
  return textSprite(sketch({ width, height: even.length / 2 }, glyphAt), color);
}

function painted(rows: readonly string[], palette: Palette, look: Look): Sprite {
  if (!look.unicode) return packed(rows, 1, ASCII_HALVES, palette.body);
  // Without colour, eyes and lights show as holes.
  const light = look.color ? palette.light : Color.black;
  return pixelSprite(rows, palette.body, { "+": palette.shade, o: light });
}

function sizeOfDrawing(drawing: Drawing): Size {
  return { width: drawing[0]?.split(" ")[0]?.length ?? 0, height: drawing.length };
}

/** `isRaised` puts the fine drawings half a row higher in their cells. */
export function candidatesOf(
  figure: Figure,
  palette: Palette,
  room: Size,
  look: Look,
  isRaised = false,
): Candidate<Poses>[] {
  const text = (merit: number) => (drawing: Drawing): Candidate<Poses> => ({
    ...sizeOfDrawing(drawing),
    merit,
    build: () => bothPoses(drawing, (rows) => lettered(rows, palette, look)),
  });
  const fine = (drawing: Drawing): Candidate<Poses> => ({
    width: sizeOfDrawing(drawing).width / 2,
    height: drawing.length / 2,
    merit: 1,
    build: () =>
      bothPoses(
        drawing,
        (rows) => packed(isRaised ? [...rows, ""] : rows, 2, QUADRANTS, palette.body),
      ),
  });
  const pixels = (drawing: Drawing): Candidate<Poses> => {
    const { width, height } = sizeOfDrawing(drawing);
    const across = Math.max(1, Math.floor(room.width / width));
    const down = Math.max(1, Math.min(across, Math.floor(room.height * 2 / height)));
    return {
      width: width * across,
      height: look.unicode ? height * down / 2 : Math.ceil(height * down / 2),
      merit: (look.unicode ? 0.95 : 0.4) * (down / across * across ** -0.5) ** 0.8,
      build: () =>
        bothPoses(drawing, (rows) => painted(stretched(rows, across, down), palette, look)),
    };
  };
  const letters = drawingsOf(figure.ascii);
  const common = drawingsOf(figure.pixels).map(pixels);
  if (!look.unicode) return [...letters.map(text(1)), ...common];
  const oneRow = letters.filter(({ length }) => length === 1);
  return [
    ...oneRow.map(text(0.5)),
    ...drawingsOf(figure.glyphs).map(text(0.8)),
    ...drawingsOf(figure.fine).map(fine),
    ...common,
  ];
}
