// The shields' picture is kept until a piece breaks off.
import { BOLD, Color, type Look } from "../../../graphics/color.ts";
import { type Frame, paste, plot, put } from "../../../graphics/frame.ts";
import { FIELD, SHIELD_TOP } from "../rules/field.ts";
import { hasShield, LAYERS } from "../rules/shields.ts";
import type { Scene } from "./scene.ts";
import { ASCII_HALVES } from "./sprites.ts";
import { toCell, type View } from "./view.ts";

export interface ShieldPicture {
  /** What it shows, and the column that the field starts in. */
  shields: readonly number[];
  left: number;
  /** Four numbers a cell: its index, code, ink and paper. */
  cells: Int32Array;
}

function paintShields(
  frame: Frame,
  shields: readonly number[],
  view: View,
  look: Look,
): void {
  const { origin, scale } = view;
  const top = Math.round(2 * toCell(view, { x: 0, y: SHIELD_TOP }).y);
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
        put(
          frame,
          origin.x + x,
          pixel / 2,
          glyph,
          look.effects ? Color.green | BOLD : Color.green,
          upper && lower ? Color.pine : undefined,
        );
      }
    }
  }
}

/** Paints the shields on the bare backdrop, and notes the cells that this changes. */
function takePicture({ backdrop, frame, look, state: { shields }, view }: Scene): ShieldPicture {
  paintShields(frame, shields, view, look);
  const { glyphs, inks, papers, width } = frame;
  const top = Math.max(0, Math.floor(toCell(view, { x: 0, y: SHIELD_TOP }).y));
  const cells: number[] = [];
  for (let cell = top * width; cell < glyphs.length; cell++) {
    if (glyphs[cell] === backdrop.glyphs[cell] && inks[cell] === backdrop.inks[cell]) continue;
    cells.push(cell, glyphs[cell] ?? 0, inks[cell] ?? 0, papers[cell] ?? 0);
  }
  return { shields: [...shields], left: view.origin.x, cells: Int32Array.from(cells) };
}

function isCurrent({ shields: picture, state: { shields }, view }: Scene): boolean {
  if (picture?.left !== view.origin.x) return false;
  const shown = picture.shields;
  for (let x = 0; x < shields.length; x++) if (shown[x] !== shields[x]) return false;
  return true;
}

export function drawBackdropAndShields(scene: Scene): void {
  paste(scene.frame, scene.backdrop, 0, 0);
  if (isCurrent(scene)) drawShields(scene);
  else scene.shields = takePicture(scene);
}

/** Draws the shields as they were last pictured. */
export function drawShields({ frame: { glyphs, inks, papers }, shields }: Scene): void {
  if (!shields) return;
  const { cells } = shields;
  for (let at = 0; at < cells.length; at += 4) {
    const cell = cells[at] ?? 0;
    glyphs[cell] = cells[at + 1] ?? 0;
    inks[cell] = cells[at + 2] ?? 0;
    papers[cell] = cells[at + 3] ?? 0;
  }
}
