import { Color } from "../../../graphics/color.ts";
import { type Frame, put } from "../../../graphics/frame.ts";
import type { Point } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import { drawAt, type Sprite } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { groundAt } from "../rules/land.ts";
import { flameSize, WORLD } from "../rules/world.ts";
import type { Fire, State } from "../state.ts";
import { flame, FLAME_POSES } from "./art/flames.ts";
import { drawClear } from "./margins.ts";
import { beatOf } from "./motion.ts";
import { middleOn, type Scene, stand } from "./scene.ts";

/** In size. Fires that grow in step would otherwise all be redrawn in one long burst. */
const MOST_LAG = 0.1;
/** When the forest is lost: world columns a tick, and in each step that is drawn. */
const INFERNO = { speed: 0.6, step: 2 };

/** A flame has one shape for each hit that it needs. */
export function shownSize({ x, size }: Fire): number {
  return Math.max(1, Math.ceil(size - MOST_LAG * x / WORLD.width));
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

function drawFlame(
  frame: Frame,
  scene: Scene,
  foot: Point,
  size: number,
  beat: number,
  hasMargin = true,
): void {
  const sprite = flame(scene, size, beat + Math.floor(noise(foot.x) * FLAME_POSES));
  if (scene.pixels) return stand(frame, scene, sprite, foot);
  const at = middleOn(scene, sprite, foot);
  if (hasMargin) drawClear(frame, scene, sprite, at);
  else drawAt(frame, scene.viewport, sprite, at);
  glow(frame, sprite, toCell(scene.viewport, at));
}

export function drawFires(frame: Frame, state: State, scene: Scene): void {
  for (const fire of state.fires) {
    drawFlame(frame, scene, fire, shownSize(fire), beatOf(state, scene));
  }
  if (scene.isCompact) uncoverFires(frame, state, scene, WORLD.width / 2, WORLD.width);
}

/** Draws again the fires that something `width` wide has covered, so that it hides none. */
export function uncoverFires(
  frame: Frame,
  state: State,
  scene: Scene,
  x: number,
  width: number,
): void {
  // Compact flames stand so close that a large one, or its margin, would leave nothing of a small.
  const fires = scene.isCompact ? state.fires.toSorted((a, b) => b.size - a.size) : state.fires;
  for (const fire of fires) {
    if (Math.abs(fire.x - x) >= (width + flameSize(shownSize(fire)).width) / 2) continue;
    drawFlame(frame, scene, fire, shownSize(fire), beatOf(state, scene), !scene.isCompact);
  }
}

/** How far the fire that got away has run, in steps. */
export function infernoReach({ phase, phaseStart, tick }: State, scene: Scene): number {
  if (phase !== "burnt" || !scene.look.effects) return 0;
  return Math.floor(Math.min(WORLD.width, (tick - phaseStart) * INFERNO.speed) / INFERNO.step);
}

/** The fire that got away runs out over everything that burns. */
export function drawInferno(frame: Frame, state: State, scene: Scene): void {
  const front = infernoReach(state, scene) * INFERNO.step;
  if (front === 0) return;
  const origin = state.fires.toSorted((a, b) => b.size - a.size)[0]?.x ?? 0;
  for (const { x } of state.level.plots.filter((_, index) => index % 2 === 0)) {
    const size = Math.min(
      Math.ceil(5 + 4 * noise(x)),
      Math.floor((front - Math.abs(x - origin)) / 6) * 3,
    );
    const foot = { x, y: groundAt(state.level, x) };
    if (size > 0) drawFlame(frame, scene, foot, size, beatOf(state, scene));
  }
  drawFires(frame, state, scene);
}
