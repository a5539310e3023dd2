// What the manager itself says: that the window is too small, and passing messages.
import { SMALLEST_FIELD } from "../engine/game.ts";
import { BOLD, Color, INVERSE } from "../graphics/color.ts";
import { fill, type Frame, write, writeCentred } from "../graphics/frame.ts";
import type { Size } from "../graphics/geometry.ts";
import { shorten } from "../graphics/text.ts";
import { wrapped } from "./line.ts";

const SMALLEST_WINDOW: Size = { ...SMALLEST_FIELD, height: SMALLEST_FIELD.height + 1 };

export function isTooSmall({ width, height }: Size): boolean {
  return width < SMALLEST_WINDOW.width || height < SMALLEST_WINDOW.height;
}

export function drawTooSmall(frame: Frame): void {
  const needed = `${SMALLEST_WINDOW.width}x${SMALLEST_WINDOW.height}`;
  const long = `PAUSED: enlarge the window to ${needed}`;
  const middle = (frame.height - 1) >> 1;
  const ink = Color.yellow | BOLD;
  if (frame.width < long.length) return void write(frame, 0, middle, `${needed} needed`, ink);
  writeCentred(frame, frame.width / 2, middle, long, ink);
  writeCentred(
    frame,
    frame.width / 2,
    middle + 1,
    `It is ${frame.width}x${frame.height} now`,
    Color.silver,
  );
}

export function drawNotice(frame: Frame, notice: string): void {
  const ink = Color.yellow | INVERSE;
  wrapped(notice, frame.width - 2).slice(0, 3).forEach((line, index, shown) => {
    const y = frame.height - shown.length + index;
    fill(frame, { x: 0, y, width: frame.width, height: 1 }, " ", ink, Color.black);
    write(frame, 1, y, shorten(line, frame.width - 2), ink);
  });
}
