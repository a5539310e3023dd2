// The game's own part of the status bar, for the seats that are played at a terminal.
import { type Run, shownStage } from "../../engine/field.ts";
import type { Status } from "../../engine/game.ts";
import { BOLD, Color, INVERSE, type Look } from "../../graphics/color.ts";
import { type Span, spansWidth } from "../../graphics/frame.ts";
import { seatColor, seatDigit } from "../../graphics/seats.ts";
import { span, textOf } from "../line.ts";
import { fitted } from "./bar.ts";

const WIDEST_GAUGES = 30;
/** The columns of a digit, with a space after it and after its gauges. */
const MARK = 3;

/** A seat's gauges, or why it has none. */
function seatGauges(field: Run, status: Status, seat: number, look: Look): Span[] {
  const { game, setup, state } = field;
  const hasFallen = setup.together === "coop" && status.seats[seat]?.lives === 0 && !status.cause;
  if (!hasFallen) return game.gauges(state, look, seat);
  const text = `Back next ${game.about.stageWord.toLowerCase()}`;
  return [span(shownStage(field).isLast ? "Out of lives" : text, Color.yellow | BOLD)];
}

export interface Gauges {
  /** Whose they are, where the seats' differ. */
  seat?: number;
  spans: Span[];
}

/** Two at one keyboard have a set each, and someone who only watches sees the first seat's. */
export function gaugesOf(field: Run, status: Status, own: readonly number[], look: Look): Gauges[] {
  const seats = own.length > 0 ? own : [...status.seats.keys()];
  const all = seats.map((seat) => ({ seat, spans: seatGauges(field, status, seat, look) }));
  const areSame = all.length < 2 || new Set(all.map(({ spans }) => textOf(spans))).size === 1;
  return areSame ? [{ spans: all[0]?.spans ?? [] }] : all.slice(0, Math.max(1, own.length));
}

/** The columns in which none of them is cut. */
export function roomFor(all: readonly Gauges[]): number {
  const widths = all.map(({ seat, spans }) => spansWidth(spans) + (seat === undefined ? 0 : MARK));
  return all.length * Math.max(0, ...widths);
}

/** Each set has an equal share of `room`, and is marked with its seat's digit. */
export function gaugeSpans(all: readonly Gauges[], room: number): Span[] {
  const share = Math.floor(room / all.length) - MARK;
  return all.flatMap(({ seat, spans }) => {
    if (seat === undefined) return spans;
    const shown = fitted(spans, share);
    const rest = Math.max(0, Math.min(share, WIDEST_GAUGES) - spansWidth(shown));
    return [digitOf(seat), span(" "), ...shown, span(" ".repeat(rest + 1))];
  });
}

export function digitOf(seat: number): Span {
  return span(seatDigit(seat), seatColor(seat) | BOLD | INVERSE);
}
