// What follows from a level's grid: who may go where, and the ghosts' ways out and home.
import { derived } from "../../../engine/derived.ts";
import { pointOf } from "../../../engine/grid.ts";
import type { Point } from "../../../graphics/geometry.ts";
import {
  type Circuit,
  circuitOf,
  inEitherPosition,
  type Position,
  withGatesShut,
} from "./circuit.ts";
import { DOOR, FRUIT, GATES, GHOSTS, PELLETS, PLAYER, POWER_PELLET, SLOW, WALL } from "./legend.ts";
import {
  beside,
  cheapest,
  closeWay,
  crossesEdge,
  type Distances,
  type Exits,
  exitsBetween,
  flood,
  isFloor,
  isOpen,
  isReached,
  nextTile,
  openWays,
  opposite,
  readTiles,
  rimOf,
  stepOf,
  type Tiles,
  tilesWith,
  tilesWithout,
  type Way,
  wayDown,
  WAYS,
  withArrows,
} from "./tiles.ts";

type Gated = Pick<Maze, "exits" | "ghostExits">;

export interface Maze extends Tiles {
  start: number;
  /** As if every gate were open. */
  exits: Exits;
  /** As if there were no arrows either. */
  looseExits: Exits;
  /** For roaming ghosts, which obey arrows except where that would trap them. */
  ghostExits: Exits;
  /** `exits` and `ghostExits` less the gates that are shut, for each position of the switches. */
  gated: [Gated, Gated];
  gates: number[];
  /** Without gates, just the maze. */
  circuit: Circuit;
  /** For ghosts on their way out or home: through doors, gates and the walls of a sealed house. */
  houseExits: Exits;
  /** Steps from the start, by way of any switches. The tiles that it reaches are the player's ground. */
  fromStart: Distances;
  /** How many tiles that is. */
  groundSize: number;
  /** Steps back to the start, from each spot of the circuit. */
  toStart: Distances;
  /** The nearest tile of the player's ground with no way back to the start, if there is one. */
  trap: number | undefined;
  /** Steps to the player's ground. */
  outward: Distances;
  /** Where an eaten ghost comes back to life. Never empty. */
  homes: number[];
  /** Steps to the nearest of them. */
  homeward: Distances;
  /** Those on the player's ground come first. Never empty. */
  ghostStarts: number[];
  fruitSpots: number[];
  powerPellets: number[];
  /** Power pellets included. */
  pelletCount: number;
  slowTiles: Set<number>;
}

/** How far from the edge an unmarked tunnel slows ghosts, in tiles. */
const TUNNEL_LENGTH = 5;

const mazeOfRows = derived((rows: readonly string[]): Maze => buildMaze(readTiles(rows)));

/** The maze of a grid that has a player. */
export function mazeOf({ rows }: { rows: readonly string[] }): Maze {
  return mazeOfRows(rows);
}

function buildMaze(tiles: Tiles): Maze {
  const start = tiles.glyphs.indexOf(PLAYER);
  const looseExits = exitsBetween(tiles, tilesWithout(tiles, WALL + DOOR));
  const exits = withArrows(tiles, looseExits);
  const gates = tilesWith(tiles, GATES);
  const circuit = gates.length > 0 ? circuitOf(tiles, exits) : { ...tiles, exits };
  const there = flood(circuit, circuit.exits, [start]);
  const back = flood(circuit, circuit.exits, [start], { inward: true });
  const isTrap = (spot: number): boolean =>
    spot < there.length && isReached(there, spot) && !isReached(back, spot);
  const fromStart = inEitherPosition(tiles, there);
  const returning = inEitherPosition(tiles, back);
  const ghostExits = looseExits.slice();
  const ground: number[] = [];
  let farthest = start;
  for (let tile = 0; tile < exits.length; tile++) {
    if (isReached(returning, tile)) ghostExits[tile] = exits[tile] ?? 0;
    if (!isReached(fromStart, tile)) continue;
    ground.push(tile);
    if ((fromStart[tile] ?? 0) >= (fromStart[farthest] ?? 0)) farthest = tile;
  }
  const traps = ground.filter((tile) => isTrap(tile) || isTrap(tile + exits.length));
  const gated = (position: Position): Gated => ({
    exits: withGatesShut(tiles, exits, position),
    ghostExits: withGatesShut(tiles, ghostExits, position),
  });
  const { ghostStarts, homes } = findHouses(tiles, fromStart, farthest);
  const { houseExits, outward } = openHouses(tiles, ground, homes);
  const fruitSpots = tilesWith(tiles, FRUIT).filter((tile) => isReached(fromStart, tile));
  const powerPellets = tilesWith(tiles, POWER_PELLET);
  const marked = tilesWith(tiles, SLOW);
  return {
    ...tiles,
    start,
    exits,
    looseExits,
    ghostExits,
    gated: [gated(0), gated(1)],
    gates,
    circuit,
    houseExits,
    fromStart,
    groundSize: ground.length,
    toStart: back,
    trap: traps.length > 0 ? cheapest(traps, (tile) => fromStart[tile] ?? 0) : undefined,
    outward,
    homes,
    homeward: flood(tiles, houseExits, homes, { inward: true }),
    ghostStarts,
    fruitSpots: fruitSpots.length ? fruitSpots : [start],
    powerPellets,
    pelletCount: tilesWith(tiles, PELLETS).length + powerPellets.length,
    slowTiles: new Set(marked.length ? marked : tunnelTiles(tiles, looseExits, fromStart)),
  };
}

