// Puts the player, the ghosts and the fruit on a board whose grid does not mark them.
import { pointOf, UNREACHED } from "../../engine/grid.ts";
import type { Point } from "../../graphics/geometry.ts";
import {
  around,
  behindDoors,
  type Board,
  cellsWith,
  cheapest,
  DOOR,
  FLOOR,
  floorPatches,
  glyphAt,
  isEdible,
  isFloor,
  mainGround,
  POWER_PELLET,
  setGlyph,
  TELEPORTS,
  USUAL_GHOSTS,
  walksFrom,
} from "./board.ts";

/** How far below the door the player starts, as a share of the maze's height. */
const BELOW_DOOR = 0.35;
/** Steps between the player and ghosts that have no house. */
const ELBOW_ROOM = 10;
/** A start moves this many cells to spare a pellet. */
const DETOUR = 2;

function distance(board: Board, at: number, to: Point): number {
  const { x, y } = pointOf(board, at);
  return Math.abs(x - to.x) + Math.abs(y - to.y);
}

function isFree(board: Board, at: number): boolean {
  return isFloor(board, at) && !`PGF${TELEPORTS}`.includes(glyphAt(board, at));
}

function nearest(board: Board, cells: Iterable<number>, to: Point, detour = 0): number | undefined {
  const cost = (at: number): number => {
    const glyph = glyphAt(board, at);
    return distance(board, at, to) + detour * (glyph === POWER_PELLET ? 100 : +isEdible(glyph));
  };
  return cheapest([...cells].filter((at) => isFree(board, at)), cost);
}

/** A cell holds one glyph, so a pellet under a start moves to the nearest bare floor. */
function mark(board: Board, at: number, glyph: string): void {
  const under = glyphAt(board, at);
  setGlyph(board, at, glyph);
  if (!isEdible(under)) return;
  const walks = walksFrom(board, at);
  const aside = cheapest(bareFloor(board, walks), (cell) => walks[cell] ?? 0);
  if (aside !== undefined) setGlyph(board, aside, under);
}

function centreOf({ width, height }: Board): Point {
  return { x: (width - 1) / 2, y: (height - 1) / 2 };
}

function isInside({ width, height }: Board, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** The cell at `point`, if a player who starts there has anything to eat. */
export function usableStart(board: Board, point: Point): number | undefined {
  const at = point.y * board.width + point.x;
  if (!isInside(board, point) || !isFree(board, at)) return undefined;
  const hasFood = walksFrom(board, at)
    .some((steps, cell) => steps > 0 && isEdible(glyphAt(board, cell)));
  return hasFood ? at : undefined;
}

/** Among the pellets: near `wanted`, or else some way below the door. */
export function chooseStart(board: Board, wanted?: Point): number | undefined {
  const doors = cellsWith(board, DOOR);
  const door = doors[doors.length >> 1];
  const { x, y } = door === undefined ? centreOf(board) : pointOf(board, door);
  const target = wanted ?? { x, y: y + Math.round(board.height * BELOW_DOOR) };
  const paths = [...mainGround(board)].filter((at) =>
    [at, ...around(board, at)].some((cell) => isEdible(glyphAt(board, cell)))
  );
  return nearest(board, paths, target, DETOUR);
}

export function markPlayer(board: Board, at: number): void {
  mark(board, at, "P");
}

function groundOf(walks: readonly number[]): number[] {
  return [...walks.keys()].filter((at) => walks[at] !== UNREACHED);
}

function bareFloor(board: Board, walks: readonly number[]): number[] {
  return groundOf(walks).filter((at) => glyphAt(board, at) === FLOOR);
}

function chooseLair(board: Board, walks: readonly number[]): number | undefined {
  const indoors = behindDoors(board, (at) => walks[at] !== UNREACHED);
  if (indoors.length) return nearest(board, indoors, centreOf(board));
  const ground = groundOf(walks).filter((at) => isFree(board, at));
  const room = Math.min(ELBOW_ROOM, ground.reduce((most, at) => Math.max(most, walks[at] ?? 0), 0));
  return nearest(board, ground.filter((at) => (walks[at] ?? 0) >= room), centreOf(board), DETOUR);
}

/** In a house the ghosts wait side by side. In the open they set off from one cell in turn. */
export function markGhosts(
  board: Board,
  walks: readonly number[],
  count: number,
  wanted?: Point,
): number | undefined {
  const lair = wanted && isInside(board, wanted)
    ? nearest(board, board.cells.keys(), wanted)
    : chooseLair(board, walks);
  if (lair === undefined) return undefined;
  if (walks[lair] !== UNREACHED) {
    mark(board, lair, "G");
    return lair;
  }
  const house = [...floorPatches(board).find((patch) => patch.has(lair)) ?? []];
  const { x, y } = pointOf(board, lair);
  const rowLength = (row: number): number =>
    house.filter((at) => pointOf(board, at).y === row).length;
  // The cell behind a door may be only a passage.
  const row = [y, y + 1, y - 1].find((each) => rowLength(each) >= USUAL_GHOSTS) ?? y;
  const cost = (at: number): number =>
    distance(board, at, { x, y: row }) + USUAL_GHOSTS * +(pointOf(board, at).y !== row);
  house.filter((at) => isFree(board, at)).sort((a, b) => cost(a) - cost(b))
    .slice(0, Math.min(count, USUAL_GHOSTS)).forEach((at) => setGlyph(board, at, "G"));
  return lair;
}

/** Left out where that would cost a pellet, since fruit can also appear at the player's start. */
export function markFruit(board: Board, walks: readonly number[], wanted: Point): void {
  const spot = nearest(board, bareFloor(board, walks), wanted);
  if (spot !== undefined && distance(board, spot, wanted) <= DETOUR) setGlyph(board, spot, "F");
}
