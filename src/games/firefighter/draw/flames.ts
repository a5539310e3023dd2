import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color } from "../../../graphics/color.ts";
import { type Frame, put } from "../../../graphics/frame.ts";
import type { Point, Size } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import { sketch, type Sprite, textSprite } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { groundAt } from "../rules/land.ts";
import { flameSize, WORLD } from "../rules/world.ts";
import type { Fire, State } from "../state.ts";
import { inPalette } from "./art/pixels.ts";
import { drawClear } from "./margins.ts";
import { middleOn, type Scene, stand } from "./scene.ts";

const POSES = 4;
const TICKS_A_BEAT = 24;
/** In size. Fires that grow in step would otherwise all be redrawn in one long burst. */
const MOST_LAG = 0.1;
/** World columns a tick, when the forest is lost. */
const INFERNO_SPEED = 0.6;
const BOLT_TICKS = 20;
/** Nothing but fire is drawn with these. */
const LINE_HEAT = {
  "%": Color.orange | BOLD,
  "&": Color.yellow | BOLD,
};

/** Flames, smoke and glints all move on this beat, so that they share their colour changes. */
export function beatOf({ tick }: State, scene: Scene): number {
  return scene.look.effects ? Math.floor(tick / TICKS_A_BEAT) : 0;
}

/** A flame has one shape for each hit that it needs. */
export function shownSize({ x, size }: Fire): number {
  return Math.max(1, Math.ceil(size - MOST_LAG * x / WORLD.width));
}

/** Above 0 inside the flame. `side` runs from -1 to 1, and `up` from 0 to 1. */
function heatAt(side: number, up: number, phase: number, size: number): number {
  const bent = side - 0.3 * up * up * Math.sin(5 * up - phase);
  const tongues = size < 3 ? 1 : 0.84 + 0.16 * Math.cos(bent * (size < 7 ? 8 : 10));
  const flicker = 1 + 0.12 * up * Math.sin(phase + 4 * side);
  return (1.02 - Math.abs(bent) ** 2 * 0.82) * tongues * flicker - up;
}

/** A size in the world as pixels, or as cells of line art. */
export function inDots(scene: Scene, { width, height }: Size): Size {
  const { scale } = scene.viewport;
  return {
    width: Math.max(3, Math.round(width * scale.x)),
    height: Math.max(2, Math.round(height * scale.y * (scene.pixels ? 2 : 1))),
  };
}

/** From -1 outside to 3 in the core. In a small flame only the red tongues move, to save bytes. */
function heatBands(
  scene: Scene,
  { width, height }: Size,
  size: number,
  pose: number,
): (x: number, y: number) => number {
  const core = size >= 7 ? 0.6 : 0.72;
  const bandOf = (heat: number): number =>
    [0, 0.18, 0.42, core].findLastIndex((least) => heat > least);
  return (x, y) => {
    if (x < 0 || x >= width) return -1;
    const [side, up] = [(2 * x + 1) / width - 1, 1 - (y + 0.6) / height];
    const moving = bandOf(heatAt(side, up, 2 * Math.PI * pose / POSES, size));
    if (!scene.isSmall) return moving;
    const still = bandOf(heatAt(Math.abs(side), up, 3, size));
    if (still > 0 || up < 0.4) return still;
    return Math.min(0, moving);
  };
}

/** A dark rim parts the flame from the trees and houses behind it. */
function pixelFlame(dots: Size, bandAt: (x: number, y: number) => number): string[] {
  return sketch({ ...dots, width: dots.width + 2 }, (column, y) => {
    const x = column - 1;
    const band = bandAt(x, y);
    if (band >= 0) return "rOyw".charAt(band);
    return y > dots.height * 0.4 && Math.max(bandAt(x - 1, y), bandAt(x + 1, y)) >= 0 ? "n" : " ";
  });
}

function lineFlame(dots: Size, bandAt: (x: number, y: number) => number, fill: string): string[] {
  return sketch(dots, (x, y) => {
    if (bandAt(x, y) < 0) return " ";
    const [isLeft, isRight] = [bandAt(x - 1, y) < 0, bandAt(x + 1, y) < 0];
    if (isLeft && isRight) return "^";
    return isLeft ? "(" : isRight ? ")" : fill.charAt(bandAt(x, y));
  });
}

