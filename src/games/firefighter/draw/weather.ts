// What comes down on the trees: sparks, rain and a pall of smoke.
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { fill, type Frame, put } from "../../../graphics/frame.ts";
import { between, clamp, type Point, roundTo, type Size } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import { drawSprite, textSprite } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { isRaining } from "../rules/fires.ts";
import { groundAt } from "../rules/land.ts";
import { midLane, WORLD } from "../rules/world.ts";
import { isFlying, type Spark, type State } from "../state.ts";
import { beatOf } from "./flames.ts";
import { drawClear } from "./margins.ts";
import type { Scene } from "./scene.ts";

export const SPARK: Size = { width: 3, height: 2 };
const FLIGHT = { ticks: 36, hops: 6, arc: 3 };
const INKS = { "*": Color.yellow | BOLD | INVERSE };
export const SMOULDERING = [
  textSprite(["\\|/", "-*-"], Color.orange | BOLD, INKS),
  textSprite(["\\ | /", " *** ", "/ * \\"], Color.orange | BOLD, INKS),
] as const;
/** The world rows that rain is drawn in, and its drops on a field of 80x22. */
const RAIN = { from: 4, to: 13, drops: 18 };

/** World columns. The pall opens in steps this wide, since each costs bytes. */
const PALL_STEP = 4;

/** Where a spark lies, in the crown of its tree. */
export function perchOf({ level }: State, { x }: Spark): Point {
  return { x, y: groundAt(level, x) - 3 };
}

/** On a dark patch, since a tree's colours would swallow thin strokes. */
function drawSmouldering(frame: Frame, scene: Scene, perch: Point): void {
  const sprite = SMOULDERING[scene.isSmall ? 0 : 1];
  const { width, height } = sprite;
  const at = toCell(scene.viewport, perch);
  const [x, y] = [Math.round(at.x - width / 2), Math.round(at.y - height / 2)];
  fill(frame, { x, y, width, height }, " ", Color.night, Color.night);
  if (scene.pixels) drawSprite(frame, sprite, x, y);
  else drawClear(frame, scene, sprite, perch);
}

export function drawSparks(frame: Frame, state: State, scene: Scene): void {
  if (state.phase === "burnt") return;
  for (const spark of state.sparks) {
    const perch = perchOf(state, spark);
    const part = Math.floor((state.tick - spark.thrownAt) / FLIGHT.ticks * FLIGHT.hops) /
      FLIGHT.hops;
    if (part >= 1) drawSmouldering(frame, scene, perch);
    else {
      const { x, y } = between(spark.from, perch, part);
      const at = toCell(scene.viewport, { x, y: y - FLIGHT.arc * Math.sin(Math.PI * part) });
      put(frame, at.x, at.y, "*", Color.yellow | BOLD);
    }
  }
}

/** Only a few drops move at each beat, since each costs bytes. */
export function drawRain(frame: Frame, state: State, scene: Scene): void {
  if (!isRaining(state)) return;
  const { scale, zoom } = scene.viewport;
  for (let drop = 0; drop < RAIN.drops * zoom * zoom; drop++) {
    const turn = Math.floor((beatOf(state, scene) + drop) / 3);
    const y = (RAIN.from + noise(drop, turn) * (RAIN.to - RAIN.from)) * scale.y;
    put(frame, noise(drop, turn, 1) * scene.width, y, "/", Color.sky);
  }
}

/** Where sight is short, planes share what they see. A scene shows everything. */
export function isInSight(
  { phase, planes, tuning: { plane: { sight } } }: State,
  x: number,
): boolean {
  if (!sight || phase !== "flying") return true;
  const middle = (Math.floor(x / PALL_STEP) + 0.5) * PALL_STEP;
  return planes.some((plane) =>
    isFlying(plane) && Math.abs(roundTo(plane.x, PALL_STEP) - middle) <= sight
  );
}

export function drawPall(frame: Frame, state: State, scene: Scene): void {
  if (!state.tuning.plane.sight) return;
  const { scale } = scene.viewport;
  const top = 2 * midLane(state.seats) + 1;
  const glyph = scene.look.unicode ? "░" : ".";
  for (let column = -PALL_STEP; column <= WORLD.width; column += PALL_STEP) {
    if (isInSight(state, clamp(column, 0, WORLD.width - 1))) continue;
    for (let y = Math.round((top + 2 * noise(column)) * scale.y); y < scene.height; y++) {
      // Each row lies a little to one side, so that the edges billow.
      const from = column + 1.5 * Math.sin(y / scale.y);
      const x = Math.round(from * scale.x);
      const width = Math.round((from + PALL_STEP) * scale.x) - x;
      fill(frame, { x, y, width, height: 1 }, glyph, Color.slate, Color.charcoal);
    }
  }
}
