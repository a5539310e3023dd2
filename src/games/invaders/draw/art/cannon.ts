import { Color, type Look } from "../../../../graphics/color.ts";
import type { Size } from "../../../../graphics/geometry.ts";
import { pixelSprite, type Sprite, textSprite } from "../../../../graphics/sprite.ts";
import { lettered, type Palette } from "./sprites.ts";

function centred(text: string, width: number): string {
  return ".".repeat((width - text.length) / 2) + text;
}

function pixelCannon({ width, height }: Size): string[] {
  const rows = Math.round(height * 2);
  const part = (pixel: string, share: number): string =>
    centred(pixel.repeat(2 * Math.floor(width * share / 2) + 1), width);
  const hull = "#".repeat(width);
  if (rows <= 2) return [part("o", 0.1), hull];
  if (rows <= 3) return [part("o", 0.1), part("#", 0.6), hull];
  const tracks = Array.from(hull, (_, x) => x % 2 ? "+" : "#").join("");
  return Array.from({ length: rows }, (_, y) => {
    const depth = (y + 0.5) / rows;
    if (depth < 0.33) return part("o", 0.1);
    if (depth < 0.6) return part("#", depth < 0.45 ? 0.3 : 0.45);
    return y < rows - 1 ? hull : tracks;
  });
}

function asciiCannon({ width, height }: Size): string[] {
  const hull = `[${"=".repeat(width - 2)}]`;
  const shoulder = "=".repeat((width - 3) / 2);
  if (height < 2) return [`/${shoulder}A${shoulder}\\`];
  if (width < 5) return [".A.", ...new Array<string>(height - 2).fill("/#\\"), hull];
  if (height < 3) return [centred(width > 5 ? "_/A\\_" : "/A\\", width), hull];
  const rows = ["A", `_/${"#".repeat(Math.min(width - 4, 2 * Math.floor(width / 6) + 1))}\\_`];
  while (rows.length < height - 1) rows.push(hull);
  return [...rows, `(${"o".repeat(width - 2)})`].map((row) => centred(row, width));
}

/** Somebody else's cannon is only an outline, so that one's own is the solid one. */
export function outlineSprite({ width, height }: Size, color: Color, look: Look): Sprite {
  const [barrel, turret, hull] = look.unicode ? ["│", "╭─┴╮", "╰─╯"] : ["|", "/-^\\", "(-)"];
  const shoulder = turret.charAt(1).repeat(Math.max(0, width - (height < 3 ? 5 : 3)) / 2);
  const rows = [
    turret.charAt(0) + shoulder + turret.charAt(2) + shoulder + turret.charAt(3),
    hull.charAt(0) + hull.charAt(1).repeat(width - 2) + hull.charAt(2),
  ];
  while (rows.length < height) rows.unshift(barrel);
  return textSprite(
    rows.slice(-height).map((row) => " ".repeat((width - row.length) / 2) + row),
    color,
  );
}

/** The cannon is built to measure, since its outline decides deaths. Its width must be odd. */
export function cannonSprite(size: Size, palette: Palette, look: Look): Sprite {
  if (!look.unicode) return lettered(asciiCannon(size), { ...palette, light: Color.silver }, look);
  return pixelSprite(pixelCannon(size), palette.body, { "+": palette.shade, o: palette.light });
}
