// What never moves: the night outside, the walls and the floor.
import { Color } from "../../../graphics/color.ts";
import { createFrame, fill, type Frame, paste, put } from "../../../graphics/frame.ts";
import type { Rect } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import { remember } from "../../../graphics/remember.ts";
import { poseAt } from "../../../graphics/sprite.ts";
import { type Room, squareAt, WALL } from "../rules/room.ts";
import { ownGlyph } from "../settings.ts";
import { areaOf, middleOf, type View } from "./view.ts";

/** Each room has the next stone. None is the red of monsters or the green of exits. */
const STONES = [Color.brown, Color.teal, Color.gray];
const BRICKS = { unicode: ["┬──┴──", "┴──┬──"], ascii: ["_|____", "____|_"] };
const STARS_A_CELL = 0.035;
/** Views of one room at a time: the player's, and those of people watching. */
const VIEWS_KEPT = 4;

function drawNight(frame: Frame, { state: { room }, look, origin, tile }: View): void {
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

function drawWall(frame: Frame, { state, look, origin }: View, area: Rect): void {
  const stone = poseAt(STONES, look.effects ? state.stage - 1 : 0, 1);
  const own = ownGlyph(state.glyphs.wall, look.unicode);
  if (own) return fill(frame, area, own, Color.silver, stone);
  if (!look.color) return fill(frame, area, look.unicode ? "▒" : "#", Color.silver, Color.black);
  if (area.height === 1) return fill(frame, area, look.unicode ? "░" : "#", Color.night, stone);
  for (let y = area.y; y < area.y + area.height; y++) {
    const course = poseAt(BRICKS[look.unicode ? "unicode" : "ascii"], y - origin.y, 1);
    for (let x = area.x; x < area.x + area.width; x++) {
      put(frame, x, y, course.charAt((x - origin.x) % course.length), Color.night, stone);
    }
  }
}

/** Chequered and dotted, so that squares can be counted with any number of colours. */
function drawFloor(frame: Frame, { state, look }: View, area: Rect, isDark: boolean): void {
  fill(frame, area, " ", Color.black, isDark ? Color.night : Color.charcoal);
  const own = ownGlyph(state.glyphs.floor, look.unicode);
  const { x, y } = middleOf(area);
  put(frame, x, y, own ?? (look.unicode ? "·" : "."), own ? Color.gray : Color.slate);
}

function paint(view: View): Frame {
  const { state: { room }, field, tile, origin } = view;
  const frame = createFrame(field);
  drawNight(frame, view);
  const top = Math.max(0, Math.floor(-origin.y / tile.height));
  const left = Math.max(0, Math.floor(-origin.x / tile.width));
  for (let y = top; y < room.height && origin.y + y * tile.height < field.height; y++) {
    for (let x = left; x < room.width && origin.x + x * tile.width < field.width; x++) {
      const square = squareAt(room, x, y);
      if (room.tiles[square] === WALL) drawWall(frame, view, areaOf(view, square));
      else drawFloor(frame, view, areaOf(view, square), (x + y) % 2 === 0);
    }
  }
  return frame;
}

const painted = new WeakMap<Room, Map<string, Frame>>();

export function drawScenery(view: View): void {
  const { state: { room, stage }, field, origin, look: { unicode, color, effects } } = view;
  const key = [field.width, field.height, origin.x, origin.y, unicode, color, effects, stage]
    .join();
  let frames = painted.get(room);
  if (!frames) painted.set(room, frames = new Map());
  paste(view.frame, remember(frames, key, () => paint(view), VIEWS_KEPT), 0, 0);
}
