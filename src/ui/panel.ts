// The part of a screen that is made of blessed's widgets. A screen's `layout` says where each
// belongs, and the picture that blessed renders of them is kept until something changes.
import { BOLD, Color, type Look } from "../graphics/color.ts";
import { type Frame, paste, spansWidth } from "../graphics/frame.ts";
import type { Point, Rect, Size } from "../graphics/geometry.ts";
import { printable, shorten } from "../graphics/text.ts";
import { createBox, type Element, placeIn, renderCells } from "./blessed.ts";
import { type Line, pieceAt, span, spansOf, styled } from "./line.ts";
import { pickerKeyAt } from "./navigation.ts";

/** Does what Left or Right does, on a screen where they do something. */
export type Sideways = (key: "left" | "right") => void;

/** A list, a text field or a scroller. */
export interface Widget {
  element: Element;
  /** Whether it takes keys as text, and not as moves. */
  isTextEntry?: boolean;
  /** Whether some of it is out of view. Arrows at its right then say so. */
  more?: readonly [above: boolean, below: boolean];
  /** Fills the element, which has just been placed. */
  fill(size: Size, look: Look): void;
  /** `place` counts from its top left corner. */
  click?(place: Point, sideways?: Sideways): void;
  /** The wheel has turned one notch: -1 is up. */
  wheel?(step: number): void;
}

/** What a widget needs of its screen. */
export interface WidgetHost {
  panel: Panel;
  focus(widget: Widget): void;
}

const BORDER = { type: "line", left: true, top: true, right: true, bottom: true };

/** Rows and columns count from its inner top left corner. */
export class Panel {
  readonly element: Element;
  /** The inside, in window cells. */
  area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  window: Size = this.area;
  look: Look = { unicode: false, color: false, effects: false };
  private outside = this.area;
  private picture: Frame | undefined;
  /** Each layout fills the same boxes again, in the order in which it asks for them. */
  private readonly labels: Element[] = [];
  private labelsUsed = 0;
  /** What the last layout has placed, for the mouse to find. */
  private widgets: Widget[] = [];
  private lines: { element: Element; line: Line }[] = [];

  constructor(parent: Element) {
    this.element = createBox(parent);
  }

  /** Hides everything, for `layout` to place anew. */
  reset(window: Size, look: Look): void {
    Object.assign(this, {
      window,
      look,
      picture: undefined,
      labelsUsed: 0,
      widgets: [],
      lines: [],
    });
    for (const child of this.element.children) child.hidden = true;
  }

  draw(frame: Frame): void {
    this.picture ??= renderCells(this.element, this.outside);
    paste(frame, this.picture, this.outside.x, this.outside.y);
  }

  /** Puts the panel at `area`, without a border. */
  region(area: Rect): void {
    this.area = this.outside = area;
    this.element.position = { left: area.x, top: area.y, width: area.width, height: area.height };
  }

  /** As much of `wanted` as a dialog has inside its border, above the row of hints. */
  fit({ width = Infinity, height = Infinity }: Partial<Size> = {}): Size {
    return {
      width: Math.min(width, this.window.width - 4),
      height: Math.min(height, this.window.height - 3),
    };
  }

  /**
   * Puts the panel in the middle of the window, or `lower` by some rows, with a border round as much
   * of `wanted` as fits. Returns the size of that inside.
   */
  dialog(title: string, color: Color, wanted: Size, lower = 0): Size {
    const { element, window } = this;
    const inside = this.fit(wanted);
    const [width, height] = [inside.width + 4, inside.height + 2];
    const x = (window.width - width) >> 1;
    const y = Math.min(((window.height - height) >> 1) + lower, window.height - 1 - height);
    this.region({ x, y, width, height });
    this.area = { x: x + 2, y: y + 1, width: inside.width, height: inside.height };
    element.border = BORDER;
    element.style.border = { fg: color, bg: Color.black };
    element.padding.left = element.padding.right = 1;
    this.centred(-1, [span(` ${shorten(title, inside.width - 2)} `, color | BOLD)]);
    return inside;
  }

  text(row: number, line: Line, left = 0): void {
    const width = Math.min(this.area.width - left, spansWidth(spansOf(line)));
    if (width <= 0 || row >= this.area.height) return;
    this.line({ left, top: row, width, height: 1 }, line);
  }

  centred(row: number, line: Line): void {
    this.text(row, line, Math.max(0, (this.area.width - spansWidth(spansOf(line))) >> 1));
  }

  /** Wraps `text` over up to `height` rows. */
  paragraph(row: number, height: number, text: string, color: Color): void {
    const position = { left: 0, top: row, width: this.area.width, height };
    this.label(position, printable(text), color, true);
  }

  /** `margin` columns stay free on either side. */
  place(widget: Widget, row: number, height: number, margin = 0): void {
    const width = this.area.width - 2 * margin;
    widget.element.position = { left: margin, top: row, width, height };
    widget.element.hidden = false;
    widget.fill({ width, height }, this.look);
    this.widgets.push(widget);
    widget.more?.forEach((isMore, end) => {
      const position = { left: margin + width, top: row + end * (height - 1), width: 1, height: 1 };
      if (!isMore) return;
      const mark = span((this.look.unicode ? "▲▼" : "^v").charAt(end), Color.white);
      this.line(position, [{ ...mark, click: () => widget.wheel?.(end ? 1 : -1) }]);
    });
  }

  click(point: Point, sideways?: Sideways): void {
    for (const widget of this.widgets) {
      const place = placeIn(widget.element, point);
      if (place) return widget.click?.(place, sideways);
    }
    for (const { element, line } of this.lines) {
      const place = placeIn(element, point);
      if (!place) continue;
      const key = pickerKeyAt(line, place.x);
      return key && sideways ? sideways(key) : pieceAt(line, place.x)?.click?.();
    }
  }

  /** The wheel works from anywhere in the window, since a finger on a phone may start anywhere. */
  wheel(point: Point, step: number): void {
    const able = this.widgets.filter(({ wheel }) => wheel);
    (able.find(({ element }) => placeIn(element, point)) ?? able[0])?.wheel?.(step);
  }

  private line(position: Element["position"], line: Line): void {
    this.lines.push({ element: this.label(position, styled(line)), line });
  }

  private label(
    position: Element["position"],
    content: string,
    color: Color = Color.silver,
    wrap = false,
  ): Element {
    const label = this.labels[this.labelsUsed++] ??= createBox(this.element);
    Object.assign(label, { position, wrap, hidden: false });
    label.style.fg = color;
    label.setContent(content, true);
    return label;
  }
}
