// What comes down on the trees: lightning, rain and a pall of smoke.
import { BOLD, Color } from "../../../graphics/color.ts";
import { fill, type Frame, put } from "../../../graphics/frame.ts";
import { clamp, roundTo } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import { isRaining } from "../rules/fires.ts";
import { midLane, WORLD } from "../rules/world.ts";
import { type Fire, isFlying, type State } from "../state.ts";
import { drawnSize } from "./art/flames.ts";
import { shownSize } from "./fires.ts";
import { beatOf } from "./motion.ts";
import { type Scene, shrinkOf } from "./scene.ts";

const BOLT_TICKS = 20;
/** The world rows that rain is drawn in, and its drops on a field of 80x22. */
const RAIN = { from: 4, to: 13, drops: 18 };

/** World columns. The pall opens in steps this wide, since each costs bytes. */
const PALL_STEP = 4;

function drawBolt(frame: Frame, scene: Scene, fire: Fire): void {
  const { scale } = scene.viewport;
  // In a compact field it stops at the tip, or it would cut the flame in two.
  const foot = fire.y - (scene.isCompact ? drawnSize(scene, shownSize(fire)).height + 1 : 2);
  let x = fire.x * scale.x;
  for (let y = Math.floor(foot * scale.y); y > 4 * scale.y; y--) {
    const side = noise(fire.born, y >> 1) < 0.5 ? -1 : 1;
    const strokes = scene.look.unicode ? "╲ ╱" : "\\ /";
    put(frame, x + side / 2, y, strokes.charAt(side + 1), Color.white | BOLD);
    x += side;
  }
}

export function drawBolts(frame: Frame, state: State, scene: Scene): void {
  for (const fire of state.fires) {
    if (fire.cause === "lightning" && state.tick - fire.born < BOLT_TICKS) {
      drawBolt(frame, scene, fire);
    }
  }
}

/** Only a few drops move at each beat, since each costs bytes. */
export function drawRain(frame: Frame, state: State, scene: Scene): void {
  if (!isRaining(state)) return;
  const { scale, zoom } = scene.viewport;
  for (let drop = 0; drop < RAIN.drops * (zoom * shrinkOf(scene)) ** 2; drop++) {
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
