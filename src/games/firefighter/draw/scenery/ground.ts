import { Color } from "../../../../graphics/color.ts";
import { type Frame, plot, put } from "../../../../graphics/frame.ts";
import { blend } from "../../../../graphics/geometry.ts";
import { noise } from "../../../../graphics/noise.ts";
import { groundAt, type Land } from "../../rules/land.ts";
import type { State } from "../../state.ts";
import type { Theme } from "../art/themes.ts";
import { beatOf } from "../motion.ts";
import { footRow, type Scene } from "../scene.ts";
import { paintDown } from "./sky.ts";

interface Soil {
  /** The surface in pixels, and in line art where it is level. */
  top: Color;
  under: Color;
  glyph: string;
  /** What line art scatters under the surface. */
  specks: string;
  speck: Color;
}

const BEATS_A_GLINT = 4;

/** The soil of each glyph. */
function soilsOf({ turf }: Theme, isDry: boolean): Record<string, Soil> {
  const fresh = { ...turf, specks: ",'.", speck: turf.top };
  const parched = { ...fresh, top: Color.tan, glyph: ".", speck: Color.brown };
  const clearing = { ...fresh, top: Color.brown, glyph: "=" };
  const rock = { ...fresh, top: Color.gray, glyph: "-", specks: ":.:", speck: Color.gray };
  return {
    T: isDry ? parched : fresh,
    H: clearing,
    _: clearing,
    "#": rock,
    V: { ...rock, top: Color.crimson, glyph: "V" },
    "~": { ...fresh, top: Color.sky, glyph: "~", specks: "~-~", speck: Color.blue },
  };
}

/** The top of the ground in one column of cells, on the slope between two world columns. */
function surfaceRow(land: Land, scene: Scene, column: number): number {
  const x = (column + 0.5) / scene.viewport.scale.x - 0.5;
  const left = Math.floor(x);
  return footRow(scene, blend(groundAt(land, left), groundAt(land, left + 1), x - left));
}

function coverAt(land: Land, scene: Scene, column: number): string {
  return land.cover.charAt((column + 0.5) / scene.viewport.scale.x);
}

/** In pixels: deepest in the middle of a lake or crag, and thin at its sides. */
function depthOf(land: Land, scene: Scene, column: number): number {
  const cover = coverAt(land, scene, column);
  if (cover !== "~" && cover !== "#") return 0;
  const isSame = (x: number): boolean => (coverAt(land, scene, Math.max(0, x)) || cover) === cover;
  let inset = 1;
  while (inset < 6 * scene.viewport.zoom && isSame(column - inset) && isSame(column + inset)) {
    inset++;
  }
  return inset;
}

function paintPixelColumn(frame: Frame, land: Land, scene: Scene, x: number, soil: Soil): void {
  const { zoom } = scene.viewport;
  const cover = coverAt(land, scene, x);
  const top = surfaceRow(land, scene, x) * 2;
  const depth = depthOf(land, scene, x);
  const skin = Math.round(zoom);
  const colorAt = (below: number): Color => {
    const grain = depth && noise(x, below, 5);
    if (cover === "~" && below < depth) {
      return below === 0 ? soil.top : below < 2 * skin + grain ? Color.blue : Color.navy;
    }
    if (cover === "#" && below <= depth + grain * 2) {
      return below === 0 ? soil.top : Color.slate;
    }
    if (below < skin) return soil.top;
    return below < 4 * zoom ? soil.under : Color.night;
  };
  paintDown(frame, x, top / 2, Color.night);
  const deepest = top + Math.max(depth + 3, 4 * zoom, skin);
  for (let y = top; y < Math.min(deepest, scene.height * 2); y++) {
    const color = colorAt(y - top);
    if (color !== Color.night) plot(frame, x, y, color);
  }
}

function paintLineColumn(frame: Frame, land: Land, scene: Scene, x: number, soil: Soil): void {
  const top = surfaceRow(land, scene, x);
  const isWater = soil.glyph === "~";
  const rises = surfaceRow(land, scene, x - 1) > top;
  const falls = surfaceRow(land, scene, x + 1) > top;
  const glyph = isWater || rises === falls ? soil.glyph : rises ? "/" : "\\";
  paintDown(frame, x, top, isWater ? Color.navy : Color.black);
  put(frame, x, top, glyph, soil.top === Color.forest ? Color.green : soil.top);
  // Without colour, specks of soil would only crowd what stands on it.
  if (!isWater && !scene.look.color) return;
  for (let y = top + 1; y < scene.height; y++) {
    const thickness = (isWater ? 0.5 : 0.2) /
      (isWater ? 1 : Math.ceil((y - top) / scene.viewport.zoom) ** 1.5);
    const speck = soil.specks.charAt(noise(x, y, 6) / thickness * soil.specks.length);
    if (speck) put(frame, x, y, speck, soil.speck);
  }
}

/** A few glints that wander over each lake. */
export function drawGlints(frame: Frame, state: State, scene: Scene): void {
  if (!scene.look.effects) return;
  const { level } = state;
  const glint = Math.floor(beatOf(state, scene) / BEATS_A_GLINT);
  for (let x = level.cover.indexOf("~"); x >= 0; x = level.cover.indexOf("~", x + 1)) {
    if (noise(x, glint) > 0.12) continue;
    const column = Math.floor((x + 0.5) * scene.viewport.scale.x);
    const row = surfaceRow(level, scene, column);
    if (scene.pixels) plot(frame, column, row * 2, Color.white);
    else put(frame, column, row, "-", Color.white);
  }
}

export function paintGround(
  frame: Frame,
  land: Land,
  scene: Scene,
  theme: Theme,
  isDry: boolean,
): void {
  const soils = soilsOf(theme, isDry);
  const paint = scene.pixels ? paintPixelColumn : paintLineColumn;
  for (let x = 0; x < scene.width; x++) {
    const soil = soils[coverAt(land, scene, x)] ?? soils.T;
    if (soil) paint(frame, land, scene, x, soil);
  }
}
