// Clear space round a figure, so that it stands out from the scenery and from other figures.
import { BLANK, cellOf, inkOf, isSameMark, paperOf, SPACE } from "../../../graphics/cell.ts";
import type { Frame } from "../../../graphics/frame.ts";
import type { Rect } from "../../../graphics/geometry.ts";
import { groundRow } from "./backdrop.ts";
import type { Scene } from "./scene.ts";

/** Copies some whole cells, and `margin` more on each side, from a frame of the same size. */
export function copyArea(frame: Frame, source: Frame, area: Rect, margin = 0): void {
  const { cells, width } = frame;
  const left = Math.max(0, area.x - margin);
  const right = Math.min(width, area.x + area.width + margin);
  const bottom = Math.min(frame.height, area.y + area.height);
  for (let row = Math.max(0, area.y); row < bottom; row++) {
    const end = row * width + right;
    for (let at = row * width + left; at < end; at++) cells[at] = source.cells[at] ?? BLANK;
  }
}

/** Takes the scenery's outlines and marks out of some whole cells and those beside them. */
export function hushScenery({ backdrop, frame, ground, look }: Scene, area: Rect): void {
  // Only letters, and marks as bright as they, could run into a figure.
  if (!look.effects || (look.unicode && look.color)) return;
  const { cells, width } = frame;
  const left = Math.max(0, area.x - 1);
  const right = Math.min(width, area.x + area.width + 1);
  const bottom = Math.min(groundRow(ground), area.y + area.height);
  for (let row = Math.max(0, area.y); row < bottom; row++) {
    for (let at = row * width + left; at < row * width + right; at++) {
      const cell = cells[at] ?? BLANK;
      if (isSameMark(cell, backdrop.cells[at] ?? BLANK)) {
        cells[at] = cellOf(SPACE, inkOf(cell), paperOf(cell));
      }
    }
  }
}

/**
 * Leaves only the scenery's colours in some whole cells and beside them, as a threat's margin. On a
 * shrunk field the aliens stay, since a margin would hide all of one.
 */
export function clearAround(scene: Scene, area: Rect): void {
  const { backdrop, frame, isShrunk, viewport } = scene;
  if (!isShrunk) copyArea(frame, backdrop, area, Math.round(viewport.zoom));
  hushScenery(scene, area);
}
