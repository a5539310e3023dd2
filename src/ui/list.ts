// A blessed list of any things. Only the rows in view have an element, so that a long list costs no
// more than a short one.
import { BOLD, Color, INVERSE, type Look } from "../graphics/color.ts";
import { type Size, wrap } from "../graphics/geometry.ts";
import { padded } from "../graphics/text.ts";
import { createList, type Element, type ListElement } from "./blessed.ts";
import { type Line, span, spansOf, styled } from "./line.ts";
import type { Widget, WidgetHost } from "./panel.ts";

export interface ListOptions<Item> {
  /** `width` is what the line may take. */
  line(item: Item, look: Look, width: number): Line;
  /** The selection steps over items for which this is false. */
  canSelect?(item: Item): boolean;
  /** Enter was pressed. */
  pick?(item: Item): void;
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
    for (const row of rows) row.hidden = true;
    items.slice(element.childBase, element.childBase + height).forEach((item, place) => {
      const index = element.childBase + place;
      const row = element.items[index] = rows[place] ?? element.createItem("");
      if (!rows[place]) element.append(rows[place] = row);
      Object.assign(row, { hidden: false, wrap: false, style: element.style });
      row.position.top = index;
      const line = this.options.line(item, look, width - LIST_MARGIN);
      const isMarked = index === this.index && this.canSelect(index);
      const indented = [span(" ".repeat(LIST_MARGIN)), ...spansOf(line)];
      row.setContent(styled(isMarked ? marked(line, width, look) : indented), true);
    });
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
  const plain = (look.unicode ? "▸ " : "> ") + spansOf(line).map(({ text }) => text).join("");
  const ink = (typeof line === "string" ? undefined : line[0]?.ink) ?? Color.white;
  return [span(padded(plain, width), ink | BOLD | INVERSE)];
}
