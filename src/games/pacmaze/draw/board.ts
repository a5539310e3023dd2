// The walls and the pellets that are in sight. They are painted when the view or the light moves,
// and after that an eaten pellet is only rubbed out.
import { cached } from "../../../graphics/cache.ts";
import { BLANK } from "../../../graphics/cell.ts";
import { BOLD } from "../../../graphics/color.ts";
import { blankFrame, copyFrame, type Frame, put } from "../../../graphics/frame.ts";
import type { Point } from "../../../graphics/geometry.ts";
import { NO_UPWARD_TURN } from "../rules/legend.ts";
import { isLit, reachAt, showsAllPellets } from "../rules/light.ts";
import { hasFallen, PELLET } from "../state.ts";
import { PELLET_COLOR } from "./art/themes.ts";
import { NARROW_SIZE, SMALL_SIZE, wallCell } from "./layout.ts";
import type { Board, Scene } from "./scene.ts";
import { drawBackdrop, type Shade } from "./walls.ts";

export const PULSE_TICKS = 18;
/** A pellet in the top, middle or bottom of a cell, at each sprite size from the narrow one. */
const PELLET_GLYPHS = ["···", "˙•.", "▀•▄", "▀▪▄", "▀■▄"];

/** `within` is how far down its cell the pellet lies, from 0 to 1. */
function pelletGlyph({ look, layout: { size } }: Scene, within: number): string {
  if (!look.unicode) return size > 3 ? "o" : ".";
  return PELLET_GLYPHS[Math.min(size, PELLET_GLYPHS.length) - 1]?.charAt(within * 4 - 1) ?? "";
}

/** A narrow tile has no room for a floor mark beside its pellet, so one glyph stands for both. */
function markedPellet({ maze }: Scene, tile: number): string | undefined {
  if (maze.slowTiles.has(tile)) return ",";
  return NO_UPWARD_TURN.includes(maze.glyphs.charAt(tile)) ? ";" : undefined;
}

function layPellets(frame: Frame, scene: Scene): Board["laid"] {
  const { state, maze, look, layout: { size, across }, viewport: { origin, scale } } = scene;
  const first = Math.max(0, Math.ceil(-origin.x / across));
  const end = Math.min(maze.width, (frame.width - origin.x) / across);
  const ink = size > SMALL_SIZE ? PELLET_COLOR | BOLD : PELLET_COLOR;
  const showsAll = showsAllPellets(state);
  const laid: Board["laid"] = [];
  for (let row = 0; row < maze.height; row++) {
    const middle = origin.y + row * scale.y;
    // A full stop sits low in its cell, so in ASCII a high pellet goes in the row above.
    const y = Math.floor(look.unicode ? middle : middle - 0.5);
    if (y < 0 || y >= frame.height) continue;
    const glyph = pelletGlyph(scene, middle % 1);
    for (let column = first; column < end; column++) {
      const tile = row * maze.width + column;
      if (state.pellets[tile] !== PELLET || !(showsAll || isLit(state, maze, tile))) continue;
      const x = Math.floor(origin.x + column * across);
      const at = y * frame.width + x;
      laid.push({ tile, at, under: frame.cells[at] ?? BLANK });
      put(frame, x, y, size === NARROW_SIZE ? markedPellet(scene, tile) ?? glyph : glyph, ink);
    }
  }
  return laid;
}

/** The part of the maze that is in sight, without its pellets. */
function backdropOf(scene: Scene, shade: Shade): Frame {
  const { maze, layout, look, outline, frame, viewport: { corner } } = scene;
  const { color, theme } = scene.state.level;
  const style = { color, theme, shade, look, outline };
  const paint = (old?: Frame): Frame =>
    drawBackdrop(blankFrame(old, frame), corner, maze, layout, style);
  return cached(scene.backdrops, [shade, corner.x, corner.y], paint);
}

function copyPool(frame: Frame, lit: Frame, lantern: Point, radius: number, scene: Scene): void {
  const { layout, viewport: { corner } } = scene;
  const half = Math.floor(layout.across / 2);
  for (let rows = -radius; rows <= radius; rows++) {
    const reach = reachAt(radius, rows);
    const from = wallCell(layout, { x: lantern.x - reach, y: lantern.y + rows });
    const to = wallCell(layout, { x: lantern.x + reach, y: lantern.y + rows + 1 });
    const left = Math.max(0, corner.x + from.x - half);
    const right = Math.min(frame.width, corner.x + to.x + half + 1);
    const bottom = Math.min(frame.height, corner.y + to.y);
    for (let y = Math.max(0, corner.y + from.y); y < bottom && left < right; y++) {
      const row = y * frame.width;
      frame.cells.set(lit.cells.subarray(row + left, row + right), row + left);
    }
  }
}

/** Without effects no light falls on the walls, since its rim costs more than all else that moves. */
function shadeOf({ state: { phase, phaseStart, tick, light }, look }: Scene): Shade {
  if (!look.effects) return light.wanted === null ? "lit" : "dark";
  const isBright = phase === "cheering" && Math.floor((tick - phaseStart) / PULSE_TICKS) % 2 === 1;
  return isBright ? "bright" : "lit";
}

function paintBoard(scene: Scene, shade: Shade, spare?: Frame): Board {
  const { state, look } = scene;
  const radius = look.effects ? state.light.radius : null;
  const frame = copyFrame(backdropOf(scene, radius === null ? shade : "dark"), spare);
  for (const eater of state.eaters) {
    if (radius === null || hasFallen(state, eater)) continue;
    copyPool(frame, backdropOf(scene, shade), eater.lantern, radius, scene);
  }
  return { frame, laid: layPellets(frame, scene), pelletsLeft: state.pelletsLeft };
}

export function boardOf(scene: Scene): Board {
  const { state, viewport: { corner } } = scene;
  const { pellets, pelletsLeft, light: { radius } } = state;
  const shade = shadeOf(scene);
  const inputs = [pellets, shade, corner.x, corner.y, radius, showsAllPellets(state)];
  for (const eater of state.eaters) {
    if (radius !== null && !hasFallen(state, eater)) inputs.push(eater.lantern.x, eater.lantern.y);
  }
  const board = cached(scene.board, inputs, (old) => paintBoard(scene, shade, old?.frame));
  // Pellets only ever leave their list, so its count says whether any have.
  if (board.pelletsLeft === pelletsLeft) return board;
  board.pelletsLeft = pelletsLeft;
  for (const { tile, at, under } of board.laid) {
    if (pellets[tile] !== PELLET) board.frame.cells[at] = under;
  }
  return board;
}
