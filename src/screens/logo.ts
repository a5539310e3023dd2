import { BOLD, Color, type Look } from "../engine/color.ts";
import { type Frame, plot, write } from "../engine/frame.ts";
import type { Size } from "../engine/grid.ts";

const PIXELS = [
  ".##..###...###..##..###..####",
  "#..#.#..#.#....#..#.#..#.#...",
  "#..#.#..#.#....#..#.#..#.###.",
  "####.###..#....####.#..#.#...",
  "#..#.#..#.#....#..#.#..#.#...",
  "#..#.#..#..###.#..#.###..####",
];

const LINES = [
  "  _   __   __   _   __   ___ ",
  " / \\ |  ) /    / \\ |  \\ |    ",
  " |-| |-<  |    |-| |  | |--  ",
  " | | |  \\ \\__  | | |__/ |___ ",
];

const SUNSET: Color[] = [
  Color.yellow,
  Color.gold,
  Color.orange,
  Color.red,
  Color.magenta,
  Color.purple,
];

export function logoSize(zoom: number): Size {
  return { width: 29 * zoom, height: zoom === 1 ? 4 : 3 * zoom };
}

export function drawLogo(frame: Frame, left: number, top: number, zoom: number, look: Look): void {
  if (!look.unicode && zoom === 1) {
    return LINES.forEach((line, row) =>
      write(frame, left, top + row, line, (SUNSET[row] ?? Color.red) | BOLD)
    );
  }
  const firstPixel = top * 2 + (zoom === 1 ? 2 : 0);
  for (let y = 0; y < PIXELS.length * zoom; y++) {
    const row = Math.floor(y / zoom);
    const color = SUNSET[row] ?? Color.red;
    for (let x = 0; x < logoSize(zoom).width; x++) {
      if (PIXELS[row]?.[Math.floor(x / zoom)] !== "#") continue;
      if (look.unicode) plot(frame, left + x, firstPixel + y, color);
      else write(frame, left + x, top + (y >> 1), "#", color | BOLD);
    }
  }
}
