// What never moves: the night outside, the walls and the floor.
import { cached } from "../../../graphics/cache.ts";
import { Color } from "../../../graphics/color.ts";
import { blankFrame, fill, type Frame, paste, put } from "../../../graphics/frame.ts";
import type { Rect } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import { poseAt } from "../../../graphics/sprite.ts";
import { squareAt, WALL } from "../rules/room.ts";
import { ownGlyph, THEMES } from "../settings.ts";
import { areaOf, middleOf, type Scene } from "./scene.ts";
import { MASONRY, type Masonry } from "./themes.ts";

/** A room without a theme has the next of these. */
const USUAL_THEMES = THEMES.slice(0, 3);
const STARS_A_CELL = 0.035;

function drawNight(
  frame: Frame,
  { state: { room }, look, viewport: { origin }, tile }: Scene,
): void {
  for (let y = 0; y < frame.height; y++) {
    for (let x = 0; x < frame.width; x++) {
      const roll = noise(x, y);
      if (roll > STARS_A_CELL) continue;
      put(frame, x, y, roll < STARS_A_CELL / 5 ? "+" : look.unicode ? "·" : ".", Color.slate);
    }
  }
  // Stars right beside the wall would look like crumbs.
  const halo = { width: room.width * tile.width + 6, height: room.height * tile.height + 2 };
  fill(frame, { ...halo, x: origin.x - 3, y: origin.y - 1 }, " ", Color.black, Color.black);
}

/** Without effects every room is of one stone, which spares a slow link the repaint. */
function masonryOf({ state: { theme, stage }, look }: Scene): Masonry {
  if (!look.effects) return MASONRY.cellar;
  return MASONRY[theme === "any" ? poseAt(USUAL_THEMES, stage - 1, 1) : theme];
}

function drawWall(frame: Frame, scene: Scene, area: Rect): void {
  const { state, look, viewport: { origin } } = scene;
  const { stone, unicode, ascii } = masonryOf(scene);
  const own = ownGlyph(state.glyphs.wall, look.unicode);
  if (own) return fill(frame, area, own, Color.silver, stone);
  if (!look.color) return fill(frame, area, look.unicode ? "░" : "#", Color.silver, Color.black);
  if (area.height === 1) return fill(frame, area, look.unicode ? "░" : "#", Color.night, stone);
  for (let y = area.y; y < area.y + area.height; y++) {
    const course = poseAt(look.unicode ? unicode : ascii, y - origin.y, 1);
    for (let x = area.x; x < area.x + area.width; x++) {
      put(frame, x, y, course.charAt((x - origin.x) % course.length), Color.night, stone);
    }
  }
}

/** Chequered and dotted, so that squares can be counted with any number of colours. */
function drawFloor(frame: Frame, scene: Scene, area: Rect, isDark: boolean): void {
  const { state, look } = scene;
  fill(frame, area, " ", Color.black, masonryOf(scene).floor[isDark ? 0 : 1]);
  const own = ownGlyph(state.glyphs.floor, look.unicode);
  const { x, y } = middleOf(area);
  put(frame, x, y, own ?? (look.unicode ? "·" : "."), own ? Color.gray : Color.slate);
}

function paint(scene: Scene, spare?: Frame): Frame {
  const { state: { room }, field, tile, viewport: { origin } } = scene;
  const frame = blankFrame(spare, field);
  drawNight(frame, scene);
  const top = Math.max(0, Math.floor(-origin.y / tile.height));
  const left = Math.max(0, Math.floor(-origin.x / tile.width));
  for (let y = top; y < room.height && origin.y + y * tile.height < field.height; y++) {
    for (let x = left; x < room.width && origin.x + x * tile.width < field.width; x++) {
      const square = squareAt(room, x, y);
      if (room.tiles[square] === WALL) drawWall(frame, scene, areaOf(scene, square));
      else drawFloor(frame, scene, areaOf(scene, square), (x + y) % 2 === 0);
    }
  }
  return frame;
}

export function drawScenery(scene: Scene): void {
  const { frame, scenery, state: { stage, theme, glyphs }, viewport: { origin } } = scene;
  const inputs = [origin.x, origin.y, stage, theme, glyphs.wall, glyphs.floor];
  paste(frame, cached(scenery, inputs, (spare) => paint(scene, spare)), 0, 0);
}