/** Home is a start in a house; failing that, behind a door; failing that, any start. */
function findHouses(
  tiles: Tiles,
  fromStart: Distances,
  farthest: number,
): { ghostStarts: number[]; homes: number[] } {
  const isIndoors = (tile: number): boolean => !isReached(fromStart, tile);
  const marks = tilesWith(tiles, GHOSTS);
  const indoors = marks.filter(isIndoors);
  const behindDoors = tilesWith(tiles, DOOR)
    .flatMap((door) => WAYS.map((way) => nextTile(tiles, door, way)))
    .filter((tile) => isFloor(tiles, tile) && isIndoors(tile));
  const homes = [indoors, behindDoors, marks].find((places) => places.length) ?? [farthest];
  const ghostStarts = [...marks.filter((tile) => !isIndoors(tile)), ...indoors];
  return { ghostStarts: marks.length ? ghostStarts : homes, homes };
}

/** Exits through doors, and through the walls between a sealed-off home and the player's ground. */
function openHouses(
  tiles: Tiles,
  ground: readonly number[],
  homes: readonly number[],
): Pick<Maze, "houseExits" | "outward"> {
  const free = tilesWithout(tiles, WALL);
  const opened = (): Pick<Maze, "houseExits" | "outward"> => {
    const houseExits = exitsBetween(tiles, free);
    return { houseExits, outward: flood(tiles, houseExits, ground, { inward: true }) };
  };
  const byDoors = opened();
  const sealed = homes.filter((home) => !isReached(byDoors.outward, home));
  if (sealed.length === 0) return byDoors;
  const anywhere = exitsBetween(tiles, tilesWithout(tiles, ""));
  for (const tile of rimOf(tiles)) {
    for (const way of WAYS) {
      const isTunnel = isOpen(byDoors.houseExits, tile, way);
      if (crossesEdge(tiles, tile, way) && !isTunnel) closeWay(anywhere, tile, way);
    }
  }
  const passages = new Set<number>();
  const throughWalls = flood(tiles, anywhere, ground, { inward: true });
  for (let tile of sealed) {
    while (!passages.has(tile)) {
      passages.add(tile);
      free[tile] = 1;
      const way = wayDown(tiles, anywhere, throughWalls, tile);
      if (way !== undefined) tile = nextTile(tiles, tile, way);
    }
  }
  return opened();
}

/** The straight stretches, without side openings, that lead to an open edge. */
function tunnelTiles(tiles: Tiles, exits: Exits, fromStart: Distances): number[] {
  const found: number[] = [];
  for (const mouth of rimOf(tiles).filter((tile) => isReached(fromStart, tile))) {
    const out = WAYS.find((way) => isOpen(exits, mouth, way) && crossesEdge(tiles, mouth, way));
    if (out === undefined) continue;
    let tile = mouth;
    for (let depth = 0; depth < TUNNEL_LENGTH; depth++) {
      if (openWays(exits, tile).length !== 2 || !isOpen(exits, tile, opposite(out))) break;
      found.push(tile);
      tile = beside(tiles, tile, opposite(out));
    }
  }
  return found;
}

/** The place `count` tiles ahead, walls or not. It follows a tunnel, and else may lie outside. */
export function tileAhead(maze: Maze, from: number, way: Way, count: number): Point {
  let tile = from;
  let left = count;
  while (left > 0 && (!crossesEdge(maze, tile, way) || isOpen(maze.exits, tile, way))) {
    tile = beside(maze, tile, way);
    left--;
  }
  const { x, y } = pointOf(maze, tile);
  return { x: x + stepOf(way).x * left, y: y + stepOf(way).y * left };
}
