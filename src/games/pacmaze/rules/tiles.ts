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
  const landings = new Int32Array(glyphs.length);
  for (let tile = 0; tile < glyphs.length; tile++) {
    const x = tile % width;
    landings[tile] = tile;
    sides[tile * 4 + NORTH] = tile < width ? tile + glyphs.length - width : tile - width;
    sides[tile * 4 + SOUTH] = (tile + width) % glyphs.length;
    sides[tile * 4 + WEST] = x === 0 ? tile + width - 1 : tile - 1;
    sides[tile * 4 + EAST] = x === width - 1 ? tile - x : tile + 1;
  }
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

/** The tiles along the four edges. A corner is there twice. */
export function rimOf({ width, height }: Size): number[] {
  const rim: number[] = [];
  for (let x = 0; x < width; x++) rim.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) rim.push(y * width, y * width + width - 1);
  return rim;
}

export function isFloor({ glyphs }: Tiles, tile: number): boolean {
  return glyphs[tile] !== WALL && glyphs[tile] !== DOOR;
}

export function isOpen(exits: Exits, tile: number, way: Way): boolean {
  return (((exits[tile] ?? 0) >> way) & 1) === 1;
}

/** The ways of each set of exits, listed when they are first asked for. */
const wayLists: (readonly Way[])[] = [];

export function waysIn(set: number): readonly Way[] {
  return wayLists[set] ??= WAYS.filter((way) => (set >> way) & 1);
}

export function openWays(exits: Exits, tile: number): readonly Way[] {
  return waysIn(exits[tile] ?? 0);
}

export function closeWay(exits: Exits, tile: number, way: Way): void {
  exits[tile] = (exits[tile] ?? 0) & ~(1 << way);
}

/** 1 for each tile that holds none of `barriers`. */
export function tilesWithout({ glyphs }: Tiles, barriers: string): Uint8Array {
  const free = new Uint8Array(glyphs.length).fill(1);
  for (const glyph of barriers) {
    for (let tile = glyphs.indexOf(glyph); tile >= 0; tile = glyphs.indexOf(glyph, tile + 1)) {
      free[tile] = 0;
    }
  }
  return free;
}

/** The exits that lead from one `free` tile to another. */
export function exitsBetween({ sides }: Tiles, free: Uint8Array): Exits {
  const exits = new Uint8Array(free.length);
  for (let tile = 0; tile < free.length; tile++) {
    if (!free[tile]) continue;
    let set = 0;
    for (let way = 0; way < 4; way++) {
      const to = sides[tile * 4 + way] ?? tile;
      if (to !== tile && free[to]) set |= 1 << way;
    }
    exits[tile] = set;
  }
  return exits;
}

export function isAgainstArrow({ glyphs }: Tiles, tile: number, way: Way): boolean {
  return glyphs[tile] === ARROWS[opposite(way)];
}

/** `loose` without the steps that go against an arrow, onto it or off it. */
export function withArrows(tiles: Tiles, loose: Exits): Exits {
  const exits = loose.slice();
  for (const arrow of tilesWith(tiles, ARROWS)) {
    const way = ARROWS.indexOf(tiles.glyphs.charAt(arrow));
    closeWay(exits, arrow, opposite(way));
    closeWay(exits, beside(tiles, arrow, way), opposite(way));
  }
  return exits;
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
  { sides, landings }: Tiles,
  exits: Exits,
  starts: readonly number[],
  { inward, until }: Search = {},
): Distances {
  const distances = new Int32Array(exits.length).fill(UNREACHED);
  const queue = starts.slice();
  for (const start of starts) distances[start] = 0;
  for (let visited = 0; visited < queue.length; visited++) {
    const tile = queue[visited] ?? 0;
    const steps = distances[tile] ?? 0;
    if (until?.(tile, visited, steps)) break;
    const entrance = landings[tile] ?? tile;
    for (let way = 0; way < 4; way++) {
      const other = inward
        ? sides[entrance * 4 + opposite(way)] ?? tile
        : landings[sides[tile * 4 + way] ?? tile] ?? tile;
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
  return openWays(exits, tile).find((way) => map[nextTile(tiles, tile, way)] === nearer);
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
