// The cannon, and what is left of it.
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color } from "../../../graphics/color.ts";
import { put } from "../../../graphics/frame.ts";
import { noise } from "../../../graphics/noise.ts";
import { blink, drawSprite, poseAt } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { isLoaded } from "../rules/cannon.ts";
import { CANNON_REACH, CANNON_ROW, CANNON_WIDTH, GROUND } from "../rules/field.ts";
import { cannonSprite } from "./art/cannon.ts";
import { NUDGE, posesOf, type Scene, stand } from "./scene.ts";
import { groundPixel } from "./scenery.ts";

export function drawWreck(scene: Scene): void {
  const { frame, look, state: { cannon, phaseStart, tick }, viewport } = scene;
  const age = tick - phaseStart;
  const width = Math.floor(CANNON_WIDTH * viewport.scale.x);
  if (age < 60) {
    const poses = posesOf(scene, "blast", { width: width + 2, height: 2 * viewport.scale.y + 0.5 });
    stand(scene, poseAt(poses, age, 10), cannon.x, GROUND - 1);
  }
  const left = toCell(viewport, { x: cannon.x, y: 0 }).x - (width - 1) / 2;
  const row = Math.floor((groundPixel(viewport) - (look.unicode ? 2 : 1)) / 2);
  const rubble = look.unicode ? "▄▖▗▟▙" : "_,x/\\";
  for (let piece = 0; piece < width; piece++) {
    const glyph = rubble.charAt(noise(phaseStart, piece) * rubble.length);
    const color = noise(Math.floor(age / 12), piece) < 0.5 ? Color.orange : Color.crimson;
    put(frame, left + piece, row, glyph, color);
  }
}

export function drawCannon({ cannons, frame, look, state, viewport }: Scene): void {
  const { cannon, tick } = state;
  const top = toCell(viewport, { x: cannon.x, y: CANNON_ROW });
  const ground = look.unicode ? groundPixel(viewport) / 2 : Math.ceil(groundPixel(viewport) / 2);
  const y = look.unicode ? Math.round(top.y * 2) / 2 : Math.round(top.y);
  const half = Math.ceil(CANNON_REACH * viewport.scale.x - NUDGE);
  const isSafe = tick < cannon.safeUntil;
  const isReady = isLoaded(state);
  const sprite = cached(cannons, [isSafe, isReady], () => {
    const body = isSafe ? Color.sky : Color.lime;
    const palette = { body, shade: Color.slate, light: isReady ? Color.white : Color.green };
    return cannonSprite({ width: 2 * half + 1, height: ground - y }, palette, look);
  });
  const middle = Math.floor(top.x);
  drawSprite(frame, sprite, middle - half, y);
  if (!isSafe || (cannon.safeUntil - tick < 48 && blink(tick))) return;
  for (let row = Math.floor(y); row < ground; row++) {
    put(frame, middle - half - 1, row, "(", Color.cyan | BOLD);
    put(frame, middle + half + 1, row, ")", Color.cyan | BOLD);
  }
}
