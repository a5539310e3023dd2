// Large striped letters, as in the logo.
import { Color, type Look } from "./color.ts";
import { type Frame, plot, put } from "./frame.ts";
import type { Point, Size } from "./geometry.ts";

/** Five rows of one length, with `#` for a dot. */
export type Headline = readonly string[];

const STRIPES = [Color.yellow, Color.gold, Color.orange, Color.red, Color.magenta];

/** `zoom` is the columns for each dot. */
export function headlineSize(rows: Headline, zoom: number): Size {
  return { width: (rows[0]?.length ?? 0) * zoom, height: rows.length };
}

export function drawHeadline(
  frame: Frame,
  rows: Headline,
  at: Point,
  zoom: number,
  look: Look,
): void {
  // Small letters keep their shape only in half rows, which ASCII does not have.
  const isFine = look.unicode && zoom === 1;
  const order = isFine ? [0, 1, 1, 2, 3, 4] : [0, 1, 2, 3, 4];
  order.forEach((stripe, y) => {
    const [dots = "", color = Color.white] = [rows[stripe], STRIPES[stripe]];
    for (let x = 0; x < dots.length * zoom; x++) {
      if (dots[Math.floor(x / zoom)] !== "#") continue;
      if (isFine) plot(frame, at.x + x, 2 * at.y + 4 + y, color);
      else put(frame, at.x + x, at.y + y, look.unicode ? "█" : "#", color, color);
    }
  });
}
