// The walls, doors and wormholes that a plan leaves to chance.
import { DIRECTIONS, pointOf } from "../../../engine/grid.ts";
import { pick, randomInt, type Rng } from "../../../engine/rng.ts";
import { drawnSquares, edgeSquares, type Plan, squaresOf } from "./plan.ts";
import { around, beside, DOOR, FLOOR, squareAt, WALL, WORMHOLE } from "./room.ts";

const LONGEST_WALL = 4;
const TRIES_A_WALL = 6;

/** Removes up to `count` random items from `items`, and returns them. */
export function drawFrom(rng: Rng, items: number[], count: number): number[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }).flatMap(() => items.splice(randomInt(rng, 0, items.length - 1), 1));
}

/** Each dealt door is in a wall right across the room, so that it cannot be walked round. */
export function hangDoors(plan: Plan, tiles: string[], rng: Rng): void {
  if (plan.toDeal.doors === 0) return;
  const [side, way, length] = plan.width >= plan.height
    ? ["left", "right", plan.width] as const
    : ["up", "down", plan.height] as const;
  const stride = beside(plan, 0, way);
  const edge = edgeSquares(plan, side);
  const margin = plan.bordered ? 2 : 1;
  const drawn = new Set(drawnSquares(plan));
  const lines = Array.from({ length: length - 2 * margin }, (_, index) => index + margin);
  for (let left = plan.toDeal.doors; left > 0 && lines.length > 0;) {
    const [line = 0] = drawFrom(rng, lines, 1);
    const wall = edge.map((square) => square + line * stride);
    if (wall.some((square) => drawn.has(square))) continue;
    const spots = wall.filter((at) =>
      [at - stride, at, at + stride].every((near) => tiles[near] === FLOOR)
    );
    for (const door of drawFrom(rng, spots, 1)) {
      for (const square of wall) tiles[square] = square === door ? DOOR : WALL;
      left--;
    }
  }
}

/** Short walls that touch no other inner wall, even at a corner, so that they seal nothing off. */
export function buildWalls(plan: Plan, tiles: string[], rng: Rng): void {
  const kept = new Set(drawnSquares(plan).flatMap((square) => [square, ...around(plan, square)]));
  const edge = new Set(plan.bordered ? DIRECTIONS.flatMap((side) => edgeSquares(plan, side)) : []);
  const isClear = (square: number): boolean => {
    const { x, y } = pointOf(plan, square);
    const block = [-1, 0, 1].flatMap((dy) =>
      [-1, 0, 1].map((dx) => squareAt(plan, x + dx, y + dy))
    );
    return tiles[square] === FLOOR && !kept.has(square) &&
      block.every((near) => tiles[near] !== WALL || edge.has(near));
  };
  let left = plan.toDeal.walls;
  for (let tries = left * TRIES_A_WALL; tries > 0 && left > 0; tries--) {
    const way = pick(rng, DIRECTIONS);
    const length = Math.min(randomInt(rng, 2, LONGEST_WALL), plan.width - 3, plan.height - 3);
    const piece: number[] = [];
    let at = randomInt(rng, 0, tiles.length - 1);
    for (; piece.length < length && isClear(at); at = beside(plan, at, way)) piece.push(at);
    for (const square of piece) tiles[square] = WALL;
    if (piece.length > 0) left--;
  }
}

/** Every wormhole keeps plain floor beside it, so that nobody is stranded on one. */
export function digWormholes(plan: Plan, tiles: string[], rng: Rng): number[] {
  if (plan.toDeal.wormholes === 0) return plan.wormholes;
  const kept = new Set([
    ...drawnSquares(plan),
    ...plan.exits.flatMap((exit) => around(plan, exit)),
  ]);
  const spots = squaresOf(plan, FLOOR).filter((at) => tiles[at] === FLOOR && !kept.has(at));
  const holes = [...plan.wormholes];
  while (holes.length < plan.wormholes.length + plan.toDeal.wormholes) {
    const [spot] = drawFrom(rng, spots, 1);
    if (spot === undefined) break;
    const near = around(plan, spot).map((square) => tiles[square]);
    if (near.includes(WORMHOLE) || !near.includes(FLOOR)) continue;
    tiles[spot] = WORMHOLE;
    holes.push(spot);
  }
  return holes;
}
