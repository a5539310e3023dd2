// A file's `legend` can give a meaning to any character, which is then no longer punctuation.
import { isContent, isEntry, isWords, RULE } from "../line-kinds.ts";
import { isNumberLine } from "./number-lines.ts";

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

/** The lines with their rows put in our glyphs, so that `=====` is not taken for a rule. */
export function inOurGlyphs(lines: readonly string[]): readonly string[] {
  const own = ownGlyphs(lines);
  if (own.size === 0) return lines;
  const first = lines.findIndex(isEntry);
  const widths = new Set(lines.filter(isWords).map((line) => line.trim().length));
  const isGlyph = (each: string): boolean => own.has(each) || /[\P{L}A-CE-HMOPSTov]/u.test(each);
  const isRow = (line: string): boolean => {
    const text = line.trim();
    if (RULE.test(line)) return own.get(text.charAt(0)) === "#" && widths.has(text.length);
    if (isNumberLine(line)) return [...text].some((each) => /\d/.test(each) && own.has(each));
    return isContent(line) && [...text].every(isGlyph);
  };
  // A space or a hyphen would turn a row into a blank line or a rule.
  const ours = (each: string): string => own.get(each)?.replace(/[ -]/, "_") ?? each;
  return lines.map((line, y) => y > first && isRow(line) ? [...line].map(ours).join("") : line);
}
