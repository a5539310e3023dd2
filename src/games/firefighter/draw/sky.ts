// The far distance: dusk, stars, the moon and mountains.
import { Color } from "../../../graphics/color.ts";
import { fill, type Frame, plot, put } from "../../../graphics/frame.ts";
import { noise } from "../../../graphics/noise.ts";
import { drawSprite, textSprite } from "../../../graphics/sprite.ts";
import { ALTITUDE, DRAGON, DRAGON_ALTITUDE } from "../rules/world.ts";
import { SET_SCALES } from "./figures.ts";
import type { View } from "./view.ts";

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
  const along = x / range.span;
  const corner = Math.floor(along);
  const height = (at: number): number => (at % 2) * 0.5 + noise(seed, range.span, at) * 0.5;
  const blend = height(corner) + (height(corner + 1) - height(corner)) * (along - corner);
  return range.peaks + range.depth * blend;
}

/** A terminal can slide a small figure along its rows for a few bytes, but only over empty sky. */
export function isKeptClear(view: View, y: number, hasDragon: boolean): boolean {
  if (view.scale >= SET_SCALES.medium) return false;
  const row = (y + 0.5) / view.down;
  return Math.abs(row - ALTITUDE) < 1 ||
    (hasDragon && Math.abs(row + 0.5 - DRAGON_ALTITUDE) < (DRAGON.height + 1) / 2);
}

function paintStars(frame: Frame, view: View, seed: number, hasDragon: boolean): void {
  for (let star = 0; star < (view.pixels ? 26 : 14) * view.scale * view.scale; star++) {
    const x = Math.floor(noise(seed, star, 1) * view.width);
    const y = Math.floor(noise(seed, star, 2) * STARRY_ROWS * view.down);
    const isShaded = frame.glyphs[y * frame.width + x] !== " ".charCodeAt(0);
    if (isShaded || isKeptClear(view, y, hasDragon)) continue;
    if (star % 9 === 0) put(frame, x, y, "+", Color.silver);
    else put(frame, x, y, view.pixels ? "·" : ".", star % 2 ? Color.gray : Color.slate);
  }
}

export function paintMoon(frame: Frame, view: View, seed: number): void {
  const centre = view.toCell({ x: noise(seed, 3) < 0.5 ? 12 : 67, y: 6.8 });
  if (!view.pixels) return drawSprite(frame, LINE_MOON, centre.x - 2, centre.y - 2);
  const radius = 2.6 * view.scale + 0.7;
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

function paintMountains(frame: Frame, view: View, seed: number): void {
  const steps = view.pixels ? 2 : 1;
  const ranges = view.scale < SET_SCALES.medium ? [NEAR_RANGE] : [FAR_RANGE, NEAR_RANGE];
  for (const range of view.pixels ? ranges : [LINE_RANGE]) {
    for (let x = 0; x < view.width; x++) {
      const top = Math.round(skyline(range, x / view.across, seed) * view.down * steps) / steps;
      paintDown(frame, x, top, range.color);
    }
  }
}

export function paintSky(frame: Frame, view: View, seed: number, hasDragon: boolean): void {
  for (let y = 0; y < view.height; y++) {
    const band = (view.pixels ? DUSK : NIGHT).find(({ to }) => (y + 0.5) / view.down < to);
    if (!band) continue;
    const row = { x: 0, y, width: view.width, height: 1 };
    fill(frame, row, band.shade, band.ink, band.paper);
  }
  paintStars(frame, view, seed, hasDragon);
  paintMountains(frame, view, seed);
}
