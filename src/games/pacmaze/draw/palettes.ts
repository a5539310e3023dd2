// Where several play, a colour means a seat. The game's own ghosts give theirs up, and are all red.
import { Color } from "../../../graphics/color.ts";
import { seatColor } from "../../../graphics/seats.ts";
import { FRIGHTENED_COLOR, GHOST_COLORS } from "../rules/legend.ts";
import type { State } from "../state.ts";
import { type Palette, SOLO_PALETTE } from "./art/sprites.ts";

function allGhosts(color: Color): Palette["ghosts"] {
  return { hunter: color, ambusher: color, trickster: color, shy: color };
}

/** For the figure of `seat`, or without one for all that belongs to the game. */
export function paletteOf({ seats }: State, seat?: number): Palette {
  if (seats.length === 1) return SOLO_PALETTE;
  const isTaken = seats.some((_, index) => seatColor(index) === FRIGHTENED_COLOR);
  return {
    player: seatColor(seat ?? 0),
    ghosts: allGhosts(seat === undefined ? GHOST_COLORS.hunter : seatColor(seat)),
    frightened: isTaken ? Color.silver : FRIGHTENED_COLOR,
  };
}
