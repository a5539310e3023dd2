// A clear margin round whatever can hurt or score, so that it never merges with what is behind it.
import { paperOf } from "../../../graphics/cell.ts";
import { Color } from "../../../graphics/color.ts";
import { cellAt, type Frame, plot, put } from "../../../graphics/frame.ts";
import type { Point } from "../../../graphics/geometry.ts";
import { drawSprite, type Sprite } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import type { Scene } from "./scene.ts";

/** The sky stays, but not the glow of a flame. */
function wipeCell(frame: Frame, x: number, y: number): void {
  const glows = paperOf(cellAt(frame, x, y)) === Color.ember;
  put(frame, x, y, " ", Color.black, glows ? Color.night : undefined);
}

/** Wipes each of the sprite's rows from just before its first dot to just after its last. */
function wipeBehind(frame: Frame, { kind, rows }: Sprite, x: number, y: number): void {
  rows.forEach((row, down) => {
    const length = row.trim().length;
    if (length === 0) return;
    const left = Math.round(x) + row.length - row.trimStart().length - 1;
    for (let column = left; column < left + length + 2; column++) {
      if (kind === "text") wipeCell(frame, column, Math.round(y) + down);
      else plot(frame, column, Math.round(y * 2) + down, Color.night);
    }
  });
}

/** Draws around a place in the world, like `drawAt`. */
export function drawClear(frame: Frame, scene: Scene, sprite: Sprite, place: Point): void {
  const centre = toCell(scene.viewport, place);
  const [x, y] = [centre.x - sprite.width / 2, centre.y - sprite.height / 2];
  wipeBehind(frame, sprite, x, y);
  drawSprite(frame, sprite, x, y);
}
