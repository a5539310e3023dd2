// The level that "arcade levels new" writes.
import type { About, LegendEntry } from "../engine/game.ts";
import { writeNative } from "./native.ts";

/** One line for each meaning, so that "teleport 1" to "teleport 9" share theirs. */
export function legendLines(legend: readonly LegendEntry[]): string[] {
  const glyphsOf = new Map<string, string[]>();
  for (const { glyph, meaning } of legend) {
    const kind = meaning.replace(/ \d$/, "");
    glyphsOf.set(kind, [...glyphsOf.get(kind) ?? [], glyph === " " ? "space" : glyph]);
  }
  const entries = [...glyphsOf].map(([meaning, glyphs]) => ({
    meaning,
    glyphs: glyphs.length > 2 ? `${glyphs[0]} to ${glyphs.at(-1)}` : glyphs.join(" or "),
  }));
  const width = Math.max(0, ...entries.map(({ glyphs }) => glyphs.length));
  return entries.map(({ glyphs, meaning }) => `${glyphs.padEnd(width)}  ${meaning}`);
}

/** A level that plays as it is, under comments that explain every glyph and setting. */
export function writeStarter({ id, title, legend, settings, starter, isTurnBased }: About): string {
  const width = Math.max(...settings.map(({ key }) => key.length));
  const comments = [
    `A level for ${title}. Lines that start with // are comments.`,
    'Play it while you edit it: "arcade play FILE --watch".',
    "",
    "The grid, under the --- line, is drawn with:",
    ...legendLines(legend).map((line) => `  ${line}`),
    "",
    'Settings are "key: value" lines. Besides name, author and hint there are:',
    ...settings.flatMap(({ key, help, expects }) => [
      `  ${key.padEnd(width)}  ${help}`,
      `  ${" ".repeat(width)}    (${expects})`,
    ]),
  ];
  return `${comments.map((line) => `// ${line}`.trimEnd()).join("\n")}\n\n${
    writeNative(id, starter, isTurnBased)
  }`;
}
