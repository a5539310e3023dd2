import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { type Frame, put, write, writeCentred } from "../../../graphics/frame.ts";
import { between, type Point, roundTo } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import { drawAt } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { groundAt } from "../rules/land.ts";
import { canDodge, dragonCentre, kaijuCentre, kaijuMouth } from "../rules/monsters.ts";
import { DRAGON, DRAGON_ALTITUDE, KAIJU, midLane } from "../rules/world.ts";
import { type Dragon, type Fireball, lanePlace, type Monster, type State } from "../state.ts";
import { figure, plainFigure } from "./figures.ts";
import { beatOf, explosion, uncoverFires } from "./flames.ts";
import { drawClear } from "./margins.ts";
import type { Scene } from "./scene.ts";

const HIDES = { dragon: Color.green, kaiju: Color.purple };
const MOST_HEARTS = 8;
export const FLINCH_TICKS = 14;
/** In cells. */
const STRIDE = 2;
/** Places at which a fireball is drawn on its way up: about one a row. */
const FIREBALL_HOPS = 12;

/** A monster that cannot be slid along its rows is redrawn whole, so it moves half as often. */
function striding(monster: Monster, { viewport: { scale } }: Scene): Monster {
  return { ...monster, x: roundTo(monster.x * scale.x, STRIDE) / scale.x };
}

function drawMonster(
  frame: Frame,
  state: State,
  scene: Scene,
  name: "dragon" | "kaiju",
  monster: Monster,
  at: Point,
  pose: number,
): void {
  const { heading, health, hitAt } = monster;
  const { effects } = scene.look;
  const isFlinching = effects && state.tick - hitAt < FLINCH_TICKS;
  // One ink and one pose cost far fewer bytes on a slow link.
  const hide = effects ? undefined : HIDES[name];
  // In line art, only a solid body tells the kaiju from the flames that it walks through.
  const solid = name === "kaiju" && !scene.pixels ? Color.magenta | INVERSE : undefined;
  const tint = isFlinching ? Color.cyan : solid ?? hide;
  const sprite = plainFigure(scene, name, heading) ??
    figure(scene, name, { pose: effects ? pose : 0, heading, tint });
  // The dragon has open sky behind it, which a dark margin would only soil.
  if (scene.pixels && name === "dragon") drawAt(frame, scene.viewport, sprite, at);
  else drawClear(frame, scene, sprite, at);
  if (name === "kaiju") uncoverFires(frame, state, scene, at.x, KAIJU.width);
  if (health === 0) return;
  const heart = scene.look.unicode ? "♥" : "*";
  // Several planes make a monster too tough for a row of hearts.
  const hearts = state.seats > 1 && health > MOST_HEARTS
    ? `${heart} x${health}`
    : heart.repeat(health);
  const label = scene.pixels || !effects ? hearts : ` ${name.toUpperCase()} ${hearts} `;
  const { x, y } = toCell(scene.viewport, at);
  writeCentred(frame, x, Math.round(y - sprite.height / 2) - 1, label, Color.pink | BOLD);
}

/** A jet that reaches the trees just as they catch. */
function drawBreath(frame: Frame, state: State, scene: Scene, dragon: Dragon, wait: number): void {
  const { scale, zoom } = scene.viewport;
  const mouth = { x: dragon.x + dragon.heading * DRAGON.width / 2, y: DRAGON_ALTITUDE + 0.5 };
  const target = { x: dragon.goal, y: groundAt(state.level, dragon.goal) - 1 };
  const rows = (target.y - mouth.y) * scale.y;
  const length = rows * (1 - wait / state.tuning.dragon.breath);
  for (let row = 0; row <= length; row++) {
    const at = toCell(scene.viewport, between(mouth, target, row / rows));
    const half = Math.round(row / rows * zoom * 1.3);
    for (let x = -half; x <= half; x++) {
      const isBright = noise(x, row - beatOf(state, scene)) < 0.5;
      const glyph = (scene.pixels ? "▒▓" : "*%").charAt(Number(isBright));
      put(frame, at.x + x, at.y, glyph, row < rows / 2 ? Color.yellow : Color.orange);
    }
  }
}

