// Takes off what other programs put round a level. Every line keeps its number.
import { MAX_GRID_SIDE } from "../limits.ts";
import { isCue } from "../line-kinds.ts";
import { ownGlyphs } from "./own-glyphs.ts";
import { fromSheet } from "./sheet.ts";

type Step = (lines: readonly string[], own: ReadonlyMap<string, string>) => readonly string[];

/** No level that fits the limits needs more, and a larger file is only to be refused quickly. */
const MOST = { lines: 8 * MAX_GRID_SIDE, columns: 8 * MAX_GRID_SIDE };
const SETTING = /^\s*[a-z][a-z_-]+\s*[:=]\s*\S/i;

const isFilled = (line: string): boolean => line.trim() !== "";
const isText = (line: string): boolean => /^\s*\/\//.test(line) || /[a-np-uw-z]{2}/.test(line);

/** As `cat -n` prints them. */
const withoutLineNumbers: Step = (lines) => {
  const isNumbered = (line: string, y: number): boolean =>
    !isFilled(line) || /^ *(\d+)(\t|$)/.exec(line)?.[1] === `${y + 1}`;
  const isListing = lines.some((line) => line.includes("\t")) && lines.every(isNumbered);
  return isListing ? lines.map((line) => line.replace(/^ *\d+\t?/, "")) : lines;
};

/** As a reply to a message has them. Before rows alone, `>` may be a maze's arrow. */
const withoutReplyMarks: Step = (lines, own) => {
  const filled = lines.filter(isFilled);
  const marked = filled.filter((line) => /^>( |$)/.test(line));
  const isReply = !own.has(">") && marked.some((line) => /^> (###|game\b)/i.test(line)) &&
    filled.every((line) => /^>( |$)|^---/.test(line) || isText(line));
  return isReply ? lines.map((line) => line.replace(/^>( |$)/, "")) : lines;
};

/** Of a Markdown page with one block of code, the block, a heading on top and any settings. */
const withoutFence: Step = (lines, own) => {
  const fencesOf = (fence: RegExp): number[] =>
    [...lines.keys()].filter((y) => fence.test(lines[y] ?? ""));
  const ticks = own.has("`") ? [] : fencesOf(/^\s*`{3,}[\w ]*$/);
  // Tildes are also water, so they are a fence only round the whole file.
  const tildes = fencesOf(/^~~~[a-z]*\s*$/);
  const top = lines.findIndex(isFilled);
  const isWhole = tildes[0] === top && tildes[1] === lines.findLastIndex(isFilled);
  const [open, close, more] = isWhole ? tildes : ticks;
  if (open === undefined || close === undefined || more !== undefined) return lines;
  return lines.map((line, y) => {
    const isKept = (y > open && y < close) || SETTING.test(line) ||
      (y === top && /^#+ \p{L}/u.test(line));
    const isAside = y === open || y === close || isText(line) || /^\s*-*\s*$/.test(line);
    return isKept || !isAside ? line : "";
  });
};

const QUOTED = /^\s*(?:"(.*)"|'(.*)'|[“„](.*)[”“]|‘(.*)’|`([^`]*)`)\s*[,;+]?\s*$/;
const LIST_BRACKET = /^\s*(?:[^"'#]*=\s*)?[[{(]\s*$|^\s*[\]})][,;]?\s*$/;

/** From a sheet of one column, or a program's list of strings. */
const withoutQuotes: Step = (lines, own) => {
  const inner = lines.map((line) => {
    const text = QUOTED.exec(line)?.slice(1).find((group) => group !== undefined);
    return own.has(line.trim().charAt(0)) ? undefined : text?.replaceAll('""', '"');
  });
  const top = lines.findIndex(isFilled);
  const isTitle = (text: string, y: number): boolean =>
    y === top && /\p{L}{2}/u.test(text) && !SETTING.test(text) && !/##|^\/\//.test(text);
  if (inner.every((text, y) => text === undefined || isTitle(text, y))) return lines;
  return lines.map((line, y) => inner[y] ?? (LIST_BRACKET.test(line) ? "" : line));
};

/** A comma after every row of a walled maze parts the rows, and is no slow pellet. */
const withoutRowCommas: Step = (lines, own) => {
  const isRow = (line: string): boolean => line.includes("#") && !isText(line);
  const rows = lines.filter(isRow).map((row) => row.trimEnd());
  const isList = !own.has(",") && rows.length > 2 && /###,$/.test(rows[0] ?? "") &&
    rows.slice(0, -1).every((row) => row.endsWith(","));
  return isList ? lines.map((line) => isRow(line) ? line.replace(/,\s*$/, "") : line) : lines;
};

/** Word processors join dots and hyphens. The other rows tell how many hyphens a dash was. */
const withoutTypography: Step = (lines, own) => {
  const isRow = (line: string): boolean => !isText(line) && !SETTING.test(line) && !isCue(line);
  const top = lines.findIndex(isFilled);
  const dotted = lines.map((line, y) =>
    isRow(line) && !own.has("…") && !(y === top && /^\P{L}*\p{L}{2}/u.test(line))
      ? line.replaceAll("…", "...")
      : line
  );
  const width = dotted.find((line) => line.includes("###") && isRow(line))?.trimEnd().length;
  return dotted.map((line) => {
    if (!isRow(line) || !line.includes("#") || own.has("–") || own.has("—")) return line;
    return ["-", "--", "---"].map((hyphens) => line.replace(/[–—]/g, hyphens))
      .find((row) => row.trimEnd().length === width) ?? line;
  });
};

const STEPS: readonly Step[] = [
  withoutLineNumbers,
  withoutReplyMarks,
  withoutFence,
  fromSheet,
  withoutQuotes,
  withoutRowCommas,
  withoutTypography,
];

/** The lines as they would have been typed in a plain editor. */
export function unwrap(lines: readonly string[]): readonly string[] {
  const isHuge = lines.length > MOST.lines || lines.some(({ length }) => length > MOST.columns);
  return isHuge ? lines : STEPS.reduce((text, step) => step(text, ownGlyphs(text)), lines);
}
