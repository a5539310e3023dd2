import type { Look } from "../../graphics/color.ts";
import { seatDigit } from "../../graphics/seats.ts";
import { printable, shorten } from "../../graphics/text.ts";

/** Who looks at a run. */
export interface Viewpoint {
  /** The seats that are played at this terminal. The same list for as long as it holds. */
  own: readonly number[];
  /** What each seat is called, where there are several. */
  names: readonly string[];
  /** The seat that a spectator has come to see. */
  watched?: number;
  /** Where people share a keyboard: each one's keys, in place of those of the look. */
  keysOf?(seat: number): Look["keys"];
}

export const NOBODY: readonly number[] = [];
export const ALONE: Viewpoint = { own: [0], names: [] };

/** A name has three characters, and each may take two columns. */
const NAME_WIDTH = 6;

/** A seat's digit, and its name if it has one: "2 ABC". */
export function seatLabel(names: readonly string[], seat: number): string {
  const name = shorten(printable(names[seat]?.slice(0, 4 * NAME_WIDTH) ?? ""), NAME_WIDTH);
  return `${seatDigit(seat)} ${name}`.trimEnd();
}
