// What can destroy a plane, and the marks that warn of it.
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color } from "../../../graphics/color.ts";
import { type Frame, put, write } from "../../../graphics/frame.ts";
import { between, type Point } from "../../../graphics/geometry.ts";
import { drawAt } from "../../../graphics/sprite.ts";
import { midLane } from "../rules/world.ts";
import type { Fireball, State } from "../state.ts";
import { explosion } from "./art/flames.ts";
import { figure } from "./figures.ts";
import { drawClear } from "./margins.ts";
import { motionOf } from "./motion.ts";
import { cruisePlace, laneRow, type Scene } from "./scene.ts";

/** Brackets mark the stretch of sky in which the burst will destroy a plane. */
export function drawMark(frame: Frame, state: State, scene: Scene, x: number): void {
  const { blast } = state.tuning.kaiju;
  const middle = midLane(state.seats);
  const { scale } = scene.viewport;
  const ink = Color.red | BOLD;
  const left = (x - blast) * scale.x;
  const right = (x + blast) * scale.x;
  // A narrow top row is full of words, among which brackets would be lost.
  const top = Math.max(Number(scene.isCompact), 0.5 * scale.y);
  const bottom = Math.max(middle + 1, (2 * middle - 0.5) * scale.y);
  const corners = scene.look.unicode ? ["┏━", "━┓", "┗━", "━┛"] : ["+-", "-+", "+-", "-+"];
  corners.forEach((corner, index) =>
    write(frame, index % 2 ? right - 1 : left, index < 2 ? top : bottom, corner, ink)
  );
  put(frame, x * scale.x, laneRow(scene, middle) * scale.y, "!", ink);
}

function hopsInAll(state: State, scene: Scene): number {
  return motionOf(state, scene).fireballHops * scene.viewport.zoom;
}

function hopsOf(state: State, scene: Scene, { thrownAt }: Fireball): number {
  const { tick, tuning } = state;
  return Math.floor((tick - thrownAt) / tuning.kaiju.flight * hopsInAll(state, scene));
}

function burstPlace({ seats }: State, scene: Scene, { x }: Fireball): Point {
  return { x, y: laneRow(scene, midLane(seats)) };
}

export function fireballPlace(state: State, scene: Scene, fireball: Fireball): Point {
  const part = Math.min(1, hopsOf(state, scene, fireball) / hopsInAll(state, scene));
  return between(fireball.from, burstPlace(state, scene, fireball), part);
}

function drawFireball(frame: Frame, state: State, scene: Scene, fireball: Fireball): void {
  const { flight } = state.tuning.kaiju;
  if (state.tick >= fireball.thrownAt + flight) {
    return drawBurst(frame, state, scene, burstPlace(state, scene, fireball));
  }
  drawMark(frame, state, scene, fireball.x);
  const ball = figure(scene, "fireball", hopsOf(state, scene, fireball));
  drawClear(frame, scene, ball, fireballPlace(state, scene, fireball));
}

function drawBurst(frame: Frame, state: State, scene: Scene, at: Point): void {
  const { blast } = state.tuning.kaiju;
  const size = { width: 2 * blast + 1, height: 2 * midLane(state.seats) };
  const ball = cached(scene.extras, [size.width, size.height], () => explosion(scene, size));
  drawAt(frame, scene.viewport, ball, at);
}

export function drawFireballs(frame: Frame, state: State, scene: Scene): void {
  for (const plane of state.planes) {
    const isBursting = plane.downAt !== null &&
      state.tick - plane.downAt < state.tuning.kaiju.burst * 2;
    if (isBursting) drawBurst(frame, state, scene, cruisePlace(scene, plane));
  }
  for (const fireball of state.fireballs) drawFireball(frame, state, scene, fireball);
}
