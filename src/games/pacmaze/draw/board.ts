// The walls and the pellets, which most frames share with the one before.
import { BOLD, Color } from "../../../graphics/color.ts";
import { createFrame, paste, put } from "../../../graphics/frame.ts";
import { PELLET } from "../state.ts";
import { SMALLEST_SIZE, spotOf } from "./scale.ts";
import type { Scene } from "./scene.ts";

export const PULSE_TICKS = 18;
/** A pellet in the top, middle or bottom of a cell, at each sprite size from the smallest. */
const PELLET_GLYPHS = ["˙•.", "▀•▄", "▀▪▄", "▀■▄"];

function drawPellets({ state, maze, frame, look, scale, camera }: Scene): void {
  const glyphs = PELLET_GLYPHS[Math.min(scale.size - SMALLEST_SIZE, PELLET_GLYPHS.length - 1)] ??
    "";
  const first = Math.max(0, Math.floor((-camera.x - scale.left) / scale.across));
  const end = Math.min(maze.width, first + frame.width / scale.across + 1);
  const ink = scale.size > SMALLEST_SIZE ? Color.tan | BOLD : Color.tan;
  for (let row = 0; row < maze.height; row++) {
    const spot = spotOf(scale, { x: 0, y: row });
    // A full stop sits low in its cell, so in ASCII a high pellet goes in the row above.
    const y = camera.y + spot.y - (look.unicode ? 0 : 0.5);
    if (y < 0 || y >= frame.height) continue;
    const glyph = look.unicode ? glyphs.charAt((spot.y % 1) * 4 - 1) : scale.size > 3 ? "o" : ".";
    for (let column = first; column < end; column++) {
      if (state.pellets[row * maze.width + column] !== PELLET) continue;
      put(frame, camera.x + spot.x + column * scale.across, y, glyph, ink);
    }
  }
}

export function drawBoard(scene: Scene): void {
  const { board, camera, frame, look, state: { pelletsLeft, phase, phaseStart, tick } } = scene;
  const isLit = phase === "cheering" && look.effects &&
    Math.floor((tick - phaseStart) / PULSE_TICKS) % 2 === 1;
  const backdrop = isLit ? scene.litBackdrop() : scene.backdrop;
  const isCurrent = board?.backdrop === backdrop && board.pelletsLeft === pelletsLeft &&
    board.camera.x === camera.x && board.camera.y === camera.y;
  if (isCurrent) return paste(frame, board.picture, 0, 0);
  paste(frame, backdrop, camera.x, camera.y);
  drawPellets(scene);
  const picture = board?.picture ?? createFrame(frame);
  paste(picture, frame, 0, 0);
  scene.board = { picture, backdrop, camera: { ...camera }, pelletsLeft };
}
