// The player and the ghosts.
import { pointOf } from "../../../engine/grid.ts";
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { put, writeLabel } from "../../../graphics/frame.ts";
import { clamp, type Point } from "../../../graphics/geometry.ts";
import { blink, drawAt, poseAt, type Sprite } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { FRIGHTENED_COLOR, GHOST_COLORS } from "../rules/legend.ts";
import { isLit } from "../rules/light.ts";
import { rageOf } from "../rules/targets.ts";
import { EAST, NORTH, SOUTH, stepOf, WEST } from "../rules/tiles.ts";
import { type Ghost, isDangerous, isSolid, type State } from "../state.ts";
import { wallCell } from "./layout.ts";
import { type Scene, shownPlace } from "./scene.ts";

const CHOMP_TICKS = 16;
const HEM_TICKS = 10;
const GLANCE_TICKS = 40;
const GLANCES = [SOUTH, WEST, NORTH, EAST];
const POINTERS = { unicode: "▲◀▼▶", ascii: "^<v>" };
const HOLLOW_POINTERS = "△◁▽▷";

function isFlashing({ frightLeft, rules, tuning }: State): boolean {
  return frightLeft <= rules.flashingTicks && Math.ceil(frightLeft / tuning.flashTicks) % 2 === 1;
}

function ghostSprite({ state, maze, sprites, look }: Scene, ghost: Ghost): Sprite | undefined {
  const tick = look.effects ? state.tick : 0;
  if (ghost.mode === "eyes" || (ghost.mode === "forming" && blink(state.tick))) {
    return sprites.eyes[ghost.heading];
  }
  if (ghost.frightened) {
    const unlit = state.frightLeft > state.rules.flashingTicks
      ? sprites.frightened
      : sprites.recovering;
    return poseAt(isFlashing(state) ? sprites.flashing : unlit, tick, HEM_TICKS);
  }
  const ways = rageOf(state, maze, ghost) ? sprites.raging : sprites.ghosts[ghost.personality];
  const gaze = ghost.mode === "waiting"
    ? poseAt(GLANCES, tick + ghost.tile * GLANCE_TICKS / 2, GLANCE_TICKS)
    : ghost.heading;
  return poseAt(ways[gaze] ?? [], ghost.mode === "waiting" ? 0 : tick, HEM_TICKS);
}

/** A pointer at the edge of the window, toward a ghost beyond it. */
function markOffScreen({ frame, look, state }: Scene, ghost: Ghost, { x, y }: Point): void {
  if (x >= 0 && y >= 0 && x <= frame.width && y <= frame.height) return;
  if (!isSolid(ghost) || ghost.mode === "waiting") return;
  const beyond = [-y * 2, -x, (y - frame.height) * 2, x - frame.width];
  const farthest = Math.max(...beyond);
  // Danger is a solid shape: a filled triangle, or a filled cell.
  const triangles = ghost.frightened ? HOLLOW_POINTERS : POINTERS.unicode;
  const pointer = (look.unicode ? triangles : POINTERS.ascii).charAt(beyond.indexOf(farthest));
  const scared = isFlashing(state) ? Color.white : FRIGHTENED_COLOR;
  const solid = look.unicode ? BOLD : INVERSE;
  const ink = ghost.frightened ? scared | BOLD : GHOST_COLORS[ghost.personality] | solid;
  put(frame, clamp(x, 0, frame.width - 1), clamp(y, 0, frame.height - 1), pointer, ink);
}

/** Eyes go underneath and hunting ghosts on top, so that nothing hides what can hurt. */
export function drawGhosts(scene: Scene): void {
  const layerOf = (ghost: Ghost): number => Number(isSolid(ghost)) + Number(isDangerous(ghost));
  for (const ghost of scene.state.ghosts.toSorted((a, b) => layerOf(a) - layerOf(b))) {
    const isGlint = isDangerous(ghost) && !isLit(scene.state, scene.maze, ghost.tile);
    const sprite = isGlint ? scene.fittings.glint : ghostSprite(scene, ghost);
    const place = isGlint ? pointOf(scene.maze, ghost.tile) : shownPlace(scene, ghost);
    if (sprite) drawAt(scene.frame, scene.viewport, sprite, place);
    markOffScreen(scene, ghost, toCell(scene.viewport, place));
  }
}

/** A pointer on the wall beside the player, while a turn waits for its opening. */
function drawCommand(scene: Scene, place: Point): void {
  const { state: { player }, frame, layout, viewport: { corner }, look } = scene;
  if (player.command === null || player.command === player.heading) return;
  const step = stepOf(player.command);
  const cell = wallCell(layout, { x: place.x + step.x, y: place.y + step.y });
  const pointer = POINTERS[look.unicode ? "unicode" : "ascii"].charAt(player.command);
  put(frame, corner.x + cell.x + 0.5, corner.y + cell.y, pointer, Color.yellow);
}

export function drawPlayer(scene: Scene): void {
  const { state, sprites, look, frame, viewport } = scene;
  const { player, phase } = state;
  const place = shownPlace(scene, player);
  if (phase === "dying") {
    const done = (state.tick - state.phaseStart) / state.tuning.pauses.dying;
    const sprite = sprites.dying[Math.floor(done * (sprites.dying.length + 1))];
    return sprite && drawAt(frame, viewport, sprite, place);
  }
  const poses = sprites.player[player.heading] ?? [];
  const chomp = player.moving && look.effects ? state.clock : 0;
  drawAt(frame, viewport, poseAt(poses, chomp, CHOMP_TICKS / poses.length), place);
  if (phase === "playing" || phase === "ready") drawCommand(scene, place);
  if (phase === "ready") announce(scene, " READY! ", place);
  if (phase === "cheering") announce(scene, " CLEAR! ", place);
}

function announce(scene: Scene, text: string, place: Point): void {
  const { x, y } = toCell(scene.viewport, place);
  const half = scene.layout.down / 2;
  writeLabel(scene.frame, x, y < half ? y + half : y - half, text, Color.yellow | BOLD);
}
