import { Color, type Look } from "../../graphics/color.ts";
import { type Frame, plot, put } from "../../graphics/frame.ts";
import type { Size } from "../../graphics/geometry.ts";

const STRIPES: [string, Color][] = [
  [".##..###...###..##..###..####", Color.yellow],
  ["#..#.#..#.#....#..#.#..#.#...", Color.gold],
  ["####.###..#....####.#..#.###.", Color.orange],
  ["#..#.#..#.#....#..#.#..#.#...", Color.red],
  ["#..#.#..#..###.#..#.###..####", Color.magenta],
];

export function logoSize(zoom: number): Size {
  return { width: 29 * zoom, height: STRIPES.length };
}

export function drawLogo(frame: Frame, left: number, top: number, zoom: number, look: Look): void {
  // Small letters keep their shape only in half rows, which ASCII does not have.
  const isFine = look.unicode && zoom === 1;
  const stripes = isFine ? STRIPES.toSpliced(1, 0, ...STRIPES.slice(1, 2)) : STRIPES;
  stripes.forEach(([stripe, color], row) => {
    for (let x = 0; x < stripe.length * zoom; x++) {
      if (stripe[Math.floor(x / zoom)] !== "#") continue;
      if (isFine) plot(frame, left + x, 2 * top + 4 + row, color);
      else put(frame, left + x, top + row, look.unicode ? "█" : "#", color, color);
    }
  });
}
