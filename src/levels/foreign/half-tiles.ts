// Shrinks a maze that is drawn in half tiles, so that it takes as long to cross as any other.
import {
  behindDoors,
  type Board,
  boardOf,
  type Cell,
  DOOR,
  floorPatches,
  glyphAt,
  inRows,
  isEdible,
  mainGround,
  setGlyph,
  WALL,
} from "./board.ts";

/** The insides of walls are drawn as floor, and would pass for corridors. */
function fillSealedAreas(board: Board): void {
  const ground = mainGround(board);
  const entrances = new Set(behindDoors(board, (at) => ground.has(at)));
  for (const patch of floorPatches(board)) {
    if ([...patch].some((at) => ground.has(at) || entrances.has(at))) continue;
    for (const at of patch) if (!isEdible(glyphAt(board, at))) setGlyph(board, at, WALL);
  }
}

/** Whether taking out `row` loses no pellet or door, and neither opens nor closes a way. */
function isSpare(above: readonly Cell[], row: readonly Cell[], below: readonly Cell[]): boolean {
  const isOpen = (cells: readonly Cell[], x: number): boolean => (cells[x]?.glyph ?? WALL) !== WALL;
  return row.every(({ glyph }, x) => {
    if (glyph === WALL) return !(isOpen(above, x) && isOpen(below, x));
    if (isEdible(glyph)) return false;
    if (glyph === DOOR && above[x]?.glyph !== DOOR && below[x]?.glyph !== DOOR) return false;
    const leadsOn = isOpen(row, x + 1);
    return [above, below].some((other) => isOpen(other, x) && (!leadsOn || isOpen(other, x + 1)));
  });
}

/** Pellets lie on every second row, and the rows between them go where they can. */
function withoutHalfRows(rows: readonly Cell[][]): Cell[][] {
  const pelletsOn = (parity: number): number =>
    rows.filter((_, y) => y % 2 === parity).flat().filter(({ glyph }) => isEdible(glyph)).length;
  const whole = pelletsOn(0) > pelletsOn(1) ? 0 : 1;
  return rows.filter((row, y) => {
    const [above, below] = [rows[y - 1], rows[y + 1]];
    return y % 2 === whole || !above || !below || !isSpare(above, row, below);
  });
}

function transposed(rows: readonly Cell[][]): Cell[][] {
  return (rows[0] ?? []).map((_, x) => rows.flatMap((row) => row[x] ?? []));
}

export function toWholeTiles(halves: Board): Board {
  fillSealedAreas(halves);
  const shorter = withoutHalfRows(inRows(halves.cells, halves.width));
  return boardOf(transposed(withoutHalfRows(transposed(shorter))));
}
