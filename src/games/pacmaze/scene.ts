// Everything that drawing one frame needs, and where the maze lies on that frame.
import type { Look } from "../../engine/color.ts";
import type { Frame } from "../../engine/frame.ts";
import { cameraOffset, type Point } from "../../engine/grid.ts";
import type { Sprite } from "../../engine/sprite.ts";
import { fruitSprite } from "./fruit.ts";
import { TELEPORTS } from "./legend.ts";
import { type Maze, mazeOf } from "./maze.ts";
import { type Actor, placeOf } from "./motion.ts";
import { laneSpotOf, type Scale, scaleFor, SMALLEST_SIZE, spotOf } from "./scale.ts";
import { type Sprites, spritesFor } from "./sprites.ts";
import type { State } from "./state.ts";
import { pointOf, tilesWith } from "./tiles.ts";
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

export interface Scene extends Props {
  state: State;
  maze: Maze;
  frame: Frame;
  look: Look;
  /** Where the backdrop's top left cell is on the frame. */
  camera: Point;
}

/** A player and those who watch may each have a window of their own. */
const WINDOWS_KEPT = 4;

const propsByMaze = new WeakMap<Maze, Map<string, Props>>();

function propsFor(state: State, maze: Maze, frame: Frame, look: Look): Props {
  const kept = propsByMaze.get(maze) ?? new Map<string, Props>();
  const key = [frame.width, frame.height, look.unicode, look.color, state.rules.fruitKind].join();
  const known = kept.get(key);
  if (known) return known;
  const scale = scaleFor(maze, frame);
  const { color } = state.level;
  let lit: Frame | undefined;
  const props = {
    scale,
    backdrop: drawBackdrop(maze, scale, { color, lit: false, look }),
    litBackdrop: () => lit ??= drawBackdrop(maze, scale, { color, lit: true, look }),
    sprites: spritesFor(scale.size, look),
    fruit: fruitSprite(state.rules.fruitKind, scale.size, look),
    teleports: tilesWith(maze, TELEPORTS),
  };
  if (kept.size >= WINDOWS_KEPT) kept.clear();
  propsByMaze.set(maze, kept.set(key, props));
  return props;
}

/** Without effects, small figures move by whole tiles, which halves what is sent. */
export function shownPlace({ maze, look, scale }: Scene, actor: Actor): Point {
  return look.effects || scale.size > SMALLEST_SIZE
    ? placeOf(maze, actor)
    : pointOf(maze, actor.tile);
}

/** Follows the player. Without effects it moves in strides, since each move redraws everything. */
function cameraFor(scale: Scale, frame: Frame, look: Look, place: Point): Point {
  const focus = spotOf(scale, place);
  const follow = (length: number, window: number, at: number): number => {
    const stride = Math.ceil(window / 3);
    return cameraOffset(length, window, look.effects ? at : Math.round(at / stride) * stride);
  };
  return {
    x: follow(scale.width, frame.width, focus.x),
    y: follow(scale.height, frame.height, focus.y),
  };
}

export function onFrame({ scale, camera }: Scene, place: Point): Point {
  const { x, y } = laneSpotOf(scale, place);
  return { x: x + camera.x, y: y + camera.y };
}

export function sceneOf(state: State, frame: Frame, look: Look): Scene {
  const maze = mazeOf(state.level);
  const props = propsFor(state, maze, frame, look);
  return {
    state,
    maze,
    frame,
    look,
    camera: cameraFor(props.scale, frame, look, state.focus),
    ...props,
  };
}
