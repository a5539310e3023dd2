// A clear margin round whatever can hurt or score, so that it never merges with what is behind it.
import { paperOf } from "../../../graphics/cell.ts";
import { Color } from "../../../graphics/color.ts";
import { cellAt, type Frame, plot, put } from "../../../graphics/frame.ts";
import type { Point } from "../../../graphics/geometry.ts";
import { drawSprite, type Sprite } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { middleOn, type Scene, stand } from "./scene.ts";

/** The sky stays, but not the glow of a flame. */
function wipeCell(frame: Frame, x: number, y: number): void {
  const glows = paperOf(cellAt(frame, x, y)) === Color.ember;
  put(frame, x, y, " ", Color.black, glows ? Color.night : undefined);
}

/** Wipes each of the sprite's rows from just before its first dot to just after its last. */
function wipeBehind(frame: Frame, { kind, rows, width, dots }: Sprite, x: number, y: number): void {
  const left = Math.round(x);
  const top = Math.round(kind === "text" ? y : y * 2);
  for (let row = 0; row < rows.length; row++) {
    let first = 0;
    let last = width - 1;
    while (first < width && !dots[row * width + first]) first++;
    if (first === width) continue;
    while (!dots[row * width + last]) last--;
    for (let column = left + first - 1; column <= left + last + 1; column++) {
      if (kind === "text") wipeCell(frame, column, top + row);
      else plot(frame, column, top + row, Color.night);
    }
  }
}

/** Draws around a place in the world, like `drawAt`. */
export function drawClear(frame: Frame, scene: Scene, sprite: Sprite, place: Point): void {
  const centre = toCell(scene.viewport, place);
  const x = centre.x - sprite.width / 2;
  const y = centre.y - sprite.height / 2;
  wipeBehind(frame, sprite, x, y);
  drawSprite(frame, sprite, x, y);
}

/** Only line art needs the margin, since solid pixels keep their shape without one. */
export function standClear(frame: Frame, scene: Scene, sprite: Sprite, foot: Point): void {
  if (scene.pixels) stand(frame, scene, sprite, foot);
  else drawClear(frame, scene, sprite, middleOn(scene, sprite, foot));
}
