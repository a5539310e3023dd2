// What tells several planes apart: a colour, a digit, and for the viewer's own a pointer.
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color, INVERSE } from "../../../graphics/color.ts";
import { type Frame, write, writeLabel } from "../../../graphics/frame.ts";
import type { Point } from "../../../graphics/geometry.ts";
import { seatColor, seatDigit } from "../../../graphics/seats.ts";
import { recolored, type Sprite } from "../../../graphics/sprite.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { isEmpty } from "../rules/tank.ts";
import { headingTo, WORLD } from "../rules/world.ts";
import { isFlying, type Plane, type State } from "../state.ts";
import { figure } from "./figures.ts";
import { cruisePlace, type Scene } from "./scene.ts";

/** Ticks from its launch for which a viewer's plane is pointed out. */
const POINTER_TICKS = 150;

/** Whether hints are for it: it is in the air, and is the viewer's own or watched by a spectator. */
export function isWatched({ own }: Scene, plane: Plane): boolean {
  return isFlying(plane) && (own.length === 0 || own.includes(plane.seat));
}

/** In the seat's colour, or grey with that on the tail when empty. Only the viewer's own stay bold. */
export function inLivery(state: State, plane: Plane, scene: Scene, sprite: Sprite): Sprite {
  if (state.seats === 1) return sprite;
  const { seat } = plane;
  const isDry = isEmpty(state, plane);
  return cached(scene.extras, [sprite, seat, isDry], () => {
    const color = seatColor(seat);
    const body = isDry ? Color.silver : color;
    if (!scene.pixels) return recolored(sprite, scene.own.includes(seat) ? body | BOLD : body, {});
    return recolored(
      sprite,
      body,
      isDry ? { r: color } : { ...sprite.accents, y: color, o: color },
    );
  });
}

/** The cell in the middle of a plane's fuselage. */
export interface Flank extends Point {
  seat: number;
}

/** Where a digit goes while other planes hide its own: above it, or else to one side. */
const DIGIT_PLACES: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 0, y: -1 },
  { x: 3, y: 0 },
  { x: -3, y: 0 },
];

/** The viewer's own are on a bright plate. `flanks` are from back to front. */
export function drawDigits(frame: Frame, scene: Scene, flanks: readonly Flank[]): void {
  // Gaps would leave too few strokes of a compact plane.
  const gap = scene.isCompact && !scene.pixels ? "" : " ";
  const taken: Point[] = [];
  for (const { seat, x, y } of flanks.toReversed()) {
    const step = DIGIT_PLACES.find((place) =>
      !taken.some((other) => other.y === y + place.y && Math.abs(other.x - x - place.x) < 3)
    );
    const at = { x: x + (step?.x ?? 0), y: y + (step?.y ?? 1) };
    taken.push(at);
    const isOwn = scene.own.includes(seat);
    const text = isOwn ? `[${seatDigit(seat)}]` : gap + seatDigit(seat) + gap;
    const ink = isOwn ? Color.white | INVERSE : seatColor(seat);
    write(frame, at.x - (text.length >> 1), at.y, text, ink | BOLD, Color.black);
  }
}

/** Beside each of the viewer's planes that is new in the air, on the side that has more room. */
export function drawPointers(frame: Frame, state: State, scene: Scene): void {
  const { look, own, viewport } = scene;
  for (const plane of state.planes) {
    const isNew = isFlying(plane) && state.tick - plane.launchedAt < POINTER_TICKS;
    if (!isNew || !own.includes(plane.seat)) continue;
    const name = own.length > 1 ? `PLAYER ${seatDigit(plane.seat)}` : "YOU";
    const [left, right] = look.unicode ? "◄►" : "<>";
    const side = headingTo(plane.x, WORLD.width / 2);
    const text = side === 1 ? ` ${left} ${name} ` : ` ${name} ${right} `;
    const { x, y } = toCell(viewport, cruisePlace(scene, plane));
    const away = (figure(scene, "plane").width + text.length) / 2 + 2;
    writeLabel(frame, x + side * away, y, text, seatColor(plane.seat) | BOLD | INVERSE);
  }
}
