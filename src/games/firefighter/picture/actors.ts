import { BOLD, Color, INVERSE } from "../../../engine/color.ts";
import { type Frame, put, write, writeCentred } from "../../../engine/frame.ts";
import { clamp, type Point } from "../../../engine/grid.ts";
import { noise } from "../../../engine/rng.ts";
import { blink, type Sprite, textSprite } from "../../../engine/sprite.ts";
import { groundAt } from "../land.ts";
import { canDodge, dragonCentre, kaijuCentre } from "../monsters.ts";
import { isBoosted } from "../plane.ts";
import type { PowerUpKind } from "../settings.ts";
import type { Dragon, Fireball, Monster, State } from "../state.ts";
import { ALTITUDE, DRAGON, DRAGON_ALTITUDE, KAIJU } from "../world.ts";
import { figure } from "./figures.ts";
import { flame } from "./flames.ts";
import { drawAt, standingOn, type View } from "./view.ts";

const FLINCH_TICKS = 14;
const FALL_TICKS = 70;
/** A power-up blinks for this long before it vanishes. */
const FADING_TICKS = 100;
const CRATES = {
  retardant: { label: "X", color: Color.pink },
  booster: { label: ">>", color: Color.lime },
};

function between(from: Point, to: Point, part: number): Point {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

function drawWreck(frame: Frame, state: State, view: View): void {
  const { x, heading } = state.plane;
  const part = Math.min(1, (state.tick - state.phaseStart) / FALL_TICKS);
  const glide = clamp(x + heading * 10 * part, 5, 75);
  const y = ALTITUDE + (groundAt(state.level, glide) - 1 - ALTITUDE) * part * part;
  const blaze = flame(view, part < 1 ? 1 : 4, (state.tick >> 3) % 4);
  drawAt(frame, view, blaze, standingOn(view, blaze, { x: glide, y }));
  drawAt(frame, view, figure(view, "plane", { heading, tint: Color.gray }), { x: glide, y });
}

export function drawPlane(frame: Frame, state: State, view: View): void {
  if (state.phase === "crashed") return drawWreck(frame, state, view);
  const { plane: { x, heading, safeUntil }, tick } = state;
  const isGhostly = tick < safeUntil && blink(tick);
  // One ink costs far fewer bytes on a slow link.
  const tint = isGhostly ? Color.slate : view.look.effects ? undefined : Color.yellow;
  // The propeller turns as the plane moves a column, so that both share one update.
  const pose = view.look.effects ? Math.round(x * view.across - 0.5) : 0;
  const sprite = figure(view, "plane", { pose, heading, tint });
  drawAt(frame, view, sprite, { x, y: ALTITUDE });
  const at = view.toCell({ x, y: ALTITUDE });
  const tail = at.x - heading * (sprite.width / 2 + 1);
  if (isBoosted(state)) {
    for (let step = 0; step < 3 * view.scale; step++) {
      put(frame, tail - heading * step, at.y, step < 2 * view.scale ? "=" : "-", Color.lime);
    }
  }
  if (tick < safeUntil) {
    put(frame, at.x - sprite.width / 2 - 1, at.y, "(", Color.white);
    put(frame, at.x + sprite.width / 2 + 1, at.y, ")", Color.white);
  }
}

export function drawLoads(frame: Frame, state: State, view: View): void {
  // Loads wait with the fires during a scene, and would seem to hang in the air.
  if (state.phase !== "flying") return;
  for (const load of state.loads) {
    drawAt(frame, view, figure(view, load.kind, { pose: Math.floor(load.y / 2) }), load);
  }
}

export function crate(kind: PowerUpKind, scale: number): Sprite {
  const { label, color } = CRATES[kind];
  const box = `[${label}]`;
  const accents = Object.fromEntries([...box].map((glyph) => [glyph, color | BOLD | INVERSE]));
  const span = (left: string, middle: string, right: string, extra = 0): string =>
    left + middle.repeat(label.length + extra) + right;
  const rows = scale < 1.45 ? [span("/", "^", "\\"), box] : [
    span(" .", "-", ". "),
    span("(", "_", ")", 2),
    span(" \\", " ", "/ "),
    ` ${box} `,
  ];
  return textSprite(rows, Color.white, accents);
}

export function drawPowerUp(frame: Frame, state: State, view: View): void {
  const { powerUp, tick } = state;
  if (!powerUp) return;
  const isFading = powerUp.born + state.tuning.powerUp.lasts - tick < FADING_TICKS;
  if (isFading && !blink(tick)) return;
  const sway = Math.sin((tick - powerUp.born) / 20) * 0.6;
  drawAt(frame, view, crate(powerUp.kind, view.scale), { x: powerUp.x + sway, y: ALTITUDE });
}

function drawMonster(
  frame: Frame,
  state: State,
  view: View,
  name: "dragon" | "kaiju",
  monster: Monster,
  at: Point,
): void {
  const { heading, health, hitAt, strikesAt } = monster;
  const tint = state.tick - hitAt < FLINCH_TICKS ? Color.cyan : undefined;
  const stands = name === "kaiju" && strikesAt !== null;
  const pose = stands ? 0 : Math.floor(state.tick / (view.look.effects ? 20 : 60));
  const sprite = figure(view, name, { pose, heading, tint });
  drawAt(frame, view, sprite, at);
  const hearts = (view.look.unicode ? "♥" : "*").repeat(health);
  const top = Math.round(at.y * view.down - sprite.height / 2) - 1;
  writeCentred(frame, at.x * view.across, top, hearts, Color.pink);
}

/** A jet that reaches the trees just as they catch. */
function drawBreath(frame: Frame, state: State, view: View, dragon: Dragon, wait: number): void {
  const mouth = { x: dragon.x + dragon.heading * DRAGON.width / 2, y: DRAGON_ALTITUDE + 0.5 };
  const target = { x: dragon.goal, y: groundAt(state.level, dragon.goal) - 1 };
  const rows = (target.y - mouth.y) * view.down;
  const length = rows * (1 - wait / state.tuning.dragon.breath);
  for (let row = 0; row <= length; row++) {
    const at = view.toCell(between(mouth, target, row / rows));
    const half = Math.round(row / rows * view.scale * 1.3);
    for (let x = -half; x <= half; x++) {
      const isBright = noise(x, row - (view.look.effects ? state.tick >> 3 : 0)) < 0.5;
      const glyph = (view.pixels ? "▒▓" : "*%").charAt(Number(isBright));
      put(frame, at.x + x, at.y, glyph, isBright ? Color.yellow : Color.orange);
    }
  }
}

export function drawDragon(frame: Frame, state: State, view: View): void {
  const { dragon, tick } = state;
  if (!dragon) return;
  drawMonster(frame, state, view, "dragon", dragon, dragonCentre(dragon));
  if (state.phase !== "flying" || dragon.health === 0) return;
  if (dragon.strikesAt !== null) drawBreath(frame, state, view, dragon, dragon.strikesAt - tick);
  else if (!canDodge(state, dragon)) {
    const at = view.toCell({ x: dragon.x + dragon.heading * 9, y: DRAGON_ALTITUDE - 1 });
    writeCentred(frame, at.x, at.y, "puff", Color.white);
  }
}

export function drawKaiju(frame: Frame, state: State, view: View): void {
  const { kaiju } = state;
  if (!kaiju) return;
  const at = kaijuCentre(state, kaiju);
  drawMonster(frame, state, view, "kaiju", kaiju, at);
  if (kaiju.strikesAt === null) return;
  const held = { x: at.x + kaiju.heading * KAIJU.width / 3, y: at.y - KAIJU.height / 2 };
  drawAt(frame, view, figure(view, "fireball", { pose: state.tick >> 3 }), held);
}

/** Brackets mark the stretch of sky in which the burst will destroy a plane. */
function drawMark(frame: Frame, view: View, x: number, blast: number): void {
  const ink = Color.red | BOLD;
  const [left, right] = [(x - blast) * view.across, (x + blast) * view.across];
  const [top, bottom] = [(ALTITUDE - 1.5) * view.down, (ALTITUDE + 1.5) * view.down];
  const corners = view.look.unicode ? ["┏━", "━┓", "┗━", "━┛"] : ["+-", "-+", "+-", "-+"];
  corners.forEach((corner, index) =>
    write(frame, index % 2 ? right - 1 : left, index < 2 ? top : bottom, corner, ink)
  );
  put(frame, x * view.across, ALTITUDE * view.down, "X", ink);
}

function drawFireball(frame: Frame, state: State, view: View, fireball: Fireball): void {
  const { flight, blast } = state.tuning.kaiju;
  const part = (state.tick - fireball.thrownAt) / flight;
  const target = { x: fireball.x, y: ALTITUDE };
  const sprite = figure(view, "fireball", { pose: state.tick >> 3 });
  if (part >= 1) return drawBurst(frame, view, target, blast);
  drawMark(frame, view, fireball.x, blast);
  drawAt(frame, view, sprite, between(fireball.from, target, part));
}

function drawBurst(frame: Frame, view: View, { x, y }: Point, blast: number): void {
  const sprite = figure(view, "fireball");
  for (const side of [-0.7, 0.7]) drawAt(frame, view, sprite, { x: x + side * blast, y });
  for (const side of [-0.35, 0, 0.35]) {
    for (const rise of side ? [-1, 1] : [0]) {
      drawAt(frame, view, sprite, { x: x + side * blast, y: y + rise });
    }
  }
}

export function drawFireballs(frame: Frame, state: State, view: View): void {
  if (state.phase === "crashed" && state.tick - state.phaseStart < state.tuning.kaiju.burst * 2) {
    drawBurst(frame, view, { x: state.plane.x, y: ALTITUDE }, state.tuning.kaiju.blast);
  }
  if (state.phase !== "flying") return;
  for (const fireball of state.fireballs) drawFireball(frame, state, view, fireball);
}
