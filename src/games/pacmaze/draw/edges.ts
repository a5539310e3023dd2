// Signs at the edge of a window that scrolls, toward what lies beyond it.
import { pointOf } from "../../../engine/grid.ts";
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color, INVERSE, type Look } from "../../../graphics/color.ts";
import { type Frame, put, writeLabel } from "../../../graphics/frame.ts";
import { clamp, type Point, type Size } from "../../../graphics/geometry.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { showsAllPellets } from "../rules/light.ts";
import { EAST, NORTH, SOUTH, type Way, WAYS, WEST } from "../rules/tiles.ts";
import { type Ghost, isFlashing, isSolid, NO_PELLET, PELLET, POWER } from "../state.ts";
import { PELLET_COLOR } from "./art/themes.ts";
import type { Scene } from "./scene.ts";

const HOLLOW_POINTERS = "△◁▽▷";
/** No more pellets than this are worth a sign. */
const LAST_PELLETS = 30;

export function pointerTo(way: Way, { unicode }: Look): string {
  return (unicode ? "▲◀▼▶" : "^<v>").charAt(way);
}

/** The edge that a cell lies farthest beyond. Undefined for one in sight. */
export function edgeToward({ width, height }: Size, { x, y }: Point): Way | undefined {
  if (x >= 0 && y >= 0 && x < width && y < height) return undefined;
  // A row is as long as two columns.
  if (2 * Math.max(-y, y - height) >= Math.max(-x, x - width)) return y < 0 ? NORTH : SOUTH;
  return x < 0 ? WEST : EAST;
}

export function markGhost({ frame, look, state, palette }: Scene, ghost: Ghost, cell: Point): void {
  const edge = edgeToward(frame, cell);
  if (edge === undefined || !isSolid(ghost) || ghost.mode === "waiting") return;
  // Danger is a solid shape: a filled triangle, or a filled cell.
  const isHollow = look.unicode && ghost.frightened;
  const pointer = isHollow ? HOLLOW_POINTERS.charAt(edge) : pointerTo(edge, look);
  const scared = isFlashing(state) ? Color.white : palette.frightened;
  const solid = look.unicode ? BOLD : INVERSE;
  const ink = ghost.frightened ? scared | BOLD : palette.ghosts[ghost.personality] | solid;
  put(frame, clamp(cell.x, 0, frame.width - 1), clamp(cell.y, 0, frame.height - 1), pointer, ink);
}

/** A maze can have tens of thousands of tiles, so they are searched once for all the last pellets. */
function lastPellets({ state: { pellets }, lastPellets }: Scene): number[] {
  const search = (): number[] =>
    [POWER, PELLET].flatMap((kind) => {
      const tiles: number[] = [];
      for (let tile = pellets.indexOf(kind); tile >= 0; tile = pellets.indexOf(kind, tile + 1)) {
        tiles.push(tile);
      }
      return tiles;
    });
  return cached(lastPellets, [pellets], search).filter((tile) => pellets[tile] !== NO_PELLET);
}

/** One sign an edge, with the number of pellets beyond it. */
export function markLastPellets(frame: Frame, scene: Scene): void {
  const { state, maze, look, layout, viewport } = scene;
  const isWhole = layout.width <= frame.width && layout.height <= frame.height;
  if (isWhole || state.pelletsLeft > LAST_PELLETS || !showsAllPellets(state)) return;
  const cells = lastPellets(scene).map((tile) => toCell(viewport, pointOf(maze, tile)));
  for (const edge of WAYS) {
    const beyond = cells.filter((cell) => edgeToward(frame, cell) === edge);
    const first = beyond[0];
    if (!first) continue;
    const sign = `${pointerTo(edge, look)} ${beyond.length} left`;
    writeLabel(frame, first.x, clamp(first.y, 0, frame.height - 1), sign, PELLET_COLOR | BOLD);
  }
}
