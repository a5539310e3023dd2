// What a renderer holds for one maze, and where that maze lies on the frame.
import { pointOf } from "../../../engine/grid.ts";
import { type Cache, createCache } from "../../../graphics/cache.ts";
import type { Cell } from "../../../graphics/cell.ts";
import type { Look } from "../../../graphics/color.ts";
import type { Frame } from "../../../graphics/frame.ts";
import { between, clamp, type Point, type Size } from "../../../graphics/geometry.ts";
import type { Moment } from "../../../graphics/scene.ts";
import type { Sprite } from "../../../graphics/sprite.ts";
import { type Framing, inEvenStrides } from "../../../graphics/viewport.ts";
import { SWITCH, TELEPORTS } from "../rules/legend.ts";
import { type Maze, mazeOf } from "../rules/maze.ts";
import { type Actor, placeOf } from "../rules/motion.ts";
import { tilesWith } from "../rules/tiles.ts";
import {
  type Eater,
  hasFallen,
  isGhost,
  type Runner,
  runnerOf,
  type State,
  type SteeredGhost,
} from "../state.ts";
import { type Fittings, fittingsFor } from "./art/fittings.ts";
import { fruitSprite } from "./art/fruit.ts";
import { type Palette, type Sprites, spritesFor } from "./art/sprites.ts";
import {
  croppedRows,
  framingOf,
  inLane,
  isShort,
  type Layout,
  layoutFor,
  NARROW_SIZE,
  SMALL_SIZE,
} from "./layout.ts";
import { type Outline, outlineOf } from "./outline.ts";
import { paletteOf } from "./palettes.ts";

export type Scene = Kept & Moment<State>;

export interface Kept {
  look: Look;
  maze: Maze;
  layout: Layout;
  framing: Framing;
  /** The seats that are played at this window. */
  own: readonly number[];
  palette: Palette;
  sprites: Sprites;
  /** Where several play, the figures in the colour of each. */
  seatSprites: Sprites[];
  fruit: Sprite;
  fittings: Fittings;
  teleports: number[];
  switches: number[];
  outline: Outline;
  /** What is in sight without its pellets, in each shade. */
  backdrops: Cache<Frame>;
  board: Cache<Board>;
  /** The board with all else that lies still. */
  still: Cache<Frame>;
  /** The tiles of the last few pellets, some of which may have been eaten since. */
  lastPellets: Cache<number[]>;
}

/** The walls and pellets that are in sight. */
export interface Board {
  frame: Frame;
  /** Each pellet that was drawn, with the index of its cell and what it covers there. */
  laid: { tile: number; at: number; under: Cell }[];
  pelletsLeft: number;
}

/** The share of the window to each side of the focus that shows, wherever a stride has ended. */
const SURE_SIGHT = 0.32;
const SURE_SIGHT_IF_SHORT = 0.22;
const SCROLL = { x: inEvenStrides(1 / 7), y: inEvenStrides(1 / 5) };
const SCROLL_WITHOUT_EFFECTS = { x: inEvenStrides(1 / 3), y: inEvenStrides(1 / 3) };

export function prepareScene(state: State, size: Size, look: Look, own: readonly number[]): Kept {
  const maze = mazeOf(state.level);
  const layout = layoutFor(maze, size);
  const cropped = croppedRows(maze, layout, size);
  const framing: Framing = {
    ...framingOf(layout),
    window: { y: -(cropped >> 1), width: size.width, height: size.height + cropped },
    extent: layout,
    scroll: look.effects ? SCROLL : SCROLL_WITHOUT_EFFECTS,
    snap: (cell, place) => inLane(layout, cell, place),
  };
  const palette = paletteOf(state);
  const marked = state.seats.length > 1 ? state.seats : [];
  return {
    look,
    maze,
    layout,
    framing,
    own,
    palette,
    sprites: spritesFor(layout.size, look, palette),
    seatSprites: marked.map((_, seat) => spritesFor(layout.size, look, paletteOf(state, seat))),
    fruit: fruitSprite(state.rules.fruitKind, layout.size, look),
    fittings: fittingsFor(layout.size, look),
    teleports: tilesWith(maze, TELEPORTS),
    switches: tilesWith(maze, SWITCH),
    outline: outlineOf(maze),
    backdrops: createCache(3),
    board: createCache(),
    still: createCache(),
    lastPellets: createCache(),
  };
}

/** Narrow figures move by whole tiles. Without effects small ones do too, which halves what is sent. */
export function shownPlace({ maze, look, layout }: Scene, actor: Actor): Point {
  return layout.size > (look.effects ? NARROW_SIZE : SMALL_SIZE)
    ? placeOf(maze, actor)
    : pointOf(maze, actor.tile);
}

/** The viewer's own figures. One who has none in play watches the first eater who is. */
function followed(state: State, own: readonly number[]): Runner[] {
  const isInPlay = (runner: Eater | SteeredGhost): boolean =>
    isGhost(runner) || !hasFallen(state, runner);
  const owned = own.map((seat) => runnerOf(state, seat));
  const playing = owned.filter(isInPlay);
  return playing.length > 0
    ? playing
    : [state.eaters.find(isInPlay) ?? owned[0] ?? state.eaters[0]];
}

function focusOn({ focus, closeRow }: Runner, window: Size): Point {
  return isShort(window) ? { x: focus.x, y: closeRow } : focus;
}

/** Between two figures while the window holds both, and after that as near as keeps the first. */
export function focusOf(state: State, { own, maze, framing: { window, scale } }: Kept): Point {
  if (state.seats.length === 1) return focusOn(state.eaters[0], window);
  const [first = state.eaters[0], second] = followed(state, own);
  if (!second) return focusOn(first, window);
  const middle = between(focusOn(first, window), focusOn(second, window), 0.5);
  const down = isShort(window) ? SURE_SIGHT_IF_SHORT : SURE_SIGHT;
  const reach = { x: SURE_SIGHT * window.width / scale.x, y: down * window.height / scale.y };
  return [second, first].map((runner) => placeOf(maze, runner)).reduce((focus, { x, y }) => ({
    x: clamp(focus.x, x - reach.x, x + reach.x),
    y: clamp(focus.y, y - reach.y, y + reach.y),
  }), middle);
}
