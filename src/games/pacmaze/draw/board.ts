// The walls, the pellets and all else that lies still.
import { pointOf } from "../../../engine/grid.ts";
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color } from "../../../graphics/color.ts";
import { blankFrame, cellAt, type Frame, paste, put } from "../../../graphics/frame.ts";
import type { Point } from "../../../graphics/geometry.ts";
import { blink, drawAt, poseAt } from "../../../graphics/sprite.ts";
import { toArea, toCell } from "../../../graphics/viewport.ts";
import { isShut } from "../rules/circuit.ts";
import { TELEPORTS } from "../rules/legend.ts";
import { reachAt, showsPellet } from "../rules/light.ts";
import { hasFallen, PELLET, POWER, type State } from "../state.ts";
import { SMALLEST_SIZE, wallCell } from "./layout.ts";
import type { Scene } from "./scene.ts";
import { drawBackdrop, isUprightBar, type Shade } from "./walls.ts";

const PULSE_TICKS = 18;
const PAD_LETTERS = "abcdefghi";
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
      const tile = row * maze.width + column;
      if (state.pellets[tile] !== PELLET || !showsPellet(state, maze, tile)) continue;
      put(frame, spot.x + column * layout.across, y, glyph, ink);
    }
  }
}

/** The part of the maze that is in sight, without its pellets. */
function backdropOf(scene: Scene, shade: Shade, from: Point): Frame {
  const { maze, layout, look, outline, frame, state: { level: { color, theme } } } = scene;
  const size = {
    width: Math.min(frame.width, layout.width),
    height: Math.min(frame.height, layout.height),
  };
  const style = { color, theme, shade, look, outline };
  const paint = (old?: Frame): Frame =>
    drawBackdrop(blankFrame(old, size), from, maze, layout, style);
  return cached(scene.backdrops, [shade, from.x, from.y], paint);
}

/** Copies the pool of light from a backdrop whose corner goes at `at`. */
function pastePool(
  board: Frame,
  lit: Frame,
  at: Point,
  lantern: Point,
  radius: number,
  scene: Scene,
): void {
  const { layout, viewport: { corner } } = scene;
  const half = Math.floor(layout.across / 2);
  for (let rows = -radius; rows <= radius; rows++) {
    const reach = reachAt(radius, rows);
    const from = wallCell(layout, { x: lantern.x - reach, y: lantern.y + rows });
    const to = wallCell(layout, { x: lantern.x + reach, y: lantern.y + rows + 1 });
    const left = Math.max(at.x, corner.x + from.x - half);
    const right = Math.min(at.x + lit.width, corner.x + to.x + half + 1);
    const bottom = Math.min(at.y + lit.height, corner.y + to.y);
    for (let y = Math.max(at.y, corner.y + from.y); y < bottom; y++) {
      for (let x = left; x < right; x++) {
        board.cells[y * board.width + x] = cellAt(lit, x - at.x, y - at.y);
      }
    }
  }
}

function lanternsOf(state: State): Point[] {
  return state.eaters.filter((eater) => !hasFallen(state, eater)).map(({ lantern }) => lantern);
}

function paintWalls(scene: Scene, shade: Shade, spare?: Frame): Frame {
  const { viewport: { corner }, state: { light: { radius } } } = scene;
  const from = { x: Math.min(0, corner.x), y: Math.min(0, corner.y) };
  const at = { x: corner.x - from.x, y: corner.y - from.y };
  const board = blankFrame(spare, scene.frame);
  paste(board, backdropOf(scene, radius === null ? shade : "dark", from), at.x, at.y);
  if (radius === null) return board;
  for (const lantern of lanternsOf(scene.state)) {
    pastePool(board, backdropOf(scene, shade, from), at, lantern, radius, scene);
  }
  return board;
}

export function drawBoard(scene: Scene): void {
  const { pellets, pelletsLeft, phase, phaseStart, tick, light } = scene.state;
  const { x, y } = scene.viewport.corner;
  const isBright = phase === "cheering" && scene.look.effects &&
    Math.floor((tick - phaseStart) / PULSE_TICKS) % 2 === 1;
  const pool = light.radius === null
    ? []
    : [light.radius, ...lanternsOf(scene.state).flatMap(({ x, y }) => [x, y])];
  // Pellets only ever leave their list, so its count says which are left.
  const board = cached(scene.board, [pellets, pelletsLeft, isBright, x, y, ...pool], (spare) => {
    const painted = paintWalls(scene, isBright ? "bright" : "lit", spare);
    drawPellets(painted, scene);
    return painted;
  });
  paste(scene.frame, board, 0, 0);
}

/** Gates and switches show in the dark too, since they decide where one can go. */
function drawGates({ state, maze, own, fittings, switches, frame, viewport }: Scene): void {
  const { position, flipAt, clock } = state;
  const giveWay = state.eaters.some(({ trapped, seat }) =>
    trapped && (own.length === 0 || own.includes(seat))
  );
  const isWarning = flipAt !== null && blink(flipAt - clock);
  for (const tile of maze.gates) {
    const isBarred = isShut(maze, tile, position) && !giveWay;
    const gate = isUprightBar(maze, tile) ? fittings.uprightGate : fittings.levelGate;
    const [steady, warning] = isBarred ? [gate.shut, gate.opening] : [gate.open, gate.shutting];
    drawAt(frame, viewport, isWarning ? warning : steady, pointOf(maze, tile));
  }
  for (const tile of switches) {
    drawAt(frame, viewport, fittings.switches[position], pointOf(maze, tile));
  }
}

export function drawThings(scene: Scene): void {
  const { state, maze, sprites, frame, viewport } = scene;
  drawGates(scene);
  const pulse = scene.look.effects ? state.tick : 0;
  for (const tile of maze.powerPellets) {
    if (state.pellets[tile] !== POWER) continue;
    drawAt(frame, viewport, poseAt(sprites.power, pulse, PULSE_TICKS), pointOf(maze, tile));
  }
  for (const tile of scene.teleports) {
    const { x, y } = toCell(viewport, pointOf(maze, tile));
    drawAt(frame, viewport, poseAt(sprites.teleport, pulse, PULSE_TICKS), pointOf(maze, tile));
    // Where several play, a digit means a seat.
    const digit = maze.glyphs.charAt(tile);
    const mark = state.seats.length > 1 ? PAD_LETTERS.charAt(TELEPORTS.indexOf(digit)) : digit;
    put(frame, x, y, mark, Color.white | BOLD);
  }
  if (state.fruit) drawAt(frame, viewport, scene.fruit, pointOf(maze, state.fruit.tile));
}
