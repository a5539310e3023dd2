// Words on the field. Each takes the free place nearest to its subject, so that none hides the
// plane, a threat or an earlier caption.
import type { Ink } from "../../../graphics/color.ts";
import { type Frame, writeLabel } from "../../../graphics/frame.ts";
import { clamp, type Point, type Rect, type Size } from "../../../graphics/geometry.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { dragonCentre, kaijuCentre } from "../rules/monsters.ts";
import { depthOf } from "../rules/tank.ts";
import { isUp, titanCentre } from "../rules/titan.ts";
import { DRAGON, flameSize, KAIJU, midLane, PLANE, TITAN, WORLD } from "../rules/world.ts";
import type { State } from "../state.ts";
import { shownSize } from "./flames.ts";
import { fireballPlace } from "./monsters.ts";
import { planePlace } from "./plane.ts";
import type { Scene } from "./scene.ts";
import { perchOf, SPARK } from "./weather.ts";

/** `at` is a cell. */
export interface Caption {
  text: string;
  ink: Ink;
  at: Point;
}

const FIREBALL: Size = { width: 4, height: 2 };
/** Nearest first, and upward before downward. A cell is twice as tall as it is wide. */
const DETOURS: Point[] = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6]
  .flatMap((y) => [0, 3, -3, 6, -6, 9, -9].map((x) => ({ x, y })))
  .sort((a, b) => Math.hypot(a.x, 2 * a.y) - Math.hypot(b.x, 2 * b.y));

function cellsAround({ viewport }: Scene, place: Point, { width, height }: Size): Rect {
  const { x, y } = toCell(viewport, { x: place.x - width / 2, y: place.y - height / 2 });
  const [across, down] = [width * viewport.scale.x, height * viewport.scale.y];
  return { x: Math.round(x), y: Math.round(y), width: across, height: Math.round(down) };
}

/** With room for its health above it, and for its stride. */
function monsterCells(scene: Scene, { x, y }: Point, { width, height }: Size): Rect {
  return cellsAround(scene, { x, y: y - 0.5 }, { width: width + 3, height: height + 1 });
}

/** The whole of the lanes is kept, so that a caption does not jump as a plane goes by. */
export function keptClear(state: State, scene: Scene): Rect[] {
  const { dragon, fireballs, fires, kaiju, sparks, titan } = state;
  // Alone, there is no doubt which plane is under a caption.
  const divers = state.seats > 1 ? state.planes.filter((plane) => depthOf(state, plane) > 0) : [];
  const middle = midLane(state.seats);
  const lane = { width: WORLD.width, height: 2 * middle };
  return [
    cellsAround(scene, { x: WORLD.width / 2, y: middle }, lane),
    ...divers.map((plane) => cellsAround(scene, planePlace(state, plane, scene), PLANE)),
    ...fires.map((fire) => {
      const size = flameSize(shownSize(fire));
      return cellsAround(scene, { x: fire.x, y: fire.y - size.height / 2 }, size);
    }),
    ...fireballs.map((each) => cellsAround(scene, fireballPlace(state, scene, each), FIREBALL)),
    ...dragon ? [monsterCells(scene, dragonCentre(dragon), DRAGON)] : [],
    ...kaiju ? [monsterCells(scene, kaijuCentre(state, kaiju), KAIJU)] : [],
    ...titan && isUp(titan) ? [monsterCells(scene, titanCentre(state, titan), TITAN)] : [],
    ...sparks.map((spark) => cellsAround(scene, perchOf(state, spark), SPARK)),
  ];
}

/** Side by side, two things need a column between them. */
function touches(a: Rect, b: Rect): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y < b.y + b.height &&
    b.y < a.y + a.height;
}

/** The cells that a label takes at `at`, once it is within the frame. */
export function labelCells(frame: Frame, text: string, at: Point): Rect {
  const width = text.length;
  const x = clamp(Math.round(at.x - width / 2), 0, frame.width - width);
  return { x, y: Math.min(Math.floor(at.y), frame.height - 1), width, height: 1 };
}

/** Adds its cells to `taken`. With no free place near, it is left out. */
export function drawCaption(frame: Frame, scene: Scene, taken: Rect[], caption: Caption): void {
  const { text, ink, at } = caption;
  const { zoom } = scene.viewport;
  for (const { x, y } of DETOURS) {
    const cells = labelCells(frame, text, { x: at.x + x * zoom, y: at.y + y * zoom });
    if (cells.y < 0 || taken.some((other) => touches(cells, other))) continue;
    taken.push(cells);
    return writeLabel(frame, cells.x + cells.width / 2, cells.y, text, ink);
  }
}
