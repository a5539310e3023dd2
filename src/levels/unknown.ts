// What to say about a file that has no settings and is no maze that we know.
import type { Game } from "../engine/game.ts";
import { FOREIGN_TITLES } from "./foreign/formats.ts";
import type { Layout } from "./layout.ts";

const KINDS: [RegExp, string][] = [
  [/^\s*-?\d+\s*([,;]\s*-?\d+\s*){2}/, "a CSV table of numbers"],
  [/^\s*-?\d+([ \t]+-?\d+){2}/, "a table of numbers"],
  [/^\s*\d{3}/, "a grid of digits"],
  [/^\s*(\{\s*"|\[\s*[[{"\d])/, "JSON"],
  [/^\s*<[?!a-z]/i, "XML"],
];

/** The game whose legend has every glyph of the grid, if there is just one. */
export function gameOfGrid({ rows }: Layout, games: readonly Game[]): Game | undefined {
  const glyphs = [...new Set(rows.join(""))];
  const fitting = games.filter(({ about }) =>
    glyphs.every((glyph) => about.legend.some((entry) => entry.glyph === glyph))
  );
  // Where a maze fits as well, it is one only if it has walls and pellets.
  const others = fitting.filter(({ about }) => about.id !== "pacmaze");
  const isMaze = others.length < fitting.length && glyphs.includes("#") && glyphs.includes(".");
  return others.length === 1 && !isMaze ? others[0] : undefined;
}

/** What the file seems to be, if it is of a kind that no level of ours is. */
export function kindOf(lines: readonly string[]): string | undefined {
  const start = lines.slice(0, 20).join("\n").slice(0, 1000);
  return KINDS.find(([pattern]) => pattern.test(start))?.[1];
}

export function unknownFormat(kind: string | undefined): string {
  return `unknown level format${kind ? ` (${kind})` : ""}. The known formats are ` +
    `arcade's own, with a "game:" line above the grid; ${FOREIGN_TITLES.join("; ")}`;
}

/** By the bytes that each starts with. */
const DOCUMENTS: [RegExp, string][] = [
  [/^\{\\rtf/, "a rich text (RTF) document"],
  [/^PK\x03\x04/, "a zip archive, as .docx, .xlsx, .odt and .ods files are"],
  [/^\xd0\xcf\x11\xe0/, "a Word or Excel document"],
  [/^%PDF-/, "a PDF document"],
  [/^(\xef\xbb\xbf)?\s*<(!doctype html|html)/i, "a web page"],
];

/** Why a word processor's or a spreadsheet's own file cannot be read, if this is one. */
export function documentRefusal(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 64));
  const kind = DOCUMENTS.find(([pattern]) => pattern.test(start))?.[1];
  return kind && `this is ${kind}: save the level as plain text, or a sheet as CSV`;
}
