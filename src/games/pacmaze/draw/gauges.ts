// A narrow status bar drops spans from the end, so what matters most comes first.
import { BOLD, Color, type Look } from "../../../graphics/color.ts";
import { labelled, type Span } from "../../../graphics/frame.ts";
import { seatColor } from "../../../graphics/seats.ts";
import { pelletWorth } from "../rules/refills.ts";
import { secondsLeft } from "../rules/versus.ts";
import { seatOf, type State } from "../state.ts";
import { paletteOf } from "./palettes.ts";

const GAUGE_CELLS = 8;

/** The last seconds of a turn stand out. */
const HURRY_SECONDS = 10;
const GAP: Span = { text: "  ", ink: Color.gray };

/** A span a cell, so that a narrow bar still shows the last seconds running out. */
function powerBar(state: State, look: Look): Span[] {
  const full = { text: look.unicode ? "■" : "#", ink: paletteOf(state).frightened };
  const empty = { text: look.unicode ? "·" : ".", ink: Color.slate };
  const count = Math.ceil(GAUGE_CELLS * state.frightLeft / state.frightSpan);
  return new Array<Span>(GAUGE_CELLS).fill(empty).fill(full, 0, count);
}

function turnGauges(state: State, look: Look, seat: number, turn: number): Span[] {
  const seconds = secondsLeft(state);
  return [
    { text: seat === turn ? "EATER " : "GHOST ", ink: seatColor(seat) | BOLD },
    {
      text: `${seconds}s `.padStart(4),
      ink: (seconds <= HURRY_SECONDS ? Color.red : Color.yellow) | BOLD,
    },
    ...state.frightLeft > 0 ? [...powerBar(state, look), GAP] : [],
    ...labelled("TURN", `${turn + 1}/${state.seats.length}`, Color.white),
  ];
}

export function gauges(state: State, look: Look, seat: number): Span[] {
  const { pelletsLeft, frightLeft, chain, versus, refills } = state;
  if (versus) return turnGauges(state, look, seat, versus.turn);
  const last = refills
    ? labelled("PELLET", pelletWorth(state, seatOf(state, { seat })), Color.tan)
    : labelled("LEFT", pelletsLeft, Color.tan);
  if (frightLeft === 0) {
    return refills ? [...labelled("REFILLS", refills.left, Color.white), GAP, ...last] : last;
  }
  return [
    ...chain > 1
      ? labelled("CHAIN", `x${chain} `, Color.yellow)
      : [{ text: "POWER ", ink: Color.gray }],
    ...powerBar(state, look),
    GAP,
    ...last,
  ];
}
