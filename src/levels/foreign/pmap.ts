// `.pmap`: one letter a cell, commas between cells and a semicolon after each row.
import { oneOf } from "../../graphics/text.ts";
import { sizeProblem } from "../glyphs.ts";
import { quoted } from "../header.ts";
import { MAX_GRID_SIDE } from "../limits.ts";
import { errorAt, type Problem, TOP_OF_FILE } from "../problems.ts";
import { boardOf, type Cell, type ForeignMaze, USUAL_GHOSTS, WALL } from "./board.ts";
import { toWholeTiles } from "./half-tiles.ts";
import { tokensOf } from "./tokens.ts";

const GLYPHS = new Map(Object.entries({ w: "#", m: " ", p: ".", P: "o", s: "~", D: "-", d: "-" }));

function splitRows(lines: readonly string[]): Cell[][] {
  const rows: Cell[][] = [[]];
  for (const token of tokensOf(lines, /;|[^\s,;]+/g)) {
    if (token.glyph === ";") rows.push([]);
    else rows.at(-1)?.push(token);
  }
  return rows.filter((row) => row.length > 0);
}

function raggedRows(rows: readonly Cell[][]): Problem[] {
  const width = rows[0]?.length;
  return rows.flatMap((row, y) => {
    if (row.length === width) return [];
    const message = `row ${y + 1} has ${row.length} cells, but the first has ${width}`;
    return [errorAt(row[0] ?? TOP_OF_FILE, `${message}: make them equal`)];
  });
}

export function isPmap(lines: readonly string[]): boolean {
  const text = lines.join("");
  return /^\s*([wmpsd]\s*,\s*){2}/i.test(text) && text.includes(";");
}

export function readPmap(lines: readonly string[]): ForeignMaze[] | undefined {
  if (!isPmap(lines)) return undefined;
  const rows = splitRows(lines);
  const problems = raggedRows(rows);
  if (problems.length) return [{ problems }];
  const halves = boardOf(rows);
  const tooLarge = Math.max(halves.width, halves.height) > 2 * MAX_GRID_SIDE;
  if (tooLarge) {
    return [{
      problems: [sizeProblem({ width: halves.width >> 1, height: halves.height >> 1 })],
    }];
  }
  for (const cell of halves.cells) {
    const glyph = GLYPHS.get(cell.glyph);
    if (glyph === undefined) {
      const known = oneOf([...GLYPHS.keys()]);
      problems.push(errorAt(cell, `unknown cell ${quoted(cell.glyph)}: use ${known}`));
    }
    cell.glyph = glyph ?? WALL;
  }
  if (problems.length) return [{ problems }];
  const board = toWholeTiles(halves);
  if (Math.max(board.width, board.height) > MAX_GRID_SIDE) {
    return [{ problems: [sizeProblem(board)] }];
  }
  return [{ board, problems, ghosts: USUAL_GHOSTS }];
}
