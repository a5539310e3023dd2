import { BOLD, Color, INVERSE, type Look } from "../../engine/color.ts";
import { drawEffects, type Effect } from "../../engine/effects.ts";
import { type Frame, put, type Span, writeCentred } from "../../engine/frame.ts";
import type { Point, Size } from "../../engine/grid.ts";
import { noise } from "../../engine/rng.ts";
import { blink, drawSprite, poseAt, type Sprite } from "../../engine/sprite.ts";
import { isLoaded } from "./cannon.ts";
import { CANNON_PALETTE, CAST } from "./cast.ts";
import { drawBomb, drawShot } from "./draw-shots.ts";
import { CANNON_REACH, CANNON_ROW, CANNON_WIDTH, FIELD, GROUND, SAUCER_HEIGHT } from "./field.ts";
import { dropsToLanding } from "./march.ts";
import { accuracy } from "./rules.ts";
import { drawBackdrop, drawShields, groundPixel } from "./scenery.ts";
import { cannonSprite } from "./cannon-sprite.ts";
import type { Alien, Flight, State } from "./state.ts";
import { type Scene, toCell, viewOf } from "./view.ts";

/** Keeps rounding errors from making a row of aliens uneven. */
const NUDGE = 0.01;
const BLAST_TICKS = 16;
/** The formation is about to land when it has this few drops to go. */
const ALARM_DROPS = 2;

/** Draws a sprite standing on the underside of the row at `y`. */
function stand({ frame, view }: Scene, sprite: Sprite, { x, y }: Point): void {
  const foot = toCell(view, { x, y: y + 1 });
  drawSprite(frame, sprite, foot.x - sprite.width / 2 + NUDGE, foot.y - sprite.height + NUDGE);
}

/** The cells that an alien's sprite may take: its hit box, but with a gap above if there is room. */
function alienRoom({ state: { level }, view: { scale }, look }: Scene, width: number): Size {
  const pitch = level.pitch.y * scale.y;
  const height = look.unicode ? Math.min(pitch - 0.5, pitch * 0.85) : Math.floor(pitch) - 1;
  const gap = level.pitch.x === width ? 1 : 0;
  return {
    width: Math.max(1, Math.floor(width * scale.x) - gap),
    height: Math.max(1, height),
  };
}

function drawCharger(scene: Scene, alien: Alien, flight: Flight, room: Size): void {
  const { frame, look, state: { tick }, view } = scene;
  if (flight.phase === "homing") return stand(scene, poseAt(CAST.B(room, look), tick, 10), flight);
  if (flight.phase === "diving") {
    const poses = CAST.charging(room, look);
    stand(scene, poseAt(poses, tick, 10), flight);
    const tail = toCell(view, { x: flight.x, y: flight.y + 1 });
    const y = Math.round(tail.y - poses[0].height) - 1;
    return put(frame, tail.x, y, blink(tick) ? ":" : "'", Color.orange | BOLD);
  }
  const sprite = poseAt((blink(tick) ? CAST.warning : CAST.charging)(room, look), tick, 12);
  stand(scene, sprite, alien);
  // Marks go in the gaps at its sides. In a formation with no gaps, one takes turns with it.
  const foot = toCell(view, { x: alien.x, y: alien.y + 1 });
  const left = Math.round(foot.x - sprite.width / 2 + NUDGE);
  const hasGaps = scene.state.level.pitch.x > 1;
  const marks = hasGaps ? [left - 1, left + sprite.width] : blink(tick) ? [left] : [];
  const y = Math.round(foot.y - sprite.height / 2 - 0.5 + NUDGE);
  for (const x of marks) put(frame, x, y, "!", Color.red | BOLD | INVERSE, Color.white);
}

function drawAliens(scene: Scene): void {
  const { state: { aliens, level, phase, tick }, look } = scene;
  const room = alienRoom(scene, level.body.width);
  const poses = { A: CAST.A(room, look), B: CAST.B(room, look), C: CAST.C(room, look) };
  // Winners dance.
  const dance = phase === "landed" && blink(tick) ? 1 : 0;
  for (const alien of aliens) {
    // Without effects they march in one pose, so that a terminal can slide a whole rank at once.
    const pose = (look.effects ? alien.pose : 0) ^ dance;
    if (!alien.flight) stand(scene, poses[alien.kind][pose ? 1 : 0], alien);
  }
  for (const alien of aliens) if (alien.flight) drawCharger(scene, alien, alien.flight, room);
}

