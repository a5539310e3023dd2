// All that lies still on the board: gates, switches, power pellets, teleports and fruit. The picture
// of it is kept, so that most frames begin with one copy.
import { pointOf } from "../../../engine/grid.ts";
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color } from "../../../graphics/color.ts";
import { copyFrame, type Frame, put } from "../../../graphics/frame.ts";
import { blink, drawAt, poseAt } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { isShut } from "../rules/circuit.ts";
import { TELEPORTS } from "../rules/legend.ts";
import { POWER } from "../state.ts";
import { boardOf, PULSE_TICKS } from "./board.ts";
import { markLastPellets } from "./edges.ts";
import { NARROW_SIZE } from "./layout.ts";
import type { Scene } from "./scene.ts";
import { isUprightBar } from "./walls.ts";

const PAD_LETTERS = "abcdefghi";

function gatesGiveWay({ state, own }: Scene): boolean {
  for (const { trapped, seat } of state.eaters) {
    if (trapped && (own.length === 0 || own.includes(seat))) return true;
  }
  return false;
}

/** Gates and switches show in the dark too, since they decide where one can go. */
function drawGates(frame: Frame, scene: Scene, giveWay: boolean, isWarning: boolean): void {
  const { state: { position }, maze, fittings, switches, viewport } = scene;
  for (const tile of maze.gates) {
    const isBarred = isShut(maze, tile, position) && !giveWay;
    const gate = isUprightBar(maze, tile) ? fittings.uprightGate : fittings.levelGate;
    const steady = isBarred ? gate.shut : gate.open;
    const warning = isBarred ? gate.opening : gate.shutting;
    drawAt(frame, viewport, isWarning ? warning : steady, pointOf(maze, tile));
  }
  for (const tile of switches) {
    drawAt(frame, viewport, fittings.switches[position], pointOf(maze, tile));
  }
}

function drawThings(frame: Frame, scene: Scene, pulse: number): void {
  const { state, maze, sprites, layout, viewport } = scene;
  for (const tile of maze.powerPellets) {
    if (state.pellets[tile] !== POWER) continue;
    drawAt(frame, viewport, poseAt(sprites.power, pulse, 1), pointOf(maze, tile));
  }
  const ink = layout.size === NARROW_SIZE ? Color.magenta : Color.white;
  for (const tile of scene.teleports) {
    const place = pointOf(maze, tile);
    const { x, y } = toCell(viewport, place);
    drawAt(frame, viewport, poseAt(sprites.teleport, pulse, 1), place);
    // Where several play, a digit means a seat.
    const digit = maze.glyphs.charAt(tile);
    const mark = state.seats.length > 1 ? PAD_LETTERS.charAt(TELEPORTS.indexOf(digit)) : digit;
    put(frame, x, y, mark, ink | BOLD);
  }
  if (state.fruit) drawAt(frame, viewport, scene.fruit, pointOf(maze, state.fruit.tile));
}

export function drawStill(scene: Scene): void {
  const { position, flipAt, clock, tick, fruit, pelletsLeft } = scene.state;
  const board = boardOf(scene);
  const pulse = scene.look.effects ? Math.floor(tick / PULSE_TICKS) : 0;
  const giveWay = gatesGiveWay(scene);
  const isWarning = flipAt !== null && blink(flipAt - clock);
  const inputs = [board, pelletsLeft, pulse, position, giveWay, isWarning, fruit?.tile];
  const still = cached(scene.still, inputs, (spare) => {
    const frame = copyFrame(board.frame, spare);
    markLastPellets(frame, scene);
    drawGates(frame, scene, giveWay, isWarning);
    drawThings(frame, scene, pulse);
    return frame;
  });
  scene.frame.cells.set(still.cells);
}
