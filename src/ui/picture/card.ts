// A few words in a box over a field.
import { BOLD, Color, type Look } from "../../graphics/color.ts";
import { createFrame, type Span, write, writeCentred } from "../../graphics/frame.ts";
import type { Rect } from "../../graphics/geometry.ts";
import { textWidth } from "../../graphics/text.ts";
import { span, wrapped } from "../line.ts";
import { type Layer, stillLayer } from "./layer.ts";

export interface Card {
  color: Color;
  title: string;
  lines: readonly Span[];
  /** It is set into the top edge. */
  award?: Span;
}

/** Lines wrap where `area` is too narrow for them. */
export function cardLayer(area: Rect, { color, title, lines, award }: Card, look: Look): Layer {
  const rows = [span(title, Color.white | BOLD), ...lines].flatMap(({ text, ink }) =>
    wrapped(text, area.width - 4).map((row) => span(row, ink))
  );
  const widest = Math.max(...[...rows, award].map((row) => textWidth(row?.text ?? "")));
  const width = Math.min(area.width, widest + 6);
  const card = createFrame({ width, height: rows.length + 2 });
  const [top, side, bottom] = look.unicode ? ["╭─╮", "│ │", "╰─╯"] : ["+-+", "| |", "+-+"];
  [top, ...rows.map(() => side), bottom].forEach((parts, y) => {
    const line = parts.charAt(0) + parts.charAt(1).repeat(width - 2) + parts.charAt(2);
    write(card, 0, y, line, color, Color.black);
  });
  rows.forEach(({ text, ink }, row) => writeCentred(card, width / 2, 1 + row, text, ink));
  if (award) writeCentred(card, width / 2, 0, award.text, award.ink, Color.black);
  const y = Math.floor(area.height * 0.4) - (card.height >> 1);
  return stillLayer(card, area.x + ((area.width - width) >> 1), area.y + y);
}
