// What the planes drop, and what they pick up.
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color } from "../../../graphics/color.ts";
import { type Frame, put } from "../../../graphics/frame.ts";
import { blink, drawAt, drawSprite } from "../../../graphics/sprite.ts";
import { launchOf, midLane } from "../rules/world.ts";
import type { State } from "../state.ts";
import { crate } from "./art/props.ts";
import { figure } from "./figures.ts";
import { motionOf } from "./motion.ts";
import { laneRow, type Scene } from "./scene.ts";

/** A power-up blinks for this long before it vanishes. */
const FADING_TICKS = 100;
const PLAIN_LOADS = {
  water: { glyph: "O", ink: Color.cyan | BOLD },
  retardant: { glyph: "X", ink: Color.pink | BOLD },
};

export function drawLoads(frame: Frame, state: State, scene: Scene): void {
  const { scale } = scene.viewport;
  const { fall } = motionOf(state, scene);
  for (const { kind, seat, x, y } of state.loads) {
    const hatch = laneRow(scene, launchOf(seat).lane) + 1;
    const top = Math.floor(hatch * scale.y);
    // Whole rows, since half rows would cost twice the bytes.
    const row = top + Math.floor(Math.max(0, y * scale.y - top) / fall) * fall;
    if (scene.look.effects) {
      const sprite = figure(scene, kind, row);
      drawSprite(frame, sprite, x * scale.x - sprite.width / 2, row - sprite.height + 1);
    } else {
      const { glyph, ink } = PLAIN_LOADS[kind];
      put(frame, x * scale.x, row, glyph, ink);
    }
  }
}

export function drawPowerUp(frame: Frame, state: State, scene: Scene): void {
  const { powerUp, tick } = state;
  if (!powerUp) return;
  const isFading = powerUp.born + state.tuning.powerUp.lasts - tick < FADING_TICKS;
  if (isFading && !blink(tick)) return;
  const sway = scene.look.effects ? Math.sin((tick - powerUp.born) / 25) * 0.6 : 0;
  const { kind, x } = powerUp;
  const sprite = cached(scene.extras, [kind], () => crate(scene, kind));
  drawAt(frame, scene.viewport, sprite, { x: x + sway, y: laneRow(scene, midLane(state.seats)) });
}
