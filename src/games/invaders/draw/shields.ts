// The shields' picture is kept until a piece breaks off.
import { cached } from "../../../graphics/cache.ts";
import { BLANK } from "../../../graphics/cell.ts";
import { BOLD, Color, type Ink, type Look } from "../../../graphics/color.ts";
import { type Frame, plot, put } from "../../../graphics/frame.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { FIELD, SHIELD_TOP } from "../rules/field.ts";
import { hasShield, LAYERS } from "../rules/shields.ts";
import { ASCII_HALVES, QUADRANTS } from "./art/sprites.ts";
import { type Scene, sumOf } from "./scene.ts";

function asciiInk({ effects }: Look): Ink {
  return effects ? Color.green | BOLD : Color.green;
}

/** `top` is the half row of the highest layer. */
function paintLarge(
  { look, state: { shields }, viewport }: Scene,
  strip: Frame,
  top: number,
): void {
  const { origin, scale } = viewport;
  const bottom = top + LAYERS * scale.y;
  for (let x = 0; x < FIELD.width * scale.x; x++) {
    const column = (x + 0.5) / scale.x;
    if (!shields[Math.floor(column)]) continue;
    let above = false;
    for (let pixel = 0; pixel < bottom; pixel += 2) {
      const upper = hasShield(shields, column, Math.floor((pixel + 0.5 - top) / scale.y));
      const lower = hasShield(shields, column, Math.floor((pixel + 1.5 - top) / scale.y));
      if (look.unicode) {
        if (upper) plot(strip, origin.x + x, pixel, above ? Color.forest : Color.green);
        if (lower) plot(strip, origin.x + x, pixel + 1, upper ? Color.forest : Color.green);
      } else if (upper || lower) {
        const glyph = ASCII_HALVES.charAt(Number(upper) + 2 * Number(lower));
        const paper = upper && lower ? Color.pine : undefined;
        put(strip, origin.x + x, pixel / 2, glyph, asciiInk(look), paper);
      }
      above = lower;
    }
  }
}

/** One bit for each half row in which a column of shield shows. No layer is ever left out. */
function pixelsOf(layers: number, top: number, height: number): number {
  let pixels = 0;
  for (let layer = 0; layers >> layer > 0; layer++) {
    const from = top + Math.floor(layer * height);
    const to = Math.max(from + 1, top + Math.round((layer + 1) * height - 0.5));
    if (layers >> layer & 1) pixels |= (1 << to) - (1 << from);
  }
  return pixels;
}

/** Each half of a cell shows its own column. In letters, `;` is a cell with a hole right through. */
function paintShrunk(scene: Scene, strip: Frame, top: number): void {
  const { look, state: { shields }, viewport: { origin, scale } } = scene;
  const pixelsAt = (x: number): number =>
    pixelsOf(shields[Math.floor((x - origin.x) / scale.x)] ?? 0, top, scale.y);
  for (let x = 0; x < strip.width; x++) {
    let left = pixelsAt(x + 0.25);
    let right = pixelsAt(x + 0.75);
    const isHoled = left === 0 || right === 0;
    for (let y = 0; left + right > 0; y++, left >>= 2, right >>= 2) {
      const halves = (left | right) & 3;
      if (halves === 0) continue;
      const quarters = (left & 1) | (right & 1) << 1 | (left & 2) << 1 | (right & 2) << 2;
      if (look.unicode) put(strip, x, y, QUADRANTS.charAt(quarters), Color.green);
      else put(strip, x, y, isHoled ? ";" : ASCII_HALVES.charAt(halves), asciiInk(look));
    }
  }
}

/** Paints the shields on their strip of the backdrop, and notes the cells that this changes. */
function coveredCells(scene: Scene): Int32Array {
  const { backdrop: { cells, width }, isShrunk, viewport } = scene;
  const top = Math.round(2 * toCell(viewport, { x: 0, y: SHIELD_TOP }).y);
  const start = (top >> 1) * width;
  const height = Math.ceil(LAYERS * viewport.scale.y / 2) + 1;
  const strip = { width, height, cells: cells.slice(start, start + height * width) };
  (isShrunk ? paintShrunk : paintLarge)(scene, strip, top & 1);
  const changes: number[] = [];
  for (let at = 0; at < strip.cells.length; at++) {
    const cell = strip.cells[at] ?? BLANK;
    if (cell !== cells[start + at]) changes.push(start + at, cell);
  }
  return new Int32Array(changes);
}

export function drawShields(scene: Scene): void {
  const { frame: { cells }, state: { shields } } = scene;
  // Pieces only ever leave their list, so its sum says which are left.
  const changes = cached(scene.shields, [shields, sumOf(shields)], () => coveredCells(scene));
  for (let at = 0; at < changes.length; at += 2) cells[changes[at] ?? 0] = changes[at + 1] ?? BLANK;
}
