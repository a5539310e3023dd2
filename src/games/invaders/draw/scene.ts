// What a renderer holds for one wave, and how the world lies on a frame of any size.
import { type Cache, cached, createCache } from "../../../graphics/cache.ts";
import type { Look } from "../../../graphics/color.ts";
import type { Frame } from "../../../graphics/frame.ts";
import { clamp, type Point, type Rect, type Size } from "../../../graphics/geometry.ts";
import type { Moment } from "../../../graphics/scene.ts";
import { drawSprite, type Sprite } from "../../../graphics/sprite.ts";
import { type Framing, toCell } from "../../../graphics/viewport.ts";
import type { Level } from "../level.ts";
import { isCoop } from "../rules/crew.ts";
import { CANNON_WIDTH, FIELD } from "../rules/field.ts";
import type { Cannon, State } from "../state.ts";
import { type Actor, fitActor } from "./art/actors.ts";
import type { Poses } from "./art/sprites.ts";

export type Scene = Kept & Moment<State>;

interface Kept {
  look: Look;
  /** The seats of those who look at it. */
  own: readonly number[];
  framing: Framing;
  /** The cells that an alien may take. */
  room: Size;
  actors: Cache<Poses>;
  cannons: Cache<Sprite>;
  backdrop: Cache<Frame>;
  hull: Cache<Sprite>;
  parts: Cache<Sprite>;
  ship: Cache<Frame>;
  /** Four numbers for each cell that the shields cover: its index, code, ink and paper. */
  shields: Cache<Int32Array>;
}

/** Keeps rounding errors from making a row of aliens uneven. */
export const NUDGE = 0.01;

const HALF = 0.5;

/** The largest scale in steps of 1 / `parts`, unless that would waste much of the window. */
function evenScale(available: number, length: number, parts: number, look: Look): number {
  // The two outermost columns of a field are empty, and so is half of its top row.
  if (look.isWhole && available < length) return available >= length - 2 ? 1 : HALF;
  const exact = Math.max(1, available / length);
  const even = Math.floor(exact * parts) / parts;
  return even >= exact * 0.72 ? even : exact;
}

/** Scales are chosen so that the aliens stand a whole number of cells, or pixels, apart. */
export function framingOf(level: Level, window: Size, look: Look): Framing {
  const scale = {
    x: evenScale(window.width, FIELD.width, level.pitch.x >= 4 ? level.pitch.x : 6, look),
    y: evenScale(window.height, FIELD.height, look.unicode && !isSmall(window) ? 4 : 2, look),
  };
  const extent = {
    width: Math.floor(FIELD.width * scale.x),
    height: Math.ceil(FIELD.height * scale.y),
  };
  return { window, scale, extent };
}

/** A narrow frame pans only when the cannon would leave it, since a pan redraws every cell. */
export function focusOf(cannon: Cannon, window: Size): Point {
  const slack = Math.max(0, window.width / 2 - CANNON_WIDTH);
  return { x: clamp(FIELD.width / 2, cannon.x - slack, cannon.x + slack), y: FIELD.height };
}

function isSmall({ height }: Size): boolean {
  return height < 1.5 * FIELD.height;
}

/** The cells that an alien's sprite may take: its hit box, but with a gap above if there is room. */
export function alienRoom(level: Level, scale: Point, look: Look, width: number): Size {
  const pitch = level.pitch.y * scale.y;
  const height = look.unicode ? Math.min(pitch - 0.5, pitch * 0.85) : Math.floor(pitch) - 1;
  const gap = level.pitch.x === width ? 1 : 0;
  return {
    width: Math.max(1, Math.floor(width * scale.x) - gap),
    height: Math.max(1, height),
  };
}

export function prepareScene(
  { level }: State,
  size: Size,
  wanted: Look,
  own: readonly number[],
): Kept {
  // Without effects a small field is drawn in letters, which cost a third of the bytes of blocks.
  const look = { ...wanted, unicode: wanted.unicode && (wanted.effects || !isSmall(size)) };
  const framing = framingOf(level, size, look);
  return {
    look,
    own,
    framing,
    room: alienRoom(level, framing.scale, look, level.body.width),
    actors: createCache(24),
    cannons: createCache(16),
    backdrop: createCache(),
    hull: createCache(),
    parts: createCache(24),
    ship: createCache(),
    shields: createCache(),
  };
}

/** Whether a cannon is somebody else's. To a spectator none is. */
export function isMate({ own, state }: Scene, { seat }: Cannon): boolean {
  return isCoop(state) && own.length > 0 && !own.includes(seat);
}

/** An actor's poses, to fill an alien's room unless another is given. */
export function posesOf(scene: Scene, actor: Actor, room = scene.room): Poses {
  const inputs = [actor, room.width, room.height];
  return cached(scene.actors, inputs, () => fitActor(actor, room, scene.look));
}

/** Draws a sprite standing on the underside of the row at `y`. */
export function stand({ frame, viewport }: Scene, sprite: Sprite, x: number, y: number): void {
  // Without `toCell`, whose points would be made by the hundred in every frame.
  const { origin, scale } = viewport;
  const left = origin.x + x * scale.x - sprite.width / 2;
  drawSprite(frame, sprite, left + NUDGE, origin.y + (y + 1) * scale.y - sprite.height + NUDGE);
}

/** The whole cells in which `stand` draws. */
export function cellsUnder({ viewport }: Scene, sprite: Sprite, x: number, y: number): Rect {
  const foot = toCell(viewport, { x, y: y + 1 });
  const height = Math.ceil(sprite.height);
  const [left, top] = [foot.x - sprite.width / 2, foot.y - height];
  return { x: Math.round(left + NUDGE), y: Math.round(top + NUDGE), width: sprite.width, height };
}
