// Whose figure is whose, and the words beside them.
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { put, write, writeLabel } from "../../../graphics/frame.ts";
import { clamp, type Point } from "../../../graphics/geometry.ts";
import { seatColor, seatDigit } from "../../../graphics/seats.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { hasFallen, isDown, isExposed, isGhost, type Runner, runnerOf } from "../state.ts";
import { NARROW_SIZE, SMALL_SIZE } from "./layout.ts";
import { type Scene, shownPlace } from "./scene.ts";

/** A seat's digit on its figure, or at the edge of the window if that is beyond it. */
export function drawDigit(scene: Scene, { seat }: Runner, { x, y }: Point, isFaded = false): void {
  const { frame, state, look, layout: { size } } = scene;
  const glyph = state.seats.length > 1 ? seatDigit(seat) : "@";
  const [column, row] = [clamp(x, 0, frame.width - 1), clamp(y, 0, frame.height - 1)];
  // Large ASCII figures are full of inverse glyphs already, and a narrow one fades by losing that.
  const isThin = size === NARROW_SIZE ? isFaded : size > SMALL_SIZE && !look.unicode;
  const style = isThin ? BOLD : INVERSE;
  put(frame, column, row, glyph, seatColor(seat) | style, Color.black);
}

/** The cell over a figure, or under one at the top of the window. */
function cellOver(scene: Scene, runner: Runner): Point & { isUnder: boolean } {
  const { x, y } = toCell(scene.viewport, shownPlace(scene, runner));
  const half = scene.layout.down / 2;
  return { x, y: y < half ? y + half : y - half, isUnder: y < half };
}

function announce(scene: Scene, runner: Runner, text: string, style = BOLD): void {
  const { x, y } = cellOver(scene, runner);
  writeLabel(scene.frame, x, y, ` ${text} `, seatColor(runner.seat) | style);
}

/** They go under the figures, so that none hides a ghost. */
export function drawOwnMarks(scene: Scene): void {
  const { state, own, look, frame } = scene;
  const isAlone = state.seats.length === 1;
  if (isAlone && !state.refills) return;
  for (const seat of own) {
    const runner = runnerOf(state, seat);
    if (!isGhost(runner) && hasFallen(state, runner)) continue;
    if (!isGhost(runner) && !isExposed(state, runner) && !isDown(runner)) {
      const isNewMaze = isAlone && runner.upAt === 0;
      announce(scene, runner, isNewMaze ? "GO!" : isAlone ? "SAFE" : nameOf(scene, seat), INVERSE);
    } else if (!isAlone) {
      const { x, y, isUnder } = cellOver(scene, runner);
      const mark = (look.unicode ? "▼▲" : "V^").charAt(Number(isUnder));
      const text = scene.layout.size > SMALL_SIZE ? mark + seatDigit(seat) + mark : mark;
      write(frame, x - (text.length >> 1), y, text, seatColor(seat) | BOLD, Color.black);
    }
  }
}

function nameOf({ own }: Scene, seat: number): string {
  return own.length === 1 ? "YOU" : `P${seatDigit(seat)}`;
}

/** What is said while play stands still. */
export function drawCalls(scene: Scene): void {
  const { state, own } = scene;
  const { phase, eaters, versus } = state;
  const eater = eaters.find(({ seat, downAt }) => own.includes(seat) && downAt === null) ??
    eaters.find(({ downAt }) => downAt === null) ?? eaters[0];
  if (phase === "cheering") announce(scene, eater, "CLEAR!");
  if (phase === "whistle") announce(scene, eater, "TIME!", INVERSE);
  if (phase !== "ready" && phase !== "lineup") return;
  if (!versus) return announce(scene, eater, "READY!");
  if (!own.includes(eater.seat)) announce(scene, eater, "EATER");
  for (const seat of own) announce(scene, runnerOf(state, seat), nameOf(scene, seat), INVERSE);
}
