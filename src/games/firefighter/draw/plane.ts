// The planes, what they drop and what they pick up.
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { type Frame, put } from "../../../graphics/frame.ts";
import { between, clamp, type Point, roundTo } from "../../../graphics/geometry.ts";
import {
  blink,
  drawAt,
  drawSprite,
  inkFor,
  type Sprite,
  textSprite,
} from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { groundAt, offshore } from "../rules/land.ts";
import { pauseOf } from "../rules/losses.ts";
import { isBoosted } from "../rules/plane.ts";
import { depthOf, isEmpty } from "../rules/tank.ts";
import { launchOf, MARGIN, midLane, PLANE, WORLD } from "../rules/world.ts";
import type { PowerUpKind } from "../settings.ts";
import { isFlying, lanePlace, type Plane, type State } from "../state.ts";
import { figure, plainFigure } from "./figures.ts";
import { flame } from "./flames.ts";
import { drawClear } from "./margins.ts";
import { drawDigits, drawPointers, type Flank, inLivery } from "./markings.ts";
import { type Scene, stand } from "./scene.ts";

const FALL_TICKS = 70;
/** Heights at which a dive is drawn. At each the whole plane is sent again. */
const DIVE_HOPS = 4;
const SHORE_ROOM = 4;
/** A power-up blinks for this long before it vanishes. */
const FADING_TICKS = 100;
const PLAIN_LOADS = {
  water: { glyph: "O", ink: Color.cyan | BOLD },
  retardant: { glyph: "X", ink: Color.pink | BOLD },
};
const CRATES = {
  retardant: { label: "RET", color: Color.pink },
  booster: { label: ">>", color: Color.lime },
};

function drawWreck(frame: Frame, state: State, scene: Scene, plane: Plane, age: number): void {
  const { heading } = plane;
  const { x, y: lane } = lanePlace(plane);
  const part = Math.min(1, age / Math.min(FALL_TICKS, pauseOf(state, "crashed")));
  const glide = clamp(x + heading * 10 * part, MARGIN, WORLD.width - MARGIN);
  const y = lane + (groundAt(state.level, glide) - 1 - lane) * part * part;
  stand(frame, scene, flame(scene, part < 1 ? 1 : 4, state.tick >> 3), { x: glide, y });
  const wreck = figure(scene, "plane", { heading, tint: Color.gray });
  drawAt(frame, scene.viewport, wreck, { x: glide, y });
}

/** A plane that has turned at the shore is still shown to touch down on the water. */
export function planePlace(state: State, plane: Plane, scene: Scene): Point {
  const { level } = state;
  if (depthOf(state, plane) === 0) return lanePlace(plane);
  const depth = roundTo(depthOf(state, plane), 1 / (DIVE_HOPS * Math.round(scene.viewport.zoom)));
  const [x = plane.x] = offshore(level, plane.x, SHORE_ROOM)
    .sort((a, b) => Math.abs(a - plane.x) - Math.abs(b - plane.x));
  const place = between(lanePlace(plane), { x, y: groundAt(level, x) - 1 }, depth);
  return { x: place.x, y: roundTo(place.y, 1 / scene.viewport.scale.y) };
}

function planeSprite(state: State, plane: Plane, scene: Scene): Sprite {
  const { tick } = state;
  const { x, heading, safeUntil } = plane;
  const plain = plainFigure(scene, "plane", heading);
  if (plain) return inLivery(state, plane, scene, plain);
  // The propeller turns as the plane moves, so that both share one update.
  const pose = Math.round(x * scene.viewport.scale.x - figure(scene, "plane").width / 2) >> 2;
  const tint = tick < safeUntil && blink(tick)
    ? Color.slate
    : isEmpty(state, plane)
    ? Color.silver
    : undefined;
  const sprite = figure(scene, "plane", { pose, heading, tint });
  return tint === Color.slate ? sprite : inLivery(state, plane, scene, sprite);
}

