// Changes to the size of a grid, which stays between one cell and the limit each way.
import { clamp, type Rect } from "../../graphics/geometry.ts";
import { MAX_GRID_SIDE } from "../../levels/limits.ts";
import { type Cells, gridSize } from "./draft.ts";
import type { Axis } from "./painting.ts";

export function allowedSide(length: number): number {
  return clamp(length, 1, MAX_GRID_SIDE);
}

/** The part of the grid inside `area`, with `empty` wherever that reaches past it. */
export function cropped(cells: Cells, area: Rect, empty: string): Cells {
  const { width, height } = gridSize(cells);
  if (area.x === 0 && area.y === 0 && area.width === width && area.height === height) return cells;
  return Array.from(
    { length: area.height },
    (_, y) =>
      Array.from({ length: area.width }, (_, x) => cells[area.y + y]?.[area.x + x] ?? empty),
  );
}

/** Repeats a column ("x") or a row ("y") `times` times. None removes it. */
export function repeated(cells: Cells, axis: Axis, index: number, times: number): Cells {
  const length = gridSize(cells)[axis === "x" ? "width" : "height"] + times - 1;
  if (length !== allowedSide(length)) return cells;
  const repeat = <T>(items: readonly T[]): T[] =>
    items.flatMap((item, at) => new Array<T>(at === index ? times : 1).fill(item));
  return axis === "x" ? cells.map(repeat) : repeat(cells);
}
