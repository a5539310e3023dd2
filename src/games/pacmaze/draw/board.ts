// The walls, the pellets and all else that lies still.
import { pointOf } from "../../../engine/grid.ts";
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color } from "../../../graphics/color.ts";
import { blankFrame, type Frame, paste, put } from "../../../graphics/frame.ts";
import { drawAt, poseAt } from "../../../graphics/sprite.ts";
import { toArea, toCell } from "../../../graphics/viewport.ts";
import { PELLET, POWER } from "../state.ts";
import { SMALLEST_SIZE } from "./layout.ts";
import type { Scene } from "./scene.ts";
import { drawBackdrop } from "./walls.ts";

const PULSE_TICKS = 18;
/** A pellet in the top, middle or bottom of a cell, at each sprite size from the smallest. */
const PELLET_GLYPHS = ["˙•.", "▀•▄", "▀▪▄", "▀■▄"];

function drawPellets(frame: Frame, { state, maze, look, layout, viewport }: Scene): void {
  const { corner } = viewport;
  const glyphs = PELLET_GLYPHS[Math.min(layout.size - SMALLEST_SIZE, PELLET_GLYPHS.length - 1)] ??
    "";
  const first = Math.max(0, Math.floor((-corner.x - layout.left) / layout.across));
  const end = Math.min(maze.width, first + frame.width / layout.across + 1);
  const ink = layout.size > SMALLEST_SIZE ? Color.tan | BOLD : Color.tan;
  for (let row = 0; row < maze.height; row++) {
    const spot = toArea(viewport, { x: 0, y: row });
    // A full stop sits low in its cell, so in ASCII a high pellet goes in the row above.
    const y = spot.y - (look.unicode ? 0 : 0.5);
    if (y < 0 || y >= frame.height) continue;
    const glyph = look.unicode ? glyphs.charAt((spot.y % 1) * 4 - 1) : layout.size > 3 ? "o" : ".";
    for (let column = first; column < end; column++) {
      if (state.pellets[row * maze.width + column] !== PELLET) continue;
      put(frame, spot.x + column * layout.across, y, glyph, ink);
    }
  }
}

function paintBoard(scene: Scene, lit: boolean, spare?: Frame): Frame {
  const { maze, layout, look, outline, state: { level: { color } }, viewport: { corner } } = scene;
  const { width, height } = scene.frame;
  // The part of the maze that is in sight.
  const size = { width: Math.min(width, layout.width), height: Math.min(height, layout.height) };
  const from = { x: Math.min(0, corner.x), y: Math.min(0, corner.y) };
  const paint = (old?: Frame): Frame =>
    drawBackdrop(blankFrame(old, size), from, maze, layout, { color, lit, look, outline });
  const board = blankFrame(spare, scene.frame);
  const backdrop = cached(scene.backdrops, [lit, from.x, from.y], paint);
  paste(board, backdrop, corner.x - from.x, corner.y - from.y);
  drawPellets(board, scene);
  return board;
}

export function drawBoard(scene: Scene): void {
  const { pellets, pelletsLeft, phase, phaseStart, tick } = scene.state;
  const { x, y } = scene.viewport.corner;
  const lit = phase === "cheering" && scene.look.effects &&
    Math.floor((tick - phaseStart) / PULSE_TICKS) % 2 === 1;
  // Pellets only ever leave their list, so its count says which are left.
  const inputs = [pellets, pelletsLeft, lit, x, y];
  paste(scene.frame, cached(scene.board, inputs, (spare) => paintBoard(scene, lit, spare)), 0, 0);
}

export function drawThings(scene: Scene): void {
  const { state, maze, sprites, frame, viewport } = scene;
  const pulse = scene.look.effects ? state.tick : 0;
  for (const tile of maze.powerPellets) {
    if (state.pellets[tile] !== POWER) continue;
    drawAt(frame, viewport, poseAt(sprites.power, pulse, PULSE_TICKS), pointOf(maze, tile));
  }
  for (const tile of scene.teleports) {
    const { x, y } = toCell(viewport, pointOf(maze, tile));
    drawAt(frame, viewport, poseAt(sprites.teleport, pulse, PULSE_TICKS), pointOf(maze, tile));
    put(frame, x, y, maze.glyphs.charAt(tile), Color.white | BOLD);
  }
  if (state.fruit) drawAt(frame, viewport, scene.fruit, pointOf(maze, state.fruit.tile));
}
