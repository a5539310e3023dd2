import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import { BOLD, Color, INVERSE, type Look } from "../../../graphics/color.ts";
import { type Span, spansWidth } from "../../../graphics/frame.ts";
import { isBoosted, reloadTicks } from "../rules/plane.ts";
import { WIND_ARROW, windArrows } from "../rules/wind.ts";
import { type Plane, planeOf, type State } from "../state.ts";
import { barText } from "./signs/strips.ts";

const RELOAD_CELLS = 3;
/** The most columns that the gauges take with their names. */
const FULL_WIDTH = 30;
/** A brief gauge counts a larger tank in digits. */
const MOST_DROPS = 4;

/** The wind gauge takes the room of the word. */
function nameOf({ level }: State, name: string, isBrief: boolean): string {
  return isBrief || level.hasWind ? "" : `${name} `;
}

function tank(state: State, { water }: Plane, look: Look, isBrief: boolean): Span {
  const size = state.level.tank;
  // Squares would run together into a bar, and loads must be counted at a glance.
  const drops = (look.unicode ? "●" : "#").repeat(water).padEnd(size, look.unicode ? "·" : ".");
  const loads = isBrief && size > MOST_DROPS ? `${water}/${size}` : drops;
  const text = `${nameOf(state, "TANK", isBrief)}[${loads}]`;
  return { text, ink: water ? Color.cyan | BOLD : Color.red | BOLD | INVERSE };
}

/** Without a tank, how soon the next load is ready. */
function reload(state: State, plane: Plane, look: Look, isBrief: boolean): Span {
  const wait = Math.max(0, plane.readyAt.water - state.tick);
  const empty = Math.min(RELOAD_CELLS, Math.ceil(RELOAD_CELLS * wait / reloadTicks(state, plane)));
  const bar = barText(look, RELOAD_CELLS - empty, RELOAD_CELLS);
  return {
    text: `${nameOf(state, "WATER", isBrief)}[${bar}]`,
    ink: wait ? Color.blue : Color.cyan,
  };
}

function wind(state: State, look: Look, isBrief: boolean): Span {
  const count = windArrows(state);
  const arrows = (look.unicode ? "◄►" : "<>").charAt(count < 0 ? 0 : 1).repeat(Math.abs(count));
  const text = `${isBrief ? "" : " WIND"} ${(arrows || "-").padEnd(WIND_ARROW.most)}`;
  return { text, ink: Color.white };
}

function booster(state: State, { boostUntil }: Plane, isBrief: boolean): Span {
  const seconds = Math.ceil((boostUntil - state.tick) / TICKS_PER_SECOND);
  // A tank leaves room only for the sign on the booster's crate.
  const name = isBrief ? "B" : state.level.tank ? ">>" : "BOOST ";
  return { text: ` ${name}${seconds}`, ink: Color.lime | BOLD };
}

function spansOf(state: State, plane: Plane, look: Look, isBrief: boolean): Span[] {
  const spans = [(state.level.tank ? tank : reload)(state, plane, look, isBrief)];
  if (state.level.hasWind) spans.push(wind(state, look, isBrief));
  if (plane.charges) {
    spans.push({ text: ` ${isBrief ? "R" : "RET "}${plane.charges}`, ink: Color.pink | BOLD });
  }
  if (isBoosted(state, plane)) spans.push(booster(state, plane, isBrief));
  return spans;
}

/** They lose their names before any of them has to go. */
export function gauges(state: State, look: Look, seat: number, room = FULL_WIDTH): Span[] {
  const plane = planeOf(state, seat);
  const named = spansOf(state, plane, look, false);
  return room >= FULL_WIDTH || spansWidth(named) <= room
    ? named
    : spansOf(state, plane, look, true);
}
