// Where a game's world lies on the frame. The game chooses a scale. The world is then centred if it
// fits the window, and otherwise scrolls to keep one place in sight.
import { clamp, type Point, type Rect, roundTo, type Size } from "./geometry.ts";

export interface Viewport {
  /** Cells for each world unit. */
  scale: Point;
  /** The lesser scale, and at least 1, for things that grow without being stretched. */
  zoom: number;
  /** The whole cell at which the world's picture starts. It is off the frame when scrolled. */
  corner: Point;
  /** Where the world's (0, 0) is. */
  origin: Point;
  /** Moves the cell of a place onto the game's own grid, such as the middle of a lane. */
  snap: ((cell: Point, place: Point) => Point) | undefined;
}

/** Where a picture `length` long starts in a shorter `window`, to show the cell at `focus`. */
type Scroll = (length: number, window: number, focus: number) => number;

export interface Framing {
  /** The part of the frame that shows the world. */
  window: Size & Partial<Point>;
  scale: Point;
  /** The cells that the world's picture takes. All of the window, if left out. */
  extent?: Size;
  /** Cells from the picture's corner to the world's (0, 0). */
  margin?: Point;
  scroll?: { x: Scroll; y: Scroll };
  snap?: Viewport["snap"];
}

function smoothly(length: number, window: number, focus: number): number {
  return clamp(Math.round(window / 2 - focus), window - length, 0);
}

/** A scroll redraws every cell, however short it is, so this one jumps a `share` of the window. */
export function inStrides(share: number): Scroll {
  return (length, window, focus) =>
    smoothly(length, window, roundTo(focus, Math.max(1, Math.floor(window * share))));
}

/** The same, but shortened so that the strides at the ends are as long as the others. */
export function inEvenStrides(share: number): Scroll {
  return (length, window, focus) => {
    const hidden = length - window;
    const stride = hidden / Math.ceil(hidden / Math.ceil(window * share));
    return Math.round(roundTo(smoothly(length, window, focus), stride));
  };
}

const ZERO: Point = { x: 0, y: 0 };
const SMOOTHLY = { x: smoothly, y: smoothly };

function startOf(length: number, window: number, focus: number, scroll: Scroll): number {
  return length <= window ? Math.floor((window - length) / 2) : scroll(length, window, focus);
}

/** `focus` is the place in the world to keep in sight. */
export function createViewport(framing: Framing, focus = ZERO): Viewport {
  const { window, scale, extent = window, margin = ZERO, scroll = SMOOTHLY, snap } = framing;
  const left = startOf(extent.width, window.width, margin.x + focus.x * scale.x, scroll.x);
  const top = startOf(extent.height, window.height, margin.y + focus.y * scale.y, scroll.y);
  const corner = { x: (window.x ?? 0) + left, y: (window.y ?? 0) + top };
  const origin = { x: corner.x + margin.x, y: corner.y + margin.y };
  return { scale, zoom: Math.max(1, Math.min(scale.x, scale.y)), corner, origin, snap };
}

/** The middle of the frame's top left cell is (0.5, 0.5). */
export function toCell({ origin, scale, snap }: Viewport, place: Point): Point {
  const cell = { x: origin.x + place.x * scale.x, y: origin.y + place.y * scale.y };
  return snap ? snap(cell, place) : cell;
}

/** The cells of the world's unit square whose top left corner is at a place. */
export function toArea({ origin, scale }: Viewport, { x, y }: Point): Rect {
  return { x: origin.x + x * scale.x, y: origin.y + y * scale.y, width: scale.x, height: scale.y };
}
