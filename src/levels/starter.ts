// The level that "arcade levels new" writes.
import type { About, LegendEntry, Setting } from "../engine/game.ts";
import { MAX_CUES } from "./limits.ts";
import { writeNative } from "./native.ts";
import { sampleMoments } from "./script/moments.ts";
import { actionsOf, TRIMMINGS } from "./settings.ts";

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

function explained(settings: readonly Setting<unknown>[]): string[] {
  const width = Math.max(...settings.map(({ key }) => key.length));
  return settings.flatMap(({ key, help, expects }) => [
    `  ${key.padEnd(width)}  ${help}`,
    `  ${" ".repeat(width)}    (${expects})`,
  ]);
}

function scriptLines(about: About): string[] {
  const [moment] = sampleMoments(about);
  return [
    `A script makes things happen. Put up to ${MAX_CUES} such lines among the settings:`,
    `  at ${moment}: say Keep going`,
    ...about.counted ? [`  at 2 left: say Only two ${about.counted} to go`] : [],
    "After the colon comes one of these, and then its value, if you want one:",
    ...explained(actionsOf(about)),
  ];
}

/** A level that plays as it is, under comments that explain every glyph, setting and action. */
export function writeStarter(about: About): string {
  const { title, legend, settings, starter } = about;
  const comments = [
    `A level for ${title}. Lines that start with // are comments.`,
    'Play it while you edit it: "arcade play FILE --watch".',
    "",
    "The grid, under the --- line, is drawn with:",
    ...legendLines(legend).map((line) => `  ${line}`),
    "",
    'Settings are "key: value" lines. Besides name, author and hint there are:',
    ...explained([...settings, ...TRIMMINGS]),
    "",
    ...scriptLines(about),
    "",
    "For a campaign, put the next level under this one, from its game line on.",
  ];
  const head = comments.map((line) => `// ${line}`.trimEnd()).join("\n");
  return `${head}\n\n${writeNative(about, starter)}`;
}
