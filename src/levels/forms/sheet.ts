// A level that was drawn in a spreadsheet, and saved as CSV or with tabs.

const SEPARATORS = ["\t", ";", ","];
/** Fewer cells in a row may be a tab or a comma that was typed into a plain grid. */
const FEWEST_CELLS = 3;

/** Only the games' glyphs, and neither a rule nor a size. */
const GRID_ROW = /^(?=.*[^-\d ,])[- #.,:_~<>^ovA-CE-HMOPST\d]+$/;

/** Stands for a cell of several glyphs, so that it is reported and the row keeps its width. */
export const CROWDED_CELL = "\ufffc";

const isFilled = (text: string): boolean => text.trim() !== "";
const isOneGlyph = (cell: string): boolean => /^.?$/su.test(cell.trim());

function cellsOf(line: string, separator: string): string[] {
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}]*))${separator}`, "gy");
  return [...(line + separator).matchAll(cell)]
    .map(([, quoted, bare = ""]) => quoted?.replaceAll('""', '"') ?? bare);
}

/** Text in the first cell, or a key in one cell and its value in the next. */
function textOf(cells: readonly string[], separator: string): string {
  const used = cells.slice(0, cells.findLastIndex((cell) => cell !== "") + 1);
  const [first = "", ...rest] = used.slice(Math.max(0, used.findIndex(isFilled)));
  const isKey = rest.length > 0 && /^([a-z][a-z_-]{2,}|at \d[\d.:]* ?[a-z]*):?$/i.test(first);
  return isKey
    ? `${first.replace(/:$/, "")}: ${rest.join(separator)}`
    : [first, ...rest].join(separator);
}

/** One glyph to a cell. An empty cell is a space. */
function joinCells(lines: readonly string[], separator: string): string[] | undefined {
  const table = lines.map((line) => cellsOf(line, separator));
  const isRow = (cells: readonly string[]): boolean => cells.length > 1 && cells.every(isOneGlyph);
  const isDrawn = (cells: readonly string[]): boolean =>
    isRow(cells) && cells.length >= FEWEST_CELLS && cells.filter(isFilled).length > 1;
  const drawn = table.filter(isDrawn);
  const [first] = drawn;
  if (!first) return undefined;
  // A comma is also a glyph of a maze, so there it takes a wall or a few rows to tell.
  const isMaze = separator === "," &&
    lines.some((line) => line.includes("P") && GRID_ROW.test(line));
  const hasWall = drawn.some((cells) => /([^\s.])\1\1/.test(cells.join("")));
  if (isMaze && !hasWall && drawn.length < FEWEST_CELLS) return undefined;
  const top = table.indexOf(first);
  const isPlainRow = (cells: readonly string[], y: number): boolean =>
    !isRow(cells) && cells.length !== first.length &&
    (y > top ? cells.some(isFilled) : GRID_ROW.test(lines[y] ?? ""));
  if (table.some(isPlainRow)) return undefined;
  return table.map((cells, y) => {
    if (isRow(cells)) return cells.map((cell) => cell.trim() || " ").join("");
    if (y < top) return textOf(cells, separator);
    return cells.map((cell) => isOneGlyph(cell) ? cell.trim() || " " : CROWDED_CELL).join("");
  });
}

/** One line to a row of the sheet, with the empty cells that pad it to the widest. */
function dropPadding(lines: readonly string[], separator: string): string[] | undefined {
  const isSplit = new RegExp(`^"?game([:=][^${separator}]*"?|:?"?)${separator}`, "i");
  if (!lines.some((line) => isSplit.test(line) && !line.includes("//"))) return undefined;
  const table = lines.map((line) => cellsOf(line, separator));
  const widths = new Set(table.filter((cells) => cells.some(isFilled)).map(({ length }) => length));
  return widths.size === 1 ? table.map((cells) => textOf(cells, separator)) : undefined;
}

/** The lines as they would have been typed, if they come from a sheet. */
export function fromSheet(saved: readonly string[], own: ReadonlyMap<string, string>): string[] {
  const lines = saved.map((line, y) => y === 0 && /^sep=.$/i.test(line) ? "" : line);
  for (const separator of SEPARATORS) {
    if (own.has(separator) || !lines.some((line) => line.includes(separator))) continue;
    const typed = joinCells(lines, separator) ?? dropPadding(lines, separator);
    if (typed) return typed;
  }
  return [...saved];
}
