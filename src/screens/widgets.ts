// Panels, text and lists for the screens, made of blessed widgets.
import type Blessed from "blessed";
import { BOLD, Color, COLOR_BITS, type Ink, INVERSE, type Look } from "../graphics/color.ts";
import { type Frame, type Span, spansWidth } from "../graphics/frame.ts";
import { clamp, type Rect, type Size } from "../graphics/geometry.ts";
import { padded, printable, shorten } from "../graphics/text.ts";
import { renderWidgets, SEE_THROUGH, type Toolkit } from "./blessed.ts";

/** Plain text, or pieces in their own inks. */
export type Line = string | readonly Span[];

/** A place to put things. Rows and columns count from its inner top left corner. */
export interface Panel {
  /** The inside, in window cells. */
  area: Rect;
  text(row: number, line: Line, left?: number): void;
  centred(row: number, line: Line): void;
  /** Wraps `text` over up to `height` rows. */
  paragraph(row: number, height: number, text: string, ink: Ink): void;
  /** Scrolls to keep the selected item in view. A `selected` of -1 marks none. */
  list(row: number, height: number, items: readonly Line[], selected: number): void;
}

export interface Ui {
  size: Size;
  look: Look;
  /** A bordered panel in the middle of the window, above the row of hints. `size` is its inside. */
  dialog(title: string, color: Color, size: Size): Panel;
  /** A panel without a border. */
  region(area: Rect): Panel;
}

/** Columns that a list keeps for the mark of the selected item. */
export const LIST_MARGIN = 2;
const PAPER = Color.black;

export function span(text: string, ink: Ink = Color.silver): Span {
  return { text, ink };
}

function spansOf(line: Line): readonly Span[] {
  return typeof line === "string" ? [span(line)] : line;
}

/** Tags stay off and control characters go, so that the only styling is what is added here. */
function styled(spans: readonly Span[]): string {
  return spans.map(({ text, ink }) => {
    const flags = (ink & BOLD ? "1;" : "") + (ink & INVERSE ? "7;" : "");
    return `\x1b[${flags}38;5;${ink & COLOR_BITS}m${printable(text)}\x1b[m`;
  }).join("");
}

function createPanel(toolkit: Toolkit, area: Rect, look: Look): Panel {
  const { screen, box, list } = toolkit;
  const style = { fg: Color.silver, bg: PAPER };
  const place = (row: number, left: number, height: number): Blessed.Widgets.BoxOptions => {
    const position = { top: area.y + row, left: area.x + left, width: area.width - left, height };
    return { screen, parent: screen, style: { ...style }, wrap: false, ...position };
  };
  const text = (row: number, line: Line, left = 0): void => {
    const spans = spansOf(line);
    const width = Math.min(area.width - left, spansWidth(spans));
    if (width > 0) box({ ...place(row, left, 1), width, content: styled(spans) });
  };
  const item = (line: Line, isSelected: boolean): string => {
    if (!isSelected) return styled([span(" ".repeat(LIST_MARGIN)), ...spansOf(line)]);
    const plain = (look.unicode ? "▸ " : "> ") + spansOf(line).map((each) => each.text).join("");
    const ink = (typeof line === "string" ? undefined : line[0]?.ink) ?? Color.white;
    return styled([span(padded(plain, area.width), ink | BOLD | INVERSE)]);
  };
  return {
    area,
    text,
    centred: (row, line) =>
      text(row, line, Math.max(0, (area.width - spansWidth(spansOf(line))) >> 1)),
    paragraph(row: number, height: number, content: string, ink: Ink): void {
      const inked = { ...style, fg: ink & COLOR_BITS };
      box({ ...place(row, 0, height), wrap: true, style: inked, content: printable(content) });
    },
    list(row: number, height: number, items: readonly Line[], selected: number): void {
      // Only the items in view become widgets, so a long list costs no more than a short one.
      const first = clamp(selected - (height >> 1), 0, Math.max(0, items.length - height));
      const shown = items.slice(first, first + height);
      const contents = shown.map((line, index) => item(line, first + index === selected));
      list({ ...place(row, 0, height), interactive: false, items: contents });
    },
  };
}

/** The widgets that `layout` asks for, as a layer to lay over other frames. */
export function renderLayer(size: Size, look: Look, layout: (ui: Ui) => void): Frame {
  return renderWidgets(size, (toolkit) => {
    const { screen, box } = toolkit;
    const region = (area: Rect): Panel => createPanel(toolkit, area, look);
    const dialog = (title: string, color: Color, inside: Size): Panel => {
      const [width, height] = [inside.width + 4, inside.height + 2];
      const [left, top] = [(size.width - width) >> 1, Math.max(0, (size.height - height) >> 1)];
      const style = { bg: PAPER, border: { fg: color, bg: PAPER } };
      box({ screen, parent: screen, left, top, width, height, border: "line", style });
      const label = span(` ${shorten(title, inside.width - 2)} `, color | BOLD);
      region({ x: left, y: top, width, height: 1 }).centred(0, [label]);
      return region({ x: left + 2, y: top + 1, ...inside });
    };
    layout({ size, look, dialog, region });
  });
}

export function overlay(frame: Frame, layer: Frame): void {
  for (let cell = 0; cell < layer.glyphs.length; cell++) {
    if (layer.glyphs[cell] === SEE_THROUGH) continue;
    frame.glyphs[cell] = layer.glyphs[cell] ?? 0;
    frame.inks[cell] = layer.inks[cell] ?? 0;
    frame.papers[cell] = layer.papers[cell] ?? 0;
  }
}
