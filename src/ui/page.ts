// A dialog laid out from top to bottom, in any window. Text wraps. Where the window is too short,
// the margins go first, then lists shrink, and then the gaps go from the last.
import type { Color } from "../graphics/color.ts";
import { type Line, wrappedLines } from "./line.ts";
import type { Panel, Widget } from "./panel.ts";

/** Some rows of a page. */
export interface Block {
  rows: number;
  /** What it shrinks to before any gap goes. It may get still fewer. */
  least?: number;
  place(top: number, rows: number): void;
}

export interface TextStyle {
  /** Where the lines start. Without it they are centred. */
  left?: number;
  /** What else may come to stand here. The tallest sets the height, so that nothing jumps. */
  others?: readonly (readonly Line[])[];
  /** A fixed height, beyond which the text is cut. */
  rows?: number;
}

const GAP: Block = { rows: 1, place(): void {} };

/** Each method adds below what is there, and `show` puts it all on the panel. */
export class Page {
  readonly width: number;
  private readonly blocks: Block[] = [];

  constructor(private readonly panel: Panel, widest: number) {
    this.width = panel.fit({ width: widest }).width;
  }

  add(block: Block): this {
    this.blocks.push(block);
    return this;
  }

  gap(): this {
    return this.add(GAP);
  }

  text(lines: readonly Line[], { left, others = [], rows }: TextStyle = {}): this {
    const wrap = (text: readonly Line[]): Line[] => wrappedLines(text, this.width - (left ?? 0));
    const own = wrap(lines);
    return this.add({
      rows: rows ?? Math.max(own.length, ...others.map((other) => wrap(other).length)),
      place: (top, height) =>
        own.slice(0, height).forEach((line, row) => {
          if (left === undefined) this.panel.centred(top + row, line);
          else this.panel.text(top + row, line, left);
        }),
    });
  }

  /** `margin` columns stay free on either side. */
  widget(widget: Widget, rows: number, least = rows, margin = 0): this {
    const place = (top: number, height: number): void =>
      this.panel.place(widget, top, height, margin);
    return this.add({ rows, least, place });
  }

  /** `spareRows` stay free under the dialog. */
  show(title: string, color: Color, spareRows = 0): void {
    const { blocks, panel, width } = this;
    const heights = heightsIn(blocks, panel.fit().height - spareRows);
    panel.dialog(title, color, { width, height: total(heights) }, -(spareRows >> 1));
    let top = 0;
    heights.forEach((rows, index) => {
      if (rows > 0) blocks[index]?.place(top, rows);
      top += rows;
    });
  }
}

function total(heights: readonly number[]): number {
  return heights.reduce((sum, rows) => sum + rows, 0);
}

function heightsIn(blocks: readonly Block[], room: number): number[] {
  const heights = blocks.map(({ rows }) => rows);
  const shrink = (floorOf: (block: Block, index: number) => number | undefined): void => {
    for (const [index, block] of [...blocks.entries()].reverse()) {
      const rows = heights[index] ?? 0;
      const wanted = rows - Math.max(0, total(heights) - room);
      heights[index] = Math.min(rows, Math.max(wanted, floorOf(block, index) ?? rows));
    }
  };
  const isMargin = (index: number): boolean => index === 0 || index === blocks.length - 1;
  shrink((block, index) => block === GAP && isMargin(index) ? 0 : undefined);
  shrink(({ least }) => least);
  shrink((block) => block === GAP ? 0 : undefined);
  shrink(({ least }) => least && 1);
  return heights;
}
