// Blasts, sparks and the points that they earn.
import { Color } from "../../../graphics/color.ts";
import { drawEffects, EFFECT_TICKS } from "../../../graphics/effects.ts";
import { writeLabel } from "../../../graphics/frame.ts";
import { poseAt } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { alienRoom, posesOf, type Scene, stand } from "./scene.ts";

export const BLAST_TICKS = 16;

export function drawBlast(scene: Scene): void {
  const { state: { blast, level, tick }, look, viewport } = scene;
  if (!blast || tick - blast.born >= BLAST_TICKS) return;
  // In one row its points, in brackets, say it all for fewer bytes.
  if (!look.effects && viewport.scale.y < 1.5) return;
  const poses = posesOf(scene, "blast", alienRoom(level, viewport.scale, look, blast.width));
  const sprite = poseAt(poses, look.effects ? tick - blast.born : 0, BLAST_TICKS / 2);
  stand(scene, sprite, blast.x, blast.y);
}

/** Draws the splashes or else the other effects. */
export function drawSparks(scene: Scene, splashes: boolean, size: number): void {
  const { frame, look, state: { effects, tick }, viewport } = scene;
  const live = effects.filter(({ born, kind }) =>
    tick - born < EFFECT_TICKS && (kind === "splash") === splashes
  );
  drawEffects(frame, live, tick, { viewport, look, spread: size * viewport.zoom });
}

/** Without effects, points stand still, which is cheap to send, and are white like no alien. */
export function drawPoints({ frame, state, viewport }: Scene): void {
  for (const effect of state.effects) {
    const { born, kind, text } = effect;
    if (!text || state.tick - born >= EFFECT_TICKS) continue;
    const { x, y } = toCell(viewport, effect);
    const shown = kind === "label" ? text : `>${text}<`;
    writeLabel(frame, x, kind === "label" ? y - 1 : y, shown, Color.white);
  }
}
