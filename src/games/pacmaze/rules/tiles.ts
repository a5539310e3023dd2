// The grid as a graph. Tiles are numbered in reading order, and a set of exits is one bit a way.
import { DIRECTIONS, sizeOf, STEP, UNREACHED } from "../../../engine/grid.ts";
import type { Point, Size } from "../../../graphics/geometry.ts";
import { ARROWS, DOOR, TELEPORTS, WALL } from "./legend.ts";

/** An index into DIRECTIONS. Searches take millions of steps, which numbers make cheap. */
export type Way = number;
export const NORTH = 0;
export const WEST = 1;
export const SOUTH = 2;
export const EAST = 3;
export const WAYS: readonly Way[] = [NORTH, WEST, SOUTH, EAST];

const STEPS = DIRECTIONS.map((direction) => STEP[direction]);

export function stepOf(way: Way): Point {
  return STEPS[way] ?? STEP.up;
}

export function opposite(way: Way): Way {
  return way ^ 2;
}

export interface Tiles extends Size {
  /** One glyph a tile. */
  glyphs: string;
  /** Four entries a tile: the tile on each side, round the edges too. */
  sides: Int32Array;
  /** Where stepping onto a tile puts you: the tile itself, or a teleport's twin. */
  landings: Int32Array;
}

/** The ways out of each tile. */
export type Exits = Uint8Array;

/** Every tile that holds one of `wanted`. */
export function tilesWith({ glyphs }: Pick<Tiles, "glyphs">, wanted: string): number[] {
  const found: number[] = [];
  for (const glyph of new Set(wanted)) {
    for (let tile = glyphs.indexOf(glyph); tile >= 0; tile = glyphs.indexOf(glyph, tile + 1)) {
      found.push(tile);
    }
  }
  return found.sort((a, b) => a - b);
}

export function readTiles(rows: readonly string[]): Tiles {
  const { width, height } = sizeOf(rows);
  const glyphs = rows.join("");
  const sides = new Int32Array(glyphs.length * 4);
  for (let tile = 0; tile < glyphs.length; tile++) {
    const x = tile % width;
    sides[tile * 4 + NORTH] = tile < width ? tile + glyphs.length - width : tile - width;
    sides[tile * 4 + SOUTH] = (tile + width) % glyphs.length;
    sides[tile * 4 + WEST] = x === 0 ? tile + width - 1 : tile - 1;
    sides[tile * 4 + EAST] = x === width - 1 ? tile - x : tile + 1;
  }
  const landings = new Int32Array(glyphs.length).map((_, tile) => tile);
  const pads = tilesWith({ glyphs }, TELEPORTS);
  for (const mark of TELEPORTS) {
    const [first, second] = pads.filter((pad) => glyphs[pad] === mark);
    if (first === undefined || second === undefined) continue;
    landings[first] = second;
    landings[second] = first;
  }
  return { width, height, glyphs, sides, landings };
}

export function beside(tiles: Tiles, tile: number, way: Way): number {
  return tiles.sides[tile * 4 + way] ?? tile;
}

/** Where a step leads, through tunnels and teleports. */
export function nextTile(tiles: Tiles, tile: number, way: Way): number {
  return tiles.landings[beside(tiles, tile, way)] ?? tile;
}

export function crossesEdge(tiles: Tiles, tile: number, way: Way): boolean {
  const step = stepOf(way);
  return beside(tiles, tile, way) !== tile + step.y * tiles.width + step.x;
}

export function isFloor({ glyphs }: Tiles, tile: number): boolean {
  return glyphs[tile] !== WALL && glyphs[tile] !== DOOR;
}

export function isOpen(exits: Exits, tile: number, way: Way): boolean {
  return (((exits[tile] ?? 0) >> way) & 1) === 1;
}

export function openWays(exits: Exits, tile: number): Way[] {
  return WAYS.filter((way) => isOpen(exits, tile, way));
}

/** The exits of every tile, given which steps are allowed. */
export function exitsWhere(
  tiles: Tiles,
  allows: (from: number, to: number, way: Way) => boolean,
): Exits {
  return new Uint8Array(tiles.glyphs.length).map((_, tile) => {
    let exits = 0;
    for (const way of WAYS) {
      const to = beside(tiles, tile, way);
      if (to !== tile && allows(tile, to, way)) exits |= 1 << way;
    }
    return exits;
  });
}

export function isAgainstArrow({ glyphs }: Tiles, tile: number, way: Way): boolean {
  return glyphs[tile] === ARROWS[opposite(way)];
}

/** The player's exits: from floor to floor, and never against an arrow. */
export function walkingExits(tiles: Tiles): Exits {
  return exitsWhere(
    tiles,
    (from, to, way) =>
      isFloor(tiles, from) && isFloor(tiles, to) &&
      !isAgainstArrow(tiles, from, way) && !isAgainstArrow(tiles, to, way),
  );
}

/** Steps to or from each tile, or UNREACHED. */
export type Distances = Int32Array;

interface Search {
  /** Counts the steps to the starts instead of from them. */
  inward?: boolean;
  /** Ends the search at a tile. `visited` is how many came before it. */
  until?(tile: number, visited: number, steps: number): boolean;
}

/** A breadth-first search that allocates nothing a tile, as it also runs during play. */
export function flood(
  tiles: Tiles,
  exits: Exits,
  starts: readonly number[],
  { inward, until }: Search = {},
): Distances {
  const distances = new Int32Array(exits.length).fill(UNREACHED);
  const queue = [...starts];
  for (const start of starts) distances[start] = 0;
  let visited = 0;
  for (const tile of queue) {
    const steps = distances[tile] ?? 0;
    if (until?.(tile, visited++, steps)) break;
    const entrance = tiles.landings[tile] ?? tile;
    for (let way = 0; way < 4; way++) {
      const other = inward ? beside(tiles, entrance, opposite(way)) : nextTile(tiles, tile, way);
      if (distances[other] !== UNREACHED || !isOpen(exits, inward ? other : tile, way)) continue;
      distances[other] = steps + 1;
      queue.push(other);
    }
  }
  return distances;
}

export function isReached(distances: Distances, tile: number): boolean {
  return distances[tile] !== UNREACHED;
}

/** The way that is one step nearer on an inward map. Undefined at the goal and off the map. */
export function wayDown(tiles: Tiles, exits: Exits, map: Distances, tile: number): Way | undefined {
  const nearer = (map[tile] ?? 0) - 1;
  if (nearer < 0) return undefined;
  return WAYS.find((way) => isOpen(exits, tile, way) && map[nextTile(tiles, tile, way)] === nearer);
}

/** Across and down, through walls and round the edges. */
export function tilesApart({ width, height }: Size, a: number, b: number): number {
  const across = Math.abs(a % width - b % width);
  const down = Math.abs(Math.floor(a / width) - Math.floor(b / width));
  return Math.min(across, width - across) + Math.min(down, height - down);
}

/** The earliest of the items that cost least. There must be one. */
export function cheapest<T>(items: readonly T[], cost: (item: T) => number): T {
  return items.reduce((best, item) => cost(item) < cost(best) ? item : best);
}
