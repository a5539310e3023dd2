// The far distance: the sky, what hangs in it, and mountains.
import { cellOf, glyphOf, SPACE } from "../../../../graphics/cell.ts";
import { Color } from "../../../../graphics/color.ts";
import { cellAt, fill, type Frame, plot, put } from "../../../../graphics/frame.ts";
import { clamp } from "../../../../graphics/geometry.ts";
import { noise, ridge } from "../../../../graphics/noise.ts";
import { drawSprite, textSprite } from "../../../../graphics/sprite.ts";
import { toCell } from "../../../../graphics/viewport.ts";
import { ALTITUDE, DRAGON, DRAGON_ALTITUDE, WORLD } from "../../rules/world.ts";
import type { Theme } from "../art/themes.ts";
import { footRow, laneRow, type Scene, shrinkOf } from "../scene.ts";

/** The world row of each skyline at a world column. They are high, so that flames have a dark back. */
const SKYLINES: Record<Theme["skyline"], (x: number, roll: (at: number) => number) => number> = {
  peaks: (x, roll) => 10 + 3 * ridge(x / 9, roll),
  alps: (x, roll) => 9 + 5 * ridge(x / 7, roll),
  hills: (x, roll) =>
    12 + 0.9 * Math.sin(x / 7 + 6 * roll(0)) + 0.5 * Math.sin(x / 3.7 + 6 * roll(1)),
  mesas: (x, roll) => clamp(11 + 14 * (ridge(x / 11, roll) - 0.5), 9.5, 12.5),
  cone: (x) => Math.min(12.5, 6 + 0.3 * Math.max(0, Math.abs(x - WORLD.width / 2) - 4)),
};
/** A cap lies on whatever is above this row. */
const CAP_ROWS = { peaks: 0, alps: 11, hills: 0, mesas: 0, cone: 6.4 };
const LINE_ORNAMENTS = {
  moon: [" ,-.", "( (", " `-'"],
  sun: [" .-. ", "(   )", " `-' "],
  birds: ["v      ", "   v  v", " v     "],
};

/** Which scenery a level has. */
export interface Backdrop {
  theme: Theme;
  seed: number;
  hasDragon: boolean;
}

/** A terminal can slide a small figure along its rows for a few bytes, but only over empty sky. */
export function isKeptClear(scene: Scene, y: number, hasDragon: boolean): boolean {
  if (!scene.isSmall) return false;
  const { scale } = scene.viewport;
  const row = (y + 0.5) / scale.y;
  return Math.abs(row - laneRow(scene, ALTITUDE)) * Math.min(1, scale.y) < 1 ||
    (hasDragon && Math.abs(row + 0.5 - DRAGON_ALTITUDE) < (DRAGON.height + 1) / 2);
}

function isHazy(frame: Frame, x: number, y: number): boolean {
  return glyphOf(cellAt(frame, x, y)) !== SPACE;
}

function paintSpecks(
  frame: Frame,
  scene: Scene,
  { theme: { specks }, seed, hasDragon }: Backdrop,
): void {
  if (!specks) return;
  const { scale, zoom } = scene.viewport;
  for (let star = 0; star < (scene.pixels ? 26 : 14) * (zoom * shrinkOf(scene)) ** 2; star++) {
    const x = Math.floor(noise(seed, star, 1) * scene.width);
    const y = Math.floor(noise(seed, star, 2) * specks.to * scale.y);
    if (isHazy(frame, x, y) || isKeptClear(scene, y, hasDragon)) continue;
    const faint = scene.pixels ? "·" : specks.glyphs.slice(1);
    if (star % 9 === 0) put(frame, x, y, specks.glyphs, Color.silver);
    else put(frame, x, y, faint, star % 2 ? Color.gray : Color.slate);
  }
}

/** The ragged underside of the sky's top band. */
function paintClouds(frame: Frame, scene: Scene, seed: number): void {
  const { scale } = scene.viewport;
  const top = Math.round(4 * scale.y);
  for (let x = 0; x < scene.width; x++) {
    const bulge = Math.abs(Math.sin(x / scale.x / 4 + seed % 7));
    const depth = Math.round(2.4 * bulge * scale.y);
    if (!scene.pixels) put(frame, x, top, bulge < 0.2 ? "'" : bulge < 0.6 ? "-" : "_", Color.slate);
    else for (let y = 0; y < depth; y++) plot(frame, x, 2 * top + y, Color.charcoal);
  }
}

