// A boss: the ship, the warnings of its attacks, its beams, and its end.
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { createFrame, fill, type Frame, paste, put } from "../../../graphics/frame.ts";
import { clamp, type Point, type Rect } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import { drawSprite, poseAt, type Sprite } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { attacksOf, beamColumn, fullHealth, isCoreShielded } from "../rules/boss.ts";
import { GROUND } from "../rules/field.ts";
import { CELL_WIDTH, middleOf, type Part, type Ship } from "../ship.ts";
import type { Boss, State } from "../state.ts";
import { hullSprite } from "./art/hull.ts";
import { partSprite, type PartState } from "./art/parts.ts";
import { NUDGE, posesOf, type Scene, stand } from "./scene.ts";
import { backdropOf, hushScenery, showScenery } from "./scenery.ts";

/** A wreck burns away in steps this long, which is slow enough not to flash. */
const WRECK_STEP = 10;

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

/** `corner` is the ship's, in cells of `layer`. */
function paintShip(scene: Scene, layer: Frame, ship: Ship, boss: Boss, corner: Point): void {
  const { look, state, viewport: { scale } } = scene;
  const hull = cached(scene.hull, [], () => hullSprite(ship, state.level.paint, scale, look));
  drawSolid(layer, hull, corner.x, corner.y);
  const steps = look.unicode && look.color ? 2 : 1;
  const row = (y: number): number => Math.round(steps * (corner.y + y * scale.y) - NUDGE) / steps;
  ship.parts.forEach((part, index) => {
    const shown = partState(state, boss, part, index);
    if (!shown) return;
    const [x, y] = [Math.round(part.x * scale.x), row(part.y)];
    const width = Math.round((part.x + part.width) * scale.x) - x;
    const size = { width, height: row(part.y + part.height) - y };
    const inputs = [shown.design, shown.damage, shown.isHot, width, size.height];
    drawSolid(
      layer,
      cached(scene.parts, inputs, () => partSprite(shown, size, look)),
      corner.x + x,
      y,
    );
  });
}

/** The rows that the ship is in, with their scenery. They are kept until it moves or changes. */
function drawShip(scene: Scene, ship: Ship, boss: Boss): void {
  const { frame, look, viewport } = scene;
  const corner = toCell(viewport, boss);
  const y = look.unicode && look.color ? Math.round(2 * corner.y) / 2 : Math.round(corner.y);
  const top = Math.floor(y);
  const hot = boss.attacks.map(({ part }) => part).join();
  const layer = cached(scene.ship, [corner.x, y, hot, boss.health.join()], (spare) => {
    const height = Math.ceil(ship.height * viewport.scale.y) + 1;
    const rows = spare ?? createFrame({ width: frame.width, height });
    paste(rows, backdropOf(scene), 0, -top);
    paintShip(scene, rows, ship, boss, { x: Math.round(corner.x), y: y - top });
    return rows;
  });
  paste(frame, layer, 0, top);
}

/** The whole cells that a piece of the world covers. */
function cellsOf({ viewport }: Scene, { x, y, width, height }: Rect): Rect {
  const [from, to] = [
    toCell(viewport, { x, y }),
    toCell(viewport, { x: x + width, y: y + height }),
  ];
  const [left, top] = [Math.round(from.x), Math.round(from.y)];
  return { x: left, y: top, width: Math.round(to.x) - left, height: Math.round(to.y) - top };
}

/** Fire eats the ship from its core outward, and then the pieces fly. */
function drawDownfall(scene: Scene, ship: Ship, boss: Boss): void {
  const { frame, look, state: { phaseStart, tick, tuning }, viewport } = scene;
  const steps = tuning.boss.wreckTicks / WRECK_STEP;
  const step = Math.floor((tick - phaseStart) / WRECK_STEP);
  const core = ship.parts.find(({ kind }) => kind === "core") ?? { ...ship, x: 0, y: 0 };
  const heart = { x: middleOf(core), y: core.y + core.height / 2 };
  const farthest = Math.max(heart.x, ship.width - heart.x) + ship.height;
  const burning: (Point & { age: number; seed: number })[] = [];
  if (step < steps) drawShip(scene, ship, boss);
  for (let y = 0; y < ship.height; y++) {
    for (let x = 0; x < ship.width; x += CELL_WIDTH) {
      const distance = Math.hypot(x + 1.5 - heart.x, 2 * (y + 0.5 - heart.y)) / farthest;
      const age = step - Math.floor(distance * (steps - 6) + 2 * noise(x, y));
      if (age < 0) continue;
      const at = { x: boss.x + x, y: boss.y + y };
      const cells = cellsOf(scene, { ...at, width: CELL_WIDTH, height: 1 });
      if (step < steps) {
        showScenery(scene, { ...cells, y: cells.y - 1, height: cells.height + 2 }, 0);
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

export function drawBoss(scene: Scene): void {
  const { boss, level: { ship }, phase } = scene.state;
  if (boss && ship) (phase === "cleared" ? drawDownfall : drawShip)(scene, ship, boss);
}

/** Two dotted lines mark where a beam will be, and turn to `!` just before it comes. */
function drawBeam(scene: Scene, cells: Rect, ticksToGo: number): void {
  const { frame, look } = scene;
  if (ticksToGo <= 0) {
    const edge = Math.ceil(cells.width / 4);
    const middle = { ...cells, x: cells.x + edge, width: cells.width - 2 * edge };
    const fills = look.unicode ? 0 : INVERSE;
    fill(frame, cells, look.unicode ? "█" : "|", Color.cyan | fills, Color.black);
    return fill(frame, middle, look.unicode ? "█" : "|", Color.white | fills, Color.black);
  }
  hushScenery(scene, cells);
  for (let y = cells.y; y < cells.y + cells.height; y++) {
    for (const x of [cells.x, cells.x + cells.width - 1]) {
      put(frame, x, y, ticksToGo > 30 ? ":" : "!", Color.red | BOLD);
    }
  }
}

export function drawAttacks(scene: Scene): void {
  const { frame, look, state } = scene;
  if (state.phase === "cleared" || state.phase === "landed") return;
  for (const { firesAt, from } of attacksOf(state)) {
    const { width } = state.tuning.boss.beam;
    const y = from.y + from.height;
    const below = cellsOf(scene, {
      x: beamColumn(from) - width / 2,
      y,
      width,
      height: GROUND - y,
    });
    if (from.kind === "laser") drawBeam(scene, below, firesAt - state.clock);
    if (state.clock >= firesAt) continue;
    const ink = Color.red | BOLD | (look.unicode && !look.color ? 0 : INVERSE);
    put(frame, below.x + (below.width >> 1), below.y, "!", ink, Color.white);
  }
}