function drawBlast(scene: Scene): void {
  const { state: { blast, tick }, look } = scene;
  if (!blast || tick - blast.born >= BLAST_TICKS) return;
  const poses = CAST.blast(alienRoom(scene, blast.width), look);
  stand(scene, poseAt(poses, tick - blast.born, BLAST_TICKS / 2), blast);
}

function drawSaucer({ frame, look, state: { saucer, tick, tuning }, view }: Scene): void {
  if (!saucer) return;
  const room = {
    width: Math.ceil(tuning.saucer.kinds[saucer.kind].width * view.scale.x),
    height: SAUCER_HEIGHT * view.scale.y,
  };
  const sprite = poseAt(CAST[saucer.kind](room, look), tick, 12);
  const top = toCell(view, { x: saucer.x, y: 0 });
  drawSprite(frame, sprite, top.x - sprite.width / 2, top.y);
}

function drawWreck(scene: Scene): void {
  const { frame, look, state: { cannon, since, tick }, view } = scene;
  const age = tick - since;
  const width = Math.floor(CANNON_WIDTH * view.scale.x);
  if (age < 60) {
    const poses = CAST.blast({ width: width + 2, height: 2 * view.scale.y + 0.5 }, look);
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

function drawCannon({ frame, look, state, view }: Scene): void {
  const { cannon, tick } = state;
  const top = toCell(view, { x: cannon.x, y: CANNON_ROW });
  const ground = look.unicode ? groundPixel(view) / 2 : Math.ceil(groundPixel(view) / 2);
  const y = look.unicode ? Math.round(top.y * 2) / 2 : Math.round(top.y);
  const half = Math.ceil(CANNON_REACH * view.scale.x - NUDGE);
  const isSafe = tick < cannon.safeUntil;
  const palette = {
    ...CANNON_PALETTE,
    body: isSafe ? Color.sky : CANNON_PALETTE.body,
    light: isLoaded(state) ? CANNON_PALETTE.light : Color.green,
  };
  const sprite = cannonSprite({ width: 2 * half + 1, height: ground - y }, palette, look);
  const middle = Math.floor(top.x);
  drawSprite(frame, sprite, middle - half, y);
  if (!isSafe || (cannon.safeUntil - tick < 48 && blink(tick))) return;
  for (let row = Math.floor(y); row < ground; row++) {
    put(frame, middle - half - 1, row, "(", Color.cyan | BOLD);
    put(frame, middle + half + 1, row, ")", Color.cyan | BOLD);
  }
}

function drawSparks(
  { frame, look, state, view }: Scene,
  kinds: readonly Effect["kind"][],
  size: number,
): void {
  const effects = state.effects.filter(({ kind }) => kinds.includes(kind));
  const scale = size * Math.min(view.scale.x, view.scale.y);
  drawEffects(frame, effects, state.tick, { toCell: (at) => toCell(view, at), scale }, look);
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

export function draw(state: State, frame: Frame, wanted: Look): void {
  // Without effects a small field is drawn in letters, which cost a third of the bytes of blocks.
  const isSmall = frame.height < 1.5 * FIELD.height;
  const look = isSmall && !wanted.effects ? { ...wanted, unicode: false } : wanted;
  const view = viewOf(state, frame, look);
  const scene = { state, frame, view, look };
  drawBackdrop(frame, view, look);
  // Misses are many, so their sparks are few and stay behind everything.
  drawSparks(scene, ["splash"], 0.4);
  drawShields(frame, state.shields, view, look);
  drawSaucer(scene);
  drawAliens(scene);
  drawBlast(scene);
  drawSparks(scene, ["burst", "label"], 0.85);
  if (state.phase === "dying" || state.phase === "landed") drawWreck(scene);
  else drawCannon(scene);
  // Shots go on top, so that no spark or label hides one.
  drawShot(scene);
  for (const bomb of state.bombs) drawBomb(scene, bomb);
  drawNotice(scene);
}

export function gauges(state: State): Span[] {
  const aliens = [
    { text: "ALIENS ", ink: Color.gray },
    { text: String(state.aliens.length), ink: Color.white | BOLD },
  ];
  if (dropsToLanding(state) > ALARM_DROPS) return aliens;
  return [...aliens, { text: "  LANDING!", ink: Color.red | BOLD }];
}
