// Chargers that are about to dive, or diving. On their way home they are harmless, and plain aliens.
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { put } from "../../../graphics/frame.ts";
import type { Point, Rect } from "../../../graphics/geometry.ts";
import { blink, poseAt } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { type Alien, positionOf } from "../state.ts";
import { NUDGE, posesOf, type Scene, stand } from "./scene.ts";
import { clearAround } from "./scenery.ts";

/** The whole cells that a charger covers. */
function cellsOf(scene: Scene, { x, y }: Point): Rect {
  const [{ kind, width, height }] = posesOf(scene, "charging");
  const foot = toCell(scene.viewport, { x, y: y + 1 });
  const steps = kind === "pixels" ? 2 : 1;
  const top = Math.round(steps * (foot.y - height + NUDGE)) / steps;
  const left = Math.round(foot.x - width / 2 + NUDGE);
  return { x: left, y: Math.floor(top), width, height: Math.ceil(top + height) - Math.floor(top) };
}

export function clearAroundCharger(scene: Scene, { flight }: Alien): void {
  if (flight?.phase !== "diving") return;
  const cells = cellsOf(scene, flight);
  const more = scene.look.unicode && !scene.look.color ? 1 : 0;
  clearAround(scene, { ...cells, y: cells.y - more, height: cells.height + 2 * more });
}

/** Marks go in the gaps at its sides. In a formation with no gaps, one takes turns with it. */
function drawWarning(scene: Scene, alien: Alien): void {
  const { frame, look, state: { level, tick } } = scene;
  const { x, y, width, height } = cellsOf(scene, alien);
  const marks = level.pitch.x > 1 ? [x - 1, x + width] : blink(tick) ? [x] : [];
  // Without colour a filled cell would pass for a part of the blocks beside it.
  const ink = Color.red | BOLD | (look.unicode && !look.color ? 0 : INVERSE);
  for (const column of marks) put(frame, column, y + (height >> 1), "!", ink, Color.white);
}

export function drawCharger(scene: Scene, alien: Alien): void {
  const phase = alien.flight?.phase;
  if (!phase || phase === "homing") return;
  const flap = scene.look.effects ? scene.state.tick : 0;
  const poses = posesOf(scene, phase === "warning" && blink(flap) ? "warning" : "charging");
  const { x, y } = positionOf(alien);
  // Letters keep one pose, since filled cells are dear to send.
  stand(scene, scene.look.unicode ? poseAt(poses, flap, 24) : poses[0], x, y);
  if (phase === "warning") drawWarning(scene, alien);
}
