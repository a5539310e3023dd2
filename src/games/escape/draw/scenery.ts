// What never moves: the night outside, the walls and the floor.
import { cached } from "../../../graphics/cache.ts";
import { Color } from "../../../graphics/color.ts";
import { blankFrame, fill, type Frame, paste, put } from "../../../graphics/frame.ts";
import type { Rect } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import { poseAt } from "../../../graphics/sprite.ts";
import { squareAt, WALL } from "../rules/room.ts";
import { ownGlyph } from "../settings.ts";
import { areaOf, middleOf, type Scene } from "./scene.ts";

/** Each room has the next stone. None is the red of monsters or the green of exits. */
const STONES = [Color.brown, Color.teal, Color.gray];
const BRICKS = { unicode: ["┬──┴──", "┴──┬──"], ascii: ["_|____", "____|_"] };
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

function drawWall(frame: Frame, { state, look, viewport: { origin } }: Scene, area: Rect): void {
  const stone = poseAt(STONES, look.effects ? state.stage - 1 : 0, 1);
  const own = ownGlyph(state.glyphs.wall, look.unicode);
  if (own) return fill(frame, area, own, Color.silver, stone);
  if (!look.color) return fill(frame, area, look.unicode ? "░" : "#", Color.silver, Color.black);
  if (area.height === 1) return fill(frame, area, look.unicode ? "░" : "#", Color.night, stone);
  for (let y = area.y; y < area.y + area.height; y++) {
    const course = poseAt(BRICKS[look.unicode ? "unicode" : "ascii"], y - origin.y, 1);
    for (let x = area.x; x < area.x + area.width; x++) {
      put(frame, x, y, course.charAt((x - origin.x) % course.length), Color.night, stone);
    }
  }
}

/** Chequered and dotted, so that squares can be counted with any number of colours. */
function drawFloor(frame: Frame, { state, look }: Scene, area: Rect, isDark: boolean): void {
  fill(frame, area, " ", Color.black, isDark ? Color.night : Color.charcoal);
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
  const { frame, scenery, state: { stage, glyphs }, viewport: { origin } } = scene;
  const inputs = [origin.x, origin.y, stage, glyphs.wall, glyphs.floor];
  paste(frame, cached(scenery, inputs, (spare) => paint(scene, spare)), 0, 0);
}
