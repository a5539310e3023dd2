// Blasts, sparks and the points that they earn.
import { BOLD, Color } from "../../../graphics/color.ts";
import { drawEffects, type Effect, EFFECT_TICKS } from "../../../graphics/effects.ts";
import { writeLabel } from "../../../graphics/frame.ts";
import { poseAt } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { alienRoom } from "./framing.ts";
import { posesOf, type Scene, stand } from "./scene.ts";

export const BLAST_TICKS = 16;

function drawBlast(scene: Scene): void {
  const { state: { blast, level, tick }, look, viewport } = scene;
  if (!blast || tick - blast.born >= BLAST_TICKS) return;
  // In one row its points, in brackets, say it all for fewer bytes.
  if (!look.effects && viewport.scale.y < 1.5) return;
  const poses = posesOf(scene, "blast", alienRoom(level, viewport, look, blast.width));
  const sprite = poseAt(poses, look.effects ? tick - blast.born : 0, BLAST_TICKS / 2);
  stand(scene, sprite, blast.x, blast.y);
}

/** Draws the splashes or else the other effects. */
function drawSparks(scene: Scene, splashes: boolean, size: number): void {
  const { frame, isShrunk, look, state: { effects, tick }, viewport } = scene;
  const live: Effect[] = [];
  for (const effect of effects) {
    if (tick - effect.born >= EFFECT_TICKS || (effect.kind === "splash") !== splashes) continue;
    live.push(isShrunk ? { ...effect, text: "" } : effect);
  }
  if (live.length === 0) return;
  drawEffects(frame, live, tick, { viewport, look, spread: size * viewport.zoom });
}

/**
 * Points that stay where they were won, which is cheap to send and covers no other alien. Without
 * effects they are white, like no alien.
 */
function drawPoints(scene: Scene): void {
  const { frame, look, state: { effects, tick }, viewport: { origin, scale } } = scene;
  for (const { born, color, kind, text, x, y } of effects) {
    const age = tick - born;
    if (!text || kind === "label" || age >= EFFECT_TICKS) continue;
    const [column, row] = [origin.x + x * scale.x, origin.y + y * scale.y];
    if (!look.effects) {
      writeLabel(frame, column, row, scale.x < 1 ? text : `>${text}<`, Color.white);
    } else if (age >= BLAST_TICKS) writeLabel(frame, column, row, text, color | BOLD);
  }
}

/** Words such as "EXTRA LIFE", standing still. */
export function drawLabels({ frame, look, state: { effects, tick }, viewport }: Scene): void {
  for (const effect of effects) {
    const { born, color, kind, text } = effect;
    if (!text || kind !== "label" || tick - born >= EFFECT_TICKS) continue;
    const { x, y } = toCell(viewport, effect);
    writeLabel(frame, x, y - 1, text, look.effects ? color | BOLD : Color.white);
  }
}

export function drawExplosions(scene: Scene): void {
  const { isShrunk, look } = scene;
  // In the plain looks a spark is much like a bomb, so there are fewer.
  const isRich = look.unicode && look.color;
  // Misses are many, so their sparks are few.
  if (look.effects && isRich) drawSparks(scene, true, 0.24);
  drawBlast(scene);
  if (look.effects) drawSparks(scene, false, isRich ? 0.55 : look.color ? 0.3 : 0);
  if (isShrunk || !look.effects) drawPoints(scene);
  if (!isShrunk && !look.effects) drawLabels(scene);
}
