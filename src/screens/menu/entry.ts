// One line of the main menu.
import type { Game } from "../../engine/game.ts";
import { Color, type Look } from "../../graphics/color.ts";
import { textWidth } from "../../graphics/text.ts";
import { type Line, span } from "../../ui/line.ts";

export interface Entry {
  label: string;
  /** Shown under the menu while the entry is selected, in at most `MENU_WIDTH` columns. */
  note?: string;
  game?: Game;
  /** Stands at the right of the label. */
  value?(look: Look): string;
  pick?(): void;
}

export const MENU_WIDTH = 30;
export const GAP: Entry = { label: "" };

export function entryLine({ label, game, value }: Entry, look: Look, width: number): Line {
  const right = (value?.(look) ?? "").padStart(width - 1 - textWidth(label));
  return [span(label, game?.about.color ?? Color.silver), span(right, Color.gray)];
}
