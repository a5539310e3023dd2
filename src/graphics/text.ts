import { eastAsianWidth } from "get-east-asian-width";

const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const WIDTHLESS = /[\p{Mn}\p{Me}\p{Cf}]/u;

/** Someone else's text with everything replaced that a terminal would obey instead of show. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "?");
}

/** Columns that one code point takes: 0, 1 or 2. */
export function glyphWidth(code: number): number {
  // The games' own glyphs, hearts included. The first use of the pattern takes milliseconds.
  const isPlainOrDrawing = code < 0xad || (code >= 0x2500 && code < 0x25fd) || code === 0x2665;
  if (isPlainOrDrawing) return 1;
  return WIDTHLESS.test(String.fromCodePoint(code)) ? 0 : eastAsianWidth(code);
}

export function textWidth(text: string): number {
  let width = 0;
  for (const glyph of text) width += glyphWidth(glyph.codePointAt(0) ?? 0);
  return width;
}

/** Cuts `text` to at most `width` columns, marking the cut. */
export function shorten(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  let kept = "";
  for (const glyph of text) {
    if (textWidth(kept + glyph) > width - 2) break;
    kept += glyph;
  }
  return kept + "..".slice(0, Math.max(0, width));
}

/** Fills `text` with spaces up to `width` columns. */
export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - textWidth(text)));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a, b or c" */
export function oneOf(words: readonly string[]): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;
}

/** One UTF-16 unit as JSON spells it out. */
export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** `word` in parts that each fit. A closing mark takes the glyph before it along to the next. */
function broken(word: string, width: number): string[] {
  if (textWidth(word) <= width) return [word];
  const parts: string[] = [];
  let used = Infinity;
  for (const glyph of word.match(/.\p{M}*[\p{Pe}\p{Po}]?/gsu) ?? []) {
    used += textWidth(glyph);
    if (used <= width) parts[parts.length - 1] += glyph;
    else {
      parts.push(glyph);
      used = textWidth(glyph);
    }
  }
  return parts;
}

/** Breaks at spaces, and inside a word only if it is longer than a line, as in Chinese it is. */
export function wrapped(text: string, width: number): string[] {
  return printable(text).split(" ").reduce<string[]>((lines, word) => {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && textWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(...broken(word, width));
    return lines;
  }, []);
}
