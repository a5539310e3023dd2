// The pellets of a rush's maze. Each half has one winding trail, which can be eaten in one go, and
// which ends where its mirror image begins.
import { pick, type Rng, shuffled } from "../../engine/rng.ts";
import { POWER_PELLET } from "./rules/legend.ts";
import { beside, cheapest, flood, isFloor, readTiles, type Tiles, WAYS } from "./rules/tiles.ts";

/** Random walks, of which the one nearest to the wanted length is kept. */
const TRIES = 8;
/** Steps from the trail to the power pellet beside it. */
const DETOUR = 3;
const PELLET = ".";
/** A search may step into a wall, as long as it never steps out of one. */
const EVERY_WAY = 0b1111;

/** A way from one tile to another that never meets itself. */
function wander(
  rng: Rng,
  tiles: Tiles,
  lanes: ReadonlySet<number>,
  from: number,
  to: number,
): number[] {
  const path = [from];
  const seen = new Set(path);
  for (let tile = path.at(-1); tile !== undefined && tile !== to; tile = path.at(-1)) {
    const here = tile;
    const onward = WAYS.map((way) => beside(tiles, here, way))
      .filter((next) => lanes.has(next) && !seen.has(next));
    if (onward.length === 0) path.pop();
    else {
      const next = pick(rng, onward);
      seen.add(next);
      path.push(next);
    }
  }
  return path;
}

/**
 * Takes a mirrored maze of odd width, and leaves about `length` pellets in each half. One power
 * pellet lies on the trail, and one a few steps off it, for the player to choose the moment.
 */
export function withTrails(rng: Rng, rows: readonly string[], length: number): string[] {
  const tiles = readTiles(rows);
  const { width, glyphs } = tiles;
  const middle = (width - 1) / 2;
  const isPellet = (tile: number): boolean => (PELLET + POWER_PELLET).includes(glyphs.charAt(tile));
  const left = [...tiles.landings.keys()].filter((tile) =>
    tile % width <= middle && isFloor(tiles, tile)
  );
  const crossings = left.filter((tile) => tile % width === middle);
  const lanes = new Set(left);
  const walks = Array.from(
    { length: TRIES },
    () => wander(rng, tiles, lanes, crossings[0] ?? 0, crossings.at(-1) ?? 0).filter(isPellet),
  );
  const trail = cheapest(walks, (walk) => Math.abs(walk.length - length));
  const exits = new Uint8Array(glyphs.length);
  for (const tile of left) exits[tile] = EVERY_WAY;
  const offTrail = flood(tiles, exits, trail);
  const aside = cheapest(
    shuffled(rng, left.filter((tile) => isPellet(tile) && tile % width < middle - DETOUR)),
    (tile) => Math.abs((offTrail[tile] ?? 0) - DETOUR),
  );
  const powers = [aside, trail[Math.floor(trail.length / 2)]];
  const eaten = new Set(trail);
  return rows.map((row, y) =>
    [...row].map((glyph, x) => {
      const tile = y * width + Math.min(x, width - 1 - x);
      if (glyph !== PELLET && glyph !== POWER_PELLET) return glyph;
      return powers.includes(tile) ? POWER_PELLET : eaten.has(tile) ? PELLET : " ";
    }).join("")
  );
}
