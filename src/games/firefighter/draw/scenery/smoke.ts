import { Color } from "../../../../graphics/color.ts";
import { type Frame, put } from "../../../../graphics/frame.ts";
import { noise } from "../../../../graphics/noise.ts";
import type { Fire, State } from "../../state.ts";
import { drawnSize } from "../art/flames.ts";
import { shownSize } from "../fires.ts";
import { beatOf } from "../motion.ts";
import type { Scene } from "../scene.ts";
import { isKeptClear } from "./sky.ts";

/** Columns a second of wind for each step that smoke leans, and columns a row in such a step. */
const WIND_A_LEAN = 4;
const LEAN = 1.1;
/** World rows from one puff to the next. */
const PUFF_GAP = 4;

export function leanOf({ wind }: State): number {
  return Math.round(wind.speed / WIND_A_LEAN);
}

/** `x` counts from the middle of a row of smoke, which reaches `half` each way. */
function smokeGlyph(scene: Scene, x: number, half: number, isPuff: boolean): string {
  if (!scene.pixels) return isPuff ? "~" : ".";
  return isPuff && !(half > 1 && Math.abs(x) === half) ? "▒" : "░";
}

/** A plume that widens and leans with the wind. It stands still while puffs rise through it. */
function drawSmoke(frame: Frame, state: State, scene: Scene, fire: Fire): void {
  const { scale, zoom } = scene.viewport;
  const size = shownSize(fire);
  const top = Math.round((fire.y - drawnSize(scene, size).height) * scale.y) - 1;
  const widest = scene.pixels && scene.set !== "narrow" ? 1.3 * zoom : 0;
  const gap = Math.round(PUFF_GAP * zoom);
  const risen = beatOf(state, scene) * Math.round(zoom) >> 1;
  for (let row = 0; row < (size < 4 ? 3 : 4) * zoom; row++) {
    if (isKeptClear(scene, top - row, state.level.hasDragon)) return;
    const curl = Math.sin(row * 1.3 / zoom + 6 * noise(fire.x)) * 0.4 * zoom;
    const centre = fire.x * scale.x + leanOf(state) * LEAN * (row + 1) + curl;
    const half = Math.round(Math.min(widest, 0.3 * zoom + row * 0.4));
    const isPuff = (risen + Math.floor(fire.x) + (gap - 1) * row) % gap < zoom;
    for (let x = -half; x <= half; x++) {
      put(frame, centre + x, top - row, smokeGlyph(scene, x, half, isPuff), Color.gray);
    }
  }
}

export function drawSmokes(frame: Frame, state: State, scene: Scene): void {
  // Line art has only a wisp, and only where that tells of the wind.
  if (!scene.look.effects || !(scene.pixels || state.level.hasWind)) return;
  for (const fire of state.fires) drawSmoke(frame, state, scene, fire);
}
