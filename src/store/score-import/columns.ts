// A table whose heading row says which columns hold the name and the score.

/** A name and a score as they are written, or why a line has none. */
export type Cells = { name: string; points: string; game?: string } | string;

export interface Layout {
  separator: string;
  /** In lower case. An unnamed column has "". */
  titles: string[];
}

export interface Heading extends Layout {
  name: number;
  score: number;
}

/** Empty cells, a ruled line, or a spreadsheet's note of its separator. */
export const FILLER = /^(?:[\s,;|"]*|[\s|:+]*[-=_]{3}[-=_\s|:+]*|"?sep=."?\s*)$/;
export const LONGEST_ROW = 4096;
const LINES_IN_A_CELL = 20;
const SEPARATORS = ["\t", ";", ",", "|", ":", " "];
/** The titles of each column, the likeliest first. */
const NAME_TITLES = [
  /^initials$/,
  /^(player ?)?name$/,
  /^(players?|names|user(name)?|nick(name)?|who|spieler|nom|joueur|nombre|jugador|nome|naam)$/,
];
const SCORE_TITLES = [
  /^score$/,
  /^((hi|high|best|top) ?)?scores?$/,
  /^(points|pts|best|result|total|punkte|puntos|punti|pontos|punten)$/,
];

/** With ordinary spaces, and narrow digits and commas for those of an East Asian keyboard. */
export function plainLine(line: string): string {
  return line.normalize().replaceAll("\ufeff", "")
    .replace(/[\u2009\u3000，０-９]/g, (glyph) => glyph.normalize("NFKC"));
}

export function unquoted(text: string): string {
  if (!text.includes('"')) return text;
  return text.replace(/(?:(?<!\w)=)?"((?:[^"]|"")*)"/g, (_, inner) => inner.replaceAll('""', '"'));
}

/** Nothing while a quoted cell is still open. */
export function cellsOf(line: string, separator: string): string[] | undefined {
  const text = separator === " " ? line.trim().replace(/\s+/g, " ") : line;
  const cells: string[] = [];
  let cell: string | undefined;
  let isOpen = false;
  for (const piece of text.split(separator)) {
    cell = isOpen ? cell + separator + piece : piece;
    if ((isOpen || /^\s*=?"/.test(piece)) && piece.split('"').length % 2 === 0) isOpen = !isOpen;
    if (!isOpen) cells.push(unquoted(cell).trim());
  }
  return isOpen ? undefined : cells;
}

/** -1 also where two columns have an equal claim. */
function columnOf(titles: readonly string[], patterns: readonly RegExp[]): number {
  const pattern = patterns.find((each) => titles.some((title) => each.test(title)));
  const claims = titles.filter((title) => pattern?.test(title));
  return claims.length === 1 ? titles.indexOf(claims[0] ?? "") : -1;
}

/** A line as a heading, under each separator that it has. */
export function layoutsOf(line: string): Layout[] {
  return SEPARATORS.filter((each) => line.includes(each)).map((separator) => ({
    separator,
    titles: (cellsOf(line, separator) ?? []).map((cell) =>
      cell.toLowerCase().replace(/\(.*\)/, "").replace(/[^\p{L}\p{N}]+/gu, " ").trim()
    ),
  }));
}

export function readHeading(line: string): Heading | undefined {
  // Most lines are plainly none.
  if (!/\p{L}{4}/u.test(line)) return undefined;
  for (const { separator, titles } of layoutsOf(line)) {
    const [name, score] = [columnOf(titles, NAME_TITLES), columnOf(titles, SCORE_TITLES)];
    const isData = titles.some((title) => /^\d+$/.test(title));
    if (name >= 0 && score >= 0 && !isData) return { separator, titles, name, score };
  }
  return undefined;
}

/** Whether a quoted cell goes on in the next line. */
function isUnfinished(row: string, { separator }: Layout): boolean {
  return row.includes('"') && !cellsOf(row, separator);
}

/** The line at `at`, and those after it that a quoted cell runs on into. */
export function linesOfRow(lines: readonly string[], at: number, heading: Layout): string[] {
  const row: string[] = [];
  for (const line of lines.slice(at, at + LINES_IN_A_CELL)) {
    row.push(line);
    if (!isUnfinished(row.join(" "), heading)) return row;
  }
  return row.slice(0, 1);
}

/** Nothing for a row that is not laid out like the heading, and may be read without it. */
export function readRow(row: string, heading: Heading): Cells | undefined {
  const { separator, titles } = heading;
  const cells = cellsOf(row, separator) ?? [];
  const [name, points] = [cells[heading.name], cells[heading.score]];
  const hasMore = cells.slice(titles.length).some(Boolean);
  // Spaces cannot mark an empty cell, so which one is missing is anyone's guess.
  const hasFewer = separator === " " && cells.length < titles.length;
  if (name !== undefined && points !== undefined && !hasMore && !hasFewer) {
    return { name, points, game: cells[titles.indexOf("game")] };
  }
  if (titles.length === 2 || cells.length < 2) return undefined;
  return `it has ${cells.length} cells, but the heading has ${titles.length}`;
}
