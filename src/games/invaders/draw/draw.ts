import { BOLD, Color, type Look } from "../../../graphics/color.ts";
import { drawEffects, type Effect, EFFECT_TICKS } from "../../../graphics/effects.ts";
import { type Frame, put, type Span, writeCentred } from "../../../graphics/frame.ts";
import { clamp } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import { blink, drawSprite, poseAt } from "../../../graphics/sprite.ts";
import { isLoaded } from "../rules/cannon.ts";
import {
  CANNON_REACH,
  CANNON_ROW,
  CANNON_WIDTH,
  FIELD,
  GROUND,
  SAUCER_HEIGHT,
} from "../rules/field.ts";
import { dropsToLanding } from "../rules/march.ts";
import { accuracy } from "../rules/rules.ts";
import type { State } from "../state.ts";
import { ACTORS, CANNON_PALETTE } from "./actors.ts";
import { drawAliens, stand } from "./aliens.ts";
import { cannonSprite } from "./cannon-sprite.ts";
import { alienRoom, type Scene, sceneOf } from "./scene.ts";
import { groundPixel } from "./scenery.ts";
import { drawBackdropAndShields, drawShields } from "./shields.ts";
import { drawBomb, drawShot } from "./shots.ts";
import { NUDGE, toCell } from "./view.ts";

const BLAST_TICKS = 16;
/** The formation is about to land when it has this few drops to go. */
const ALARM_DROPS = 2;

function drawBlast(scene: Scene): void {
  const { state: { blast, level, tick }, look, view } = scene;
  if (!blast || tick - blast.born >= BLAST_TICKS) return;
  // In one row its points, in brackets, say it all for fewer bytes.
  if (!look.effects && view.scale.y < 1.5) return;
  const poses = ACTORS.blast(alienRoom(level, view, look, blast.width), look);
  stand(scene, poseAt(poses, look.effects ? tick - blast.born : 0, BLAST_TICKS / 2), blast);
}

function drawSaucer({ frame, look, state: { saucer, tick, tuning }, view }: Scene): void {
  if (!saucer) return;
  const room = {
    width: Math.ceil(tuning.saucer.kinds[saucer.kind].width * view.scale.x),
    height: SAUCER_HEIGHT * view.scale.y,
  };
  const sprite = poseAt(ACTORS[saucer.kind](room, look), look.effects ? tick : 0, 12);
  const top = toCell(view, { x: saucer.x, y: 0 });
  drawSprite(frame, sprite, top.x - sprite.width / 2, top.y);
}

function drawWreck(scene: Scene): void {
  const { frame, look, state: { cannon, since, tick }, view } = scene;
  const age = tick - since;
  const width = Math.floor(CANNON_WIDTH * view.scale.x);
  if (age < 60) {
    const poses = ACTORS.blast({ width: width + 2, height: 2 * view.scale.y + 0.5 }, look);
    stand(scene, poseAt(poses, age, 10), { x: cannon.x, y: GROUND - 1 });
  }
  const left = toCell(view, { x: cannon.x, y: 0 }).x - (width - 1) / 2;
  const rubble = look.unicode ? "▄▖▗▟▙" : "_,x/\\";
  for (let piece = 0; piece < width; piece++) {
    const glyph = rubble.charAt(noise(since, piece) * rubble.length);
    const color = noise(Math.floor(age / 12), piece) < 0.5 ? Color.orange : Color.crimson;
    put(
      frame,
      left + piece,
      Math.floor((groundPixel(view) - (look.unicode ? 2 : 1)) / 2),
      glyph,
      color,
    );
  }
}

