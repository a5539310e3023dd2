// The shapes that rules and pictures agree on, in the columns and rows of an 80x22 field.
import type { Size } from "../../../graphics/geometry.ts";

export const WORLD: Size = { width: 80, height: 22 };
/** The row of the lowest land, and how far the highest hill rises above it. */
export const VALLEY = 19.5;
export const HIGHEST_HILL = 4.5;
/** The plane turns, and the last tree stands, this far from either side. */
export const MARGIN = 3;
export const ALTITUDE = 2;

/** Where each seat's plane sets out. Neighbours get different lanes. */
const LAUNCHES = [
  { x: 8, heading: 1, lane: ALTITUDE },
  { x: 72, heading: -1, lane: ALTITUDE + 2 },
  { x: 29, heading: 1, lane: ALTITUDE + 2 },
  { x: 51, heading: -1, lane: ALTITUDE },
] as const;

/** A lane is only the row at which a plane is shown. So that none has an edge, all play at ALTITUDE. */
export function launchOf(seat: number): (typeof LAUNCHES)[number] {
  return LAUNCHES[seat] ?? LAUNCHES[0];
}

/** The row halfway between the lanes that are in use. */
export function midLane(seats: number): number {
  return seats > 1 ? ALTITUDE + 1 : ALTITUDE;
}

export const PLANE: Size = { width: 12, height: 2 };
export const DRAGON: Size = { width: 12, height: 3 };
export const DRAGON_ALTITUDE = 7.5;
export const KAIJU: Size = { width: 11, height: 7 };
export const TITAN: Size = { width: 17, height: 9 };

export type Heading = -1 | 1;

export function headingTo(from: number, to: number): Heading {
  return to < from ? -1 : 1;
}

export function turnedRound(heading: Heading): Heading {
  return heading === 1 ? -1 : 1;
}

export function isInField(x: number): boolean {
  return x >= MARGIN && x <= WORLD.width - MARGIN;
}

/** Where something that turns at the edges ends up, if it would otherwise reach `x`. */
export function bounced(x: number): number {
  const last = WORLD.width - MARGIN;
  return x < MARGIN ? 2 * MARGIN - x : Math.min(x, 2 * last - x);
}

export function flameSize(size: number): Size {
  return { width: 3 + size * 0.65, height: 2 + size * 0.55 };
}
