// How drawings are written: two poses side by side. In pixel art `#` is the body, `+` its shade and `o` a light.

/** Rows of a drawing: the first pose and, if it has another, one space and the second. */
export type Drawing = readonly string[];

/** Drawings with a blank line between them. A dot is see-through. */
type Sheet = string;

export interface Figure {
  ascii: Sheet;
  /** Unicode glyphs, for where there is room for just one row. */
  glyphs?: Sheet;
  /**
   * Pixels half a cell wide, which give the smallest full figures some detail. They fill no cell
   * completely, since a full cell is sent as two changes of colour.
   */
  fine?: Sheet;
  pixels?: Sheet;
}

export const sheet = String.raw;

export function drawingsOf(text: Sheet | undefined): Drawing[] {
  const drawings = text?.trim().split(/\n\s*\n/) ?? [];
  return drawings.map((drawing) => drawing.split(/\n\s*/).map((row) => row.trim()));
}
