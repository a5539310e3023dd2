// Where captions go. Each takes the free place nearest to its subject, so that none hides the
// plane, a threat or an earlier caption.
import { Color } from "../../../../graphics/color.ts";
import { type Frame, type Span, write } from "../../../../graphics/frame.ts";
import { clamp, type Point, type Rect, type Size } from "../../../../graphics/geometry.ts";
import type { Sprite } from "../../../../graphics/sprite.ts";
import { toCell } from "../../../../graphics/viewport.ts";
import { groundAt } from "../../rules/land.ts";
import { dragonCentre, kaijuCentre } from "../../rules/monsters.ts";
import { depthOf } from "../../rules/tank.ts";
import { isUp, titanCentre } from "../../rules/titan.ts";
import { DRAGON, flameSize, KAIJU, PLANE, TITAN } from "../../rules/world.ts";
import type { Fire, State } from "../../state.ts";
import { flame } from "../art/flames.ts";
import { figure } from "../figures.ts";
import { fireballPlace } from "../fireballs.ts";
import { shownSize } from "../fires.ts";
import { planePlace } from "../planes.ts";
import { footRow, lakesIn, rowUnderLanes, type Scene } from "../scene.ts";
import { sparkCells } from "../sparks.ts";

/** At a place in the world. */
export interface Caption extends Span, Point {
  /** What a compact field says instead, if that fits nearer. It may be empty. */
  brief: string;
}

const FIREBALL: Size = { width: 4, height: 2 };
/** In cells. A compact field has narrower gaps to find. */
const DETOURS = { down: 6, across: [0, 3, -3, 6, -6, 9, -9], compact: [0, 1, -1, 3, -3, 6, -6] };

/** Nearest first, and upward before downward. A cell is twice as tall as it is wide. */
function detoursFor({ isCompact, viewport: { zoom } }: Scene): Point[] {
  const rows = [0];
  for (let y = 1; y <= DETOURS.down; y++) rows.push(-y, y);
  return rows.flatMap((y) => DETOURS[isCompact ? "compact" : "across"].map((x) => ({ x, y })))
    .sort((a, b) => Math.hypot(a.x, 2 * a.y) - Math.hypot(b.x, 2 * b.y))
    .map(({ x, y }) => ({ x: x * zoom, y: y * zoom }));
}

function cellsAround(scene: Scene, { x, y }: Point, { width, height }: Size): Rect {
  const { scale } = scene.viewport;
  return {
    x: Math.round((x - width / 2) * scale.x),
    y: Math.round((y - height / 2) * scale.y),
    width: width * scale.x,
    height: Math.round(height * scale.y),
  };
}

/** With room for its health above it, and for its stride. */
function monsterCells(scene: Scene, { x, y }: Point, { width, height }: Size): Rect {
  const label = Math.max(1, 1.5 * Number(scene.isCompact) / scene.viewport.scale.y);
  return cellsAround(scene, { x, y: y - label / 2 }, { width: width + 3, height: height + label });
}

/** The cells of a sprite that stands on `foot`. */
function cellsOn(scene: Scene, { width, height }: Sprite, foot: Point): Rect {
  const bottom = footRow(scene, foot.y);
  const y = Math.floor(bottom - height);
  const x = Math.round(foot.x * scene.viewport.scale.x - width / 2);
  return { x, y, width, height: Math.ceil(bottom) - y };
}

function fireCells(scene: Scene, fire: Fire): Rect {
  // Rounding the other way would cost a compact flame a good part of itself.
  if (scene.isCompact) return cellsOn(scene, flame(scene, shownSize(fire), 0), fire);
  const size = flameSize(shownSize(fire));
  return cellsAround(scene, { x: fire.x, y: fire.y - size.height / 2 }, size);
}

/** Adds the cells of everything that a caption must not hide. */
export function keepClear(taken: Rect[], state: State, scene: Scene): void {
  const { dragon, fireballs, fires, kaiju, level, planes, seats, sparks, titan } = state;
  // The whole of the lanes is kept, so that a caption does not jump as a plane goes by.
  taken.push({ x: 0, y: 0, width: scene.width, height: rowUnderLanes(scene, seats) });
  for (const plane of planes) {
    // Alone, there is no doubt which plane is under a caption.
    if (seats === 1 || depthOf(state, plane) === 0) continue;
    taken.push(cellsAround(scene, planePlace(state, plane, scene), PLANE));
  }
  for (const fire of fires) taken.push(fireCells(scene, fire));
  for (const fireball of fireballs) {
    taken.push(cellsAround(scene, fireballPlace(state, scene, fireball), FIREBALL));
  }
  if (dragon) taken.push(monsterCells(scene, dragonCentre(dragon), DRAGON));
  if (kaiju) taken.push(monsterCells(scene, kaijuCentre(state, kaiju), KAIJU));
  if (titan && isUp(titan)) taken.push(monsterCells(scene, titanCentre(state, titan), TITAN));
  for (const spark of sparks) taken.push(sparkCells(state, scene, spark));
  if (!scene.isCompact) return;
  // There one word would cover a whole lake or house.
  for (const { from, to } of lakesIn(scene, level)) {
    const surface = { x: (from + to) / 2, y: groundAt(level, from) + 1 };
    taken.push(cellsAround(scene, surface, { width: to - from, height: 2 }));
  }
  for (const { kind, x } of level.plots) {
    if (kind !== "house") continue;
    taken.push(cellsOn(scene, figure(scene, "house"), { x, y: groundAt(level, x) }));
  }
}

/** Side by side, two things need a column between them. */
function touches(a: Rect, b: Rect): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y < b.y + b.height &&
    b.y < a.y + a.height;
}

function isFree(taken: readonly Rect[], cells: Rect): boolean {
  for (const other of taken) if (touches(cells, other)) return false;
  return cells.y >= 0;
}

/** The cells that a label takes around the cell (x, y), once it is within the frame. */
export function labelCells(frame: Frame, width: number, x: number, y: number): Rect {
  const left = clamp(Math.round(x - width / 2), 0, frame.width - width);
  return { x: left, y: Math.min(Math.floor(y), frame.height - 1), width, height: 1 };
}

/** Adds its cells to `taken`. With no free place near, it is left out. */
export function drawCaption(frame: Frame, scene: Scene, taken: Rect[], caption: Caption): void {
  const { text, brief, ink } = caption;
  const at = toCell(scene.viewport, caption);
  const wordings = scene.isCompact && brief ? [text, brief] : [text];
  for (const { x, y } of scene.detours ??= detoursFor(scene)) {
    for (const words of wordings) {
      const cells = labelCells(frame, words.length, at.x + x, at.y + y);
      if (!isFree(taken, cells)) continue;
      taken.push(cells);
      return void write(frame, cells.x, cells.y, words, ink, Color.black);
    }
  }
}