function paintOrnament(
  frame: Frame,
  scene: Scene,
  { theme: { ornament }, seed, hasDragon }: Backdrop,
): void {
  if (ornament === "clouds") return paintClouds(frame, scene, seed);
  // The dragon flies at this height, and would be hard to make out against it.
  if (!ornament || hasDragon) return;
  const centre = toCell(scene.viewport, { x: noise(seed, 3) < 0.5 ? 12 : 67, y: 6.8 });
  if (!scene.pixels || ornament === "birds") {
    const sprite = textSprite(
      LINE_ORNAMENTS[ornament],
      ornament === "birds" ? Color.gray : Color.tan,
    );
    return drawSprite(frame, sprite, centre.x - 2, centre.y - 2);
  }
  const [column, row] = [Math.round(centre.x), Math.floor(centre.y)];
  // Half a cell cannot hold haze, and would be a dark notch in the rim.
  const isCoarse = isHazy(frame, column, row);
  const radius = (ornament === "sun" ? 2 : 2.6) * scene.viewport.zoom * Math.sqrt(shrinkOf(scene)) +
    (isCoarse ? 1.4 : 0.7);
  const reach = Math.ceil(radius);
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      const isShaded = ornament === "moon" && Math.hypot(x - radius * 0.6, y) <= radius * 0.9;
      if (Math.hypot(x, y) > radius || isShaded) continue;
      if (!isCoarse) plot(frame, column + x, Math.round(centre.y * 2) + y, Color.tan);
      else if (y % 2 === 0) put(frame, column + x, row + y / 2, "█", Color.tan);
    }
  }
}

/** Colours a column from `top` (in cells, to the half) down, leaving whole cells free for text. */
export function paintDown(frame: Frame, x: number, top: number, color: Color): void {
  if (top % 1 !== 0) plot(frame, x, top * 2, color);
  const { cells, width } = frame;
  const cell = cellOf(SPACE, color, color);
  for (let at = Math.ceil(top) * width + x; at < cells.length; at += width) cells[at] = cell;
}

function paintMountains(
  frame: Frame,
  scene: Scene,
  { theme: { cap, skyline }, seed }: Backdrop,
): void {
  const rowAt = (x: number, range: number): number =>
    SKYLINES[skyline](x / scene.viewport.scale.x / range, (at) => noise(seed, range * 9, at));
  const hasFarRange = scene.pixels && !scene.isSmall && skyline === "peaks";
  const capRow = footRow(scene, CAP_ROWS[skyline]);
  for (let x = 0; x < scene.width; x++) {
    if (hasFarRange) paintDown(frame, x, footRow(scene, rowAt(x, 1.5) - 0.8), Color.charcoal);
    const top = footRow(scene, rowAt(x, 1));
    paintDown(frame, x, top, Color.night);
    if (cap === undefined || !scene.look.color || top > capRow) continue;
    if (!scene.pixels) put(frame, x, top, skyline === "cone" ? "~" : '"', cap);
    else for (let y = 2 * top; y <= 2 * capRow; y++) plot(frame, x, y, cap);
  }
}

export function paintSky(frame: Frame, scene: Scene, backdrop: Backdrop): void {
  const bands = scene.pixels ? backdrop.theme.sky : backdrop.theme.lineSky;
  for (let y = 0; y < scene.height; y++) {
    const band = bands.find(([to]) => (y + 0.5) / scene.viewport.scale.y < to);
    if (!band) continue;
    const [, paper, shade = " ", ink = paper] = band;
    fill(frame, { x: 0, y, width: scene.width, height: 1 }, shade, ink, paper);
  }
  if (scene.look.color) {
    paintSpecks(frame, scene, backdrop);
    paintOrnament(frame, scene, backdrop);
  }
  paintMountains(frame, scene, backdrop);
}
