// The rules play a move at once. The picture then catches up, as a function of the move's age, so
// a new press never waits and a settled picture is still.
import { pointOf, STEP } from "../../../engine/grid.ts";
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color } from "../../../graphics/color.ts";
import { drawEffects, type Effect } from "../../../graphics/effects.ts";
import { fill, put, write } from "../../../graphics/frame.ts";
import { clamp, type Rect } from "../../../graphics/geometry.ts";
import { type Sprite, textSprite } from "../../../graphics/sprite.ts";
import { isSettled, justUsed, moveAge } from "../rules/moves.ts";
import { beside, gap, OUTSIDE, pairOf, TRAP } from "../rules/room.ts";
import { isHound, isNapping } from "../rules/turn.ts";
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

/** How far, from 0 to 1, a stride that began `delay` ticks after the press has come. */
export function stride({ state, look }: Scene, delay = 0): number {
  const hops = Math.ceil((moveAge(state) - delay + 1) * STRIDE_HOPS / STRIDE_TICKS);
  return look.effects ? clamp(hops / STRIDE_HOPS, 0, 1) : 1;
}

function playerArea(scene: Scene): Rect {
  const { room, position, move } = scene.state;
  const part = stride(scene);
  const here = areaOf(scene, position.player);
  if (!move || part === 1 || move.kind === "refused" || move.kind === "again") return here;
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

function monsterPose({ state }: Scene, index: number, isMoving: boolean): Pose {
  const { room, position } = state;
  const bites = Math.floor((moveAge(state) - CAPTURE_TICKS) / CHEW_TICKS);
  const isEating = position.monsters[index] === position.player && !isMoving;
  if (isEating && bites >= 2) return "fallen";
  if (isHound(room, index)) return "hound";
  if (isEating) return bites === 1 ? "monster" : "lunge";
  if (isMoving) return "lunge";
  return isNapping(room, position.turn) ? "asleep" : "monster";
}

/** The trap that a monster fell into in the last move, from `before`. */
function trapNear(state: State, before: number): number | undefined {
  const { room } = state;
  return justUsed(state).filter((square) => room.tiles[square] === TRAP)
    .sort((a, b) => gap(room, a, before) - gap(room, b, before))[0];
}

function drawMonster(scene: Scene, index: number, part: number): void {
  const { frame, state } = scene;
  const { room, position, move } = state;
  const now = position.monsters[index] ?? OUTSIDE;
  const before = move?.from.monsters[index] ?? now;
  const square = now === OUTSIDE && before !== OUTSIDE && part < 1 ? trapNear(state, before) : now;
  if (square === undefined || square === OUTSIDE) return;
  const pose = monsterPose(scene, index, before !== square && part < 1);
  const area = areaOf(scene, before === OUTSIDE ? square : before, square, part);
  const sprite = figure(scene, pose, pointOf(room, position.player).x < pointOf(room, square).x);
  drawOnTile(scene, sprite, area, Color.ember);
  if (!isNapping(room, position.turn) || part < 1 || square === position.player) return;
  if (sprite.height > 1) {
    write(frame, area.x + ((area.width - 2) >> 1), area.y, "zZ", Color.white | BOLD);
  } else if (pose === "hound") put(frame, area.x + area.width - 1, area.y, "z", Color.white);
}

export function drawMonsters(scene: Scene, part: number): void {
  for (const index of scene.state.position.monsters.keys()) drawMonster(scene, index, part);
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
  if (move.kind !== "bump") {
    return justUsed(state).map((square) => ({
      ...pointOf(room, square),
      kind: "splash",
      color: room.tiles[square] === TRAP ? Color.red : Color.gold,
      born: STRIDE_TICKS,
    }));
  }
  const { x, y } = STEP[move.direction];
  return [{ x: at.x + x * 0.7, y: at.y + y * 0.7, kind: "splash", color: Color.white, born: 0 }];
}

export function drawMoveEffects(scene: Scene): void {
  const { frame, state, look, tile, viewport } = scene;
  const age = moveAge(state);
  const begun = moveEffects(state).filter(({ born }) => born <= age);
  drawEffects(frame, begun, age, { viewport, look, spread: Math.max(1, tile.height * 0.8) });
}
