import type { Flaw } from "../../engine/game.ts";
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

/** An error at `cell`, or none where there is no such cell. */
export function errorsAt(cell: Point | undefined, message: string): Flaw[] {
  return cell ? [{ severity: "error", cell, message }] : [];
}

/** `what` names the thing that the cells draw. */
export function sizeFlaws(what: string, cells: readonly Point[], most: Size): Flaw[] {
  const { corner, grid } = boundsOf(cells);
  const wide = `the ${what} is ${grid.width} columns wide, and the limit is ${most.width}`;
  const tall = `the ${what} is ${grid.height} rows tall, and the limit is ${most.height}`;
  return [
    ...errorsAt(cells.find(({ x }) => x - corner.x >= most.width), `${wide}: make it narrower`),
    ...errorsAt(cells.find(({ y }) => y - corner.y >= most.height), `${tall}: remove some rows`),
  ];
}
