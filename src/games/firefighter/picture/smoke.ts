import { Color } from "../../../engine/color.ts";
import { type Frame, put } from "../../../engine/frame.ts";
import type { Point } from "../../../engine/grid.ts";
import { noise } from "../../../engine/rng.ts";
import type { Fire, State } from "../state.ts";
import { flameSize } from "../world.ts";
import type { View } from "./view.ts";

const TICKS_A_PUFF_STEP = 40;

/** Puffs that swell and thin as they rise, and lean with the wind. */
function drawSmoke(frame: Frame, state: State, view: View, fire: Fire): void {
  const steps = 6;
  const puffs = Math.floor(Math.min(2, view.scale) * (fire.size < 3 ? 1 : fire.size < 6 ? 2 : 3));
  const beat = Math.floor(state.tick / TICKS_A_PUFF_STEP + noise(fire.x));
  const lean = Math.round(state.wind.speed / 2) * 0.7;
  const top = fire.y - flameSize(Math.ceil(fire.size)).height;
  for (let puff = 0; puff < puffs; puff++) {
    const clock = beat + Math.floor(puff * steps / puffs);
    const age = clock % steps;
    const wander = (noise(fire.x, puff, Math.floor(clock / steps)) - 0.5) * 0.7;
    const at = view.toCell({ x: fire.x + (lean + wander) * (age + 1), y: top - 0.2 - age * 0.85 });
    drawPuff(frame, view, at, (0.8 + age * 0.2) * view.scale, age / steps);
  }
}

/** `age` runs from 0 to 1, and `radius` is in columns. */
function drawPuff(frame: Frame, view: View, at: Point, radius: number, age: number): void {
  const ink = age < 0.5 ? Color.gray : Color.slate;
  const rows = Math.floor(radius / 2.2 + 0.2);
  for (let y = -rows; y <= rows; y++) {
    const half = Math.floor(radius * (1 - 0.75 * Math.abs(y) / (rows + 0.5)) + 0.3);
    for (let x = -half; x <= half; x++) {
      const isRim = Math.abs(x) === half && half > 0;
      const glyph = view.pixels
        ? "▓▒░".charAt(Number(isRim || y !== 0) + Number(age > 0.45))
        : age > 0.7
        ? " .".charAt((x + y + 1) & 1)
        : isRim
        ? "()".charAt(Number(x > 0))
        : "~";
      put(frame, at.x + x, at.y + y, glyph, ink);
    }
  }
}

export function drawSmokes(frame: Frame, state: State, view: View): void {
  if (!view.look.effects) return;
  for (const fire of state.fires) drawSmoke(frame, state, view, fire);
}
