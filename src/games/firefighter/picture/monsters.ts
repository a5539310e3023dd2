import { BOLD, Color } from "../../../engine/color.ts";
import { type Frame, put, write, writeCentred } from "../../../engine/frame.ts";
import type { Point } from "../../../engine/grid.ts";
import { noise } from "../../../engine/rng.ts";
import { groundAt } from "../land.ts";
import { canDodge, dragonCentre, kaijuCentre, kaijuMouth } from "../monsters.ts";
import type { Dragon, Fireball, Monster, State } from "../state.ts";
import { ALTITUDE, DRAGON, DRAGON_ALTITUDE } from "../world.ts";
import { figure } from "./figures.ts";
import { explosion } from "./flames.ts";
import { drawAt, type View } from "./view.ts";

const HIDES = { dragon: Color.green, kaiju: Color.purple };
const FLINCH_TICKS = 14;

function between(from: Point, to: Point, part: number): Point {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

function drawMonster(
  frame: Frame,
  state: State,
  view: View,
  name: "dragon" | "kaiju",
  monster: Monster,
  centre: Point,
): void {
  const { heading, health, hitAt } = monster;
  const { effects } = view.look;
  // One ink and longer strides cost far fewer bytes on a slow link.
  const hide = effects ? undefined : HIDES[name];
  const at = effects ? centre : { x: Math.round(centre.x / 2) * 2, y: centre.y };
  const tint = state.tick - hitAt < FLINCH_TICKS ? Color.cyan : hide;
  const beat = name === "kaiju" ? Math.round(at.x) >> 1 : Math.floor(state.tick / 20);
  const sprite = figure(view, name, { pose: effects ? Math.abs(beat) : 0, heading, tint });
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
  const held = kaijuMouth(state, kaiju);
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
  put(frame, x * view.across, ALTITUDE * view.down, "!", ink);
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

function drawBurst(frame: Frame, view: View, at: Point, blast: number): void {
  drawAt(frame, view, explosion(view, { width: 2 * blast + 1, height: 2 * ALTITUDE }), at);
}

export function drawFireballs(frame: Frame, state: State, view: View): void {
  if (state.phase === "crashed" && state.tick - state.phaseStart < state.tuning.kaiju.burst * 2) {
    drawBurst(frame, view, { x: state.plane.x, y: ALTITUDE }, state.tuning.kaiju.blast);
  }
  for (const fireball of state.fireballs) drawFireball(frame, state, view, fireball);
}
