// What the manager itself says: that the window is too small, and passing messages.
import { BOLD, Color, type Ink, INVERSE } from "../graphics/color.ts";
import { fill, type Frame, write, writeCentred } from "../graphics/frame.ts";
import type { Size } from "../graphics/geometry.ts";
import { shorten } from "../graphics/text.ts";
import { wrapped } from "./line.ts";

export const SMALLEST_WINDOW: Size = { width: 44, height: 18 };
/** A narrow window gives a notice more rows, to hold as much. */
const NOTICE_CHARACTERS = 230;

/** Says as much as there is room for. */
export function drawTooSmall(frame: Frame, smallest: Size): void {
  const { width, height } = frame;
  const needed = `${smallest.width}x${smallest.height}`;
  const long = `PAUSED: enlarge the window to ${needed}`;
  const wordings = [
    [long, `It is ${width}x${height} now`, "q leaves"],
    [long, "q leaves"],
    [`${long}, or q leaves`],
    [`${needed} needed`, "q leaves"],
    [`${needed} needed, q leaves`],
  ];
  const lines =
    wordings.find((each) => each.length <= height && each.every((line) => line.length <= width)) ??
      [`${needed} needed`, "q leaves"].slice(0, height);
  lines.forEach((line, row) => {
    const [x, y] = [Math.max(0, width - line.length) >> 1, ((height - lines.length) >> 1) + row];
    write(frame, x, y, line, row === 0 ? Color.yellow | BOLD : Color.silver);
  });
}

/** Centred text on a row that is filled with its ink, from the column `x` on. */
export function drawBand(frame: Frame, y: number, text: string, ink: Ink, x = 0): void {
  fill(frame, { x, y, width: frame.width - x, height: 1 }, " ", ink, Color.black);
  writeCentred(frame, frame.width / 2, y, shorten(text, frame.width), ink);
}

/** Returns the first row that it covers. */
export function drawNotice(frame: Frame, notice: string): number {
  const ink = Color.yellow | INVERSE;
  const rows = Math.max(3, Math.ceil(NOTICE_CHARACTERS / (frame.width - 2)));
  const lines = wrapped(notice, frame.width - 2).slice(0, rows);
  const top = frame.height - lines.length;
  fill(frame, { x: 0, y: top, width: frame.width, height: lines.length }, " ", ink, Color.black);
  lines.forEach((line, row) => write(frame, 1, top + row, shorten(line, frame.width - 2), ink));
  return top;
}
