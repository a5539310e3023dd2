// Where the parts of the main menu go. The preview stands beside the choices, under them in a tall
// narrow window, and nowhere if it would be smaller than a game's smallest field.
import { Color, type Look } from "../../graphics/color.ts";
import { fill, type Frame } from "../../graphics/frame.ts";
import type { Point, Rect, Size } from "../../graphics/geometry.ts";
import { drawHeadline, type Headline, headlineSize } from "../../graphics/headline.ts";
import { type Entry, GAP, MENU_WIDTH } from "./entry.ts";

const LOGO: Headline = [
  ".##..###...###..##..###..####",
  "#..#.#..#.#....#..#.#..#.#...",
  "####.###..#....####.#..#.###.",
  "#..#.#..#.#....#..#.#..#.#...",
  "#..#.#..#..###.#..#.###..####",
];
/** Drawn in half rows, the logo leaves this many at its top empty. */
const FINE_LOGO_SPARES = 2;
const SMALLEST_PREVIEW: Size = { width: 44, height: 16 };
/** The rows that the choices keep above a preview. */
const MENU_HEIGHT = 22;

export interface Arrangement {
  zoom: number;
  logo: Point;
  /** Without the gaps that had to give way. */
  entries: readonly Entry[];
  list: Rect;
  noteY: number;
  preview?: Rect;
  divider?: Rect;
}

/** The window above the hints: `menu` starts at its top left corner. */
function shares(
  { width, height }: Size,
  side: number,
): Pick<Arrangement, "preview" | "divider"> & { menu: Size } {
  if (width - side > SMALLEST_PREVIEW.width) {
    return {
      menu: { width: side, height },
      divider: { x: side, y: 0, width: 1, height },
      preview: { x: side + 1, y: 0, width: width - side - 1, height },
    };
  }
  if (height - MENU_HEIGHT <= SMALLEST_PREVIEW.height) return { menu: { width, height } };
  return {
    menu: { width, height: MENU_HEIGHT },
    divider: { x: 0, y: MENU_HEIGHT, width, height: 1 },
    preview: { x: 0, y: MENU_HEIGHT + 1, width, height: height - MENU_HEIGHT - 1 },
  };
}

/** Gaps give way, from the last, until the entries fit `rows` or there are none left. */
function squeezed(entries: readonly Entry[], rows: number): readonly Entry[] {
  const gap = entries.lastIndexOf(GAP);
  return entries.length <= rows || gap < 0 ? entries : squeezed(entries.toSpliced(gap, 1), rows);
}

export function arrange({ width, height }: Size, look: Look, all: readonly Entry[]): Arrangement {
  const zoom = width >= 150 && height >= 32 ? 2 : 1;
  const logo = headlineSize(LOGO, zoom);
  const side = logo.width + (width >= 100 ? 8 : 3);
  const { menu, ...others } = shares({ width, height: height - 1 }, side);
  // Besides the logo and the list there are a gap between them and the note.
  const lack = logo.height + all.length + 2 - menu.height;
  const lift = look.unicode && zoom === 1 ? Math.min(Math.max(0, lack), FINE_LOGO_SPARES) : 0;
  const room = menu.height + lift - logo.height - 2;
  const entries = squeezed(all, room);
  const rows = Math.min(entries.length, room);
  const y = Math.max(0, (room - rows - 2) >> 1) - lift;
  const top = y + logo.height + 1;
  return {
    ...others,
    zoom,
    entries,
    logo: { x: (menu.width - logo.width) >> 1, y },
    list: { x: (menu.width - MENU_WIDTH) >> 1, y: top, width: MENU_WIDTH, height: rows },
    noteY: Math.min(top + rows + 1, menu.height - 1),
  };
}

/** The logo and the line before the preview. */
export function drawTrim(frame: Frame, { logo, zoom, divider }: Arrangement, look: Look): void {
  drawHeadline(frame, LOGO, logo, zoom, look);
  if (!divider) return;
  const glyph = (look.unicode ? "│─" : "|-").charAt(divider.width === 1 ? 0 : 1);
  fill(frame, divider, glyph, Color.slate, Color.black);
}
