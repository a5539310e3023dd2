import { Color } from "../../../graphics/color.ts";
import { type Frame, put } from "../../../graphics/frame.ts";
import { between, clamp, type Point, roundTo } from "../../../graphics/geometry.ts";
import { blink, drawAt, type Sprite } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { groundAt, offshore } from "../rules/land.ts";
import { pauseOf } from "../rules/losses.ts";
import { isBoosted, planeSpeed } from "../rules/plane.ts";
import { depthOf, isEmpty } from "../rules/tank.ts";
import { launchOf, MARGIN, PLANE, WORLD } from "../rules/world.ts";
import { isFlying, type Plane, type State } from "../state.ts";
import { flame } from "./art/flames.ts";
import { figure, plainFigure } from "./figures.ts";
import { drawClear } from "./margins.ts";
import { drawDigits, drawPointers, type Flank, inLivery } from "./markings.ts";
import { motionOf } from "./motion.ts";
import { cruisePlace, lakesIn, type Scene, shrinkOf, stand } from "./scene.ts";

const FALL_TICKS = 70;
const SHORE_ROOM = 4;

function drawWreck(frame: Frame, state: State, scene: Scene, plane: Plane, age: number): void {
  const { heading } = plane;
  const { x, y: lane } = cruisePlace(scene, plane);
  const part = Math.min(1, age / Math.min(FALL_TICKS, pauseOf(state, "crashed")));
  const glide = clamp(x + heading * 10 * part, MARGIN, WORLD.width - MARGIN);
  const y = lane + (groundAt(state.level, glide) - 1 - lane) * part * part;
  stand(frame, scene, flame(scene, part < 1 ? 1 : 4, state.tick >> 3), { x: glide, y });
  const wreck = figure(scene, "plane", 0, heading, Color.gray);
  drawAt(frame, scene.viewport, wreck, { x: glide, y });
}

/** A plane that has turned at the shore is still shown to touch down on the water. */
export function planePlace(state: State, plane: Plane, scene: Scene): Point {
  const { level, tick, tuning } = state;
  const { scale, zoom } = scene.viewport;
  const cruising = cruisePlace(scene, plane);
  const hops = motionOf(state, scene).diveHops * Math.round(zoom);
  const depth = roundTo(depthOf(state, plane), 1 / hops);
  if (depth === 0) return cruising;
  if (scene.isSmall) {
    // It keeps the column that it has in the middle of this hop, and so is sent once for each.
    const age = tick - plane.divedAt;
    const late = age - roundTo(age, tuning.tank.dive / hops);
    cruising.x -= plane.heading * planeSpeed(state, plane) * late;
  }
  const [x = cruising.x] = offshore(lakesIn(scene, level), cruising.x, SHORE_ROOM)
    .sort((a, b) => Math.abs(a - cruising.x) - Math.abs(b - cruising.x));
  const place = between(cruising, { x, y: groundAt(level, x) - 1 }, depth);
  return { x: place.x, y: roundTo(place.y, 1 / scale.y) };
}

function planeSprite(state: State, plane: Plane, scene: Scene, { x }: Point): Sprite {
  const { tick } = state;
  const { heading, safeUntil } = plane;
  const plain = plainFigure(scene, "plane", heading);
  if (plain) return inLivery(state, plane, scene, plain);
  // The propeller turns as the plane moves, so that both share one update.
  const pose = Math.round(x * scene.viewport.scale.x - figure(scene, "plane").width / 2) >> 2;
  const tint = tick < safeUntil && blink(tick)
    ? Color.slate
    : isEmpty(state, plane)
    ? Color.silver
    : undefined;
  const sprite = figure(scene, "plane", pose, heading, tint);
  return tint === Color.slate ? sprite : inLivery(state, plane, scene, sprite);
}

/** Whether it overlaps another. In a compact field the two lanes may share a row. */
function isPassing({ planes, seats }: State, scene: Scene, plane: Plane): boolean {
  return seats > 1 &&
    planes.some((other) =>
      other !== plane && isFlying(other) && Math.abs(other.x - plane.x) < PLANE.width &&
      (scene.isCompact || launchOf(other.seat).lane === launchOf(plane.seat).lane)
    );
}

function middleCell(centre: number, cells: number): number {
  return Math.round(centre - cells / 2) + (cells >> 1);
}

function drawPlane(frame: Frame, state: State, scene: Scene, plane: Plane): Flank {
  const { zoom } = scene.viewport;
  const { heading, safeUntil } = plane;
  const place = planePlace(state, plane, scene);
  const sprite = planeSprite(state, plane, scene, place);
  const isBusyBehind = depthOf(state, plane) > 0 || isPassing(state, scene, plane);
  if (isBusyBehind && !scene.pixels) drawClear(frame, scene, sprite, place);
  else drawAt(frame, scene.viewport, sprite, place);
  const at = toCell(scene.viewport, place);
  const tail = at.x - heading * (sprite.width / 2 + 1);
  if (isBoosted(state, plane)) {
    for (let step = 0; step < 3 * zoom * shrinkOf(scene); step++) {
      put(frame, tail - heading * step, at.y, step < 2 * zoom ? "=" : "-", Color.lime);
    }
  }
  if (state.tick < safeUntil) {
    put(frame, at.x - sprite.width / 2 - 1, at.y, "(", Color.white);
    put(frame, at.x + sprite.width / 2 + 1, at.y, ")", Color.white);
  }
  return {
    seat: plane.seat,
    x: middleCell(at.x, sprite.width),
    y: middleCell(at.y, sprite.height),
  };
}

function drawFleet(
  frame: Frame,
  state: State,
  scene: Scene,
  isOwn: boolean,
  flanks: Flank[],
): void {
  const { phase, phaseStart, planes, tick } = state;
  for (const plane of planes) {
    const { seat, downAt } = plane;
    if (scene.own.includes(seat) !== isOwn) continue;
    if (downAt === null) flanks.push(drawPlane(frame, state, scene, plane));
    else if (
      tick - downAt < pauseOf(state, "crashed") || (phase === "crashed" && downAt === phaseStart)
    ) {
      drawWreck(frame, state, scene, plane, tick - downAt);
    }
  }
}

/** The viewer's own are in front. */
export function drawPlanes(frame: Frame, state: State, scene: Scene): void {
  if (state.seats > 1) drawPointers(frame, state, scene);
  const flanks: Flank[] = [];
  drawFleet(frame, state, scene, false, flanks);
  drawFleet(frame, state, scene, true, flanks);
  if (state.seats > 1) drawDigits(frame, scene, flanks);
}
