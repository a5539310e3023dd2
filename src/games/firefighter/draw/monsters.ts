import { BOLD, Color } from "../../../graphics/color.ts";
import { type Frame, put, write, writeCentred } from "../../../graphics/frame.ts";
import type { Point } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import { groundAt } from "../rules/land.ts";
import { canDodge, dragonCentre, kaijuCentre, kaijuMouth } from "../rules/monsters.ts";
import { ALTITUDE, DRAGON, DRAGON_ALTITUDE } from "../rules/world.ts";
import type { Dragon, Fireball, Monster, State } from "../state.ts";
import { figure } from "./figures.ts";
import { beatOf, explosion } from "./flames.ts";
import { plainFigure } from "./plain.ts";
import { drawAt, type View } from "./view.ts";

const HIDES = { dragon: Color.green, kaiju: Color.purple };
const FLINCH_TICKS = 14;
/** In cells. */
const STRIDE = 2;
/** Places at which a fireball is drawn on its way up: about one a row. */
const FIREBALL_HOPS = 12;

function between(from: Point, to: Point, part: number): Point {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** A monster that cannot be slid along its rows is redrawn whole, so it moves half as often. */
function inStrides(monster: Monster, { across }: View): Monster {
  return { ...monster, x: Math.round(monster.x * across / STRIDE) * STRIDE / across };
}

function drawMonster(
  frame: Frame,
  state: State,
  view: View,
  name: "dragon" | "kaiju",
  monster: Monster,
  at: Point,
  pose: number,
): void {
  const { heading, health, hitAt } = monster;
  const { effects } = view.look;
  // One ink and one pose cost far fewer bytes on a slow link.
  const hide = effects ? undefined : HIDES[name];
  const tint = effects && state.tick - hitAt < FLINCH_TICKS ? Color.cyan : hide;
  const sprite = plainFigure(view, name, heading) ??
    figure(view, name, { pose: effects ? pose : 0, heading, tint });
  drawAt(frame, view, sprite, at);
  const hearts = (view.look.unicode ? "♥" : "*").repeat(health);
  const top = Math.round(at.y * view.down - sprite.height / 2) - 1;
  writeCentred(frame, at.x * view.across, top, hearts, Color.pink | BOLD);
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
      const isBright = noise(x, row - beatOf(state, view)) < 0.5;
      const glyph = (view.pixels ? "▒▓" : "*%").charAt(Number(isBright));
      put(frame, at.x + x, at.y, glyph, row < rows / 2 ? Color.yellow : Color.orange);
    }
  }
}

export function drawDragon(frame: Frame, state: State, view: View): void {
  const { dragon, tick } = state;
  if (!dragon) return;
  const pose = beatOf(state, view);
  const isStriding = !view.look.effects || tick < dragon.dartedAt + state.tuning.dragon.dart;
  const shown = isStriding ? inStrides(dragon, view) : dragon;
  drawMonster(frame, state, view, "dragon", dragon, dragonCentre(shown), pose);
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
  const shown = inStrides(kaiju, view);
  const pose = Math.round(shown.x * view.across / STRIDE);
  drawMonster(frame, state, view, "kaiju", kaiju, kaijuCentre(state, shown), pose);
  if (kaiju.strikesAt === null) return;
  const held = kaijuMouth(state, shown);
  drawAt(frame, view, figure(view, "fireball", { pose: beatOf(state, view) }), held);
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
  if (part >= 1) return drawBurst(frame, view, target, blast);
  drawMark(frame, view, fireball.x, blast);
  const hops = Math.floor(part * FIREBALL_HOPS * view.scale);
  const at = between(fireball.from, target, hops / (FIREBALL_HOPS * view.scale));
  drawAt(frame, view, figure(view, "fireball", { pose: hops }), at);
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
