// Turns the rows of a file into rows of one width that hold only the game's glyphs.
import type { About } from "../engine/game.ts";
import type { Size } from "../graphics/geometry.ts";
import { printable } from "../graphics/text.ts";
import { numberedRows, oddities } from "./forms/odd-grids.ts";
import { CROWDED_CELL } from "./forms/sheet.ts";
import { glyphList } from "./header.ts";
import type { Layout } from "./layout.ts";
import { MAX_GRID_SIDE } from "./limits.ts";
import { errorAt, type Problem, TOP_OF_FILE } from "./problems.ts";

const LIMIT = `the limit is ${MAX_GRID_SIDE} x ${MAX_GRID_SIDE}`;

export function sizeProblem({ width, height }: Size, place = TOP_OF_FILE): Problem {
  return errorAt(place, `the maze is ${width} x ${height}, and ${LIMIT}`);
}

/** The error for a grid past the size limit, if it is. */
export function oversize({ rows, gridAt }: Pick<Layout, "rows" | "gridAt">): Problem | undefined {
  if (rows.length > MAX_GRID_SIDE) {
    const place = { ...gridAt, line: gridAt.line + MAX_GRID_SIDE };
    return errorAt(place, `the grid has ${rows.length} rows, and ${LIMIT}`);
  }
  const widths = rows.map((row) => [...row].length);
  const y = widths.findIndex((width) => width > MAX_GRID_SIDE);
  if (y < 0) return undefined;
  const place = { line: gridAt.line + y, column: gridAt.column + MAX_GRID_SIDE };
  return errorAt(place, `this row has ${widths[y]} columns, and ${LIMIT}`);
}

/** The game as a grid without a `game` line may use it. */
export function forBareGrids(about: About): About {
  return { ...about, legend: about.legend.filter(({ needsGame }) => !needsGame) };
}

function unknownGlyph(glyph: string, about: About): string {
  if (glyph === "\t") return "a tab inside the grid has no fixed width: use spaces";
  if (glyph === CROWDED_CELL) {
    return "this cell of the sheet holds too much: keep one glyph to a cell";
  }
  if (/[–—]/.test(glyph)) return `an editor has turned hyphens into "${glyph}": type them again`;
  const otherCase = about.legend.find((entry) => entry.glyph.toLowerCase() === glyph.toLowerCase());
  if (otherCase) {
    return `unknown glyph "${glyph}": did you mean "${otherCase.glyph}" (${otherCase.meaning})?`;
  }
  const code = `U+${glyph.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  const isVisible = printable(glyph) === glyph && /[^\p{Z}\p{C}\p{M}]/u.test(glyph);
  const shown = isVisible ? `"${glyph}"` : code;
  return `unknown glyph ${shown}: use one of ${glyphList(about)}, or map it with "legend:"`;
}

/** An unknown glyph becomes the empty one, so that the game can still look for other faults. */
export function readGlyphs(
  { rows, gridAt }: Pick<Layout, "rows" | "gridAt">,
  legend: ReadonlyMap<string, string>,
  about: About,
): { rows: string[]; problems: Problem[] } {
  const drawsWithDigits = [...legend.keys()].some((glyph) => /\d/.test(glyph));
  const numbered = drawsWithDigits ? undefined : numberedRows(rows, gridAt);
  const known = new Set(about.legend.map(({ glyph }) => glyph));
  const empty = about.legend[0]?.glyph ?? " ";
  const problems: Problem[] = [];
  const mapped = rows.map((row, y) =>
    [...row].map((own, x, glyphs) => {
      const glyph = legend.get(own) ?? own;
      if (known.has(glyph)) return glyph;
      const place = { line: gridAt.line + y, column: gridAt.column + x };
      if (glyphs[x - 1] !== own) problems.push(errorAt(place, unknownGlyph(own, about)));
      return empty;
    }).join("")
  );
  const width = Math.max(0, ...mapped.map((row) => row.length));
  const padding = known.has(" ") ? " " : empty;
  // The numbers are the cause of any unknown glyphs among them.
  const named: Problem[] = numbered
    ? [{ ...numbered, severity: problems.length ? "error" : "warning" }]
    : [];
  return {
    rows: mapped.map((row) => row.padEnd(width, padding)),
    problems: numbered ? named : [...problems, ...oddities(mapped, gridAt, about)],
  };
}
