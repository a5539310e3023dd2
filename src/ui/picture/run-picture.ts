// A run as every screen shows it: the status bar, the field and the stage's banner.
import type { Run } from "../../engine/field.ts";
import type { Renderer } from "../../engine/game.ts";
import { placeOf } from "../../engine/run.ts";
import { cached, createCache } from "../../graphics/cache.ts";
import type { Look } from "../../graphics/color.ts";
import { blankFrame, blankPart, type Frame, paste, type Span } from "../../graphics/frame.ts";
import type { Rect } from "../../graphics/geometry.ts";
import { CLEAR_VIEW_TICKS, drawBanner } from "./banner.ts";
import { fieldIn } from "./layout.ts";
import { paintStatusBar, type StatusParts, statusParts } from "./status-bar.ts";
import type { Viewpoint } from "./viewpoint.ts";

/** One viewer's picture of runs. It owns the game's renderer, and with that every cache. */
export class RunPicture {
  private readonly renderer = createCache<Renderer<Run["state"]>>();
  private readonly statusBar = createCache<Frame>();
  /** A field as wide as the window is drawn in place, on these rows of it. */
  private readonly rows = createCache<Frame>();
  private inset: Frame | undefined;

  /** `frame` is blank there. */
  drawField(
    frame: Frame,
    { x, y, width, height }: Rect,
    run: Run,
    look: Look,
    own: readonly number[],
  ): void {
    const [{ game, state }] = placeOf(run, own[0] ?? 0);
    const size = { width, height };
    const renderer = cached(
      this.renderer,
      [game, look, width, height, own],
      () => game.renderer(size, look, run.lanes ? [0] : own),
    );
    if (x === 0 && width === frame.width) {
      return renderer.draw(
        state,
        cached(this.rows, [frame, y, height], () => blankPart(frame, y * width, size)),
      );
    }
    renderer.draw(state, this.inset = blankFrame(this.inset, size));
    paste(frame, this.inset, x, y);
  }

  private drawStatusBar(frame: Frame, parts: StatusParts): void {
    const inputs: unknown[] = [frame.width];
    for (const part of parts) {
      inputs.push(part.length);
      for (const { text, ink } of part) inputs.push(text, ink);
    }
    const paint = (old?: Frame): Frame =>
      paintStatusBar(blankFrame(old, { width: frame.width, height: 1 }), parts);
    paste(frame, cached(this.statusBar, inputs, paint), 0, 0);
  }

  /**
   * Draws all but the row of hints. `beside` follows the score: the best score, or "DEMO". A dialog
   * takes the place of the banner.
   */
  drawRun(
    frame: Frame,
    run: Run,
    look: Look,
    { own }: Viewpoint,
    beside: readonly Span[],
    isCovered = false,
  ): void {
    this.drawField(frame, fieldIn(frame), run, look, own);
    this.drawStatusBar(frame, statusParts(run, frame.width, look, beside));
    if (run.ready > CLEAR_VIEW_TICKS && !isCovered) drawBanner(frame, run, look);
  }
}