/** Whether it overlaps another in its lane. */
function isPassing({ planes }: State, plane: Plane): boolean {
  return planes.some((other) =>
    other !== plane && isFlying(other) && Math.abs(other.x - plane.x) < PLANE.width &&
    launchOf(other.seat).lane === launchOf(plane.seat).lane
  );
}

function drawPlane(frame: Frame, state: State, scene: Scene, plane: Plane): Flank {
  const { zoom } = scene.viewport;
  const { heading, safeUntil } = plane;
  const sprite = planeSprite(state, plane, scene);
  const place = planePlace(state, plane, scene);
  const isBusyBehind = depthOf(state, plane) > 0 || isPassing(state, plane);
  if (isBusyBehind && !scene.pixels) drawClear(frame, scene, sprite, place);
  else drawAt(frame, scene.viewport, sprite, place);
  const at = toCell(scene.viewport, place);
  const tail = at.x - heading * (sprite.width / 2 + 1);
  if (isBoosted(state, plane)) {
    for (let step = 0; step < 3 * zoom; step++) {
      put(frame, tail - heading * step, at.y, step < 2 * zoom ? "=" : "-", Color.lime);
    }
  }
  if (state.tick < safeUntil) {
    put(frame, at.x - sprite.width / 2 - 1, at.y, "(", Color.white);
    put(frame, at.x + sprite.width / 2 + 1, at.y, ")", Color.white);
  }
  const middle = (centre: number, cells: number): number =>
    Math.round(centre - cells / 2) + (cells >> 1);
  return { seat: plane.seat, x: middle(at.x, sprite.width), y: middle(at.y, sprite.height) };
}

/** The viewer's own are in front. */
export function drawPlanes(frame: Frame, state: State, scene: Scene): void {
  const { phase, phaseStart, planes, tick } = state;
  if (state.seats > 1) drawPointers(frame, state, scene);
  const flanks: Flank[] = [];
  for (const isOwn of [false, true]) {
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
  if (state.seats > 1) drawDigits(frame, scene, flanks);
}

export function drawLoads(frame: Frame, state: State, scene: Scene): void {
  for (const load of state.loads) {
    const hatch = launchOf(load.seat).lane + 1;
    const at = toCell(scene.viewport, { x: load.x, y: Math.max(hatch, load.y) });
    const { glyph, ink } = PLAIN_LOADS[load.kind];
    // Whole rows, since half rows would cost twice the bytes.
    const row = Math.floor(at.y);
    const sprite = figure(scene, load.kind, { pose: row });
    if (scene.look.effects) {
      drawSprite(frame, sprite, at.x - sprite.width / 2, row - sprite.height + 1);
    } else put(frame, at.x, row, glyph, ink);
  }
}

export function crate(scene: Scene, kind: PowerUpKind): Sprite {
  const { label, color } = CRATES[kind];
  const box = `[${label}]`;
  const accents = inkFor(box, color | BOLD | INVERSE);
  const span = (left: string, middle: string, right: string, extra = 0): string =>
    left + middle.repeat(label.length + extra) + right;
  const rows = scene.isSmall ? [span("/", "^", "\\"), box] : [
    span(" .", "-", ". "),
    span("(", "_", ")", 2),
    span(" \\", " ", "/ "),
    ` ${box} `,
  ];
  return textSprite(rows, Color.white, accents);
}

export function drawPowerUp(frame: Frame, state: State, scene: Scene): void {
  const { powerUp, tick } = state;
  if (!powerUp) return;
  const isFading = powerUp.born + state.tuning.powerUp.lasts - tick < FADING_TICKS;
  if (isFading && !blink(tick)) return;
  const sway = scene.look.effects ? Math.sin((tick - powerUp.born) / 25) * 0.6 : 0;
  const { kind } = powerUp;
  const sprite = cached(scene.figures, ["crate", kind], () => crate(scene, kind));
  drawAt(frame, scene.viewport, sprite, { x: powerUp.x + sway, y: midLane(state.seats) });
}
