// Where figures start that the level has no mark for.
import { pick, type Rng } from "../../../engine/rng.ts";
import type { Tuning } from "../tuning.ts";
import { FRUIT, NO_UPWARD_TURN, PELLETS, PLAYER, SLOW } from "./legend.ts";
import type { Maze } from "./maze.ts";
import { cheapest, flood, isReached, tilesApart } from "./tiles.ts";

const PLAIN_GROUND = PLAYER + FRUIT + PELLETS + SLOW + NO_UPWARD_TURN + " ";

/** Plain tiles with a way from the start and back while the gates are as drawn, nearest first. */
function plainTiles({ circuit, start, glyphs }: Maze): number[] {
  const back = flood(circuit, circuit.exits, [start], { inward: true });
  const found: number[] = [];
  flood(circuit, circuit.exits, [start], {
    until(spot: number): boolean {
      const glyph = glyphs[spot];
      if (glyph && PLAIN_GROUND.includes(glyph) && isReached(back, spot)) found.push(spot);
      return false;
    },
  });
  return found;
}

/** The start, and the nearest tiles that are `gap` apart. In a cramped maze they share the start. */
export function startsAround(maze: Maze, count: number, gap: number): number[] {
  const starts = [maze.start];
  const candidates = count > 1 ? plainTiles(maze) : [];
  const isClear = (tile: number): boolean =>
    starts.every((taken) => tilesApart(maze, taken, tile) >= gap);
  while (starts.length < count) starts.push(candidates.find(isClear) ?? maze.start);
  return starts;
}

export function startsNear(maze: Maze, tiles: readonly number[]): number[] {
  const candidates = plainTiles(maze);
  return tiles.map((wanted) => cheapest(candidates, (tile) => tilesApart(maze, tile, wanted)));
}

/** Tiles that lie so many steps from the start, or as far as there is, and far from each other. */
export function postsAround(
  maze: Maze,
  rng: Rng,
  count: number,
  { least, most }: Tuning["versus"]["postSteps"],
): number[] {
  const stepsTo = (tile: number): number => maze.fromStart[tile] ?? 0;
  const within = plainTiles(maze).filter((tile) => stepsTo(tile) <= most);
  const far = within.filter((tile) => stepsTo(tile) >= least);
  const places = far.length >= count ? far : within.slice(-count);
  const posts = [pick(rng, places)];
  const roomAt = (tile: number): number =>
    Math.min(...posts.map((post) => tilesApart(maze, post, tile)));
  while (posts.length < count) posts.push(cheapest(places, (tile) => -roomAt(tile)));
  return posts;
}
