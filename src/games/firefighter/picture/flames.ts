import { BOLD, Color } from "../../../engine/color.ts";
import { type Frame, put } from "../../../engine/frame.ts";
import type { Point, Size } from "../../../engine/grid.ts";
import { noise } from "../../../engine/rng.ts";
import { pixelSprite, type Sprite, textSprite } from "../../../engine/sprite.ts";
import { groundAt } from "../land.ts";
import type { Fire, State } from "../state.ts";
import { flameSize, WORLD } from "../world.ts";
import { cached, drawAt, sketch, standingOn, type View } from "./view.ts";

const POSES = 4;
const TICKS_A_POSE = 20;
/** World columns a tick, when the forest is lost. */
const INFERNO_SPEED = 0.6;
const BOLT_TICKS = 20;
const PIXEL_HEAT = { r: Color.red, O: Color.orange, y: Color.yellow, w: Color.white };
const LINE_HEAT = {
  "&": Color.orange,
  "%": Color.orange | BOLD,
  "#": Color.yellow | BOLD,
  "@": Color.white | BOLD,
};
const flames = new Map<string, Sprite>();

/** Above 0 inside the flame. `side` runs from -1 to 1, and `up` from 0 to 1. */
function heatAt(side: number, up: number, pose: number, size: number): number {
  const phase = 2 * Math.PI * pose / POSES;
  const bent = side - 0.3 * up * up * Math.sin(5 * up - phase);
  const tongues = size < 3 ? 1 : 0.84 + 0.16 * Math.cos(bent * (size < 7 ? 8 : 10));
  const flicker = 1 + 0.12 * up * Math.sin(phase + 4 * side);
  return (1.02 - Math.abs(bent) ** 2 * 0.82) * tongues * flicker - up;
}

/** A size in the world as pixels, or as cells of line art. */
function inDots(view: View, { width, height }: Size): Size {
  return {
    width: Math.max(3, Math.round(width * view.across)),
    height: Math.max(2, Math.round(height * view.down * (view.pixels ? 2 : 1))),
  };
}

function shapeFlame(view: View, size: number, pose: number): Sprite {
  const { width, height } = inDots(view, flameSize(size));
  const heatOf = (x: number, y: number): number =>
    heatAt((2 * x + 1) / width - 1, 1 - (y + 0.6) / height, pose, size);
  const core = size >= 7 ? 0.6 : 0.72;
  const rows = sketch({ width, height }, (x, y) => {
    const heat = heatOf(x, y);
    if (heat <= 0) return " ";
    const band = heat > core ? 3 : heat > 0.42 ? 2 : heat > 0.18 ? 1 : 0;
    if (view.pixels) return "rOyw".charAt(band);
    const [isLeft, isRight] = [heatOf(x - 1, y) <= 0 || x === 0, heatOf(x + 1, y) <= 0];
    if (isLeft && isRight) return "^";
    return isLeft ? "(" : isRight || x === width - 1 ? ")" : "&%#@".charAt(band);
  });
  return paintHeat(view, rows);
}

function paintHeat(view: View, rows: string[]): Sprite {
  return view.pixels
    ? pixelSprite(rows, Color.red, PIXEL_HEAT)
    : textSprite(rows, Color.red | BOLD, LINE_HEAT);
}

/** A ragged ball of fire, `size` in the world. */
export function explosion(view: View, size: Size): Sprite {
  const { width, height } = inDots(view, size);
  const rows = sketch({ width, height }, (x, y) => {
    const out = Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1) + noise(x, y) * 0.2;
    return (view.pixels ? "wyOr" : "@#%*").charAt(out * 3.4) || " ";
  });
  return paintHeat(view, rows);
}

/** A flame has one shape for each hit that it needs. */
export function flame(view: View, size: number, pose: number): Sprite {
  const hits = Math.ceil(size);
  return cached(flames, 600, `${view.key} ${hits} ${pose}`, () => shapeFlame(view, hits, pose));
}

/** Line art is mostly gaps, so a dull red behind it makes the flame read as one body. */
function glow(frame: Frame, sprite: Sprite, centre: Point): void {
  const left = Math.round(centre.x - sprite.width / 2);
  const top = Math.round(centre.y - sprite.height / 2);
  sprite.rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const glyph = row.charAt(x);
      const ink = sprite.accents[glyph];
      if (ink !== undefined) put(frame, left + x, top + y, glyph, ink, Color.ember);
    }
  });
}

function drawFlame(frame: Frame, view: View, foot: Point, size: number, tick: number): void {
  const pose = view.look.effects
    ? Math.floor(tick / TICKS_A_POSE + noise(foot.x) * POSES) % POSES
    : 0;
  const sprite = flame(view, size, pose);
  const at = standingOn(view, sprite, foot);
  drawAt(frame, view, sprite, at);
  if (!view.pixels) glow(frame, sprite, view.toCell(at));
}

function drawBolt(frame: Frame, view: View, fire: Fire): void {
  let x = fire.x * view.across;
  for (let y = Math.floor((fire.y - 2) * view.down); y > 4 * view.down; y--) {
    const side = noise(fire.born, y >> 1) < 0.5 ? -1 : 1;
    const strokes = view.look.unicode ? "╲ ╱" : "\\ /";
    put(frame, x + side / 2, y, strokes.charAt(side + 1), Color.white | BOLD);
    x += side;
  }
}

/** The fire that got away runs out over everything that burns. */
function drawInferno(frame: Frame, state: State, view: View): void {
  const origin = state.fires.find(({ size }) => size >= state.tuning.fire.max)?.x ?? 0;
  const front = Math.min(WORLD.width, (state.tick - state.phaseStart) * INFERNO_SPEED);
  for (const { x } of state.level.plots.filter((_, index) => index % 2 === 0)) {
    const size = Math.min(5 + 4 * noise(x), Math.floor((front - Math.abs(x - origin)) / 6) * 3);
    if (size > 0) drawFlame(frame, view, { x, y: groundAt(state.level, x) }, size, state.tick);
  }
}

export function drawFires(frame: Frame, state: State, view: View): void {
  if (state.phase === "burnt" && view.look.effects) drawInferno(frame, state, view);
  for (const fire of state.fires) {
    const isStriking = fire.cause === "lightning" && state.tick - fire.born < BOLT_TICKS;
    if (isStriking) drawBolt(frame, view, fire);
    drawFlame(frame, view, fire, fire.size, state.tick);
  }
}
