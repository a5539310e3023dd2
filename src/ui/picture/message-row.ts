// The row in which a level speaks. It is the bottom one, since on the field it could hide a threat.
import { Color, INVERSE } from "../../graphics/color.ts";
import { createFrame, type Frame } from "../../graphics/frame.ts";
import type { Size } from "../../graphics/geometry.ts";
import { drawBand } from "../notices.ts";
import { type Layer, stillLayer } from "./layer.ts";
import { PAGE_MS, pagesOf } from "./messages.ts";

/** Pages turn by the clock and not by ticks, which in a game of turns stand still. */
export class MessageRow {
  private message = "";
  private width = 0;
  private pages: Frame[] = [];
  private page = 0;
  private cancelTurn: (() => void) | undefined;

  /** `turned` is told when the next page is due. */
  constructor(
    private readonly timers: { after(delay: number, action: () => void): () => void },
    private readonly turned: () => void,
  ) {}

  /** None for an empty message. */
  layer(message: string, { width, height }: Size): Layer | undefined {
    if (message !== this.message || width !== this.width) this.start(message, width);
    const page = this.pages[this.page];
    return page && stillLayer(page, 0, height - 1);
  }

  private start(message: string, width: number): void {
    this.message = message;
    this.width = width;
    this.pages = (message ? pagesOf(message, width) : []).map((text) => {
      const row = createFrame({ width, height: 1 });
      drawBand(row, 0, text, Color.yellow | INVERSE);
      return row;
    });
    this.show(0);
  }

  private show(page: number): void {
    this.page = page;
    this.cancelTurn?.();
    if (this.pages.length < 2) return;
    this.cancelTurn = this.timers.after(PAGE_MS, () => {
      this.show((page + 1) % this.pages.length);
      this.turned();
    });
  }
}
