// How a seat is marked wherever several play: by its digit, and by its colour where there is any.
import { Color } from "./color.ts";

const SEAT_COLORS = [Color.yellow, Color.cyan, Color.pink, Color.lime];

export function seatColor(seat: number): Color {
  return SEAT_COLORS[seat] ?? Color.white;
}

export function seatDigit(seat: number): string {
  return `${seat + 1}`;
}
