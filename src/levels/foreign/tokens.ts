import type { Cell } from "./board.ts";

/** Every match of a global `pattern`, with its place, for formats in which lines mean nothing. */
export function tokensOf(lines: readonly string[], pattern: RegExp, firstLine = 1): Cell[] {
  const tokens: Cell[] = [];
  lines.forEach((text, index) => {
    for (const match of text.matchAll(pattern)) {
      tokens.push({ glyph: match[0], line: firstLine + index, column: match.index + 1 });
    }
  });
  return tokens;
}
