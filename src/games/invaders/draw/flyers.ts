// What flies free of the formation: the flyers of a bonus round, mites, capsules and the saucer.
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color, INVERSE, type Look } from "../../../graphics/color.ts";
import { put } from "../../../graphics/frame.ts";
import { type Point, roundTo, type Size } from "../../../graphics/geometry.ts";
import { drawSprite, inkFor, poseAt, type Sprite, textSprite } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { FIELD, SAUCER_HEIGHT } from "../rules/field.ts";
import { pathLength, placeOf } from "../rules/flyers.ts";
import { type Weapon, WEAPON_COLORS } from "../settings.ts";
import type { Flyer } from "../state.ts";
import { targetCells } from "./framing.ts";
import { clearAround, hushScenery } from "./margins.ts";
import { posesOf, type Scene, stand } from "./scene.ts";

/** Columns of path between two of its marks. */
const TRAIL_GAP = 3;
/** Columns that a saucer flies before its lights change. */
const SAUCER_TURN = 12;

/** The cells that mark a squadron's path. */
function trailOf({ isShrunk, look, viewport }: Scene, flyer: Flyer): Point[] {
  const gap = look.effects && !isShrunk ? TRAIL_GAP : 2 * TRAIL_GAP;
  const marks: Point[] = [];
  for (let along = 0; along < pathLength(flyer); along += gap) {
    const at = placeOf({ ...flyer, along });
    if (!at) continue;
    const { x, y } = toCell(viewport, { x: at.x, y: at.y + 0.5 });
    marks.push({ x: Math.floor(x), y: Math.floor(y) });
  }
  return marks;
}

function drawTrail(scene: Scene, flyer: Flyer): void {
  for (const { x, y } of cached(scene.trails, [flyer.squadron], () => trailOf(scene, flyer))) {
    hushScenery(scene, { x, y, width: 1, height: 1 });
    put(scene.frame, x, y, "+", Color.cyan);
  }
}

function roomInFlight({ viewport }: Scene, width: number): Size {
  return { width: targetCells(viewport, width), height: Math.max(1, 1.5 * viewport.scale.y) };
}

export function drawFlyers(scene: Scene): void {
  const { look, state: { flyers, tuning } } = scene;
  if (flyers.length === 0) return;
  const near = flyers.filter(({ along }) => along >= -tuning.flyers.lead);
  near.forEach((flyer, index) => {
    if (flyer.squadron !== near[index - 1]?.squadron) drawTrail(scene, flyer);
  });
  const poses = posesOf(scene, "flyer", roomInFlight(scene, tuning.flyers.width));
  for (const { along: exact, pattern, squadron } of near) {
    // Every move of every flyer is dear to send, so they are shown in strides.
    const along = roundTo(exact, 2);
    const at = placeOf({ along, pattern, squadron });
    if (at) stand(scene, poseAt(poses, look.effects ? along : 0, 4), at.x, at.y);
  }
}

export function drawMites(scene: Scene): void {
  const { look, state: { mites, tuning }, viewport } = scene;
  if (mites.length === 0) return;
  const poses = posesOf(scene, "mite", roomInFlight(scene, tuning.mites.width));
  for (const mite of mites) {
    // It springs in two strides and changes its pose as it moves, which is cheap to send.
    const x = mite.lane + roundTo(mite.x - mite.lane, 3);
    const y = roundTo(mite.y, 1 / viewport.scale.y);
    const sprite = poseAt(poses, look.effects ? y : 0, 1);
    const foot = toCell(viewport, { x, y: y + 1 });
    const left = Math.round(foot.x - sprite.width / 2);
    const top = Math.round(foot.y - sprite.height);
    clearAround(scene, { x: left, y: top, width: sprite.width, height: Math.ceil(sprite.height) });
    drawSprite(scene.frame, sprite, left, top);
  }
}

/** It says what it holds, as far as `letters` go, and hangs from a parachute where there is room. */
export function capsuleSprite(
  weapon: Weapon,
  look: Look,
  hasChute: boolean,
  letters = Infinity,
): Sprite {
  const name = weapon.toUpperCase().slice(0, letters);
  const line = (look.unicode ? "─" : "^").repeat(name.length);
  const canopy = look.unicode ? `╭${line}╮` : `/${line}\\`;
  const ink = WEAPON_COLORS[weapon] | BOLD;
  const rows = hasChute ? [canopy, `[${name}]`] : [`[${name}]`];
  return textSprite(rows, ink | INVERSE, inkFor(canopy, ink));
}

export function drawCapsules(scene: Scene): void {
  const { capsules, look, state, viewport: { scale } } = scene;
  // On a narrow field the whole name would reach a cannon that is too far off to catch it.
  const letters = scale.x < 0.8 ? 1 : Infinity;
  for (const { weapon, x, y, rested } of state.capsules) {
    const hasChute = rested === 0 && scale.y >= 1.5;
    const build = (): Sprite => capsuleSprite(weapon, look, hasChute, letters);
    stand(scene, cached(capsules, [weapon, hasChute], build), x, y);
  }
}

export function drawSaucer(scene: Scene): void {
  const { frame, look, state: { saucer, tuning }, viewport } = scene;
  if (!saucer) return;
  const { width } = tuning.saucer.kinds[saucer.kind];
  // Two columns at a time take half the bytes.
  const isStriding = viewport.scale.x === 1 && !look.effects;
  const room = {
    width: Math.ceil(targetCells(viewport, width)),
    height: Math.max(1, SAUCER_HEIGHT * viewport.scale.y),
  };
  const sprite = poseAt(
    posesOf(scene, saucer.kind, room),
    look.effects ? Math.floor(saucer.x + FIELD.width) : 0,
    SAUCER_TURN,
  );
  const top = toCell(viewport, {
    x: isStriding ? roundTo(saucer.x - 0.5, 2) + 0.5 : saucer.x,
    y: 0,
  });
  drawSprite(frame, sprite, top.x - sprite.width / 2, top.y);
}
