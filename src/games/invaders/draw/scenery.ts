// The still parts of the picture: the landscape and the ground.
import { cached } from "../../../graphics/cache.ts";
import { inkOf, isSameMark } from "../../../graphics/cell.ts";
import { Color, type Look } from "../../../graphics/color.ts";
import { cellAt, createFrame, fill, type Frame, plot, put } from "../../../graphics/frame.ts";
import type { Rect } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import { toCell, type Viewport } from "../../../graphics/viewport.ts";
import { GROUND } from "../rules/field.ts";
import { LANDSCAPES } from "./art/landscapes.ts";
import { drawLandscape } from "./landscape.ts";
import type { Scene } from "./scene.ts";

/** The half row at which the ground starts. */
export function groundPixel(viewport: Viewport): number {
  return Math.round(2 * toCell(viewport, { x: 0, y: GROUND }).y);
}

/** The row in which letters show the ground as a line. */
function groundRow(viewport: Viewport): number {
  return Math.ceil(groundPixel(viewport) / 2) - 1;
}

function drawGround(frame: Frame, viewport: Viewport, look: Look, color: Color): void {
  const top = groundPixel(viewport);
  const lineRow = groundRow(viewport);
  // The cannon uncovers the line as it moves, and a change of colour costs five cells.
  const line = look.effects ? color : Color.lime;
  const soil = { x: 0, y: lineRow + 1, width: frame.width, height: frame.height };
  fill(frame, soil, " ", Color.black, Color.night);
  for (let y = soil.y + 1; y < frame.height; y++) {
    for (let x = 0; x < frame.width; x++) {
      if (noise(x, y) < 0.08) put(frame, x, y, ".", color);
    }
  }
  for (let x = 0; x < frame.width; x++) {
    if (look.unicode) plot(frame, x, top, color);
    else put(frame, x, lineRow, "_", line);
  }
}

export function backdropOf({ backdrop, frame: size, look, state, viewport }: Scene): Frame {
  return cached(backdrop, [], () => {
    const frame = createFrame(size);
    const landscape = LANDSCAPES[state.level.theme];
    // A planet behind a boss would pass for one of its parts.
    const layers = landscape.layers.filter(({ isHigh }) => !(isHigh && state.level.ship));
    if (look.effects) {
      drawLandscape(frame, { ...landscape, layers }, viewport.scale, groundPixel(viewport), look);
    }
    drawGround(frame, viewport, look, landscape.ground);
    return frame;
  });
}

/** Whether the scenery has letters, or marks as bright as they, that could run into a figure. */
export function hasLoudScenery({ look }: Scene): boolean {
  return look.effects && !(look.unicode && look.color);
}

/** Takes the scenery's outlines and marks out of some whole cells and those beside them. */
export function hushScenery(scene: Scene, { x, y, width, height }: Rect): void {
  if (!hasLoudScenery(scene)) return;
  const { frame, viewport } = scene;
  const backdrop = backdropOf(scene);
  const [end, bottom] = [Math.min(frame.width, x + width + 1), groundRow(viewport)];
  for (let row = Math.max(0, y); row < Math.min(frame.height, bottom, y + height); row++) {
    for (let column = Math.max(0, x - 1); column < end; column++) {
      const cell = cellAt(frame, column, row);
      if (isSameMark(cell, cellAt(backdrop, column, row))) {
        put(frame, column, row, " ", inkOf(cell));
      }
    }
  }
}

/** Leaves only the scenery's colours in some whole cells and beside them, as a threat's margin. */
export function clearAround(scene: Scene, cells: Rect): void {
  showScenery(scene, cells, Math.round(scene.viewport.zoom));
  hushScenery(scene, cells);
}

export function showScenery(scene: Scene, { x, y, width, height }: Rect, margin: number): void {
  const { frame } = scene;
  const backdrop = backdropOf(scene);
  const end = Math.min(frame.width, x + width + margin);
  for (let row = Math.max(0, y); row < Math.min(frame.height, y + height); row++) {
    for (let column = Math.max(0, x - margin); column < end; column++) {
      frame.cells[row * frame.width + column] = cellAt(backdrop, column, row);
    }
  }
}
