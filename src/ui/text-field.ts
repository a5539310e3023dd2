// One line of text in a blessed textbox. The textbox can only type and erase at its end, so it holds
// the text before the caret, and the rest waits here.
import { INVERSE } from "../graphics/color.ts";
import { clamp, type Point, type Size } from "../graphics/geometry.ts";
import { textWidth } from "../graphics/text.ts";
import { createTextbox, type TextboxElement } from "./blessed.ts";
import { type Line, spansOf, styled, textOf } from "./line.ts";
import type { Widget, WidgetHost } from "./panel.ts";

export interface FieldOptions {
  text: string;
  /** Whether the first character that is typed takes the place of `text`. */
  isSuggestion?: boolean;
  /** What is kept of the text before the caret, after each key. */
  allow(before: string, after: string): string;
  /** A caret that is shown in inverse can be moved by a click. */
  line(before: string, after: string, width: number): Line;
  submit(text: string): void;
  cancel(text: string): void;
}

export class TextField implements Widget {
  readonly isTextEntry = true;
  readonly element: TextboxElement;
  private after = "";
  private shown: Line = "";

  constructor(screen: WidgetHost, private readonly options: FieldOptions) {
    const element = this.element = createTextbox(screen.panel.element);
    let suggestion = options.isSuggestion ? options.text : "";
    element.value = options.text;
    element.on("keypress", () => {
      const typed = suggestion && options.allow(element.value.slice(suggestion.length), "");
      element.value = typed || options.allow(element.value, this.after);
      if (typed || element.value !== suggestion) suggestion = "";
    });
    element.on("submit", () => options.submit(this.text));
    element.on("cancel", () => options.cancel(this.text));
    screen.focus(this);
  }

  get text(): string {
    return this.element.value + this.after;
  }

  moveCaret(characters: number): void {
    const all = [...this.text];
    const caret = clamp([...this.element.value].length + characters, 0, all.length);
    this.element.value = all.slice(0, caret).join("");
    this.after = all.slice(caret).join("");
  }

  eraseAtCaret(): void {
    this.after = [...this.after].slice(1).join("");
  }

  clear(): void {
    this.element.value = this.after = "";
  }

  click({ x }: Point): void {
    const spans = spansOf(this.shown);
    const caret = spans.findIndex(({ ink }) => ink & INVERSE);
    if (caret < 0) return;
    let end = 0;
    const passed = [...textOf(spans)].filter((glyph) => (end += textWidth(glyph)) <= x);
    this.moveCaret(passed.length - [...textOf(spans.slice(0, caret))].length);
  }

  fill({ width }: Size): void {
    this.shown = this.options.line(this.element.value, this.after, width);
    this.element.setContent(styled(this.shown), true);
  }
}
