// Sprites laid out as cells of one frame, since dozens of aliens are drawn sixty times a second.
import { createFrame, type Frame, SPACE } from "../../../graphics/frame.ts";
import { drawSprite, type Sprite } from "../../../graphics/sprite.ts";

export interface Stamp {
  sprite: Sprite;
  /** Three numbers a glyph: cells from the top left corner, code and ink. */
  dots: Int32Array;
}

export function stampOf(sprite: Sprite, frameWidth: number): Stamp {
  if (sprite.kind === "pixels") return { sprite, dots: new Int32Array() };
  const picture = createFrame(sprite);
  drawSprite(picture, sprite, 0, 0);
  const dots = [...picture.glyphs].flatMap((code, cell) => {
    const offset = Math.floor(cell / sprite.width) * frameWidth + cell % sprite.width;
    return code === SPACE ? [] : [offset, code, picture.inks[cell] ?? 0];
  });
  return { sprite, dots: Int32Array.from(dots) };
}

/** Draws what `drawSprite` would. Pixels, and sprites cut by an edge, take that slower way. */
export function drawStamp(frame: Frame, { sprite, dots }: Stamp, x: number, y: number): void {
  const { glyphs, inks, width, height } = frame;
  const left = Math.round(x);
  const top = Math.round(y);
  const isWhole = left >= 0 && top >= 0 && left + sprite.width <= width &&
    top + sprite.height <= height;
  const count = dots.length;
  if (!isWhole || count === 0) return drawSprite(frame, sprite, x, y);
  const corner = top * width + left;
  for (let dot = 0; dot < count; dot += 3) {
    const cell = corner + (dots[dot] ?? 0);
    glyphs[cell] = dots[dot + 1] ?? 0;
    inks[cell] = dots[dot + 2] ?? 0;
  }
}
