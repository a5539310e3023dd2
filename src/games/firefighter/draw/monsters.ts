import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { type Frame, put, writeCentred } from "../../../graphics/frame.ts";
import { between, type Point, roundTo } from "../../../graphics/geometry.ts";
import { noise } from "../../../graphics/noise.ts";
import { drawAt, type Sprite } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { groundAt } from "../rules/land.ts";
import { canDodge, dragonCentre, kaijuCentre, kaijuMouth } from "../rules/monsters.ts";
import { DRAGON, DRAGON_ALTITUDE, KAIJU } from "../rules/world.ts";
import type { Dragon, Monster, State } from "../state.ts";
import { figure, plainFigure } from "./figures.ts";
import { uncoverFires } from "./fires.ts";
import { drawClear } from "./margins.ts";
import { beatOf, motionOf } from "./motion.ts";
import { type Scene, shrinkOf } from "./scene.ts";

const HIDES = { dragon: Color.green, kaiju: Color.purple };
const MOST_HEARTS = 8;
const FLINCH_TICKS = 14;

type MonsterName = keyof typeof HIDES;

export function isFlinching({ tick }: State, scene: Scene, hitAt: number): boolean {
  return scene.look.effects && tick - hitAt < FLINCH_TICKS;
}

/** In cells. One that flees is fast and cannot be hit, so its strides may be long. */
function strideOf(state: State, scene: Scene, { health }: Monster): number {
  const { stride, fleeingStride } = motionOf(state, scene);
  return Math.round((health === 0 ? fleeingStride : stride) * shrinkOf(scene)) || 1;
}

function striding(state: State, scene: Scene, monster: Monster): Monster {
  const { scale } = scene.viewport;
  return { ...monster, x: roundTo(monster.x * scale.x, strideOf(state, scene, monster)) / scale.x };
}

function monsterSprite(
  state: State,
  scene: Scene,
  name: MonsterName,
  { heading, hitAt }: Monster,
  pose: number,
): Sprite {
  const { effects } = scene.look;
  // One ink and one pose cost far fewer bytes on a slow link.
  const hide = effects ? undefined : HIDES[name];
  // In line art, only a solid body tells the kaiju from the flames that it walks through.
  const solid = name === "kaiju" && !scene.pixels ? Color.magenta | INVERSE : undefined;
  const tint = isFlinching(state, scene, hitAt) ? Color.cyan : solid ?? hide;
  return plainFigure(scene, name, heading) ??
    figure(scene, name, effects ? pose : 0, heading, tint);
}

function healthText({ seats }: State, scene: Scene, name: MonsterName, health: number): string {
  const heart = scene.look.unicode ? "♥" : "*";
  const isNamed = !scene.pixels && scene.look.effects;
  if (isNamed && scene.isCompact) return ` ${name.toUpperCase()} ${health} `;
  // Several planes make a monster too tough for a row of hearts.
  const isTough = (seats > 1 || scene.isCompact) && health > MOST_HEARTS;
  const hearts = isTough ? `${heart} x${health}` : heart.repeat(health);
  return isNamed ? ` ${name.toUpperCase()} ${hearts} ` : hearts;
}

/** Above the `sprite` that is drawn around `at`. */
function drawHealth(frame: Frame, scene: Scene, text: string, sprite: Sprite, at: Point): void {
  const { x, y } = toCell(scene.viewport, at);
  writeCentred(frame, x, Math.round(y - sprite.height / 2) - 1, text, Color.pink | BOLD);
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
    const half = Math.round(row / rows * zoom * 1.3 * shrinkOf(scene));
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
  const { scale } = scene.viewport;
  const { health, heading, strikesAt } = dragon;
  const isDarting = tick < dragon.dartedAt + state.tuning.dragon.dart;
  const isStriding = !motionOf(state, scene).glides || isDarting ||
    (health === 0 && scene.isSmall);
  const at = dragonCentre(isStriding ? striding(state, scene, dragon) : dragon);
  const sprite = monsterSprite(state, scene, "dragon", dragon, beatOf(state, scene));
  // It has open sky behind it, which a dark margin would only soil.
  if (scene.pixels) drawAt(frame, scene.viewport, sprite, at);
  else drawClear(frame, scene, sprite, at);
  if (health === 0) return;
  drawHealth(frame, scene, healthText(state, scene, "dragon", health), sprite, at);
  if (state.phase !== "flying") return;
  if (strikesAt !== null) drawBreath(frame, state, scene, dragon, strikesAt - tick);
  else if (!canDodge(state, dragon)) {
    const x = dragon.x * scale.x + heading * Math.max(10 * scale.x, sprite.width / 2 + 3);
    writeCentred(frame, x, (DRAGON_ALTITUDE - 1) * scale.y, "puff", Color.white);
  }
}

/** All that the kaiju's picture depends on, besides the scenery's beat and fires. */
export function kaijuInputs(state: State, scene: Scene): unknown[] {
  const { kaiju } = state;
  if (!kaiju) return [];
  const { health, heading, hitAt, strikesAt, x } = striding(state, scene, kaiju);
  return [x, heading, health, isFlinching(state, scene, hitAt), strikesAt, state.seats];
}

export function drawKaiju(frame: Frame, state: State, scene: Scene): void {
  if (!state.kaiju) return;
  const kaiju = striding(state, scene, state.kaiju);
  const pose = Math.round(kaiju.x * scene.viewport.scale.x / strideOf(state, scene, kaiju));
  const sprite = monsterSprite(state, scene, "kaiju", kaiju, pose);
  const at = kaijuCentre(state, kaiju);
  drawClear(frame, scene, sprite, at);
  uncoverFires(frame, state, scene, at.x, KAIJU.width);
  if (kaiju.health === 0) return;
  drawHealth(frame, scene, healthText(state, scene, "kaiju", kaiju.health), sprite, at);
  if (kaiju.strikesAt === null) return;
  const held = figure(scene, "fireball", beatOf(state, scene));
  drawClear(frame, scene, held, kaijuMouth(state, kaiju));
}
