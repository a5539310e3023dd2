// A file's `legend` can give a meaning to any character, which is then no longer punctuation.

export const TRAILING_COMMENT = /\s\/\/.*$/s;
/** A pair with its two sides, or else a word that is no pair. */
export const LEGEND_PAIR = /(\S)\s?=\s?(space|\S),?(?=\s|$)|\S+/gu;

/** What the file's legend maps each glyph to, as written, before anything else has been read. */
export function ownGlyphs(lines: readonly string[]): Map<string, string> {
  const own = new Map<string, string>();
  for (const line of lines) {
    const pairs = /^\s*legend\s*[:=](.*)/i.exec(line)?.[1]?.replace(TRAILING_COMMENT, "");
    for (const [, glyph, ours] of pairs?.matchAll(LEGEND_PAIR) ?? []) {
      if (glyph && ours) own.set(glyph, ours === "space" ? " " : ours);
    }
  }
  return own;
}
