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

function powerBar(state: State, look: Look): Span[] {
  const full = Math.ceil(GAUGE_CELLS * state.frightLeft / state.frightSpan);
  return [
    { text: (look.unicode ? "■" : "#").repeat(full), ink: paletteOf(state).frightened },
    { text: (look.unicode ? "·" : ".").repeat(GAUGE_CELLS - full), ink: Color.slate },
  ];
}

function turnGauges(state: State, look: Look, seat: number, turn: number): Span[] {
  const seconds = secondsLeft(state);
  return [
    { text: seat === turn ? "EATER " : "GHOST ", ink: seatColor(seat) | BOLD },
    ...labelled("TURN", `${turn + 1}/${state.seats.length} `, Color.white),
    {
      text: `${seconds}s `.padStart(4),
      ink: (seconds <= HURRY_SECONDS ? Color.red : Color.yellow) | BOLD,
    },
    ...state.frightLeft > 0 ? powerBar(state, look) : [],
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
