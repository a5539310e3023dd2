// How drawings are written: two poses side by side. In pixel art `#` is the body, `+` its shade and `o` a light.

/** Rows of a drawing: the first pose, one space, the second pose. */
export type Drawing = readonly string[];

export interface Figure {
  ascii: readonly Drawing[];
  /** Unicode glyphs, for where there is room for just one row. */
  glyphs: readonly Drawing[];
  /**
   * Pixels half a cell wide, which give the smallest full figures some detail. They fill no cell
   * completely, since a full cell is sent as two changes of colour.
   */
  fine: readonly Drawing[];
  pixels: readonly Drawing[];
}

/** Splits a block of text into drawings at its blank lines. A dot is see-through. */
export function sheet(text: TemplateStringsArray): Drawing[] {
  const drawings = text.raw.join("").trim().split(/\n\s*\n/);
  return drawings.map((drawing) => drawing.split("\n").map((row) => row.trim()));
}
