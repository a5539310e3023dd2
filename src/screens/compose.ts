// Puts one frame together from the stack of screens.
import { SMALLEST_FIELD } from "../engine/game.ts";
import { BOLD, Color, INVERSE, type Look } from "../graphics/color.ts";
import { fill, type Frame, write, writeCentred } from "../graphics/frame.ts";
import type { Size } from "../graphics/geometry.ts";
import { printable, shorten } from "../graphics/text.ts";
import { drawHints } from "./hints.ts";
import type { View } from "./view.ts";
import { overlay, renderLayer } from "./widgets.ts";

const SMALLEST_WINDOW: Size = { ...SMALLEST_FIELD, height: SMALLEST_FIELD.height + 1 };

export function isTooSmall({ width, height }: Size): boolean {
  return width < SMALLEST_WINDOW.width || height < SMALLEST_WINDOW.height;
}

export function drawTooSmall(frame: Frame): void {
  const needed = `${SMALLEST_WINDOW.width}x${SMALLEST_WINDOW.height}`;
  const long = `PAUSED: enlarge the window to ${needed}`;
  const middle = (frame.height - 1) >> 1;
  const ink = Color.yellow | BOLD;
  if (frame.width < long.length) return void write(frame, 0, middle, `${needed} needed`, ink);
  writeCentred(frame, frame.width / 2, middle, long, ink);
  writeCentred(
    frame,
    frame.width / 2,
    middle + 1,
    `It is ${frame.width}x${frame.height} now`,
    Color.silver,
  );
}

/** `layers` caches each screen's widgets, since laying them out takes far longer than a tick. */
export function drawViews(
  frame: Frame,
  stack: readonly View[],
  layers: Map<View, Frame>,
  look: Look,
): void {
  const bottom = Math.max(0, stack.findLastIndex((view) => !view.isOverlay));
  for (const view of stack.slice(bottom)) {
    if (view.layout) {
      const layer = layers.get(view) ?? renderLayer(frame, look, view.layout);
      layers.set(view, layer);
      overlay(frame, layer);
    }
    view.draw?.(frame, look);
  }
  const hints = stack.at(-1)?.hints?.(look);
  if (hints) drawHints(frame, hints);
}

export function drawNotice(frame: Frame, notice: string): void {
  const ink = Color.yellow | INVERSE;
  const lines =
    printable(notice).match(new RegExp(`\\S.{0,${frame.width - 3}}(?=\\s|$)|\\S+`, "g")) ?? [];
  lines.slice(0, 3).forEach((line, index, shown) => {
    const y = frame.height - shown.length + index;
    fill(frame, { x: 0, y, width: frame.width, height: 1 }, " ", ink, Color.black);
    write(frame, 1, y, shorten(line, frame.width - 2), ink);
  });
}
