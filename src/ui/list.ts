// A blessed list of any things. Only the rows in view have an element, so that a long list costs no
// more than a short one.
import { BOLD, Color, INVERSE, type Look } from "../graphics/color.ts";
import { clamp, type Point, type Size, wrap } from "../graphics/geometry.ts";
import { padded } from "../graphics/text.ts";
import { createList, type Element, type ListElement } from "./blessed.ts";
import { type Line, span, spansOf, styled, textOf } from "./line.ts";
import { hasPicker, pickerKeyAt } from "./navigation.ts";
import type { Sideways, Widget, WidgetHost } from "./panel.ts";

export interface ListOptions<Item> {
  /** `width` is what the line may take. */
  line(item: Item, look: Look, width: number): Line;
  /** The selection steps over items for which this is false. */
  canSelect?(item: Item): boolean;
  /** Enter was pressed, or the item was clicked. */
  pick?(item: Item): void;
  /** A click picks only the selected item, since there is something to read or to do before that. */
  selectsFirst?: boolean;
  /** The selection has moved. */
  moved?(): void;
}

/** Columns that a list keeps for the mark of the selected item. */
export const LIST_MARGIN = 2;

export class List<Item> implements Widget {
  readonly element: ListElement;
  private items: readonly Item[] = [];
  private readonly rows: Element[] = [];
  private shape = "";
  /** Those in view. */
  private lines: Line[] = [];

  constructor(
    screen: WidgetHost,
    items: readonly Item[],
    private readonly options: ListOptions<Item>,
  ) {
    const element = this.element = createList(screen.panel.element);
    // blessed's own steps stop at the ends, and on gaps.
    element.up = () => this.step(-1);
    element.down = () => this.step(1);
    this.setItems(items);
    element.on("keypress", () => this.selected === undefined && this.step(-1));
    element.on("select item", () => options.moved?.());
    element.on("select", () => this.selected !== undefined && options.pick?.(this.selected));
    screen.focus(this);
  }

  get index(): number {
    return this.element.selected;
  }

  get selected(): Item | undefined {
    return this.canSelect(this.index) ? this.items[this.index] : undefined;
  }

  get more(): [above: boolean, below: boolean] {
    const { childBase, position } = this.element;
    return [childBase > 0, childBase + position.height < this.items.length];
  }

  /** The selection goes to `index`, or as near as it can. */
  setItems(items: readonly Item[], index = this.index): void {
    this.items = items;
    this.element.items = new Array(items.length);
    this.element.select(index);
  }

  fill({ width, height }: Size, look: Look): void {
    const { element, items, rows } = this;
    const shape = `${height} ${items.length}`;
    if (shape !== this.shape) element.emit("resize");
    this.shape = shape;
    // blessed stays scrolled past the end of a list that has become shorter.
    element.childBase = clamp(items.length - height, 0, element.childBase);
    for (const row of rows) row.hidden = true;
    this.lines = [];
    items.slice(element.childBase, element.childBase + height).forEach((item, place) => {
      const index = element.childBase + place;
      const row = element.items[index] = rows[place] ?? element.createItem("");
      if (!rows[place]) element.append(rows[place] = row);
      Object.assign(row, { hidden: false, wrap: false, style: element.style });
      row.position.top = index;
      const line = this.lines[place] = this.options.line(item, look, width - LIST_MARGIN);
      const isMarked = index === this.index && this.canSelect(index);
      const indented = [span(" ".repeat(LIST_MARGIN)), ...spansOf(line)];
      row.setContent(styled(isMarked ? marked(line, width, look) : indented), true);
    });
  }

  click({ x, y }: Point, sideways?: Sideways): void {
    const { element, options } = this;
    const [index, line] = [element.childBase + y, this.lines[y]];
    const item = this.items[index];
    if (line === undefined || item === undefined || !this.canSelect(index)) return;
    const wasSelected = index === this.index;
    element.select(index);
    if (sideways && hasPicker(line)) {
      // Enter may mean something else on such a row, such as starting the game.
      const key = pickerKeyAt(line, x - LIST_MARGIN);
      if (key || wasSelected) sideways(key ?? "right");
    } else if (wasSelected || !options.selectsFirst) options.pick?.(item);
  }

  /** It stops at the ends, or a flick of the wheel could end anywhere. */
  wheel(step: number): void {
    for (let index = this.index + step; index in this.items; index += step) {
      if (this.canSelect(index)) return this.element.select(index);
    }
  }

  private canSelect(index: number): boolean {
    const item = this.items[index];
    return item !== undefined && (this.options.canSelect?.(item) ?? true);
  }

  private step(by: number): void {
    const { length } = this.items;
    for (let steps = 1; steps <= length; steps++) {
      const index = wrap(this.index + by * steps, length);
      if (this.canSelect(index)) return this.element.select(index);
    }
  }
}

function marked(line: Line, width: number, look: Look): Line {
  const plain = (look.unicode ? "▸ " : "> ") + textOf(line);
  const ink = (typeof line === "string" ? undefined : line[0]?.ink) ?? Color.white;
  return [span(padded(plain, width), ink | BOLD | INVERSE)];
}
