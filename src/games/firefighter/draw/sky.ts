// The far distance: dusk, stars, the moon and mountains.
import { Color } from "../../../graphics/color.ts";
import { fill, type Frame, plot, put } from "../../../graphics/frame.ts";
import { noise, ridge } from "../../../graphics/noise.ts";
import { drawSprite, textSprite } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { ALTITUDE, DRAGON, DRAGON_ALTITUDE } from "../rules/world.ts";
import { footRow, type Scene } from "./scene.ts";

/** Each band reaches down to a world row. Shades blend one backdrop colour into the next. */
const DUSK = [
  { to: 4, paper: Color.night, shade: " ", ink: Color.navy },
  { to: 5, paper: Color.night, shade: "▒", ink: Color.navy },
  { to: 9, paper: Color.navy, shade: " ", ink: Color.navy },
  { to: 10, paper: Color.navy, shade: "▒", ink: Color.ember },
  { to: Infinity, paper: Color.ember, shade: " ", ink: Color.ember },
];
/** Thin glyphs need a quiet background, so line art gets a plain night. */
const NIGHT = [
  { to: 6, paper: Color.black, shade: " ", ink: Color.black },
  { to: Infinity, paper: Color.navy, shade: " ", ink: Color.navy },
];
/** High and dark, so that flames stand out against it. */
const NEAR_RANGE = { peaks: 10, depth: 3, span: 9, color: Color.night as Color };
const FAR_RANGE = { peaks: 9.2, depth: 3, span: 14, color: Color.charcoal };
const LINE_RANGE = { peaks: 9.5, depth: 4, span: 13, color: Color.night };
const STARRY_ROWS = 9;
const LINE_MOON = textSprite([" ,-.", "( (", " `-'"], Color.tan);

function skyline(range: typeof NEAR_RANGE, x: number, seed: number): number {
  return range.peaks + range.depth * ridge(x / range.span, (at) => noise(seed, range.span, at));
}

/** A terminal can slide a small figure along its rows for a few bytes, but only over empty sky. */
export function isKeptClear(scene: Scene, y: number, hasDragon: boolean): boolean {
  if (!scene.isSmall) return false;
  const row = (y + 0.5) / scene.viewport.scale.y;
  return Math.abs(row - ALTITUDE) < 1 ||
    (hasDragon && Math.abs(row + 0.5 - DRAGON_ALTITUDE) < (DRAGON.height + 1) / 2);
}

function paintStars(frame: Frame, scene: Scene, seed: number, hasDragon: boolean): void {
  const { scale, zoom } = scene.viewport;
  for (let star = 0; star < (scene.pixels ? 26 : 14) * zoom * zoom; star++) {
    const x = Math.floor(noise(seed, star, 1) * scene.width);
    const y = Math.floor(noise(seed, star, 2) * STARRY_ROWS * scale.y);
    const isShaded = frame.glyphs[y * frame.width + x] !== " ".charCodeAt(0);
    if (isShaded || isKeptClear(scene, y, hasDragon)) continue;
    if (star % 9 === 0) put(frame, x, y, "+", Color.silver);
    else put(frame, x, y, scene.pixels ? "·" : ".", star % 2 ? Color.gray : Color.slate);
  }
}

export function paintMoon(frame: Frame, scene: Scene, seed: number): void {
  const centre = toCell(scene.viewport, { x: noise(seed, 3) < 0.5 ? 12 : 67, y: 6.8 });
  if (!scene.pixels) return drawSprite(frame, LINE_MOON, centre.x - 2, centre.y - 2);
  const radius = 2.6 * scene.viewport.zoom + 0.7;
  const reach = Math.ceil(radius);
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      const isLit = Math.hypot(x, y) <= radius && Math.hypot(x - radius * 0.6, y) > radius * 0.9;
      if (isLit) plot(frame, Math.round(centre.x) + x, Math.round(centre.y * 2) + y, Color.tan);
    }
  }
}

/** Colours a column from `top` (in cells, to the half) down, leaving whole cells free for text. */
export function paintDown(frame: Frame, x: number, top: number, color: Color): void {
  if (top % 1 !== 0) plot(frame, x, top * 2, color);
  fill(frame, { x, y: Math.ceil(top), width: 1, height: frame.height }, " ", color, color);
}

function paintMountains(frame: Frame, scene: Scene, seed: number): void {
  const ranges = scene.isSmall ? [NEAR_RANGE] : [FAR_RANGE, NEAR_RANGE];
  for (const range of scene.pixels ? ranges : [LINE_RANGE]) {
    for (let x = 0; x < scene.width; x++) {
      const top = footRow(scene, skyline(range, x / scene.viewport.scale.x, seed));
      paintDown(frame, x, top, range.color);
    }
  }
}

export function paintSky(frame: Frame, scene: Scene, seed: number, hasDragon: boolean): void {
  const bands = scene.pixels ? DUSK : NIGHT;
  for (let y = 0; y < scene.height; y++) {
    const band = bands.find(({ to }) => (y + 0.5) / scene.viewport.scale.y < to);
    if (!band) continue;
    const row = { x: 0, y, width: scene.width, height: 1 };
    fill(frame, row, band.shade, band.ink, band.paper);
  }
  if (scene.look.color) paintStars(frame, scene, seed, hasDragon);
  paintMountains(frame, scene, seed);
}
