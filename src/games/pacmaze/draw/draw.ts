import { BOLD, Color, INVERSE, type Look } from "../../../graphics/color.ts";
import { drawEffects, EFFECT_TICKS } from "../../../graphics/effects.ts";
import { type Frame, put, writeCentred } from "../../../graphics/frame.ts";
import { clamp, type Point } from "../../../graphics/geometry.ts";
import { blink, drawSpriteCentred, poseAt, type Sprite } from "../../../graphics/sprite.ts";
import { GHOST_COLORS } from "../rules/legend.ts";
import { rageOf } from "../rules/targets.ts";
import { EAST, NORTH, pointOf, SOUTH, stepOf, WEST } from "../rules/tiles.ts";
import { type Ghost, isSolid, POWER, type State } from "../state.ts";
import { drawBoard, PULSE_TICKS } from "./board.ts";
import { SMALLEST_SIZE, wallCell } from "./scale.ts";
import { onFrame, type Scene, sceneOf, shownPlace } from "./scene.ts";

const CHOMP_TICKS = 16;
const HEM_TICKS = 10;
const GLANCE_TICKS = 40;
const GLANCES = [SOUTH, WEST, NORTH, EAST];
const POINTERS = { unicode: "▲◀▼▶", ascii: "^<v>" };
const HOLLOW_POINTERS = "△◁▽▷";

function drawAt(scene: Scene, sprite: Sprite | undefined, place: Point): void {
  const { x, y } = onFrame(scene, place);
  if (sprite) drawSpriteCentred(scene.frame, sprite, x, y);
}

function drawThings(scene: Scene): void {
  const { state, maze, sprites, frame } = scene;
  const pulse = scene.look.effects ? state.tick : 0;
  for (const tile of maze.powerPellets) {
    if (state.pellets[tile] !== POWER) continue;
    drawAt(scene, poseAt(sprites.power, pulse, PULSE_TICKS), pointOf(maze, tile));
  }
  for (const tile of scene.teleports) {
    const { x, y } = onFrame(scene, pointOf(maze, tile));
    drawAt(scene, poseAt(sprites.teleport, pulse, PULSE_TICKS), pointOf(maze, tile));
    put(frame, x, y, maze.glyphs.charAt(tile), Color.white | BOLD);
  }
  if (state.fruit) drawAt(scene, scene.fruit, pointOf(maze, state.fruit.tile));
}

function isFlashing({ frightLeft, rules, tuning }: State): boolean {
  return frightLeft <= rules.flashingTicks && Math.ceil(frightLeft / tuning.flashTicks) % 2 === 1;
}

function ghostSprite({ state, maze, sprites, look }: Scene, ghost: Ghost): Sprite | undefined {
  const tick = look.effects ? state.tick : 0;
  if (ghost.mode === "eyes" || (ghost.mode === "forming" && blink(state.tick))) {
    return sprites.eyes[ghost.heading];
  }
  if (ghost.frightened) {
    return poseAt(isFlashing(state) ? sprites.flashing : sprites.frightened, tick, HEM_TICKS);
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
  const scared = isFlashing(state) ? Color.white : Color.sky;
  const solid = look.unicode ? BOLD : INVERSE;
  const ink = ghost.frightened ? scared | BOLD : GHOST_COLORS[ghost.personality] | solid;
  put(frame, clamp(x, 0, frame.width - 1), clamp(y, 0, frame.height - 1), pointer, ink);
}

function drawGhosts(scene: Scene, solid: boolean): void {
  for (const ghost of scene.state.ghosts) {
    if (isSolid(ghost) !== solid) continue;
    const sprite = ghostSprite(scene, ghost);
    const at = onFrame(scene, shownPlace(scene, ghost));
    if (sprite) drawSpriteCentred(scene.frame, sprite, at.x, at.y);
    markOffScreen(scene, ghost, at);
  }
}

/** A pointer on the wall beside the player, while a turn waits for its opening. */
function drawCommand({ state: { player }, frame, scale, camera, look }: Scene, place: Point): void {
  if (player.command === null || player.command === player.heading) return;
  const step = stepOf(player.command);
  const cell = wallCell(scale, { x: place.x + step.x, y: place.y + step.y });
  const pointer = POINTERS[look.unicode ? "unicode" : "ascii"].charAt(player.command);
  put(frame, camera.x + cell.x + 0.5, camera.y + cell.y, pointer, Color.yellow);
}

function drawPlayer(scene: Scene): void {
  const { state, sprites, look } = scene;
  const { player, phase } = state;
  const place = shownPlace(scene, player);
  if (phase === "dying") {
    const done = (state.tick - state.phaseStart) / state.tuning.pauses.dying;
    return drawAt(scene, sprites.dying[Math.floor(done * (sprites.dying.length + 1))], place);
  }
  const poses = sprites.player[player.heading] ?? [];
  const chomp = player.moving && look.effects ? state.clock : 0;
  drawAt(scene, poseAt(poses, chomp, CHOMP_TICKS / poses.length), place);
  if (phase === "playing" || phase === "ready") drawCommand(scene, place);
  if (phase === "ready") announce(scene, " READY! ", place);
  if (phase === "cheering") announce(scene, " CLEAR! ", place);
}

function announce(scene: Scene, text: string, place: Point): void {
  const { x, y } = onFrame(scene, place);
  const above = y - scene.scale.down / 2;
  const centre = clamp(x, text.length / 2, scene.frame.width - text.length / 2);
  writeCentred(
    scene.frame,
    centre,
    above < 0 ? y + scene.scale.down / 2 : above,
    text,
    Color.yellow | BOLD,
    Color.black,
  );
}

export function draw(state: State, frame: Frame, look: Look): void {
  const scene = sceneOf(state, frame, look);
  drawBoard(scene);
  drawThings(scene);
  const { phase } = state;
  if (phase === "playing" || phase === "ready" || phase === "gulp" || phase === "caught") {
    // Eyes go underneath, so that they never hide a ghost that matters.
    drawGhosts(scene, false);
    drawGhosts(scene, true);
  }
  if (phase !== "lost") drawPlayer(scene);
  const newest = state.effects[state.effects.length - 1];
  if (!newest || state.tick - newest.born >= EFFECT_TICKS) return;
  const toCell = (place: Point): Point => onFrame(scene, place);
  drawEffects(
    frame,
    state.effects,
    state.tick,
    { toCell, scale: scene.scale.size / SMALLEST_SIZE },
    look,
  );
}
