// A boss's ship. Its picture is kept until it moves or changes.
import { cached } from "../../../graphics/cache.ts";
import { Color } from "../../../graphics/color.ts";
import { copyFrame, type Frame, paste, put } from "../../../graphics/frame.ts";
import type { Point, Rect } from "../../../graphics/geometry.ts";
import { drawSprite, type Sprite } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { fullHealth, isCoreShielded } from "../rules/boss.ts";
import type { Part, Ship } from "../ship.ts";
import type { Boss, State } from "../state.ts";
import { hullSprite } from "./art/hull.ts";
import { partSprite, type PartState } from "./art/parts.ts";
import { downfallStep, drawDownfall } from "./downfall.ts";
import { columnAt, NUDGE } from "./framing.ts";
import { type Scene, sumOf } from "./scene.ts";

function partState(
  state: State,
  boss: Boss,
  { kind, ...box }: Part,
  index: number,
): PartState | undefined {
  const health = boss.health[index] ?? 0;
  if (kind === "hull" || (kind === "plate" && health === 0)) return undefined;
  if (health === 0) return { design: "wreck", damage: 0, isHot: false };
  return {
    design: kind === "core" && isCoreShielded(state) ? "shielded" : kind,
    damage: 1 - health / fullHealth(state.level, state.tuning, { kind, ...box }),
    isHot: boss.attacks.some(({ part }) => part === index),
  };
}

/** No scenery shows through the letters of a ship. */
function drawSolid(layer: Frame, sprite: Sprite, x: number, y: number): void {
  if (sprite.kind === "text") {
    sprite.dots.forEach((dot, at) => {
      if (dot) {
        put(layer, x + at % sprite.width, y + Math.floor(at / sprite.width), " ", 0, Color.black);
      }
    });
  }
  drawSprite(layer, sprite, x, y);
}

/**
 * A part's cells, in a ship whose corner is at `at` in the world and in row `top`. On a narrow field
 * it has only those in which every shot hits it. One too thin for a row takes the row above.
 */
function cellsOfPart({ look, viewport }: Scene, part: Part, at: Point, top: number): Rect {
  const { origin, scale } = viewport;
  const steps = look.unicode && look.color ? 2 : 1;
  const row = (y: number): number => Math.round(steps * (top + y * scale.y) - NUDGE) / steps;
  const column = (x: number): number =>
    Math.round(origin.x + at.x * scale.x) + Math.round(x * scale.x);
  const end = part.x + part.width;
  const [left, right] = scale.x < 1
    ? [columnAt(viewport, at.x + part.x - 0.5) + 1, columnAt(viewport, at.x + end + 0.5)]
    : [column(part.x), column(end)];
  const bottom = row(part.y + part.height);
  const height = Math.max(1 / steps, bottom - row(part.y));
  return { x: left, y: bottom - height, width: Math.max(1, right - left), height };
}

/** Fills the frame with the backdrop, and the ship with its corner at `at`. */
function paintShip(scene: Scene, ship: Ship, boss: Boss, at: Point): void {
  const { backdrop, frame, look, state, viewport } = scene;
  const corner = toCell(viewport, at);
  const top = look.unicode && look.color ? Math.round(2 * corner.y) / 2 : Math.round(corner.y);
  const hull = cached(
    scene.hull,
    [],
    () => hullSprite(ship, state.level.paint, viewport.scale, look),
  );
  paste(frame, backdrop, 0, 0);
  drawSolid(frame, hull, Math.round(corner.x), top);
  ship.parts.forEach((part, index) => {
    const shown = partState(state, boss, part, index);
    if (!shown) return;
    const { x, y, width, height } = cellsOfPart(scene, part, at, top);
    const inputs = [shown.design, shown.damage, shown.isHot, width, height];
    const sprite = cached(scene.parts, inputs, () => partSprite(shown, { width, height }, look));
    drawSolid(frame, sprite, x, y);
  });
}

/** Without effects a step shows from the keel upward, at so many ticks a row: whole, it would choke a slow link. */
const TICKS_A_ROW = 3;

/** How many of the ship's rows, from the top, are still shown where it was before its last step. */
function lateRows({ look, state }: Scene, ship: Ship, boss: Boss): number {
  if (look.effects) return 0;
  return Math.max(0, ship.height - 1 - Math.floor((state.tick - boss.steppedAt) / TICKS_A_ROW));
}

function drawShip(scene: Scene, ship: Ship, boss: Boss, late: number): void {
  const { frame, viewport } = scene;
  if (late === 0) return paintShip(scene, ship, boss, boss);
  paintShip(scene, ship, boss, boss.steppedFrom);
  const rows = Math.round(toCell(viewport, { x: 0, y: boss.y + late }).y);
  const before = frame.cells.slice(0, rows * frame.width);
  paintShip(scene, ship, boss, boss);
  frame.cells.set(before);
}

/** The backdrop with the boss on it, if there is one. It may draw on the scene's frame to make it. */
export function skyOf(scene: Scene): Frame {
  const { backdrop, frame, state } = scene;
  const { boss, level: { ship } } = state;
  if (!boss || !ship) return backdrop;
  const late = lateRows(scene, ship, boss);
  const burnt = downfallStep(state);
  // Health only ever falls, so its list and its sum say how every part is.
  const inputs = [boss.x, boss.y, late, burnt, boss.health, sumOf(boss.health)];
  for (const { part } of boss.attacks) inputs.push(part);
  return cached(scene.sky, inputs, () => {
    drawShip(scene, ship, boss, late);
    if (burnt >= 0) drawDownfall(scene, ship, boss, burnt);
    return copyFrame(frame);
  });
}
