// The end of a boss.
import { Color } from "../../../graphics/color.ts";
import { paste, put } from "../../../graphics/frame.ts";
import { clamp, type Point } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import { poseAt } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { GROUND } from "../rules/field.ts";
import { CELL_WIDTH, middleOf, type Ship } from "../ship.ts";
import type { Boss, State } from "../state.ts";
import { cellsOf } from "./framing.ts";
import { copyArea } from "./margins.ts";
import { posesOf, type Scene, stand } from "./scene.ts";

/** A wreck burns away in steps this long, which is slow enough not to flash. */
const WRECK_STEP = 10;

/** How far the boss's end has come, or -1 before it. */
export function downfallStep({ phase, phaseStart, tick }: State): number {
  return phase === "cleared" ? Math.floor((tick - phaseStart) / WRECK_STEP) : -1;
}

/** Fire eats the ship, which is on the frame, from its core outward, and then the pieces fly. */
export function drawDownfall(scene: Scene, ship: Ship, boss: Boss, step: number): void {
  const { backdrop, frame, look, state: { tuning }, viewport } = scene;
  const steps = tuning.boss.wreckTicks / WRECK_STEP;
  const core = ship.parts.find(({ kind }) => kind === "core") ?? { ...ship, x: 0, y: 0 };
  const heart = { x: middleOf(core), y: core.y + core.height / 2 };
  const farthest = Math.max(heart.x, ship.width - heart.x) + ship.height;
  const burning: (Point & { age: number; seed: number })[] = [];
  if (step >= steps) paste(frame, backdrop, 0, 0);
  for (let y = 0; y < ship.height; y++) {
    for (let x = 0; x < ship.width; x += CELL_WIDTH) {
      const distance = Math.hypot(x + 1.5 - heart.x, 2 * (y + 0.5 - heart.y)) / farthest;
      const age = step - Math.floor(distance * (steps - 6) + 2 * noise(x, y));
      if (age < 0) continue;
      const at = { x: boss.x + x, y: boss.y + y };
      const cells = cellsOf(viewport, { ...at, width: CELL_WIDTH, height: 1 });
      if (step < steps) {
        copyArea(frame, backdrop, { ...cells, y: cells.y - 1, height: cells.height + 2 });
      }
      const isShip = ship.parts.some((part) =>
        x >= part.x && x < part.x + part.width && y >= part.y && y < part.y + part.height
      );
      if (isShip) burning.push({ ...at, age, seed: x + y * ship.width });
    }
  }
  const blast = posesOf(scene, "blast", {
    width: 7 * viewport.scale.x,
    height: 3 * viewport.scale.y,
  });
  for (const { x, y, age, seed } of burning) {
    if (age < 3 && noise(seed) < 0.4) stand(scene, poseAt(blast, age, 2), x + 1.5, y + 1);
    if (!look.effects || age < 2 || noise(seed, 1) < 0.4) continue;
    const away = (x - boss.x - heart.x) / farthest + noise(seed, 2) - 0.5;
    const fallen = y + age * (noise(seed, 3) - 0.7) + age * age * 0.12;
    const cell = toCell(viewport, { x: x + away * age * 1.5, y: fallen });
    const cooled = clamp(Math.floor(age / 4), 0, 2);
    const color = [Color.yellow, Color.orange, Color.crimson][cooled] ?? Color.red;
    if (fallen < GROUND - 2) put(frame, cell.x, cell.y, "*+.".charAt(cooled), color);
  }
}
