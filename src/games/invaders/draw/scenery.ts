// The still parts of the picture: sky, mountains and ground.
import { cached } from "../../../graphics/cache.ts";
import { Color, type Look } from "../../../graphics/color.ts";
import { createFrame, fill, type Frame, plot, put, SPACE } from "../../../graphics/frame.ts";
import type { Rect } from "../../../graphics/geometry.ts";
import { noise, ridge } from "../../../graphics/noise.ts";
import { toCell, type Viewport } from "../../../graphics/viewport.ts";
import { GROUND, SHIELD_TOP } from "../rules/field.ts";
import type { Scene } from "./scene.ts";

/** The half row at which the ground starts. */
export function groundPixel(viewport: Viewport): number {
  return Math.round(2 * toCell(viewport, { x: 0, y: GROUND }).y);
}

function drawStars(frame: Frame, rows: number, look: Look): void {
  const glyph = look.unicode ? "·" : ".";
  // Without colour nothing can be dim, so there are few.
  const count = Math.sqrt(frame.width * rows) * (look.color ? 0.6 : 0.2);
  for (let star = 0; star < count; star++) {
    put(frame, noise(star, 1) * frame.width, noise(star, 2) * rows, glyph, Color.slate);
  }
}

/** Paints one column with paper from a half row down, so that what flies over keeps it behind. */
function paintDown(frame: Frame, x: number, pixel: number, color: Color): void {
  const y = Math.ceil(pixel / 2);
  fill(frame, { x, y, width: 1, height: frame.height }, " ", Color.black, color);
  if (pixel % 2) put(frame, x, y - 1, "▄", color);
}

function drawRisingPlanet(frame: Frame, viewport: Viewport): void {
  const radius = 15 * viewport.zoom;
  const centre = { x: frame.width * 0.7, y: groundPixel(viewport) - 6 * viewport.scale.y };
  for (let x = Math.ceil(centre.x - radius); x < centre.x + radius; x++) {
    const height = Math.sqrt(radius ** 2 - (x - centre.x) ** 2);
    paintDown(frame, x, Math.round(centre.y - height), Color.navy);
  }
}

const FAR_RANGE = { color: Color.charcoal as Color, least: 6, rise: 8, spacing: 10 };
const NEAR_RANGE = { color: Color.night, least: 4, rise: 5, spacing: 13 };

/** The half row at which a range of mountains tops out in column `x`. */
function summit(viewport: Viewport, { least, rise, spacing }: typeof FAR_RANGE, x: number): number {
  const height = least + rise * ridge(x / viewport.scale.x / spacing, (at) => noise(at, spacing));
  return Math.round(groundPixel(viewport) - height * viewport.scale.y);
}

function drawMountains(frame: Frame, viewport: Viewport): void {
  for (const range of [FAR_RANGE, NEAR_RANGE]) {
    for (let x = 0; x < frame.width; x++) {
      paintDown(frame, x, summit(viewport, range, x), range.color);
    }
  }
}

/** Mountains as an outline, in marks that no shot uses. */
function drawSkyline(frame: Frame, viewport: Viewport): void {
  for (let x = 0; x < frame.width; x++) {
    const pixel = summit(viewport, FAR_RANGE, x) - Math.ceil(3 * viewport.scale.y);
    const below = { x, y: (pixel >> 1) + 1, width: 1, height: frame.height };
    fill(frame, below, " ", Color.black, Color.night);
    put(frame, x, pixel / 2, pixel % 2 ? "." : "'", Color.slate);
  }
}

function drawGround(frame: Frame, viewport: Viewport, look: Look): void {
  const top = groundPixel(viewport);
  const lineRow = Math.ceil(top / 2) - 1;
  // The cannon uncovers the line as it moves, and a change of colour costs five cells.
  const line = look.effects ? Color.forest : Color.lime;
  const soil = { x: 0, y: lineRow + 1, width: frame.width, height: frame.height };
  fill(frame, soil, " ", Color.black, Color.night);
  for (let y = soil.y + 1; y < frame.height; y++) {
    for (let x = 0; x < frame.width; x++) {
      if (noise(x, y) < 0.08) put(frame, x, y, ".", Color.forest);
    }
  }
  for (let x = 0; x < frame.width; x++) {
    if (look.unicode) plot(frame, x, top, Color.forest);
    else put(frame, x, lineRow, "_", line);
  }
}

function drawLandscape(frame: Frame, viewport: Viewport, look: Look): void {
  drawStars(frame, toCell(viewport, { x: 0, y: SHIELD_TOP - 1 }).y, look);
  // Without colour nothing can be dim, and a landscape would hide the shots.
  if (!look.color) return;
  if (!look.unicode) return drawSkyline(frame, viewport);
  drawRisingPlanet(frame, viewport);
  drawMountains(frame, viewport);
}

export function backdropOf({ backdrop, frame: size, viewport, look }: Scene): Frame {
  return cached(backdrop, [], () => {
    const frame = createFrame(size);
    if (look.effects) drawLandscape(frame, viewport, look);
    drawGround(frame, viewport, look);
    return frame;
  });
}

/** Shows only the scenery in some whole cells and beside them, as a margin for a threat. */
export function clearAround(scene: Scene, { x, y, width, height }: Rect): void {
  const { frame, viewport } = scene;
  const { glyphs, inks, papers } = backdropOf(scene);
  const margin = Math.round(viewport.zoom);
  const end = Math.min(frame.width, x + width + margin);
  for (let row = Math.max(0, y); row < Math.min(frame.height, y + height); row++) {
    for (let column = Math.max(0, x - margin); column < end; column++) {
      const cell = row * frame.width + column;
      frame.glyphs[cell] = glyphs[cell] ?? SPACE;
      frame.inks[cell] = inks[cell] ?? 0;
      frame.papers[cell] = papers[cell] ?? 0;
    }
  }
}
