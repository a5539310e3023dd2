import type { Run } from "../../engine/field.ts";
import type { Renderer } from "../../engine/game.ts";
import { cached, createCache } from "../../graphics/cache.ts";
import type { Look } from "../../graphics/color.ts";
import { blankFrame, blankPart, type Frame, paste } from "../../graphics/frame.ts";
import type { Rect } from "../../graphics/geometry.ts";
import type { Layer } from "./layer.ts";

interface Manner {
  isWhole?: boolean;
  /** With one, a field that is not the window's width is drawn again only when this changes. */
  glance?(): number;
  keys?: Look["keys"];
}

/** One field on the frame. It owns the game's renderer, and with that every cache. */
export class FieldPicture {
  private readonly renderer = createCache<Renderer<Run["state"]>>();
  /** A field as wide as the window is drawn in place, on these rows of it. */
  private readonly rows = createCache<Frame>();
  private readonly inset = createCache<Frame>();

  /** Shows `run` as it is whenever the layer is drawn on `frame`, which is then blank there. */
  layer(
    frame: Frame,
    { x, y, width, height }: Rect,
    run: Run,
    look: Look,
    own: readonly number[],
    { isWhole = false, glance, keys = look.keys }: Manner = {},
  ): Layer {
    const size = { width, height };
    const renderer = cached(
      this.renderer,
      [run.game, look, width, height, own, isWhole, keys?.fire, keys?.special],
      () => run.game.renderer(size, { ...look, keys, isWhole: isWhole || look.isWhole }, own),
    );
    if (x === 0 && width === frame.width) {
      const rows = cached(this.rows, [frame, y, height], () => blankPart(frame, y * width, size));
      return () => renderer.draw(run.state, rows);
    }
    const drawInset = (old?: Frame): Frame => {
      const inset = blankFrame(old, size);
      renderer.draw(run.state, inset);
      return inset;
    };
    return () => paste(frame, cached(this.inset, [renderer, glance?.() ?? {}], drawInset), x, y);
  }
}
