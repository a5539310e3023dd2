import { createScrollingBox, type Element } from "./blessed.ts";
import { type Line, styled } from "./line.ts";
import type { Widget, WidgetHost } from "./panel.ts";

const LINES_A_NOTCH = 3;

/** Lines of text that scroll in a blessed box. */
export class Scroller implements Widget {
  readonly element: Element;
  lines: readonly Line[] = [];

  constructor(screen: WidgetHost) {
    this.element = createScrollingBox(screen.panel.element);
    screen.focus(this);
  }

  /** How many lines are under the last one in view. */
  get linesBelow(): number {
    return Math.max(0, this.lines.length - this.element.childBase - this.element.position.height);
  }

  wheel(step: number): void {
    this.element.scroll(step * LINES_A_NOTCH);
  }

  fill(): void {
    this.element.setContent(this.lines.map(styled).join("\n"), true);
  }
}
