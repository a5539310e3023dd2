import type { Point, Size } from "../../graphics/geometry.ts";

/** The box round some cells of a grid, which come in reading order. */
export function boundsOf(cells: readonly Point[]): { corner: Point; grid: Size } {
  const [first = { x: 0, y: 0 }, last = { x: -1, y: -1 }] = [cells[0], cells.at(-1)];
  const left = cells.reduce((least, { x }) => Math.min(least, x), first.x);
  const right = cells.reduce((most, { x }) => Math.max(most, x), last.x);
  return {
    corner: { x: left, y: first.y },
    grid: { width: right - left + 1, height: last.y - first.y + 1 },
  };
}
