// What can be painted in one file: the game's legend, spelt with the file's own glyphs.
import type { About, LegendEntry } from "../../engine/game.ts";
import { readHeader } from "../../levels/header.ts";
import { type Draft, entriesOf } from "./draft.ts";

export interface Brush extends LegendEntry {
  /** What is written in the file. `glyph` is the game's. */
  own: string;
}

export interface Brushes {
  /** One for each meaning, in the order of the legend. */
  list: readonly Brush[];
  /** Every glyph that means something in this file. */
  byOwn: ReadonlyMap<string, Brush>;
  /** What erasing leaves. */
  empty: string;
  /** Absent where the grid does not say where the player starts. */
  player?: Brush;
}

export function brushesFor(draft: Draft, about: About): Brushes {
  const { legend } = readHeader(entriesOf(draft), about);
  const uses = new Map<string, number>();
  for (const own of draft.cells.flat()) uses.set(own, (uses.get(own) ?? 0) + 1);
  const all = about.legend.flatMap((entry) => {
    const mapped = [...legend].filter(([, ours]) => ours === entry.glyph).map(([own]) => own);
    const owns = legend.has(entry.glyph) ? mapped : [...mapped, entry.glyph];
    // Where the file spells a thing in two ways, painting follows the commoner.
    return owns.sort((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0)).map((own): Brush => ({
      ...entry,
      own,
    }));
  });
  const list = all.filter((brush) => brush === all.find((b) => b.meaning === brush.meaning));
  return {
    list,
    byOwn: new Map(all.map((brush) => [brush.own, brush])),
    empty: list.find(({ meaning }) => meaning === about.legend[0]?.meaning)?.own ?? " ",
    player: list.find(({ meaning }) => meaning === "player"),
  };
}

/** The brush for one of the game's own glyphs. */
export function brushOfGlyph({ list }: Brushes, glyph: string | undefined): Brush | undefined {
  return list.find((brush) => brush.glyph === glyph);
}

/** The brush that a typed character asks for. Case counts only where it tells two apart. */
export function typedBrush(brushes: Brushes, typed: string): Brush | undefined {
  for (const glyph of [typed, typed.toUpperCase(), typed.toLowerCase()]) {
    const meant = brushes.byOwn.get(glyph)?.glyph ?? glyph;
    const brush = brushOfGlyph(brushes, meant) ?? brushes.byOwn.get(glyph);
    if (brush) return brush;
  }
  return undefined;
}

export function isPlayer({ byOwn, player }: Brushes, own: string | undefined): boolean {
  return player !== undefined && byOwn.get(own ?? "")?.glyph === player.glyph;
}
