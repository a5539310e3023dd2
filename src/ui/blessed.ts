// The one place that reaches into blessed's internals.
//
// blessed keeps the tree of elements and the focus, and runs lists, scrolling and text entry. It is
// kept away from the terminal, since its terminfo reader, key parser and process-wide handlers each
// break some terminal or some way of leaving. Nor does it get its two arrays for every cell of the
// window: cells exist only under a panel, and only while that is being rendered.
import BoxWidget from "blessed/lib/widgets/box.js";
import ListWidget from "blessed/lib/widgets/list.js";
import ScreenWidget from "blessed/lib/widgets/screen.js";
import TextboxWidget from "blessed/lib/widgets/textbox.js";
import { EventEmitter } from "node:events";
import { cellOf, COVERED, SPACE } from "../graphics/cell.ts";
import { BOLD, Color, COLOR_BITS, INVERSE } from "../graphics/color.ts";
import { createFrame, type Frame } from "../graphics/frame.ts";
import type { Point, Rect, Size } from "../graphics/geometry.ts";

/** A key as blessed's widgets know it. */
export interface Keypress {
  name: string;
  ctrl?: boolean;
  shift?: boolean;
}

/** In window cells: the first column and row, and those after the last. */
interface Coords {
  xi: number;
  xl: number;
  yi: number;
  yl: number;
}

export interface Element {
  screen: Root;
  parent: Element;
  children: Element[];
  data: Record<string, unknown>;
  position: { left: number; top: number; width?: number; height: number };
  style: { fg?: number; bg?: number; border?: { fg: number; bg: number } };
  border?: object;
  padding: { left: number; right: number };
  hidden: boolean;
  wrap: boolean;
  fixed?: boolean;
  destroyed?: boolean;
  /** The first line or item in view, where it scrolls. */
  childBase: number;
  /** Where it was last rendered. Its children are placed from there. */
  lpos?: Coords;
  _getCoords(): Coords;
  on(event: string, listener: (...values: never[]) => void): void;
  emit(event: string, ...values: unknown[]): void;
  append(child: Element): void;
  prepend(child: Element): void;
  setContent(content: string, noClear: true): void;
  scroll(lines: number): void;
  focus(): void;
  render(): void;
  destroy(): void;
}

export interface ListElement extends Element {
  /** As long as the list. Only the items in view need to be there. */
  items: (Element | undefined)[];
  selected: number;
  createItem(content: string): Element;
  select(index: number): void;
  up(): void;
  down(): void;
}

export interface TextboxElement extends Element {
  value: string;
}

/** blessed's screen. */
export interface Root extends Element {
  program: EventEmitter & { cols: number; rows: number };
  /** Rows of cells, each a packed attribute and a character. */
  lines: [number, string][][];
  history: Element[];
  keyable: Element[];
}

type ElementClass<T> = { new (options: object): T; prototype: T };

/** blessed puts this in the cell after a double-width character. */
const WIDE_FILLER = "\x03";
const Screen = ScreenWidget as ElementClass<Root>;
const NOTHING = (): void => {};

export function createRoot({ width, height }: Size): Root {
  // Stands in for the terminal: a size, and a claim to be set up already.
  const idle = { isAlt: true, options: {}, tput: { unicode: true }, setupTput: NOTHING };
  const program = Object.assign(new EventEmitter(), { cols: width, rows: height, ...idle });
  // Otherwise the first screen installs exit, signal and exception handlers.
  Object.assign(Screen, { _bound: true });
  const root = new Screen({ program, fullUnicode: true });
  // blessed would keep every screen in a global list, and so every player who ever connected.
  Object.assign(Screen, { instances: [], total: 0, global: null });
  // Widgets ask for a render after each key. Frames go out at the link's pace instead.
  return Object.assign(root, { lines: [], render: NOTHING, draw: NOTHING, cleanSides: NOTHING });
}

export function renderRoot(root: Root, { width, height }: Size): void {
  root.program.cols = width;
  root.program.rows = height;
  Screen.prototype.render.call(root);
}

/** Goes to the element that has the focus. */
export function sendKey(root: Root, key: Keypress, text?: string): void {
  root.program.emit("keypress", text, key);
}

/** Where `point` is in the element as it was last rendered, if it is on it. */
export function placeIn({ hidden, lpos }: Element, { x, y }: Point): Point | undefined {
  const isOn = !hidden && lpos && x >= lpos.xi && x < lpos.xl && y >= lpos.yi && y < lpos.yl;
  return isOn ? { x: x - lpos.xi, y: y - lpos.yi } : undefined;
}

function create<T>(widget: unknown, parent: Element, options: object): T {
  const style = { fg: Color.silver, bg: Color.black };
  return new (widget as ElementClass<T>)({
    screen: parent.screen,
    parent,
    style,
    wrap: false,
    ...options,
  });
}

export function createBox(parent: Element): Element {
  return create(BoxWidget, parent, {});
}

export function createScrollingBox(parent: Element): Element {
  return create(BoxWidget, parent, { scrollable: true, alwaysScroll: true, keys: true, vi: true });
}

export function createList(parent: Element): ListElement {
  return create(ListWidget, parent, { keys: true, vi: true, invertSelected: false });
}

/** Emits "submit" or "cancel". Its content is the caller's to set. */
export function createTextbox(parent: Element): TextboxElement {
  const box = create<TextboxElement & { _listener(): void }>(TextboxWidget, parent, {});
  const _done = (_error: null, value: string | null): void =>
    box.emit(value === null ? "cancel" : "submit");
  // `readInput` would start to listen only after the keys that came in the same read.
  box.on("keypress", box._listener);
  return Object.assign(box, { _done, setValue: NOTHING, _updateCursor: NOTHING });
}

/** Has `render` draw the element in place of blessed, which makes it cost no cells. */
export function renderWith(element: Element, render: () => void): void {
  element.render = (): void => {
    if (!element.hidden) render();
  };
}

/** Renders an element that covers `area`, with its children. Colours are the engine's numbers. */
export function renderCells(element: Element, area: Rect): Frame {
  const picture = createFrame(area);
  element.parent.lpos = element.parent._getCoords();
  const lines: Root["lines"] = element.screen.lines = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    const line: Root["lines"][number] = lines[y] = [];
    for (let x = area.x; x < area.x + area.width; x++) line[x] = [0, " "];
  }
  (BoxWidget as ElementClass<Element>).prototype.render.call(element);
  element.screen.lines = [];
  let cell = 0;
  lines.forEach((line) =>
    line.forEach(([attribute, character]) => {
      const flags = (attribute & 1 << 18 ? BOLD : 0) | (attribute & 8 << 18 ? INVERSE : 0);
      const glyph = character === WIDE_FILLER ? COVERED : character.codePointAt(0) ?? SPACE;
      const ink = (attribute >> 9 & COLOR_BITS) | flags;
      picture.cells[cell++] = cellOf(glyph, ink, attribute & COLOR_BITS);
    })
  );
  return picture;
}

/** blessed forgets only the element itself, and would keep its children and all that they hold. */
export function destroyElement(element: Element): void {
  const root = element.screen;
  element.destroy();
  root.history = root.history.filter(({ destroyed }) => !destroyed);
  root.keyable = root.keyable.filter(({ destroyed }) => !destroyed);
}
