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

/**
 * The viewer's own are on a bright plate. `flanks` are from back to front, and where one plane
 * hides another, the digit of that one stands above it.
 */
export function drawDigits(
  frame: Frame,
  scene: Scene,
  flanks: readonly Flank[],
): void {
  // Gaps would leave too few strokes of a compact plane.
  const gap = scene.isCompact && !scene.pixels ? "" : " ";
  flanks.forEach(({ seat, x, y }, index) => {
    const isHidden = flanks.some((other, at) =>
      at > index && other.y === y && Math.abs(other.x - x) < 3
    );
    const [text, ink] = scene.own.includes(seat)
      ? [`[${seatDigit(seat)}]`, Color.white | INVERSE]
      : [gap + seatDigit(seat) + gap, seatColor(seat)];
    write(frame, x - (text.length >> 1), y - Number(isHidden), text, ink | BOLD, Color.black);
  });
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
