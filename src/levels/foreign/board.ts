// Another game's maze on its way to being one of ours: pac-maze glyphs that remember their place.
import { type Direction, DIRECTIONS, distancesFrom, OPPOSITE, STEP } from "../../engine/grid.ts";
import { type Point, type Size, wrap } from "../../graphics/geometry.ts";
import type { Place, Problem } from "../problems.ts";

export interface Cell extends Place {
  glyph: string;
}

/** Cells are numbered in reading order, and the edges wrap. */
export interface Board extends Size {
  cells: Cell[];
}

export interface ForeignMaze {
  /** Absent when the problems leave nothing to look at. */
  board?: Board;
  problems: Problem[];
  /** Starts that the file gives apart from its grid. */
  starts?: { player: Point; ghosts: Point; fruit: Point };
  /** How many ghosts to add if the grid marks none. */
  ghosts?: number;
}

export const FLOOR = " ";
export const WALL = "#";
export const DOOR = "-";
export const PELLETS = ".,:";
export const POWER_PELLET = "o";
export const TELEPORTS = "123456789";
export const ARROWS: Readonly<Record<Direction, string>> = {
  up: "^",
  left: "<",
  down: "v",
  right: ">",
};
export const USUAL_GHOSTS = 4;

/** `rows` are all of one length. */
export function boardOf(rows: readonly Cell[][]): Board {
  return { width: rows[0]?.length ?? 0, height: rows.length, cells: rows.flat() };
}

export function inRows<T>(items: readonly T[], width: number): T[][] {
  const length = Math.ceil(items.length / Math.max(1, width));
  return Array.from({ length }, (_, y) => items.slice(y * width, (y + 1) * width));
}

export function glyphAt({ cells }: Board, at: number): string {
  return cells[at]?.glyph ?? WALL;
}

export function setGlyph({ cells }: Board, at: number, glyph: string): void {
  const cell = cells[at];
  if (cell) cell.glyph = glyph;
}

export function cellsWith(board: Board, glyphs: string): number[] {
  return [...board.cells.keys()].filter((at) => glyphs.includes(glyphAt(board, at)));
}

export function isFloor(board: Board, at: number): boolean {
  const glyph = glyphAt(board, at);
  return glyph !== WALL && glyph !== DOOR;
}

export function isEdible(glyph: string): boolean {
  return glyph === POWER_PELLET || PELLETS.includes(glyph);
}

export function beside({ width, height }: Size, at: number, direction: Direction): number {
  const { x, y } = STEP[direction];
  return wrap(Math.floor(at / width) + y, height) * width + wrap(at + x, width);
}

export function around(size: Size, at: number): number[] {
  return DIRECTIONS.map((direction) => beside(size, at, direction));
}

/** The groups of touching cells that `belongs` accepts. */
export function patches(board: Board, belongs: (at: number) => boolean): Set<number>[] {
  const isTaken = new Uint8Array(board.cells.length);
  const found: Set<number>[] = [];
  for (const first of board.cells.keys()) {
    if (isTaken[first] || !belongs(first)) continue;
    const patch = new Set([first]);
    for (const at of patch) {
      isTaken[at] = 1;
      for (const next of around(board, at)) if (!isTaken[next] && belongs(next)) patch.add(next);
    }
    found.push(patch);
  }
  return found;
}

export function floorPatches(board: Board): Set<number>[] {
  return patches(board, (at) => isFloor(board, at));
}

/** The first item of the lowest cost. */
export function cheapest<T>(items: Iterable<T>, costOf: (item: T) => number): T | undefined {
  let best: { item: T; cost: number } | undefined;
  for (const item of items) {
    const cost = costOf(item);
    if (!best || cost < best.cost) best = { item, cost };
  }
  return best?.item;
}

/** The stretch of floor with the most pellets, which is where the play must be. */
export function mainGround(board: Board): Set<number> {
  const pellets = (patch: Set<number>): number =>
    [...patch].filter((at) => isEdible(glyphAt(board, at))).length;
  return cheapest(floorPatches(board), (patch) => -pellets(patch)) ?? new Set();
}

/** The cells straight across a door from the player's ground. */
export function behindDoors(board: Board, isGround: (at: number) => boolean): number[] {
  return cellsWith(board, DOOR).flatMap((door) =>
    DIRECTIONS.filter((way) => isGround(beside(board, door, OPPOSITE[way]))).map((way) => {
      let at = door;
      while (glyphAt(board, at) === DOOR) at = beside(board, at, way);
      return at;
    })
  ).filter((at) => isFloor(board, at) && !isGround(at));
}

/** The player's steps from `start` to each cell, through teleports and never against an arrow. */
export function walksFrom(board: Board, start: number): number[] {
  const marked = cellsWith(board, TELEPORTS);
  const pads = new Map(
    [...TELEPORTS].map((mark) => [mark, marked.filter((at) => glyphAt(board, at) === mark)]),
  );
  const landing = (at: number): number =>
    pads.get(glyphAt(board, at))?.find((twin) => twin !== at) ?? at;
  const allows = (at: number, way: Direction): boolean =>
    isFloor(board, at) && glyphAt(board, at) !== ARROWS[OPPOSITE[way]];
  return distancesFrom(
    [start],
    board.cells.length,
    (at) =>
      DIRECTIONS.filter((way) => allows(at, way) && allows(beside(board, at, way), way))
        .map((way) => landing(beside(board, at, way))),
  );
}
