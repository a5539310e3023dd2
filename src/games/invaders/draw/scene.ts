// What a renderer holds for one wave, and how a figure is put in its place.
import { type Cache, cached, createCache } from "../../../graphics/cache.ts";
import type { Look } from "../../../graphics/color.ts";
import type { Frame } from "../../../graphics/frame.ts";
import type { Point, Rect, Size } from "../../../graphics/geometry.ts";
import type { Moment } from "../../../graphics/scene.ts";
import { drawSprite, type Sprite } from "../../../graphics/sprite.ts";
import { isCoop } from "../rules/crew.ts";
import { GROUND } from "../rules/field.ts";
import type { Kind } from "../settings.ts";
import type { Cannon, State } from "../state.ts";
import { type Actor, fitActor } from "./art/actors.ts";
import type { Poses } from "./art/sprites.ts";
import { backdropFor } from "./backdrop.ts";
import { alienRoom, isLow, NUDGE, viewportOf } from "./framing.ts";

/** An alien of the formation as it was last shown. */
export interface Marcher extends Point {
  kind: Kind;
  pose: 0 | 1;
  sprite: Sprite;
  cells: Rect;
}

export interface Scene extends Moment<State> {
  look: Look;
  /** The seats of those who look at it. */
  own: readonly number[];
  /** The world has fewer cells than units, across or down. Figures are then a cell or two. */
  isShrunk: boolean;
  /** The half row at which the ground starts. */
  ground: number;
  /** The cells that an alien may take. */
  room: Size;
  /** The landscape and the ground. */
  backdrop: Frame;
  /** The backdrop with the boss on it. */
  sky: Cache<Frame>;
  /** The sky with the formation on it. */
  ranks: Cache<Frame>;
  /** In the order of the state's aliens, with gaps for those in flight. */
  marchers: (Marcher | undefined)[];
  /** Two numbers for each cell that the shields cover: its index and the cell. */
  shields: Cache<Int32Array>;
  actors: Cache<Poses>;
  cannons: Cache<Sprite>;
  capsules: Cache<Sprite>;
  hull: Cache<Sprite>;
  parts: Cache<Sprite>;
  trails: Cache<Point[]>;
}

export function prepareScene(
  state: State,
  frame: Frame,
  wanted: Look,
  own: readonly number[],
): Scene {
  const { level } = state;
  // Without effects a small field is drawn in letters, which cost a third of the bytes of blocks.
  const look = { ...wanted, unicode: wanted.unicode && (wanted.effects || !isLow(frame)) };
  const viewport = viewportOf(level, frame, look.unicode);
  const { origin, scale } = viewport;
  const ground = Math.min(2 * frame.height, Math.round(2 * (origin.y + GROUND * scale.y)));
  return {
    state,
    frame,
    viewport,
    look,
    own,
    isShrunk: scale.x < 1 || scale.y < 1,
    ground,
    room: alienRoom(level, viewport, look, level.body.width),
    backdrop: backdropFor(level, frame, scale, ground, look),
    sky: createCache(),
    ranks: createCache(),
    marchers: [],
    shields: createCache(),
    actors: createCache(32),
    cannons: createCache(16),
    capsules: createCache(6),
    hull: createCache(),
    parts: createCache(24),
    trails: createCache(4),
  };
}

/** Whether a cannon is somebody else's. To a spectator none is. */
export function isMate({ own, state }: Scene, { seat }: Cannon): boolean {
  return isCoop(state) && own.length > 0 && !own.includes(seat);
}

/** An actor's poses, to fill an alien's room unless another is given. */
export function posesOf(scene: Scene, actor: Actor, room = scene.room, isRaised = false): Poses {
  const { actors, isShrunk, look } = scene;
  const inputs = [actor, room.width, room.height, isRaised];
  return cached(actors, inputs, () => fitActor(actor, room, look, { isShrunk, isRaised }));
}

/** The underside of the world's row `y`, in cells. On a shrunk field, to the nearest pixel. */
export function footOf({ isShrunk, look, viewport: { origin, scale } }: Scene, y: number): number {
  const foot = origin.y + (y + 1) * scale.y;
  return isShrunk && look.unicode ? Math.round(2 * foot) / 2 : foot;
}

function leftOf({ viewport: { origin, scale } }: Scene, sprite: Sprite, x: number): number {
  return Math.round(origin.x + x * scale.x - sprite.width / 2 + (scale.x < 1 ? 0 : NUDGE));
}

/** Draws a sprite standing on the underside of the row at `y`. */
export function stand(scene: Scene, sprite: Sprite, x: number, y: number): void {
  const top = footOf(scene, y) - sprite.height + NUDGE;
  drawSprite(scene.frame, sprite, leftOf(scene, sprite, x), top);
}

/** The whole cells in which `stand` draws. */
export function cellsUnder(scene: Scene, sprite: Sprite, x: number, y: number): Rect {
  const { height, kind, width } = sprite;
  const steps = kind === "pixels" ? 2 : 1;
  const top = Math.round(steps * (footOf(scene, y) - height + NUDGE)) / steps;
  const row = Math.floor(top);
  return { x: leftOf(scene, sprite, x), y: row, width, height: Math.ceil(top + height) - row };
}

export function sumOf(numbers: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < numbers.length; index++) sum += numbers[index] ?? 0;
  return sum;
}
