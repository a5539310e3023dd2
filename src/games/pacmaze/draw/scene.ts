// What a renderer holds for one maze, and where that maze lies on the frame.
import { pointOf } from "../../../engine/grid.ts";
import { type Cache, createCache } from "../../../graphics/cache.ts";
import type { Look } from "../../../graphics/color.ts";
import type { Frame } from "../../../graphics/frame.ts";
import type { Point, Size } from "../../../graphics/geometry.ts";
import type { Moment } from "../../../graphics/scene.ts";
import type { Sprite } from "../../../graphics/sprite.ts";
import { type Framing, inEvenStrides } from "../../../graphics/viewport.ts";
import { SWITCH, TELEPORTS } from "../rules/legend.ts";
import { type Maze, mazeOf } from "../rules/maze.ts";
import { type Actor, placeOf } from "../rules/motion.ts";
import { tilesWith } from "../rules/tiles.ts";
import type { State } from "../state.ts";
import { type Fittings, fittingsFor } from "./art/fittings.ts";
import { fruitSprite } from "./art/fruit.ts";
import { type Sprites, spritesFor } from "./art/sprites.ts";
import { framingOf, inLane, type Layout, layoutFor, SMALLEST_SIZE } from "./layout.ts";
import { type Outline, outlineOf } from "./walls.ts";

export type Scene = Kept & Moment<State>;

interface Kept {
  look: Look;
  maze: Maze;
  layout: Layout;
  framing: Framing;
  sprites: Sprites;
  fruit: Sprite;
  fittings: Fittings;
  teleports: number[];
  switches: number[];
  outline: Outline;
  /** What is in sight without its pellets, in each shade. */
  backdrops: Cache<Frame>;
  /** The walls and pellets that are in sight. */
  board: Cache<Frame>;
}

const SCROLL = { x: inEvenStrides(1 / 7), y: inEvenStrides(1 / 5) };
const SCROLL_WITHOUT_EFFECTS = { x: inEvenStrides(1 / 3), y: inEvenStrides(1 / 3) };

export function prepareScene(state: State, size: Size, look: Look): Kept {
  const maze = mazeOf(state.level);
  const layout = layoutFor(maze, size);
  const framing: Framing = {
    ...framingOf(layout),
    window: size,
    extent: layout,
    scroll: look.effects ? SCROLL : SCROLL_WITHOUT_EFFECTS,
    snap: (cell, place) => inLane(layout, cell, place),
  };
  return {
    look,
    maze,
    layout,
    framing,
    sprites: spritesFor(layout.size, look),
    fruit: fruitSprite(state.rules.fruitKind, layout.size, look),
    fittings: fittingsFor(layout.size, look),
    teleports: tilesWith(maze, TELEPORTS),
    switches: tilesWith(maze, SWITCH),
    outline: outlineOf(maze),
    backdrops: createCache(3),
    board: createCache(),
  };
}

/** Without effects, small figures move by whole tiles, which halves what is sent. */
export function shownPlace({ maze, look, layout }: Scene, actor: Actor): Point {
  return look.effects || layout.size > SMALLEST_SIZE
    ? placeOf(maze, actor)
    : pointOf(maze, actor.tile);
}
