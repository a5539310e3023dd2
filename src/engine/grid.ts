import type { Point, Size } from "../graphics/geometry.ts";
import { type Buttons, DOWN, LEFT, RIGHT, UP } from "./buttons.ts";

export type Direction = "up" | "left" | "down" | "right";

/** In the order that breaks ties between equally good ways. */
export const DIRECTIONS: readonly Direction[] = ["up", "left", "down", "right"];

export const STEP: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: "down",
  left: "right",
  down: "up",
  right: "left",
};

export const BUTTON: Readonly<Record<Direction, Buttons>> = {
  up: UP,
  left: LEFT,
  down: DOWN,
  right: RIGHT,
};

export function pressedDirection(buttons: Buttons): Direction | undefined {
  return DIRECTIONS.find((direction) => buttons & BUTTON[direction]);
}

export function sizeOf(rows: readonly string[]): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

/** The cell with this number, counting in reading order. */
export function pointOf({ width }: Size, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

/** Every cell that holds one of `glyphs`, in reading order. */
export function findGlyphs(rows: readonly string[], glyphs: string): Point[] {
  const cells: Point[] = [];
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (glyphs.includes(row.charAt(x))) cells.push({ x, y });
  });
  return cells;
}

export const UNREACHED = -1;

/** Steps from the nearest of `starts` to each of `count` numbered places, or UNREACHED. */
export function distancesFrom(
  starts: readonly number[],
  count: number,
  neighbours: (place: number) => Iterable<number>,
): number[] {
  const distances = new Array<number>(count).fill(UNREACHED);
  const queue = [...starts];
  for (const start of starts) distances[start] = 0;
  for (const place of queue) {
    for (const next of neighbours(place)) {
      if (distances[next] !== UNREACHED) continue;
      distances[next] = (distances[place] ?? 0) + 1;
      queue.push(next);
    }
  }
  return distances;
}
