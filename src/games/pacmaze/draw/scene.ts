// Everything that drawing one frame needs, and where the maze lies on that frame.
import type { Look } from "../../../graphics/color.ts";
import type { Frame } from "../../../graphics/frame.ts";
import type { Point, Size } from "../../../graphics/geometry.ts";
import { perWindow } from "../../../graphics/per-window.ts";
import { remember } from "../../../graphics/remember.ts";
import type { Sprite } from "../../../graphics/sprite.ts";
import { cameraOffset } from "../../../graphics/viewport.ts";
import { TELEPORTS } from "../rules/legend.ts";
import { type Maze, mazeOf } from "../rules/maze.ts";
import { type Actor, placeOf } from "../rules/motion.ts";
import { pointOf, tilesWith } from "../rules/tiles.ts";
import type { State } from "../state.ts";
import { fruitSprite } from "./fruit.ts";
import { laneSpotOf, type Scale, scaleFor, SMALLEST_SIZE, spotOf } from "./scale.ts";
import { type Sprites, spritesFor } from "./sprites.ts";
import { drawBackdrop } from "./walls.ts";

/** What stays the same for one maze, window and look. */
interface Props {
  scale: Scale;
  backdrop: Frame;
  litBackdrop(): Frame;
  sprites: Sprites;
  fruit: Sprite;
  teleports: number[];
}

/** The walls and pellets in view, kept until one is eaten or the view moves. */
export interface Board {
  picture: Frame;
  backdrop: Frame;
  camera: Point;
  pelletsLeft: number;
}

export interface Scene extends Props {
  state: State;
  maze: Maze;
  frame: Frame;
  look: Look;
  /** Where the backdrop's top left cell is on the frame. */
  camera: Point;
  board: Board | undefined;
}

/** The most that the view moves at once, as a share of the window. */
const STRIDE = { x: 1 / 7, y: 1 / 5 };
const STRIDE_WITHOUT_EFFECTS = { x: 1 / 3, y: 1 / 3 };

const propsByMaze = new WeakMap<Maze, Map<string, Props>>();

function buildProps(state: State, maze: Maze, frame: Size, look: Look): Props {
  const scale = scaleFor(maze, frame);
  const { color } = state.level;
  let lit: Frame | undefined;
  return {
    scale,
    backdrop: drawBackdrop(maze, scale, { color, lit: false, look }),
    litBackdrop: () => lit ??= drawBackdrop(maze, scale, { color, lit: true, look }),
    sprites: spritesFor(scale.size, look),
    fruit: fruitSprite(state.rules.fruitKind, scale.size, look),
    teleports: tilesWith(maze, TELEPORTS),
  };
}

function buildScene(state: State, frame: Frame, look: Look): Scene {
  const maze = mazeOf(state.level);
  const known = propsByMaze.get(maze) ?? new Map<string, Props>();
  propsByMaze.set(maze, known);
  const key = [frame.width, frame.height, look.unicode, look.color, state.rules.fruitKind].join();
  const props = remember(known, key, () => buildProps(state, maze, frame, look));
  return { state, maze, frame, look, camera: { x: 0, y: 0 }, board: undefined, ...props };
}

/** Without effects, small figures move by whole tiles, which halves what is sent. */
export function shownPlace({ maze, look, scale }: Scene, actor: Actor): Point {
  return look.effects || scale.size > SMALLEST_SIZE
    ? placeOf(maze, actor)
    : pointOf(maze, actor.tile);
}

/** Follows `at` in equal strides, since a move redraws everything, however short it is. */
function follow(length: number, window: number, at: number, stride: number): number {
  const offset = cameraOffset(length, window, at);
  if (length <= window) return offset;
  const even = (length - window) / Math.ceil((length - window) / Math.ceil(window * stride));
  return Math.round(Math.round(offset / even) * even);
}

function moveCamera({ camera, frame, look, scale, state }: Scene): void {
  const { x, y } = spotOf(scale, state.focus);
  const stride = look.effects ? STRIDE : STRIDE_WITHOUT_EFFECTS;
  camera.x = follow(scale.width, frame.width, x, stride.x);
  camera.y = follow(scale.height, frame.height, y, stride.y);
}

export function onFrame({ scale, camera }: Scene, place: Point): Point {
  const { x, y } = laneSpotOf(scale, place);
  return { x: x + camera.x, y: y + camera.y };
}

const keptScene = perWindow(buildScene);

export function sceneOf(state: State, frame: Frame, look: Look): Scene {
  const scene = keptScene(state, frame, look);
  scene.frame = frame;
  moveCamera(scene);
  return scene;
}
