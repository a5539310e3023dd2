// pacman4console's `.dat`: 29 rows of 28 numbers, then the number of the level.
import { quoted } from "../header.ts";
import { errorAt, type Problem } from "../problems.ts";
import { type Cell, type ForeignMaze, WALL } from "./board.ts";
import { tokensOf } from "./tokens.ts";

const WIDTH = 28;
const HEIGHT = 29;
/** By number. */
const GLYPHS = " #.o-GGGGP";

function readCells(numbers: readonly Cell[]): ForeignMaze {
  const problems: Problem[] = [];
  const cells = numbers.slice(0, WIDTH * HEIGHT).map((cell) => {
    const glyph = GLYPHS[Number(cell.glyph)];
    if (!glyph) problems.push(errorAt(cell, `unknown cell ${quoted(cell.glyph)}: use 0 to 9`));
    return { ...cell, glyph: glyph ?? WALL };
  });
  return { board: { width: WIDTH, height: HEIGHT, cells }, problems };
}

/** Other games keep mazes as numbers too, with other meanings, so only this very shape is taken. */
export function readConsole(lines: readonly string[]): ForeignMaze[] | undefined {
  if (lines.some((line) => /[^\s\d-]/.test(line))) return undefined;
  const rows = lines.map((line, index) => tokensOf([line], /\S+/g, index + 1))
    .filter((row) => row.length > 0);
  const numbers = rows.flat();
  const uneven = rows.slice(0, HEIGHT).filter((row) => row.length !== WIDTH);
  const isWhole = [0, 1].includes(numbers.length - WIDTH * HEIGHT);
  const isOtherTable = rows.length > 2 && rows[0]?.length !== 1 && uneven.length > 0;
  if (isWhole && !isOtherTable) return [readCells(numbers)];
  const hasItsRows = rows.length >= HEIGHT && rows.slice(HEIGHT).flat().length <= 1;
  if (!hasItsRows || uneven.length > HEIGHT / 4) return undefined;
  const problems = uneven.flatMap((row) =>
    row.slice(0, 1).map((first) =>
      errorAt(first, `this row has ${row.length} numbers: every row needs ${WIDTH}`)
    )
  );
  return [{ problems }];
}