function shapeFlame(scene: Scene, size: number, pose: number): Sprite {
  const { width, height } = inDots(scene, flameSize(size));
  // An odd width keeps the middle in place as the flame grows and shrinks.
  const dots = { width: width | 1, height };
  const bandAt = heatBands(scene, dots, size, pose);
  const fill = scene.look.effects ? "%%&&" : "&&&&";
  return paintHeat(scene, scene.pixels ? pixelFlame(dots, bandAt) : lineFlame(dots, bandAt, fill));
}

function paintHeat(scene: Scene, rows: string[]): Sprite {
  return scene.pixels ? inPalette(rows) : textSprite(rows, Color.red | BOLD, LINE_HEAT);
}

/** A ragged ball of fire, `size` in the world. */
export function explosion(scene: Scene, size: Size): Sprite {
  const { width, height } = inDots(scene, size);
  const rows = sketch({ width, height }, (x, y) => {
    const out = Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1) + noise(x, y) * 0.2;
    return (scene.pixels ? "wyOr" : "&&%*").charAt(out * 3.4) || " ";
  });
  return paintHeat(scene, rows);
}

export function flame(scene: Scene, size: number, beat: number): Sprite {
  const pose = beat % POSES;
  return cached(scene.flames, [size, pose], () => shapeFlame(scene, size, pose));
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

function drawFlame(frame: Frame, scene: Scene, foot: Point, size: number, beat: number): void {
  const sprite = flame(scene, size, beat + Math.floor(noise(foot.x) * POSES));
  if (scene.pixels) return stand(frame, scene, sprite, foot);
  const at = middleOn(scene, sprite, foot);
  drawClear(frame, scene, sprite, at);
  glow(frame, sprite, toCell(scene.viewport, at));
}

function drawBolt(frame: Frame, scene: Scene, fire: Fire): void {
  const { scale } = scene.viewport;
  let x = fire.x * scale.x;
  for (let y = Math.floor((fire.y - 2) * scale.y); y > 4 * scale.y; y--) {
    const side = noise(fire.born, y >> 1) < 0.5 ? -1 : 1;
    const strokes = scene.look.unicode ? "╲ ╱" : "\\ /";
    put(frame, x + side / 2, y, strokes.charAt(side + 1), Color.white | BOLD);
    x += side;
  }
}

/** The fire that got away runs out over everything that burns. */
function drawInferno(frame: Frame, state: State, scene: Scene): void {
  const origin = state.fires.toSorted((a, b) => b.size - a.size)[0]?.x ?? 0;
  const front = Math.min(WORLD.width, (state.tick - state.phaseStart) * INFERNO_SPEED);
  for (const { x } of state.level.plots.filter((_, index) => index % 2 === 0)) {
    const size = Math.min(
      Math.ceil(5 + 4 * noise(x)),
      Math.floor((front - Math.abs(x - origin)) / 6) * 3,
    );
    const foot = { x, y: groundAt(state.level, x) };
    if (size > 0) drawFlame(frame, scene, foot, size, beatOf(state, scene));
  }
}

export function drawFires(frame: Frame, state: State, scene: Scene, fires = state.fires): void {
  for (const fire of fires) {
    drawFlame(frame, scene, fire, shownSize(fire), beatOf(state, scene));
  }
}

/** Draws again the fires that a monster on the ground has covered, so that it hides none. */
export function uncoverFires(
  frame: Frame,
  state: State,
  scene: Scene,
  x: number,
  width: number,
): void {
  const covered = state.fires.filter((fire) =>
    Math.abs(fire.x - x) < (width + flameSize(fire.size).width) / 2
  );
  drawFires(frame, state, scene, covered);
}

export function drawOutbreaks(frame: Frame, state: State, scene: Scene): void {
  if (state.phase === "burnt" && scene.look.effects) {
    drawInferno(frame, state, scene);
    drawFires(frame, state, scene);
  }
  for (const fire of state.fires) {
    if (fire.cause === "lightning" && state.tick - fire.born < BOLT_TICKS) {
      drawBolt(frame, scene, fire);
    }
  }
}
