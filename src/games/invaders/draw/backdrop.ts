// The part of the picture that never changes: the landscape and the ground.
import { Color, type Look } from "../../../graphics/color.ts";
import { createFrame, fill, type Frame, plot, put } from "../../../graphics/frame.ts";
import type { Point, Size } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import type { Level } from "../level.ts";
import { LANDSCAPES } from "./art/landscapes.ts";
import { drawLandscape } from "./landscape.ts";

/** The row in which letters show the ground as a line. `ground` is the half row that it starts at. */
export function groundRow(ground: number): number {
  return Math.ceil(ground / 2) - 1;
}

function drawGround(frame: Frame, ground: number, look: Look, color: Color): void {
  const lineRow = groundRow(ground);
  // The cannon uncovers the line as it moves, and a change of colour costs five cells.
  const line = look.effects ? color : Color.lime;
  const soil = { x: 0, y: lineRow + 1, width: frame.width, height: frame.height };
  fill(frame, soil, " ", Color.black, Color.night);
  for (let y = soil.y + 1; y < frame.height && look.effects; y++) {
    for (let x = 0; x < frame.width; x++) {
      if (noise(x, y) < 0.08) put(frame, x, y, ".", color);
    }
  }
  for (let x = 0; x < frame.width; x++) {
    if (look.unicode) plot(frame, x, ground, color);
    else put(frame, x, lineRow, "_", line);
  }
}

export function backdropFor(
  { ship, theme }: Level,
  size: Size,
  scale: Point,
  ground: number,
  look: Look,
): Frame {
  const frame = createFrame(size);
  const landscape = LANDSCAPES[theme]();
  // A planet behind a boss would pass for one of its parts.
  const layers = landscape.layers.filter(({ isHigh }) => !(isHigh && ship));
  if (look.effects) drawLandscape(frame, { ...landscape, layers }, scale, ground, look);
  drawGround(frame, ground, look, landscape.ground);
  return frame;
}
