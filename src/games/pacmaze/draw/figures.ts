// The eaters and the ghosts.
import { pointOf } from "../../../engine/grid.ts";
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { put } from "../../../graphics/frame.ts";
import { clamp, type Point } from "../../../graphics/geometry.ts";
import { seatColor } from "../../../graphics/seats.ts";
import { blink, drawAt, poseAt, type Sprite } from "../../../graphics/sprite.ts";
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
  isSolid,
  isSteered,
  type Runner,
  runnerOf,
  type State,
} from "../state.ts";
import type { Sprites } from "./art/sprites.ts";
import { SMALLEST_SIZE, wallCell } from "./layout.ts";
import { drawDigit } from "./marks.ts";
import { type Scene, shownPlace } from "./scene.ts";

const CHOMP_TICKS = 16;
const HEM_TICKS = 10;
const GLANCE_TICKS = 40;
const GLANCES = [SOUTH, WEST, NORTH, EAST];
/** A safe eater is left out of one frame in three, each this long. */
const SHIMMER_TICKS = 8;
const POINTERS = { unicode: "▲◀▼▶", ascii: "^<v>" };
const HOLLOW_POINTERS = "△◁▽▷";

function isFlashing({ frightLeft, rules, tuning }: State): boolean {
  return frightLeft <= rules.flashingTicks && Math.ceil(frightLeft / tuning.flashTicks) % 2 === 1;
}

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
    : isSteered(ghost) && layout.size === SMALLEST_SIZE
    ? SOUTH
    : ghost.heading;
  return poseAt(ways[gaze] ?? [], ghost.mode === "waiting" ? 0 : tick, HEM_TICKS);
}

/** A pointer at the edge of the window, toward a ghost beyond it. */
function markOffScreen(
  { frame, look, state, palette }: Scene,
  ghost: Ghost,
  { x, y }: Point,
): void {
  if (x >= 0 && y >= 0 && x <= frame.width && y <= frame.height) return;
  if (!isSolid(ghost) || ghost.mode === "waiting") return;
  const beyond = [-y * 2, -x, (y - frame.height) * 2, x - frame.width];
  const farthest = Math.max(...beyond);
  // Danger is a solid shape: a filled triangle, or a filled cell.
  const triangles = ghost.frightened ? HOLLOW_POINTERS : POINTERS.unicode;
  const pointer = (look.unicode ? triangles : POINTERS.ascii).charAt(beyond.indexOf(farthest));
  const scared = isFlashing(state) ? Color.white : palette.frightened;
  const solid = look.unicode ? BOLD : INVERSE;
  const ink = ghost.frightened ? scared | BOLD : palette.ghosts[ghost.personality] | solid;
  put(frame, clamp(x, 0, frame.width - 1), clamp(y, 0, frame.height - 1), pointer, ink);
}

/** Eyes go underneath and hunting ghosts on top, so that nothing hides what can hurt. */
export function drawGhosts(scene: Scene): void {
  const layerOf = (ghost: Ghost): number => Number(isSolid(ghost)) + Number(isDangerous(ghost));
  for (const ghost of scene.state.ghosts.toSorted((a, b) => layerOf(a) - layerOf(b))) {
    const isGlint = isDangerous(ghost) && !isSteered(ghost) &&
      !isLit(scene.state, scene.maze, ghost.tile);
    const sprite = isGlint ? scene.fittings.glint : ghostSprite(scene, ghost);
    const place = isGlint ? pointOf(scene.maze, ghost.tile) : shownPlace(scene, ghost);
    if (sprite) drawAt(scene.frame, scene.viewport, sprite, place);
    if (isSteered(ghost)) drawDigit(scene, ghost, place);
    else markOffScreen(scene, ghost, toCell(scene.viewport, place));
  }
}

/** A pointer on the wall beside a figure, while a turn waits for its opening. */
function drawCommand(scene: Scene, { command, heading, seat }: Runner, place: Point): void {
  const { frame, layout, viewport: { corner }, look } = scene;
  if (command === null || command === heading) return;
  const step = stepOf(command);
  const cell = wallCell(layout, { x: place.x + step.x, y: place.y + step.y });
  const pointer = POINTERS[look.unicode ? "unicode" : "ascii"].charAt(command);
  put(frame, corner.x + cell.x + 0.5, corner.y + cell.y, pointer, seatColor(seat));
}

export function drawCommands(scene: Scene): void {
  const { state } = scene;
  for (const seat of state.seats.length > 1 ? scene.own : [0]) {
    const runner = runnerOf(state, seat);
    if (!isDown(runner)) drawCommand(scene, runner, shownPlace(scene, runner));
  }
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
  const { state, look, frame, viewport } = scene;
  const { player, dying } = spritesOf(scene, eater);
  const place = shownPlace(scene, eater);
  const done = dyingShare(state, eater);
  if (done !== undefined) {
    const sprite = dying[Math.floor(done * (dying.length + 1))];
    return sprite && drawAt(frame, viewport, sprite, place);
  }
  const poses = player[eater.heading] ?? [];
  const chomp = eater.moving && look.effects ? state.clock : 0;
  const isFaded = state.phase === "playing" && !isExposed(state, eater) &&
    poseAt([false, false, true], state.clock - eater.upAt, SHIMMER_TICKS);
  if (!isFaded) drawAt(frame, viewport, poseAt(poses, chomp, CHOMP_TICKS / poses.length), place);
  if (isFaded || state.seats.length > 1) drawDigit(scene, eater, place);
}

/** The viewer's own go on top. */
export function drawEaters(scene: Scene): void {
  const { state: { eaters }, own } = scene;
  for (const eater of eaters) if (!own.includes(eater.seat)) drawEater(scene, eater);
  for (const eater of eaters) if (own.includes(eater.seat)) drawEater(scene, eater);
}
