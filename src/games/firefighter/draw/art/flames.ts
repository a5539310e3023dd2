// Fire has no drawings: each flame is shaped for its size and for the field.
import { BOLD, Color } from "../../../../graphics/color.ts";
import type { Size } from "../../../../graphics/geometry.ts";
import { noise } from "../../../../graphics/noise.ts";
import { sketch, type Sprite, textSprite } from "../../../../graphics/sprite.ts";
import { flameSize } from "../../rules/world.ts";
import { inDots, keep, type Scene } from "../scene.ts";
import { inPalette } from "./pixels.ts";

export const FLAME_POSES = 4;
/** Nothing but fire is drawn with these. */
const LINE_HEAT = {
  "%": Color.orange | BOLD,
  "&": Color.yellow | BOLD,
};

/** Above 0 inside the flame. `side` runs from -1 to 1, and `up` from 0 to 1. */
function heatAt(side: number, up: number, phase: number, size: number): number {
  const bent = side - 0.3 * up * up * Math.sin(5 * up - phase);
  const tongues = size < 3 ? 1 : 0.84 + 0.16 * Math.cos(bent * (size < 7 ? 8 : 10));
  const flicker = 1 + 0.12 * up * Math.sin(phase + 4 * side);
  return (1.02 - Math.abs(bent) ** 2 * 0.82) * tongues * flicker - up;
}

/** From -1 outside to 3 in the core, which is larger in a large flame. */
function bandOf(heat: number, size: number): number {
  if (heat > (size >= 7 ? 0.6 : 0.72)) return 3;
  return heat > 0.42 ? 2 : heat > 0.18 ? 1 : heat > 0 ? 0 : -1;
}

type BandAt = (x: number, y: number) => number;

/** In a small flame only the red tongues move, to save bytes. */
function heatBands(scene: Scene, { width, height }: Size, size: number, pose: number): BandAt {
  const phase = 2 * Math.PI * pose / FLAME_POSES;
  const bands = new Int8Array(width * height);
  for (let y = 0; y < height; y++) {
    const up = 1 - (y + 0.6) / height;
    for (let x = 0; x < width; x++) {
      const side = (2 * x + 1) / width - 1;
      const moving = bandOf(heatAt(side, up, phase, size), size);
      const still = scene.isSmall ? bandOf(heatAt(Math.abs(side), up, 3, size), size) : moving;
      bands[y * width + x] = still > 0 || up < 0.4 ? still : Math.min(0, moving);
    }
  }
  return (x, y) => x < 0 || x >= width ? -1 : bands[y * width + x] ?? -1;
}

/** The size in the world at which a flame is drawn. */
export function drawnSize({ squash }: Scene, size: number): Size {
  const { width, height } = flameSize(size);
  return { width, height: height * squash };
}

/** A dark rim parts the flame from the trees and houses behind it. */
function pixelFlame(dots: Size, bandAt: BandAt): string[] {
  return sketch({ ...dots, width: dots.width + 2 }, (column, y) => {
    const x = column - 1;
    const band = bandAt(x, y);
    if (band >= 0) return "rOyw".charAt(band);
    return y > dots.height * 0.4 && Math.max(bandAt(x - 1, y), bandAt(x + 1, y)) >= 0 ? "n" : " ";
  });
}

function lineFlame(dots: Size, bandAt: BandAt, fill: string): string[] {
  return sketch(dots, (x, y) => {
    if (bandAt(x, y) < 0) return " ";
    const [isLeft, isRight] = [bandAt(x - 1, y) < 0, bandAt(x + 1, y) < 0];
    if (isLeft && isRight) return "^";
    return isLeft ? "(" : isRight ? ")" : fill.charAt(bandAt(x, y));
  });
}

function shapeFlame(scene: Scene, size: number, pose: number): Sprite {
  const { width, height } = inDots(scene, drawnSize(scene, size));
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
  const heats = scene.pixels ? "wyOr" : scene.look.effects ? "&&%*" : "&&&&";
  const rows = sketch({ width, height }, (x, y) => {
    const out = Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1) + noise(x, y) * 0.2;
    return heats.charAt(out * 3.4) || " ";
  });
  return paintHeat(scene, rows);
}

export function flame(scene: Scene, size: number, beat: number): Sprite {
  const pose = beat % FLAME_POSES;
  const key = size * FLAME_POSES + pose;
  return scene.flames.get(key) ?? keep(scene.flames, key, shapeFlame(scene, size, pose));
}
