// The game's own part of the status bar, for the seats that are played at a terminal.
import { type Run, shownStage } from "../../engine/field.ts";
import type { Status } from "../../engine/game.ts";
import { BOLD, Color, INVERSE, type Look } from "../../graphics/color.ts";
import { type Span, spansWidth } from "../../graphics/frame.ts";
import { seatColor, seatDigit } from "../../graphics/seats.ts";
import { span } from "../line.ts";
import { fitted } from "./bar.ts";
import { ALONE } from "./viewpoint.ts";

const WIDEST_GAUGES = 30;

/** A seat's gauges, or why it has none. */
function seatGauges(field: Run, status: Status, seat: number, look: Look): Span[] {
  const { game, setup, state } = field;
  const hasFallen = setup.together === "coop" && status.seats[seat]?.lives === 0 && !status.cause;
  if (!hasFallen) return game.gauges(state, look, seat);
  const text = `Back next ${game.about.stageWord.toLowerCase()}`;
  return [span(shownStage(field).isLast ? "Out of lives" : text, Color.yellow | BOLD)];
}

/**
 * Two at one keyboard have half of the room each, and someone who only watches sees the first
 * seat's. Each is marked with its digit, unless all are the same.
 */
export function gaugesFor(
  field: Run,
  status: Status,
  own: readonly number[],
  look: Look,
  room: number,
): Span[] {
  const seats = own.length > 0 ? own : [...status.seats.keys()];
  const all = seats.map((seat) => seatGauges(field, status, seat, look));
  if (all.length < 2 || new Set(all.map(textOf)).size === 1) return all[0] ?? [];
  const marked = own.length > 0 ? own : ALONE.own;
  const share = Math.floor(room / marked.length) - 3;
  return marked.flatMap((seat, index) => {
    const shown = fitted(all[index] ?? [], share);
    const rest = Math.max(0, Math.min(share, WIDEST_GAUGES) - spansWidth(shown));
    return [digitOf(seat), span(" "), ...shown, span(" ".repeat(rest + 1))];
  });
}

export function digitOf(seat: number): Span {
  return span(seatDigit(seat), seatColor(seat) | BOLD | INVERSE);
}

function textOf(spans: readonly Span[]): string {
  return spans.map(({ text }) => text).join("");
}
