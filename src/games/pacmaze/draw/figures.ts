// The eaters and the ghosts.
import { pointOf } from "../../../engine/grid.ts";
import { put } from "../../../graphics/frame.ts";
import type { Point } from "../../../graphics/geometry.ts";
import { seatColor } from "../../../graphics/seats.ts";
import { blink, drawSprite, poseAt, type Sprite } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { isLit } from "../rules/light.ts";
import { rageOf } from "../rules/targets.ts";
import { EAST, NORTH, SOUTH, stepOf, WEST } from "../rules/tiles.ts";
import {
  type Eater,
  type Ghost,
  isDangerous,
  isDown,
  isExposed,
  isFlashing,
  isSolid,
  isSteered,
  type Runner,
  runnerOf,
  type State,
  type SteeredGhost,
} from "../state.ts";
import type { Sprites } from "./art/sprites.ts";
import { edgeToward, markGhost, pointerTo } from "./edges.ts";
import { NARROW_SIZE, SMALL_SIZE, wallCell } from "./layout.ts";
import { drawDigit } from "./marks.ts";
import { type Scene, shownPlace } from "./scene.ts";

const CHOMP_TICKS = 16;
const HEM_TICKS = 10;
const GLANCE_TICKS = 40;
const GLANCES = [SOUTH, WEST, NORTH, EAST];
/** A safe eater is left out of one frame in three, each this long. */
const SHIMMER_TICKS = 8;

function spritesOf({ seatSprites, sprites }: Scene, { seat }: Runner): Sprites {
  return seatSprites[seat] ?? sprites;
}

function ghostSprite(scene: Scene, ghost: Ghost): Sprite | undefined {
  const { state, maze, look, layout } = scene;
  const sprites = isSteered(ghost) ? spritesOf(scene, ghost) : scene.sprites;
  const tick = look.effects ? state.tick : 0;
  const isBodiless = ghost.mode === "forming" && (isSteered(ghost) || blink(state.tick));
  if (ghost.mode === "eyes" || isBodiless) {
    return sprites.eyes[ghost.heading];
  }
  if (ghost.frightened) {
    const unlit = state.frightLeft > state.rules.flashingTicks
      ? sprites.frightened
      : sprites.recovering;
    return poseAt(isFlashing(state) ? sprites.flashing : unlit, tick, HEM_TICKS);
  }
  const ways = rageOf(state, maze, ghost) ? sprites.raging : sprites.ghosts[ghost.personality];
  // A small ghost that looks down has an eye on each side of its digit, and so is no eater.
  const gaze = ghost.mode === "waiting"
    ? poseAt(GLANCES, tick + ghost.tile * GLANCE_TICKS / 2, GLANCE_TICKS)
    : isSteered(ghost) && layout.size <= SMALL_SIZE
    ? SOUTH
    : ghost.heading;
  return poseAt(ways[gaze] ?? [], ghost.mode === "waiting" ? 0 : tick, HEM_TICKS);
}

/** The place is in cells, and is the sprite's middle. */
function drawAround({ frame }: Scene, sprite: Sprite, { x, y }: Point): void {
  drawSprite(frame, sprite, x - sprite.width / 2, y - sprite.height / 2);
}

/** A digit covers all of a narrow figure, so in a versus it is left to the ghosts that hunt. */
function showsDigit({ state, layout, frame }: Scene, isHunting: boolean, cell: Point): boolean {
  return layout.size > NARROW_SIZE || !state.versus || isHunting ||
    edgeToward(frame, cell) !== undefined;
}

function drawGhost(scene: Scene, ghost: Ghost): void {
  const { state, maze, viewport } = scene;
  const isGlint = !isLit(state, maze, ghost.tile) && isDangerous(ghost) && !isSteered(ghost);
  const sprite = isGlint ? scene.fittings.glint : ghostSprite(scene, ghost);
  const cell = toCell(viewport, isGlint ? pointOf(maze, ghost.tile) : shownPlace(scene, ghost));
  if (sprite) drawAround(scene, sprite, cell);
  if (!isSteered(ghost)) markGhost(scene, ghost, cell);
  else if (showsDigit(scene, isDangerous(ghost), cell)) drawDigit(scene, ghost, cell);
}

/** Eyes go underneath and hunting ghosts on top, so that nothing hides what can hurt. */
export function drawGhosts(scene: Scene): void {
  const { ghosts } = scene.state;
  for (const ghost of ghosts) if (!isSolid(ghost)) drawGhost(scene, ghost);
  for (const ghost of ghosts) if (ghost.frightened && isSolid(ghost)) drawGhost(scene, ghost);
  for (const ghost of ghosts) if (isDangerous(ghost)) drawGhost(scene, ghost);
}

/** A pointer on the wall beside a figure, while a turn waits for its opening. */
function drawCommand(scene: Scene, runner: Eater | SteeredGhost): void {
  const { command, heading, seat } = runner;
  if (command === null || command === heading || isDown(runner)) return;
  const { frame, layout, viewport: { corner }, look } = scene;
  const place = shownPlace(scene, runner);
  const step = stepOf(command);
  const cell = wallCell(layout, { x: place.x + step.x, y: place.y + step.y });
  put(frame, corner.x + cell.x + 0.5, corner.y + cell.y, pointerTo(command, look), seatColor(seat));
}

export function drawCommands(scene: Scene): void {
  const { state, own } = scene;
  if (state.seats.length === 1) return drawCommand(scene, state.eaters[0]);
  for (const seat of own) drawCommand(scene, runnerOf(state, seat));
}

/** From 0 to 1 while it shrivels, and undefined while it is up. */
function dyingShare(
  { phase, phaseStart, tick, clock, rules, tuning }: State,
  { downAt }: Eater,
): number | undefined {
  if (downAt !== null) return (clock - downAt) / tuning.recovery.downTicks;
  return phase === "dying" ? (tick - phaseStart) / rules.pauses.dying : undefined;
}

function drawEater(scene: Scene, eater: Eater): void {
  const { state, look, viewport } = scene;
  const { player, dying } = spritesOf(scene, eater);
  const cell = toCell(viewport, shownPlace(scene, eater));
  const done = dyingShare(state, eater);
  if (done !== undefined) {
    const sprite = dying[Math.floor(done * (dying.length + 1))];
    return sprite && drawAround(scene, sprite, cell);
  }
  const poses = player[eater.heading] ?? [];
  const chomp = eater.moving && look.effects ? state.clock : 0;
  const isFaded = state.phase === "playing" && !isExposed(state, eater) &&
    poseAt([false, false, true], state.clock - eater.upAt, SHIMMER_TICKS);
  if (!isFaded) drawAround(scene, poseAt(poses, chomp, CHOMP_TICKS / poses.length), cell);
  const isMarked = isFaded || (state.seats.length > 1 && showsDigit(scene, false, cell));
  if (isMarked) drawDigit(scene, eater, cell, isFaded);
}

/** The viewer's own go on top. */
export function drawEaters(scene: Scene): void {
  const { state: { eaters }, own } = scene;
  for (const eater of eaters) if (!own.includes(eater.seat)) drawEater(scene, eater);
  for (const eater of eaters) if (own.includes(eater.seat)) drawEater(scene, eater);
}
