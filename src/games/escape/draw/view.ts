// How a room lies on the frame: as large as fits, or scrolling with the player.
import { SMALLEST_FIELD } from "../../../engine/game.ts";
import type { Color, Look } from "../../../graphics/color.ts";
import { fill, type Frame } from "../../../graphics/frame.ts";
import type { Point, Rect, Size } from "../../../graphics/geometry.ts";
import { drawSprite, type Sprite } from "../../../graphics/sprite.ts";
import { cameraOffset } from "../../../graphics/viewport.ts";
import { pointOf, type Room, WALL } from "../rules/room.ts";
import type { State } from "../state.ts";
import { type Figures, figuresFor } from "./sprites.ts";

export interface View {
  frame: Frame;
  state: State;
  look: Look;
  /** The part of the frame above the caption. */
  field: Size;
  /** Cells a square. */
  tile: Size;
  /** The cell of the room's top left corner. */
  origin: Point;
  figures: Figures;
}

const SMALLEST_FIGURE: Size = { width: 5, height: 2 };
/** From this many rows, a room that must scroll anyway keeps its drawn figures. */
const TALL_FIELD = 40;
/** The camera jumps by this part of the window, since a scroll redraws every cell. */
const CAMERA_STEP = 1 / 4;

/** Rows of the outer wall that may be cropped, where that lets every square be two rows tall. */
function spareRows({ tiles, width, height }: Room, field: Size): number {
  const over = 2 * height - field.height;
  if (over < 1 || over > 2) return 0;
  return [...tiles.slice(0, width), ...tiles.slice(-width)].every((tile) => tile === WALL)
    ? over
    : 0;
}

function tileFor(room: Room, field: Size): Size {
  // A preview that is narrower than any real window pans instead of shrinking.
  const across = Math.floor(Math.max(field.width, SMALLEST_FIELD.width) / room.width);
  const down = Math.floor((field.height + spareRows(room, field)) / room.height);
  if (across >= SMALLEST_FIGURE.width && down >= SMALLEST_FIGURE.height) {
    const height = Math.min(down, Math.floor(across / 2));
    return { width: Math.min(across, Math.floor(height * 2.5)), height };
  }
  if (across >= 3 && down >= 2) return { width: Math.min(4, across), height: 2 };
  if (across >= 2 && down >= 1) return { width: Math.min(4, across), height: 1 };
  return field.height >= TALL_FIELD ? SMALLEST_FIGURE : { width: 2, height: 1 };
}

function offset(squares: number, cells: number, window: number, player: number): number {
  const step = Math.max(1, Math.floor(window * CAMERA_STEP));
  return cameraOffset(squares * cells, window, Math.round((player + 0.5) * cells / step) * step);
}

export function viewOf(state: State, frame: Frame, look: Look): View {
  const { room, position } = state;
  const field = { width: frame.width, height: Math.max(1, frame.height - 1) };
  const tile = tileFor(room, field);
  const player = pointOf(room, position.player);
  const cropped = tile.height === 2 ? spareRows(room, field) : 0;
  const origin = {
    x: offset(room.width, tile.width, field.width, player.x),
    y: offset(room.height, tile.height, field.height + cropped, player.y) - (cropped >> 1),
  };
  return { frame, state, look, field, tile, origin, figures: figuresFor(tile, look) };
}

/** The cells of a square, or of a place `part` of the way from it to another. */
export function areaOf({ state, tile, origin }: View, square: number, to = square, part = 0): Rect {
  const [a, b] = [pointOf(state.room, square), pointOf(state.room, to)];
  return {
    x: origin.x + (a.x + (b.x - a.x) * part) * tile.width,
    y: origin.y + (a.y + (b.y - a.y) * part) * tile.height,
    width: tile.width,
    height: tile.height,
  };
}

/** The cell in the middle of an area, or just above and left of it. */
export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: Math.round(x) + ((width - 1) >> 1), y: Math.round(y) + ((height - 1) >> 1) };
}

/** The nearest whole cells to an area that is between two squares. */
export function snapped(area: Rect): Rect {
  return { ...area, x: Math.round(area.x), y: Math.round(area.y) };
}

/** Figures of text are thin, so they stand on a `glow` that tells them apart at a glance. */
export function drawOnTile({ frame }: View, sprite: Sprite, area: Rect, glow?: Color): void {
  if (glow !== undefined && sprite.kind === "text") fill(frame, snapped(area), " ", glow, glow);
  const spare = area.height - sprite.height;
  const down = sprite.kind === "text" ? spare >> 1 : spare / 2;
  drawSprite(frame, sprite, area.x + ((area.width - sprite.width) >> 1), area.y + down);
}
