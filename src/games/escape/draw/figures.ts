// The rules play a move at once. The picture then catches up, as a function of the move's age, so
// a new press never waits and a settled picture is still.
import { pointOf, STEP } from "../../../engine/grid.ts";
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color } from "../../../graphics/color.ts";
import { drawEffects, type Effect } from "../../../graphics/effects.ts";
import { fill } from "../../../graphics/frame.ts";
import { clamp, type Rect } from "../../../graphics/geometry.ts";
import { type Sprite, textSprite } from "../../../graphics/sprite.ts";
import { isSettled, moveAge } from "../rules/moves.ts";
import { beside, pairOf } from "../rules/room.ts";
import { isNapping } from "../rules/turn.ts";
import { ownGlyph } from "../settings.ts";
import type { State } from "../state.ts";
import { figuresFor, type Pose } from "./art.ts";
import { pairColor } from "./fittings.ts";
import { areaOf, drawOnTile, figure, type Scene } from "./scene.ts";

/** Ticks that a figure takes from one square to the next. */
const STRIDE_TICKS = 6;
/** A stride is drawn in only this many hops, since each costs bytes on the link. */
const STRIDE_HOPS = 3;
/** Monsters set off this much later than the player, so that the order of a turn can be seen. */
export const MONSTER_DELAY = 4;
export const CAPTURE_TICKS = MONSTER_DELAY + STRIDE_TICKS;
const CHEW_TICKS = 12;
const SNORE = textSprite(["zZ"], Color.white | BOLD);

/** How far, from 0 to 1, a stride that began `delay` ticks after the press has come. */
export function stride({ state, look }: Scene, delay = 0): number {
  const hops = Math.ceil((moveAge(state) - delay + 1) * STRIDE_HOPS / STRIDE_TICKS);
  return look.effects ? clamp(hops / STRIDE_HOPS, 0, 1) : 1;
}

function playerArea(scene: Scene): Rect {
  const { room, position, move } = scene.state;
  const part = stride(scene);
  const here = areaOf(scene, position.player);
  if (!move || part === 1 || move.kind === "refused") return here;
  if (move.kind === "back") return areaOf(scene, move.from.player, position.player, part);
  if (move.kind !== "bump") {
    return areaOf(scene, move.from.player, beside(room, move.from.player, move.direction), part);
  }
  const { x, y } = STEP[move.direction];
  return { ...here, x: here.x + x, y: here.y + y / 2 };
}

/** A level's own glyph fills the outline of the figure. */
function inOwnGlyph({ tile, look }: Scene, glyph: string): Sprite {
  const { rows } = figuresFor(tile, { ...look, unicode: false })("stand");
  return textSprite(rows.map((row) => row.replace(/\S/g, () => glyph)), Color.yellow | BOLD);
}

export function drawPlayer(scene: Scene): void {
  const { state, sprites, look, frame } = scene;
  const isMoving = stride(scene) < 1;
  const isOut = state.position.fate === "escaped" && !isMoving;
  const area = playerArea(scene);
  if (isOut) fill(frame, area, " ", Color.black, Color.pine);
  const own = ownGlyph(state.glyphs.player, look.unicode);
  if (own) return drawOnTile(scene, cached(sprites, [own], () => inOwnGlyph(scene, own)), area);
  const pose = isOut ? "cheer" : isMoving ? "walk" : "stand";
  drawOnTile(scene, figure(scene, pose, state.move?.direction === "left"), area, Color.black);
}

function monsterPose({ state }: Scene, square: number, isMoving: boolean): Pose {
  const { room, position } = state;
  if (square === position.player && !isMoving) {
    const bites = Math.floor((moveAge(state) - CAPTURE_TICKS) / CHEW_TICKS);
    return bites >= 2 ? "fallen" : bites === 1 ? "monster" : "lunge";
  }
  if (isMoving) return "lunge";
  return isNapping(room, position.turn) ? "asleep" : "monster";
}

export function drawMonsters(scene: Scene): void {
  const { room, position, move } = scene.state;
  const part = stride(scene, MONSTER_DELAY);
  const playerX = pointOf(room, position.player).x;
  position.monsters.forEach((square, index) => {
    const before = move?.from.monsters[index] ?? square;
    const pose = monsterPose(scene, square, before !== square && part < 1);
    const area = areaOf(scene, before, square, part);
    drawOnTile(scene, figure(scene, pose, playerX < pointOf(room, square).x), area, Color.ember);
    if (pose === "asleep" && figure(scene, pose).height > 1) {
      drawOnTile(scene, SNORE, { ...area, height: 1 });
    }
  });
}

/** What the last move set off, with ticks counted from the press. */
function moveEffects(state: State): Effect[] {
  const { room, position, move } = state;
  const at = pointOf(room, position.player);
  if (position.fate === "caught") {
    return [{ ...at, kind: "burst", color: Color.red, born: CAPTURE_TICKS }];
  }
  if (position.fate === "escaped") {
    return [{ ...at, kind: "burst", color: Color.yellow, born: STRIDE_TICKS }];
  }
  if (!move || isSettled(state)) return [];
  if (move.kind === "warp") {
    return [{ ...at, kind: "burst", color: pairColor(pairOf(room, position.player)), born: 0 }];
  }
  if (move.kind !== "bump") return [];
  const { x, y } = STEP[move.direction];
  return [{ x: at.x + x * 0.7, y: at.y + y * 0.7, kind: "splash", color: Color.white, born: 0 }];
}

export function drawMoveEffects(scene: Scene): void {
  const { frame, state, look, tile, viewport } = scene;
  const age = moveAge(state);
  const begun = moveEffects(state).filter(({ born }) => born <= age);
  drawEffects(frame, begun, age, { viewport, look, spread: Math.max(1, tile.height * 0.8) });
}
