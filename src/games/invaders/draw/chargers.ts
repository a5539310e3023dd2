// Aliens that are out of the formation: about to dive, diving, or on their way home.
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { put } from "../../../graphics/frame.ts";
import { type Point, type Rect, roundTo } from "../../../graphics/geometry.ts";
import { blink, poseAt } from "../../../graphics/sprite.ts";
import { cannonOf } from "../rules/crew.ts";
import { type Alien, positionOf } from "../state.ts";
import { clearAround } from "./margins.ts";
import { cellsUnder, posesOf, type Scene, stand } from "./scene.ts";

/** In Unicode without colour, a filled cell would pass for a part of the blocks beside it. */
export function drawAlarm({ frame, look }: Scene, x: number, y: number): void {
  put(
    frame,
    x,
    y,
    "!",
    Color.red | BOLD | (look.unicode && !look.color ? 0 : INVERSE),
    Color.white,
  );
}

/** It is harmless, so it is a plain alien, and goes in long, cheap strides. */
export function drawHomer(scene: Scene, { flight, kind, x, y }: Alien): void {
  if (flight?.phase !== "homing") return;
  const [sprite] = posesOf(scene, kind);
  stand(scene, sprite, x + roundTo(flight.x - x, 9), y + roundTo(flight.y - y, 3));
}

/**
 * Where a row is one cell, a diver goes by whole rows, and by two columns while it still steers.
 * That halves its cost.
 */
function placeShown({ state, viewport }: Scene, alien: Alien): Point {
  const { flight } = alien;
  if (flight?.phase !== "diving" || viewport.scale.y >= 1.5) return positionOf(alien);
  const { x: goal } = cannonOf(state, flight.prey ?? 0);
  const isSteering = flight.y < state.tuning.charge.commitRow && Math.abs(flight.x - goal) > 1;
  return { x: isSteering ? roundTo(flight.x - 0.5, 2) + 0.5 : flight.x, y: Math.round(flight.y) };
}

function cellsOf(scene: Scene, { x, y }: Point): Rect {
  return cellsUnder(scene, posesOf(scene, "charging")[0], x, y);
}

export function clearAroundCharger(scene: Scene, alien: Alien): void {
  if (alien.flight?.phase !== "diving") return;
  const { x, y, width, height } = cellsOf(scene, placeShown(scene, alien));
  const more = scene.look.unicode && !scene.look.color ? 1 : 0;
  clearAround(scene, { x, y: y - more, width, height: height + 2 * more });
}

/** Marks go in the gaps at its sides. In a formation with no gaps, one takes turns with it. */
function drawWarning(scene: Scene, alien: Alien): void {
  const { state: { level, tick }, viewport } = scene;
  const { x, y, width, height } = cellsOf(scene, alien);
  const hasGaps = level.pitch.x * Math.min(1, viewport.scale.x) >= 2;
  const marks = hasGaps ? [x - 1, x + width] : blink(tick) ? [x] : [];
  for (const column of marks) drawAlarm(scene, column, y + (height >> 1));
}

export function drawCharger(scene: Scene, alien: Alien): void {
  const phase = alien.flight?.phase;
  if (!phase || phase === "homing") return;
  const isLit = phase === "warning" && (!scene.look.effects || blink(scene.state.tick));
  const poses = posesOf(scene, isLit ? "warning" : "charging");
  const { x, y } = placeShown(scene, alien);
  // Letters keep one pose, since filled cells are dear to send.
  const flaps = scene.look.unicode && scene.look.effects && !scene.isShrunk;
  // It flaps as it moves, when its cells are sent anyway.
  stand(scene, flaps ? poseAt(poses, y, 3) : poses[0], x, y);
  if (phase === "warning") drawWarning(scene, alien);
}