export function drawDragon(frame: Frame, state: State, scene: Scene): void {
  const { dragon, tick } = state;
  if (!dragon) return;
  const pose = beatOf(state, scene);
  const isStriding = !scene.look.effects || tick < dragon.dartedAt + state.tuning.dragon.dart;
  const shown = isStriding ? striding(dragon, scene) : dragon;
  drawMonster(frame, state, scene, "dragon", dragon, dragonCentre(shown), pose);
  if (state.phase !== "flying" || dragon.health === 0) return;
  if (dragon.strikesAt !== null) drawBreath(frame, state, scene, dragon, dragon.strikesAt - tick);
  else if (!canDodge(state, dragon)) {
    const at = toCell(scene.viewport, {
      x: dragon.x + dragon.heading * 10,
      y: DRAGON_ALTITUDE - 1,
    });
    writeCentred(frame, at.x, at.y, "puff", Color.white);
  }
}

export function drawKaiju(frame: Frame, state: State, scene: Scene): void {
  const { kaiju } = state;
  if (!kaiju) return;
  const shown = striding(kaiju, scene);
  const pose = Math.round(shown.x * scene.viewport.scale.x / STRIDE);
  drawMonster(frame, state, scene, "kaiju", kaiju, kaijuCentre(state, shown), pose);
  if (kaiju.strikesAt === null) return;
  const held = kaijuMouth(state, shown);
  drawClear(frame, scene, figure(scene, "fireball", { pose: beatOf(state, scene) }), held);
}

/** Brackets mark the stretch of sky in which the burst will destroy a plane. */
export function drawMark(frame: Frame, state: State, scene: Scene, x: number): void {
  const { blast } = state.tuning.kaiju;
  const middle = midLane(state.seats);
  const { scale } = scene.viewport;
  const ink = Color.red | BOLD;
  const { x: left, y: top } = toCell(scene.viewport, { x: x - blast, y: 0.5 });
  const { x: right, y: bottom } = toCell(scene.viewport, { x: x + blast, y: 2 * middle - 0.5 });
  const corners = scene.look.unicode ? ["┏━", "━┓", "┗━", "━┛"] : ["+-", "-+", "+-", "-+"];
  corners.forEach((corner, index) =>
    write(frame, index % 2 ? right - 1 : left, index < 2 ? top : bottom, corner, ink)
  );
  put(frame, x * scale.x, middle * scale.y, "!", ink);
}

function hopsOf({ tick, tuning }: State, scene: Scene, { thrownAt }: Fireball): number {
  return Math.floor((tick - thrownAt) / tuning.kaiju.flight * FIREBALL_HOPS * scene.viewport.zoom);
}

export function fireballPlace(state: State, scene: Scene, fireball: Fireball): Point {
  const part = hopsOf(state, scene, fireball) / (FIREBALL_HOPS * scene.viewport.zoom);
  return between(fireball.from, { x: fireball.x, y: midLane(state.seats) }, Math.min(1, part));
}

function drawFireball(frame: Frame, state: State, scene: Scene, fireball: Fireball): void {
  const { flight } = state.tuning.kaiju;
  if (state.tick >= fireball.thrownAt + flight) {
    return drawBurst(frame, state, scene, { x: fireball.x, y: midLane(state.seats) });
  }
  drawMark(frame, state, scene, fireball.x);
  const ball = figure(scene, "fireball", { pose: hopsOf(state, scene, fireball) });
  drawClear(frame, scene, ball, fireballPlace(state, scene, fireball));
}

function drawBurst(frame: Frame, state: State, scene: Scene, at: Point): void {
  const { blast } = state.tuning.kaiju;
  const ball = explosion(scene, { width: 2 * blast + 1, height: 2 * midLane(state.seats) });
  drawAt(frame, scene.viewport, ball, at);
}

export function drawFireballs(frame: Frame, state: State, scene: Scene): void {
  for (const plane of state.planes) {
    const isBursting = plane.downAt !== null &&
      state.tick - plane.downAt < state.tuning.kaiju.burst * 2;
    if (isBursting) drawBurst(frame, state, scene, lanePlace(plane));
  }
  for (const fireball of state.fireballs) drawFireball(frame, state, scene, fireball);
}
