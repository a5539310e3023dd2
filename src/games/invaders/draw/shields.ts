// The shields' picture is kept until a piece breaks off.
import { cached } from "../../../graphics/cache.ts";
import { BLANK } from "../../../graphics/cell.ts";
import { BOLD, Color, type Look } from "../../../graphics/color.ts";
import { type Frame, plot, put } from "../../../graphics/frame.ts";
import { toCell, type Viewport } from "../../../graphics/viewport.ts";
import { FIELD, SHIELD_TOP } from "../rules/field.ts";
import { hasShield, LAYERS } from "../rules/shields.ts";
import { ASCII_HALVES } from "./art/sprites.ts";
import type { Scene } from "./scene.ts";
import { backdropOf } from "./scenery.ts";

function paintShields(
  frame: Frame,
  shields: readonly number[],
  viewport: Viewport,
  look: Look,
): void {
  const { origin, scale } = viewport;
  const top = Math.round(2 * toCell(viewport, { x: 0, y: SHIELD_TOP }).y);
  const ink = look.effects ? Color.green | BOLD : Color.green;
  const bottom = top + LAYERS * scale.y;
  for (let x = 0; x < FIELD.width * scale.x; x++) {
    const column = (x + 0.5) / scale.x;
    if (!shields[Math.floor(column)]) continue;
    const isSolid = (pixel: number): boolean =>
      hasShield(shields, column, Math.floor((pixel + 0.5 - top) / scale.y));
    for (let pixel = top & ~1; pixel < bottom; pixel += 2) {
      const [upper, lower] = [isSolid(pixel), isSolid(pixel + 1)];
      if (look.unicode) {
        if (upper) {
          plot(frame, origin.x + x, pixel, isSolid(pixel - 1) ? Color.forest : Color.green);
        }
        if (lower) plot(frame, origin.x + x, pixel + 1, upper ? Color.forest : Color.green);
      } else if (upper || lower) {
        const glyph = ASCII_HALVES.charAt(Number(upper) + 2 * Number(lower));
        const paper = upper && lower ? Color.pine : undefined;
        put(frame, origin.x + x, pixel / 2, glyph, ink, paper);
      }
    }
  }
}

/** Paints the shields on the bare backdrop, and notes the cells that this changes. */
function coveredCells(scene: Scene): Int32Array {
  const { frame, look, state: { shields }, viewport } = scene;
  const backdrop = backdropOf(scene);
  paintShields(frame, shields, viewport, look);
  const top = Math.max(0, Math.floor(toCell(viewport, { x: 0, y: SHIELD_TOP }).y));
  const changes: number[] = [];
  for (let at = top * frame.width; at < frame.cells.length; at++) {
    if (frame.cells[at] !== backdrop.cells[at]) changes.push(at, frame.cells[at] ?? BLANK);
  }
  return Int32Array.from(changes);
}

/** The first call for each frame must come while it shows only the backdrop. */
export function drawShields(scene: Scene): void {
  const { frame: { cells }, state, viewport } = scene;
  // Pieces only ever leave their list, so its sum says which are left.
  const inputs = [
    state.shields,
    state.shields.reduce((sum, bits) => sum + bits, 0),
    viewport.origin.x,
  ];
  const changes = cached(scene.shields, inputs, () => coveredCells(scene));
  for (let at = 0; at < changes.length; at += 2) cells[changes[at] ?? 0] = changes[at + 1] ?? BLANK;
}
