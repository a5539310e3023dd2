// What flies free of the formation: the flyers of a bonus round, mites, and capsules.
import { BOLD, Color, INVERSE, type Look } from "../../../graphics/color.ts";
import { put } from "../../../graphics/frame.ts";
import { roundTo } from "../../../graphics/geometry.ts";
import { drawSprite, inkFor, poseAt, type Sprite, textSprite } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { pathLength, placeOf } from "../rules/flyers.ts";
import { type Weapon, WEAPON_COLORS } from "../settings.ts";
import type { Flyer } from "../state.ts";
import { posesOf, type Scene, stand } from "./scene.ts";
import { clearAround, hushScenery } from "./scenery.ts";

/** Columns of path between two of its marks. */
const TRAIL_GAP = 3;

function drawTrail(scene: Scene, flyer: Flyer): void {
  for (let along = 0; along < pathLength(flyer); along += TRAIL_GAP) {
    const at = placeOf({ ...flyer, along });
    if (!at) continue;
    const { x, y } = toCell(scene.viewport, { x: at.x, y: at.y + 0.5 });
    hushScenery(scene, { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 });
    put(scene.frame, x, y, "+", Color.cyan);
  }
}

export function drawFlyers(scene: Scene): void {
  const { look, state: { flyers, tuning }, viewport: { scale } } = scene;
  if (flyers.length === 0) return;
  const near = flyers.filter(({ along }) => along >= -tuning.flyers.lead);
  near.forEach((flyer, index) => {
    if (flyer.squadron !== near[index - 1]?.squadron) drawTrail(scene, flyer);
  });
  const room = { width: tuning.flyers.width * scale.x, height: 1.5 * scale.y };
  const poses = posesOf(scene, "flyer", room);
  for (const flyer of near) {
    // Every move of every flyer is dear to send, so they are shown in strides.
    const along = Math.round(flyer.along / 2) * 2;
    const at = placeOf({ ...flyer, along });
    if (at) stand(scene, poseAt(poses, look.effects ? along : 0, 4), at.x, at.y);
  }
}

export function drawMites(scene: Scene): void {
  const { look, state: { mites, tuning }, viewport } = scene;
  if (mites.length === 0) return;
  const room = { width: tuning.mites.width * viewport.scale.x, height: 1.5 * viewport.scale.y };
  const poses = posesOf(scene, "mite", room);
  for (const mite of mites) {
    // It springs in two strides and changes its pose as it moves, which is cheap to send.
    const [x, y] = [
      mite.lane + roundTo(mite.x - mite.lane, 3),
      roundTo(mite.y, 1 / viewport.scale.y),
    ];
    const sprite = poseAt(poses, look.effects ? y : 0, 1);
    const foot = toCell(viewport, { x, y: y + 1 });
    const [left, top] = [Math.round(foot.x - sprite.width / 2), Math.round(foot.y - sprite.height)];
    clearAround(scene, { x: left, y: top, width: sprite.width, height: Math.ceil(sprite.height) });
    drawSprite(scene.frame, sprite, left, top);
  }
}

/** It says what it holds, and hangs from a parachute where there is room. */
export function capsuleSprite(weapon: Weapon, look: Look, hasChute: boolean): Sprite {
  const label = `[${weapon.toUpperCase()}]`;
  const canopy = (look.unicode ? "╭─╮" : "/^\\").replace(
    /(?<=.).(?=.)/,
    (top) => top.repeat(label.length - 2),
  );
  const ink = WEAPON_COLORS[weapon] | BOLD;
  return textSprite(hasChute ? [canopy, label] : [label], ink | INVERSE, inkFor(canopy, ink));
}

export function drawCapsules(scene: Scene): void {
  const { look, state, viewport } = scene;
  for (const { weapon, x, y, rested } of state.capsules) {
    stand(scene, capsuleSprite(weapon, look, rested === 0 && viewport.scale.y >= 1.5), x, y);
  }
}