function drawCannon({ cannons, frame, look, state, view }: Scene): void {
  const { cannon, tick } = state;
  const top = toCell(view, { x: cannon.x, y: CANNON_ROW });
  const ground = look.unicode ? groundPixel(view) / 2 : Math.ceil(groundPixel(view) / 2);
  const y = look.unicode ? Math.round(top.y * 2) / 2 : Math.round(top.y);
  const half = Math.ceil(CANNON_REACH * view.scale.x - NUDGE);
  const isSafe = tick < cannon.safeUntil;
  const isReady = isLoaded(state);
  const sprite = cannons[2 * Number(isSafe) + Number(isReady)] ??= cannonSprite(
    { width: 2 * half + 1, height: ground - y },
    {
      ...CANNON_PALETTE,
      body: isSafe ? Color.sky : CANNON_PALETTE.body,
      light: isReady ? CANNON_PALETTE.light : Color.green,
    },
    look,
  );
  const middle = Math.floor(top.x);
  drawSprite(frame, sprite, middle - half, y);
  if (!isSafe || (cannon.safeUntil - tick < 48 && blink(tick))) return;
  for (let row = Math.floor(y); row < ground; row++) {
    put(frame, middle - half - 1, row, "(", Color.cyan | BOLD);
    put(frame, middle + half + 1, row, ")", Color.cyan | BOLD);
  }
}

/** Draws the splashes or else the other effects, and says whether there were any. */
function drawSparks({ frame, look, state, view }: Scene, splashes: boolean, size: number): boolean {
  const live: Effect[] = [];
  for (const effect of state.effects) {
    const isLive = state.tick - effect.born < EFFECT_TICKS;
    if (isLive && (effect.kind === "splash") === splashes) live.push(effect);
  }
  if (live.length === 0) return false;
  const scale = size * Math.min(view.scale.x, view.scale.y);
  drawEffects(frame, live, state.tick, { toCell: (at) => toCell(view, at), scale }, look);
  return true;
}

/** Without effects, points stand still, which is cheap to send, and are white like no alien. */
function drawPoints({ frame, state, view }: Scene): void {
  for (const effect of state.effects) {
    const { born, kind, text } = effect;
    if (!text || state.tick - born >= EFFECT_TICKS) continue;
    const { x, y } = toCell(view, effect);
    const shown = kind === "label" ? text : `>${text}<`;
    const centre = clamp(x, shown.length / 2, frame.width - shown.length / 2);
    writeCentred(frame, centre, kind === "label" ? y - 1 : y, shown, Color.white, Color.black);
  }
}

function drawNotice({ frame, state, view }: Scene): void {
  const say = (row: number, text: string, color: Color): void => {
    const y = Math.floor(toCell(view, { x: 0, y: FIELD.height * 0.3 }).y) + row;
    writeCentred(frame, frame.width / 2, y, `  ${text}  `, color | BOLD, Color.black);
  };
  if (state.phase === "landed") say(0, "THEY HAVE LANDED", Color.red);
  if (state.phase !== "cleared" || state.tick - state.since < BLAST_TICKS) return;
  const { percent, bonus } = accuracy(state);
  say(0, "W A V E   C L E A R", Color.lime);
  say(2, `ACCURACY ${percent}%   +${bonus}`, Color.white);
}

export function draw(state: State, frame: Frame, look: Look): void {
  const scene = sceneOf(state, frame, look);
  drawBackdropAndShields(scene);
  // Misses are many, so their sparks are few, stay behind everything, and go with the effects.
  if (look.effects && drawSparks(scene, true, 0.4)) drawShields(scene);
  drawSaucer(scene);
  drawAliens(scene);
  drawBlast(scene);
  if (look.effects) drawSparks(scene, false, 0.85);
  else drawPoints(scene);
  if (state.phase === "dying" || state.phase === "landed") drawWreck(scene);
  else drawCannon(scene);
  // Shots go on top, so that no spark or label hides one.
  drawShot(scene);
  for (const bomb of state.bombs) drawBomb(scene, bomb);
  if (state.phase !== "playing") drawNotice(scene);
}

export function gauges(state: State): Span[] {
  const aliens = [
    { text: "ALIENS ", ink: Color.gray },
    { text: String(state.aliens.length), ink: Color.white | BOLD },
  ];
  if (dropsToLanding(state) > ALARM_DROPS) return aliens;
  return [...aliens, { text: "  LANDING!", ink: Color.red | BOLD }];
}
