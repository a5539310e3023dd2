// The cannons, and what is left of them.
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { put, write } from "../../../graphics/frame.ts";
import type { Point } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import { seatColor, seatDigit } from "../../../graphics/seats.ts";
import { blink, drawSprite, poseAt } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { isLoaded } from "../rules/cannon.ts";
import { isCoop, isStanding } from "../rules/crew.ts";
import { CANNON_REACH, CANNON_ROW, CANNON_WIDTH, GROUND } from "../rules/field.ts";
import type { Cannon } from "../state.ts";
import { cannonSprite, outlineSprite } from "./art/cannon.ts";
import { NUDGE } from "./framing.ts";
import { isMate, posesOf, type Scene, stand } from "./scene.ts";

/** A wreck that lies there for the rest of the wave stops burning after this many ticks. */
const BURNING_TICKS = 120;

function drawWreck(scene: Scene, cannon: Cannon, wreckedAt: number): void {
  const { frame, look, state, viewport } = scene;
  const age = state.tick - wreckedAt;
  const width = Math.max(3, Math.floor(CANNON_WIDTH * viewport.scale.x));
  if (age < 60) {
    const poses = posesOf(scene, "blast", { width: width + 2, height: 2 * viewport.scale.y + 0.5 });
    stand(scene, poseAt(poses, age, 10), cannon.x, GROUND - 1);
  }
  const left = toCell(viewport, { x: cannon.x, y: 0 }).x - (width - 1) / 2;
  const row = Math.floor((scene.ground - (look.unicode ? 2 : 1)) / 2);
  const rubble = look.unicode ? "▄▖▗▟▙" : "_,x/\\";
  for (let piece = 0; piece < width; piece++) {
    const glyph = rubble.charAt(noise(wreckedAt, piece) * rubble.length);
    const color = noise(Math.floor(age / 12), piece) < 0.5 ? Color.orange : Color.crimson;
    put(frame, left + piece, row, glyph, age < BURNING_TICKS ? color : Color.slate);
  }
  if (!isCoop(state)) return;
  put(frame, left + (width >> 1), row, seatDigit(cannon.seat), seatColor(cannon.seat));
}

/** On one's own cannon it is on a filled plate, which reaches `reach` cells to each side. */
function drawDigit(scene: Scene, cannon: Cannon, { x, y }: Point, reach: number): void {
  const [digit, margin] = [seatDigit(cannon.seat), " ".repeat(reach)];
  const ink = seatColor(cannon.seat) | BOLD;
  if (isMate(scene, cannon)) put(scene.frame, x, y, digit, ink);
  else write(scene.frame, x - reach, y, margin + digit + margin, ink | INVERSE, Color.black);
}

function drawCannon(scene: Scene, cannon: Cannon): void {
  const { cannons, frame, look, state, viewport } = scene;
  const { tick } = state;
  const top = toCell(viewport, { x: cannon.x, y: CANNON_ROW });
  const ground = look.unicode ? scene.ground / 2 : Math.ceil(scene.ground / 2);
  const y = Math.min(ground - 1, look.unicode ? Math.round(top.y * 2) / 2 : Math.round(top.y));
  const half = Math.ceil(CANNON_REACH * viewport.scale.x - NUDGE);
  const isSafe = tick < cannon.safeUntil;
  const isOutline = isMate(scene, cannon);
  const isReady = !isOutline && isLoaded(state, cannon);
  const body = isCoop(state) ? seatColor(cannon.seat) : isSafe ? Color.sky : Color.lime;
  const lastRow = Math.ceil(ground) - 1;
  const sprite = cached(cannons, [body, isReady, isOutline], () => {
    const width = 2 * half + 1;
    if (isOutline) return outlineSprite({ width, height: lastRow + 1 - Math.round(y) }, body, look);
    const palette = { body, shade: Color.slate, light: isReady ? Color.white : Color.green };
    return cannonSprite({ width, height: ground - y }, palette, look);
  });
  const middle = Math.floor(top.x);
  drawSprite(frame, sprite, middle - half, isOutline ? lastRow + 1 - sprite.height : y);
  // Where the hull ends in the middle of a row, a narrow plate would stick out below it.
  if (isCoop(state)) drawDigit(scene, cannon, { x: middle, y: lastRow }, ground % 1 ? half : 1);
  if (!isSafe || (cannon.safeUntil - tick < 48 && blink(tick))) return;
  for (let row = Math.floor(y); row < ground; row++) {
    put(frame, middle - half - 1, row, "(", Color.cyan | BOLD);
    put(frame, middle + half + 1, row, ")", Color.cyan | BOLD);
  }
}

/** Wrecks lie at the back, and one's own cannon is in front of all. */
export function drawCannons(scene: Scene): void {
  const { cannons } = scene.state;
  for (const cannon of cannons) {
    if (cannon.wreckedAt !== null) drawWreck(scene, cannon, cannon.wreckedAt);
  }
  for (const isBehind of [true, false]) {
    for (const cannon of cannons) {
      if (isStanding(cannon) && isMate(scene, cannon) === isBehind) drawCannon(scene, cannon);
    }
  }
}
